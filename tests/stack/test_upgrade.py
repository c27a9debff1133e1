import pytest

from tests.released.installations import UpgradedStack
from tests.released.upgrading import UpgradeTests, releases_leaving
from tests.support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("stack_servers")


class TestUpgrade(UpgradeTests):
    installation = UpgradedStack

    @releases_leaving("mail")
    def test_mail_that_was_queued_is_sent(self, upgrade):
        mail, worker = upgrade.pending["mail"], upgrade.server.worker
        wait_until(lambda: mail["containing"] in worker.log)
        assert f"To: {mail['to']}" in worker.log
