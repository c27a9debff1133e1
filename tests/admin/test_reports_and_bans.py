import re

import pytest

from accounts.models import Player
from accounts.services import player_delete
from accounts.tasks import prune
from rooms.models import BannedNetwork, Report, ReportLine, Room, RoomKind
from rooms.moderation.bans import player_ban, player_unban
from rooms.tasks import clean_up
from tests.support.accounts import operator, sign_up
from tests.support.express import ExpressMatch

MUST_WAIT = "Someone on your network was banned"


@pytest.fixture
def say(clock):
    def say(socket, text, **fields):
        """Returns the fields that report the message."""
        clock.advance(seconds=1)
        socket.do("chat", text=text, **fields)
        return {"member": socket.number, "at": socket.chat[-1]["at"]}

    return say


def page_of(report):
    return f"/admin/rooms/report/{report.pk}/change/"


def decide(visitor, report, **fields):
    return visitor.post(f"/admin/rooms/report/{report.pk}/decide/", **fields)


def chat(socket):
    return [line["text"] for line in socket.sync().chat]


def test_a_report_shows_five_lines_on_each_side_even_after_a_ban(site, say):
    asha, ben = site.room(2)
    said = [say((asha, ben)[n % 2], f"<i>Line {n}") for n in range(14)]
    asha.do("report", **said[7])
    player_ban(Player.objects.get(nickname="Ben"))

    page = operator(site).get(page_of(Report.objects.get())).text

    assert re.findall(r"&lt;i&gt;Line (\d+)", page) == list(map(str, range(2, 13)))


@pytest.mark.slow
def test_a_teams_lines_are_shown_only_with_its_own_report_and_after_the_match(site, say):
    match = ExpressMatch(site.room(game="express"))
    reporter, author = match.operator("crimson"), match.at("crimson-guesser")
    say(reporter, "Our plan", channel="crimson")
    say(match.at("indigo-guesser"), "Their plan", channel="indigo")
    reporter.do("report", **say(author, "Rude to the team", channel="crimson"))
    reporter.do("report", **say(author, "Rude to all"))
    boss = operator(site)

    def plans():
        pages = (boss.get(page_of(each)).text for each in Report.objects.order_by("pk"))
        return [re.findall(r"\w+ plan", page) for page in pages]

    assert plans() == [[], []]
    match.sockets[0].do("abandon", match=1)
    assert plans() == [["Our plan"], []]


def test_deleting_a_player_takes_their_lines_out_of_other_peoples_reports(site, say):
    asha, ben, cleo = site.room(3)
    say(cleo, "Hello")
    asha.do("report", **say(ben, "Rude"))
    assert ReportLine.objects.count() == 1

    player_delete(Player.objects.get(nickname="Cleo"))

    assert (Report.objects.count(), ReportLine.objects.count()) == (1, 0)


def test_settling_covers_reports_of_the_same_thing_and_leads_to_the_next(site, staff, say):
    asha, ben, cleo = site.room(3)
    rude = say(ben, "Rude")
    asha.do("report", **rude)
    cleo.do("report", **rude)
    asha.do("report", member=ben.number)
    first, _, last = Report.objects.order_by("pk")
    assert decide(staff("view_report"), first).status_code == 403
    moderator = staff("change_report")

    assert decide(moderator, first).url.path == page_of(last)
    assert decide(moderator, last).url.path == "/admin/"
    assert not Player.objects.filter(is_banned=True).exists()


def test_a_ban_takes_their_messages_from_every_room_and_its_open_pages(site, say):
    asha, ben = site.room(2)
    (host,) = site.room(1)
    ben_elsewhere = ben.visitor.enter(host.code)
    say(ben_elsewhere, "Rude, then gone")
    host.do("kick", member=ben_elsewhere.number)
    say(asha, "Hello")
    asha.do("report", **say(ben, "Rude"))
    asha.do("report", member=ben.number)
    assert chat(host) == ["Rude, then gone"]

    page = decide(operator(site), Report.objects.first(), ban="")

    assert (chat(asha), chat(host)) == (["Hello"], [])
    assert page.url.path == "/admin/"  # No report is left waiting.


@pytest.fixture
def school(site, clock):
    """Ben was banned from this room a second ago. Everyone is on one network."""
    code = site.visitor("Asha").create_room()
    site.visitor("Ben").join(code)
    clock.advance(seconds=1)
    player_ban(Player.objects.get(nickname="Ben"))
    clock.advance(seconds=1)
    return code


@pytest.mark.slow(sample=1)
@pytest.mark.parametrize("makes_an_account", [False, True])
def test_a_banned_guest_who_clears_their_cookies_waits(site, clock, school, makes_an_account):
    again = site.visitor("Zed")
    if makes_an_account:
        sign_up(again)
    assert "Try again in 5 minutes" in again.join(school).text
    clock.advance(minutes=4, seconds=30)
    assert "Try again in 1 minute." in again.join(school).text
    clock.advance(seconds=30)
    assert again.enter(school).number


@pytest.mark.slow
def test_each_further_ban_adds_to_the_wait(site, clock, school):
    again = site.visitor("Zed")
    again.join(school)
    clock.advance(minutes=5)
    again.join(school)
    player_ban(Player.objects.get(nickname="Zed"))
    assert "Try again in 10 minutes" in site.visitor().join(school).text


@pytest.mark.slow
def test_the_rest_of_the_school_plays_on(site, clock):
    code, pupil = site.visitor("Asha").create_room(), site.visitor("Cleo")
    other_class = pupil.create_room()
    site.visitor("Ben").join(code)
    clock.advance(seconds=1)
    player_ban(Player.objects.get(nickname="Ben"))

    assert pupil.enter(code).number
    assert site.visitor("New").enter(other_class).number
    assert site.visitor("Teacher").create_room()


def test_they_wait_for_an_open_table_too(site, clock, school):
    again = site.visitor()
    assert MUST_WAIT in again.post("/open/", game="classic").text
    assert not Room.objects.filter(kind=RoomKind.OPEN).exists()
    clock.advance(minutes=5)
    assert again.post("/open/", game="classic").url.path.startswith("/r/")


def test_another_network_does_not_wait(site, school, settings):
    settings.TRUSTED_PROXY_COUNT = 1
    visitor = site.visitor()
    visitor.http.headers["X-Forwarded-For"] = "203.0.113.7"
    assert visitor.enter(school).number


def test_the_wait_outlasts_deleting_the_player(site, school):
    player_delete(Player.objects.get(nickname="Ben"))
    assert MUST_WAIT in site.visitor().join(school).text


def test_the_wait_ends_with_the_ban(site, school):
    player_unban(Player.objects.get(nickname="Ben"))
    assert site.visitor().enter(school).number


def test_no_address_is_stored_and_its_code_goes_after_a_week(site, clock, school):
    assert re.fullmatch("[0-9a-f]{32}", BannedNetwork.objects.get().network)
    clock.advance(days=6)
    prune()
    clean_up()
    assert (BannedNetwork.objects.count(), Player.objects.exclude(network="").count()) == (1, 2)

    clock.advance(days=1)
    prune()
    clean_up()
    assert (BannedNetwork.objects.count(), Player.objects.exclude(network="").count()) == (0, 0)
