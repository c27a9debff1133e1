import pytest

from tests.released.installations import UpgradedStack
from tests.released.upgrading import UpgradeTests

pytestmark = pytest.mark.usefixtures("stack_servers")


class TestUpgrade(UpgradeTests):
    installation = UpgradedStack
