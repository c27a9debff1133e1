"""Stored mail, against a real SMTP server."""

from itertools import pairwise

import pytest
from django.core.mail import send_mail

from accounts.models import Letter
from accounts.tasks import deliver_letters, mail_deliver
from tests.stack.processes import HOST, free_port
from tests.support.mail_server import MailServer

HOUR = 3600


@pytest.fixture
def server(db, settings, clock):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "accounts.mail.CeleryBackend"
        settings.WORKER_EMAIL_BACKEND = "accounts.letters.SmtpBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = HOST, server.port
        settings.SITE_URL = "https://play.example.org"
        yield server


def write(to="asha@example.org"):
    send_mail("Your turn", "Zoë is waiting.", "noreply@example.org", [to])


def test_a_letter_goes_once_and_in_the_sites_name(server, clock):
    write()
    assert server.offered == []

    deliver_letters()
    clock.advance(days=1)
    deliver_letters()

    [message] = server.accepted
    assert message.get_content().strip() == "Zoë is waiting."
    assert message["Message-ID"].endswith("@play.example.org>")
    assert server.greetings == ["play.example.org"]


@pytest.mark.parametrize("reply", ["recipient_reply", "data_reply"])
def test_a_greylisted_letter_arrives_later(server, clock, reply):
    setattr(server, reply, "451 Try again later")
    write()
    deliver_letters()
    setattr(server, reply, "250 OK")

    deliver_letters()
    assert server.accepted == []
    clock.advance(minutes=1)
    deliver_letters()

    assert len(server.accepted) == 1


def test_tries_grow_rarer_and_end_after_two_days(server, clock, caplog):
    server.data_reply = "451 Try again later"
    write()
    tried_at = []

    while letter := Letter.objects.first():
        clock.advance(seconds=(letter.due_at - clock.now()).total_seconds())
        tried_at.append(clock.now().timestamp())
        deliver_letters()

    waits = [round(later - sooner) for sooner, later in pairwise(tried_at)]
    assert (waits[:3], waits[-1], waits) == ([15, 30, 60], 2 * HOUR, sorted(waits))
    assert 48 * HOUR <= sum(waits) <= 50 * HOUR
    assert len(server.offered) == len(tried_at)
    assert len({message["Message-ID"] for message in server.offered}) == 1
    assert "given up" in caplog.text


@pytest.mark.parametrize("reply", ["recipient_reply", "data_reply"])
def test_a_refused_letter_is_given_up_at_once(server, caplog, reply):
    setattr(server, reply, "550 No such mailbox")
    write()

    deliver_letters()

    assert not Letter.objects.exists()
    assert "No such mailbox" in caplog.text


def test_letters_outlast_a_server_that_is_down_and_then_hangs(server, settings, clock):
    write()
    write("ben@example.org")
    settings.EMAIL_PORT = free_port()
    deliver_letters()

    settings.EMAIL_PORT, settings.EMAIL_TIMEOUT, server.hangs = server.port, 0.2, True
    clock.advance(hours=1)
    deliver_letters()
    assert server.accepted == []

    settings.EMAIL_TIMEOUT, server.hangs = None, False
    clock.advance(hours=1)
    deliver_letters()
    assert sorted(each["To"] for each in server.accepted) == ["asha@example.org", "ben@example.org"]


def test_mail_that_the_first_release_left_in_the_queue_arrives(server):
    mail_deliver({"subject": "Hi", "body": "Hello", "to": ["asha@example.org"], "headers": {}})
    deliver_letters()
    assert [message["Subject"] for message in server.accepted] == ["Hi"]
