"""Alerts through a real worker, which dies while it owes one."""

from tests.stack.harness import Stack
from tests.stack.rooms import close_every_tab
from tests.support.classic import ClassicMatch
from tests.support.league import standings
from tests.support.push_service import PushService
from tests.support.site import Site
from tests.support.waiting import wait_until


def test_an_alert_outlives_a_failing_service_and_the_worker(stack_servers):
    with (
        PushService() as push,
        Stack(daphnes=1, PUSH_SERVICES=push.origin) as stack,
        Site(stack.url) as site,
    ):
        host, *others = sockets = site.room()
        ClassicMatch(sockets).win("crimson")
        assert len(standings(host)) == 4
        inbox = push.subscribe(others[0].visitor)
        inbox.answer = 503, {}
        close_every_tab(stack, sockets)
        host.visitor.connect(host.code).start()
        wait_until(lambda: inbox.tries)

        stack.worker.kill()
        inbox.answer = 201, {}
        stack.query("UPDATE accounts_outgoingmessage SET due_at = due_at - interval '2 minutes'")
        stack.worker.start()

        wait_until(lambda: inbox.messages)
        wait_until(lambda: not stack.query("SELECT 1 FROM accounts_outgoingmessage"))
        assert [message["path"] for message in inbox.take()] == [f"/r/{host.code}/"]
