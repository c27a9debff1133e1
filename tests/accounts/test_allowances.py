import pytest
from django.core.cache import cache

from accounts.limits import Allowance, TooFast


@pytest.fixture(autouse=True)
def _budget(settings, clock):
    settings.RATE_LIMITS = {"storage": (1000, 3600)}
    cache.clear()


def test_amounts_add_up_for_each_spender():
    Allowance("storage", "192.0.2.1").spend(600)
    Allowance("storage", "192.0.2.1").spend(400)
    Allowance("storage", "192.0.2.2").spend(1000)
    with pytest.raises(TooFast):
        Allowance("storage", "192.0.2.1").spend(1)


def test_a_refused_amount_is_not_spent():
    allowance = Allowance("storage", "192.0.2.1")
    with pytest.raises(TooFast):
        allowance.spend(1001)
    allowance.spend(1000)


def test_checking_spends_nothing():
    allowance = Allowance("storage", "192.0.2.1")
    allowance.check(1000)
    with pytest.raises(TooFast):
        allowance.check(1001)
    allowance.spend(1000)
