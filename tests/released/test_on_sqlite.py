import pytest

from tests.released.installations import UpgradedEmbedded
from tests.released.upgrading import UpgradeTests

pytestmark = pytest.mark.slow


class TestUpgrade(UpgradeTests):
    installation = UpgradedEmbedded
