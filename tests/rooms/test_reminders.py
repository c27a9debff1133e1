from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core import mail

from rooms.tasks import remind
from tests.support.accounts import confirm_address, mailed_link, sign_up
from tests.support.classic import ClassicMatch


def opt_in(sockets, *, confirm=True, want=True):
    for index, socket in enumerate(sockets):
        visitor = sign_up(socket.visitor)
        if confirm:
            confirm_address(visitor)
        if want:
            visitor.post("/accounts/reminders/", wants_reminders="on")
        sockets[index] = visitor.connect(socket.code)
    mail.outbox.clear()
    return sockets


@pytest.fixture
def match(site):
    return ClassicMatch(opt_in(site.room()))


@pytest.fixture
def reminded_after(clock):
    """Who is e-mailed when this much more time has passed."""

    def wait(**duration):
        mail.outbox.clear()
        clock.advance(**duration)
        remind()
        return sorted(message.to[0].partition("@")[0].title() for message in mail.outbox)

    return wait


@pytest.mark.slow
def test_a_turn_that_has_waited_ten_minutes_gets_one_reminder(match, reminded_after):
    assert reminded_after(minutes=9, seconds=59) == []
    assert reminded_after(seconds=1) == [match.spymaster.visitor.name]
    assert reminded_after(minutes=10) == []


@pytest.mark.slow
def test_a_guess_does_not_start_a_new_turn_but_a_later_turn_is_reminded(match, reminded_after):
    guesser = match.guesser
    match.give_clue()
    assert reminded_after(minutes=10) == [guesser.visitor.name]
    guesser.guess(match.cards(match.team)[0])
    assert reminded_after(minutes=10) == []

    guesser.move("end_turn")
    match.give_clue()
    match.guesser.guess(match.cards("bystander")[0])
    match.give_clue()
    assert reminded_after(minutes=10) == [guesser.visitor.name]


@pytest.mark.usefixtures("live_site")
def test_workers_that_run_together_send_one(match, clock):
    clock.advance(minutes=10)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: remind(), range(4)))
    assert len(mail.outbox) == 1


@pytest.mark.slow
@pytest.mark.parametrize("lacking", ["confirm", "want"])
def test_it_takes_a_confirmed_address_and_a_wish(site, reminded_after, lacking):
    ClassicMatch(opt_in(site.room(), **{lacking: False}))
    assert reminded_after(minutes=10) == []


@pytest.mark.slow
def test_an_ended_match_reminds_nobody(match, reminded_after):
    match.win("crimson")
    assert reminded_after(minutes=10) == []


@pytest.mark.slow
def test_a_rooms_name_stays_text_in_the_mail(match, reminded_after, settings):
    settings.SITE_URL = "https://play.example.org"
    host = match.sockets[0]
    host.do("name_room", name="R&D <é>\r\nBcc: x@example.org")
    reminded_after(minutes=10)

    (message,) = mail.outbox
    assert message.subject == "Cluehouse: Your turn in R&D <é> Bcc: x@example.org"
    assert "Bcc" not in message.message()
    assert "R&D <é>" in message.body
    assert f"https://play.example.org/r/{host.code}/" in message.body


@pytest.mark.slow
def test_a_mail_program_can_unsubscribe_in_one_click(site, match, reminded_after):
    spymaster = match.spymaster.visitor
    reminded_after(minutes=10)
    link, headers = mailed_link("unsubscribe"), mail.outbox[0].extra_headers
    assert headers["List-Unsubscribe"].endswith(f"{link}>")
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    program = site.visitor().http
    assert program.post(link.replace(":", "0:")).status_code == 404
    program.get(link)
    assert "checked" in spymaster.get("/accounts/profile/").text
    program.post(link, data={"List-Unsubscribe": "One-Click"})
    assert "checked" not in spymaster.get("/accounts/profile/").text


@pytest.mark.slow
def test_with_nothing_due_a_run_is_one_query(match, reminded_after, django_assert_num_queries):
    reminded_after(minutes=10)
    with django_assert_num_queries(1):
        remind()
