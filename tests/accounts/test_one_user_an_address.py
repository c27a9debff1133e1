from datetime import timedelta

import pytest
from allauth.socialaccount.models import SocialAccount
from django.core.management import call_command
from django.db import IntegrityError
from django.db.models import F

from accounts.models import PendingMerge, Player, User
from tests.support.accounts import (
    confirm_address,
    export,
    is_signed_in,
    room_codes,
    second_device,
    sign_up,
)


def account_with_a_room(site, name):
    visitor = sign_up(site.visitor(name))
    visitor.code = visitor.create_room()
    visitor.user = User.objects.filter(email__startswith=name.lower())
    SocialAccount.objects.create(user=visitor.user.get(), provider="discord", uid=name)
    return visitor


def upgrade_with_one_address():
    call_command("migrate", "accounts", "0002", verbosity=0)
    try:
        User.objects.exclude(email="asha@example.org").update(email="Asha@example.org")
    finally:
        call_command("migrate", verbosity=0)


def providers(visitor):
    return {each["uid"] for each in export(visitor)["account"]["connections"]}


def test_the_database_refuses_a_second_user_with_an_address(db):
    for username, email in [("a", ""), ("b", ""), ("c", "asha@example.org")]:
        User.objects.create(username=username, email=email)
    with pytest.raises(IntegrityError):
        User.objects.create(username="d", email="Asha@example.org")


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_the_users_of_one_sign_up_become_one_and_lose_nothing(site):
    asha = account_with_a_room(site, "Asha")
    confirm_address(asha)
    twin = account_with_a_room(site, "Twin")
    twin.join(asha.code)
    twin.post("/daily/play/")
    twin.post("/accounts/reminders/", wants_reminders="on")
    without_a_player = sign_up(site.visitor("Third"))

    upgrade_with_one_address()

    assert [each.objects.count() for each in (User, Player, PendingMerge)] == [1, 1, 0]
    for device in (asha, twin, without_a_player, second_device(asha)):
        assert room_codes(device) == {asha.code, twin.code}
    data = export(twin)
    assert (len(data["daily_attempts"]), data["account"]["turn_reminders"]) == (1, True)
    assert data["account"]["addresses"] == [
        {"email": "asha@example.org", "verified": True, "primary": True}
    ]
    assert providers(twin) == {"Asha", "Twin"}


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_someone_who_only_typed_the_address_does_not_gain_its_owners_account(site):
    asha = account_with_a_room(site, "Asha")
    confirm_address(asha)
    other = account_with_a_room(site, "Other")
    other.user.update(date_joined=F("date_joined") - timedelta(days=1))

    upgrade_with_one_address()

    assert not is_signed_in(other)
    assert (room_codes(asha), providers(asha)) == ({asha.code, other.code}, {"Asha"})
