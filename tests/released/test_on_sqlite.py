from tests.released.installations import UpgradedEmbedded
from tests.released.upgrading import UpgradeTests


class TestUpgrade(UpgradeTests):
    installation = UpgradedEmbedded
