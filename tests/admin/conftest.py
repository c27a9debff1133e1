import pytest
from django.contrib.auth.models import Permission

from accounts.models import User
from tests.daily.daily_player import MONDAY, seed_boards
from tests.support.accounts import PASSWORD, address_of, sign_in


@pytest.fixture(autouse=True)
def _noon_on_a_monday(db, clock):
    seed_boards("the daily tests' installation")
    clock.set(MONDAY.replace(hour=12))


@pytest.fixture
def staff(site):
    """Signs in an operator who has only these permissions."""

    def staff(*permissions):
        visitor = site.visitor(f"Staff{User.objects.count()}")
        user = User.objects.create_user(visitor.name, address_of(visitor), PASSWORD, is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        sign_in(visitor)
        return visitor

    return staff
