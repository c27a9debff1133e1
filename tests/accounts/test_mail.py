"""Stored mail, against a real SMTP server."""

from itertools import pairwise

import pytest
from django.core.mail import send_mail

from accounts.models import OutgoingMessage
from accounts.tasks import deliver_mail, prune
from tests.stack.processes import HOST, free_port
from tests.support.accounts import reauthenticate, sign_up
from tests.support.mail_server import MailServer

HOUR = 3600
OUTBOX = "/admin/accounts/outgoingmessage/"


@pytest.fixture
def server(db, settings, clock):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "accounts.mail.backends.OutboxBackend"
        settings.WORKER_EMAIL_BACKEND = "accounts.mail.backends.SmtpBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = HOST, server.port
        settings.SITE_URL = "https://play.example.org"
        yield server


def write(to="asha@example.org"):
    send_mail("Your turn", "Zoë is waiting.", "noreply@example.org", [to])


def test_mail_goes_once_and_in_the_sites_name(server, clock):
    write()
    assert server.offered == []

    deliver_mail()
    clock.advance(days=1)
    deliver_mail()

    [message] = server.accepted
    assert message.get_content().strip() == "Zoë is waiting."
    assert message["Message-ID"].endswith("@play.example.org>")
    assert server.greetings == ["play.example.org"]


@pytest.mark.parametrize("reply", ["recipient_reply", "data_reply"])
def test_greylisted_mail_arrives_later(server, clock, reply):
    setattr(server, reply, "451 Try again later")
    write()
    deliver_mail()
    setattr(server, reply, "250 OK")

    deliver_mail()
    assert server.accepted == []
    clock.advance(minutes=1)
    deliver_mail()

    assert len(server.accepted) == 1


@pytest.mark.slow
def test_tries_grow_rarer_and_end_after_two_days(server, clock, caplog):
    server.data_reply = "451 Try again later"
    write()
    tried_at = []

    while due_at := OutgoingMessage.objects.get().due_at:
        clock.advance(seconds=(due_at - clock.now()).total_seconds())
        tried_at.append(clock.now().timestamp())
        deliver_mail()

    waits = [round(later - sooner) for sooner, later in pairwise(tried_at)]
    assert (waits[:3], waits[-1], waits) == ([15, 30, 60], HOUR, sorted(waits))
    assert 48 * HOUR <= sum(waits) <= 50 * HOUR
    assert len(server.offered) == len(tried_at)
    assert len({message["Message-ID"] for message in server.offered}) == 1
    assert "given up" in caplog.text


@pytest.mark.parametrize("reply", ["554 Message rejected", "550 The sender is not verified"])
def test_mail_that_is_refused_for_its_sender_arrives_once_that_is_mended(server, clock, reply):
    server.data_reply = reply
    write()
    deliver_mail()

    server.data_reply = "250 OK"
    clock.advance(hours=1)
    deliver_mail()

    assert len(server.accepted) == 1


def test_mail_to_no_mailbox_is_tried_once_and_kept_for_a_fortnight(server, clock, caplog):
    server.recipient_reply = "550 No such mailbox"
    write()
    kept = []
    for days in (0, 13, 2):
        clock.advance(days=days)
        deliver_mail()
        prune()
        kept.append(OutgoingMessage.objects.count())

    assert (kept, len(server.greetings)) == ([1, 1, 0], 1)
    assert "No such mailbox" in caplog.text


def test_the_operator_sees_why_mail_was_refused_but_not_its_body_and_sends_it_again(
    server, clock, admin_client, static_files
):
    server.data_reply = "554 The sender is not verified"
    write()
    clock.advance(days=3)
    deliver_mail()
    number = OutgoingMessage.objects.get().pk

    listing = admin_client.get(OUTBOX).text
    for shown in ("asha@example.org", "Your turn", "The sender is not verified", "Given up"):
        assert shown in listing
    assert "is waiting" not in listing + admin_client.get(f"{OUTBOX}{number}/change/").text

    server.data_reply = "250 OK"
    admin_client.post(OUTBOX, {"action": "send_again", "_selected_action": number})
    deliver_mail()
    assert (len(server.accepted), OutgoingMessage.objects.count()) == (1, 0)


def test_mail_that_is_kept_goes_with_its_account(server, browser):
    asha = sign_up(browser("Asha"))
    write("ben@example.org")
    reauthenticate(asha)
    asha.post("/accounts/delete/")
    assert OutgoingMessage.objects.get().recipient == "ben@example.org"


@pytest.mark.parametrize(("is_taken", "left"), [(False, 0), (True, 2)])
def test_mail_to_a_pending_address_goes_too_unless_another_account_has_it(
    server, browser, is_taken, left
):
    if is_taken:
        sign_up(browser("Ben"))
    asha = sign_up(browser("Asha"))
    reauthenticate(asha)
    asha.post("/accounts/email/", email="ben@example.org", action_add="")
    asha.post("/accounts/delete/")
    assert OutgoingMessage.objects.count() == left


@pytest.mark.slow
def test_mail_outlasts_a_server_that_is_down_and_then_hangs(server, settings, clock):
    write()
    write("ben@example.org")
    settings.EMAIL_PORT = free_port()
    deliver_mail()

    settings.EMAIL_PORT, settings.EMAIL_TIMEOUT, server.hangs = server.port, 0.2, True
    clock.advance(hours=1)
    deliver_mail()
    assert server.accepted == []

    settings.EMAIL_TIMEOUT, server.hangs = None, False
    clock.advance(hours=1)
    deliver_mail()
    assert sorted(each["To"] for each in server.accepted) == ["asha@example.org", "ben@example.org"]
