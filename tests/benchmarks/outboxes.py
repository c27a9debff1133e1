"""Mail and alerts through a real worker, while their servers fail or the worker dies."""

import time
from collections import Counter
from contextlib import contextmanager

from tests.stack.harness import Stack
from tests.stack.processes import HOST
from tests.stack.rooms import close_every_tab
from tests.support.mail_server import MailServer
from tests.support.push_service import PushService
from tests.support.site import Site
from tests.support.waiting import wait_until

MESSAGES = 6
LONGEST_WAIT = 300
QUEUED = "SELECT 1 FROM accounts_outgoingmessage"


def outbox_faults(outage):
    """Each fault's name, the copies of each message that arrived, and the seconds that it took."""
    with (
        MailServer() as mail,
        PushService() as push,
        Stack(1, EMAIL_URL=f"smtp://{HOST}:{mail.port}", PUSH_SERVICES=push.origin) as stack,
        Site(stack.url) as site,
    ):

        def suffer(fault):
            with fault:
                time.sleep(outage)
            began = time.perf_counter()
            wait_until(lambda: not stack.query(QUEUED), LONGEST_WAIT)
            return time.perf_counter() - began

        for name, setting, kills in [
            ("The mail server answers 451", ("data_reply", "451 Try later"), False),
            ("It hangs, and `kill -9` the worker", ("hangs", True), True),
        ]:
            pupils = [site.visitor(f"Pupil{kills}{number}") for number in range(MESSAGES)]
            seconds = suffer(_mail_fault(stack, mail, pupils, setting, kills))
            copies = Counter(message["To"].partition("@")[0] for message in mail.accepted)
            yield name, [copies[pupil.name.lower()] for pupil in pupils], seconds

        for name, kills in [
            ("The push service answers 503", False),
            ("It does so, and `kill -9` the worker", True),
        ]:
            host, *others = site.room(MESSAGES + 1)
            inboxes = [push.subscribe(each.visitor) for each in others]
            close_every_tab(stack, [host, *others])
            seconds = suffer(_push_fault(stack, host, inboxes, kills))
            yield name, [len(inbox.messages) for inbox in inboxes], seconds


@contextmanager
def _mail_fault(stack, mail, pupils, setting, kills):
    usual, offered = getattr(mail, setting[0]), len(mail.offered)
    setattr(mail, *setting)
    for pupil in pupils:
        address = f"{pupil.name.lower()}@example.org"
        pupil.post("/accounts/signup/", email=address, password1="a teapot of quiet bees")
    wait_until(lambda: len(mail.offered) > offered)
    with _worker_dead(stack, kills):
        yield
        setattr(mail, setting[0], usual)


@contextmanager
def _push_fault(stack, host, inboxes, kills):
    for inbox in inboxes:
        inbox.answer = 503, {}
    host.visitor.connect(host.code).start()
    wait_until(lambda: any(inbox.tries for inbox in inboxes))
    with _worker_dead(stack, kills):
        yield
        for inbox in inboxes:
            inbox.answer = 201, {}


@contextmanager
def _worker_dead(stack, kills):
    if kills:
        stack.worker.kill()
    yield
    stack.worker.start()
