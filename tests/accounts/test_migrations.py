"""What release 1.1.0 stored about accounts, in states that its recorded data does not have."""

import pytest
from allauth.account.models import EmailAddress
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User


@pytest.fixture
def released(transactional_db):
    """Gives that release's models by name, with the tables as it had them."""
    target = "accounts", "0007_language"
    yield MigrationExecutor(connection).migrate([target]).apps.get_model
    upgrade()


def upgrade():
    call_command("migrate", verbosity=0)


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
