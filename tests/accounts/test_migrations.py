"""What release 1.1.0 stored about accounts, in states that its recorded data does not have."""

from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.models import AnonymousUser
from django.core import mail
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import OutgoingMessage, Player, User
from accounts.players import GUEST_SESSION_KEY, player_find
from accounts.push.service import public_key
from accounts.tasks import deliver_alerts, deliver_mail


@pytest.fixture
def released(transactional_db):
    """Gives that release's models by name, with the tables as it had them."""
    target = "accounts", "0007_language"
    yield MigrationExecutor(connection).migrate([target]).apps.get_model
    upgrade()


def upgrade():
    call_command("migrate", verbosity=0)


@pytest.mark.slow
def test_addresses_that_were_pending_open_nothing_and_every_account_keeps_a_way_in(released):
    had = {
        "confirmed": ("asha@x.org", {"asha@x.org": True, "typo@x.org": False}),
        "unconfirmed": ("Ben@x.org", {"ben@x.org": False}),
        "changing": ("", {"cleo@x.org": False}),
        "changing to one that is taken": ("", {"asha@x.org": False}),
    }
    for name, (own, rows) in had.items():
        user = released("accounts.User").objects.create(username=name, email=own)
        for email, verified in rows.items():
            EmailAddress.objects.create(user_id=user.pk, email=email, verified=verified)

    upgrade()

    assert [
        (user.email, user.pending_email, [each.email for each in user.emailaddress_set.all()])
        for user in User.objects.order_by("pk")
    ] == [
        ("asha@x.org", "typo@x.org", ["asha@x.org"]),
        ("Ben@x.org", "", ["ben@x.org"]),
        ("cleo@x.org", "", ["cleo@x.org"]),
        ("", "asha@x.org", []),
    ]


@pytest.mark.slow
def test_queued_mail_and_alerts_arrive_after_the_upgrade(released, push, settings, clock):
    now = clock.now()
    timing = {"written_at": now, "due_at": now + timedelta(minutes=5), "tries": 3}
    fields = {"subject": "Hi", "body": "Hello", "to": ["asha@x.org"], "headers": {"Date": "then"}}
    released("accounts.Letter").objects.create(fields=fields, **timing)
    inbox = push.inbox(public_key())
    subscription = released("accounts.Subscription").objects.create(
        player=released("accounts.Player").objects.create(),
        **{"endpoint": inbox.endpoint, "time_zone": "UTC", "quiet_from": 8, **inbox.keys},
    )
    alert = {"topic": "daily", "message": {"body": "Play"}, "about": {}}
    subscription.alerts.create(**alert, **timing, expires_at=now + timedelta(hours=1))
    settings.WORKER_EMAIL_BACKEND = settings.EMAIL_BACKEND

    upgrade()

    stored = OutgoingMessage.objects.values_list("created_at", "due_at", "tries")
    assert list(stored) == [tuple(timing.values())] * 2
    clock.advance(minutes=5)
    deliver_mail()
    deliver_alerts()
    [sent] = mail.outbox
    assert [sent.subject, sent.body, sent.to, sent.extra_headers] == list(fields.values())
    assert inbox.lines() == ["Play"]


@pytest.mark.slow
def test_a_deleted_guests_cookie_leads_to_nobody_after_the_upgrade(released):
    guest = released("accounts.Player").objects.create()
    session = {GUEST_SESSION_KEY: guest.pk}
    guest.delete()  # As signing in, or a device link, does.

    upgrade()

    Player.objects.create(first_form="a stranger's")
    assert player_find(session, AnonymousUser()) is None
