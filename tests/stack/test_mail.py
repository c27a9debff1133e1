"""A mail server that hangs, and a worker that dies while it does."""

from tests.stack.harness import Stack
from tests.stack.processes import HOST
from tests.stack.rooms import close_every_tab, timeouts
from tests.support.accounts import sign_up
from tests.support.classic import ClassicMatch
from tests.support.mail_server import MailServer
from tests.support.site import Site
from tests.support.waiting import wait_until

MESSAGES = 18  # More than the worker has threads.


def test_hanging_mail_holds_up_no_turn_and_outlives_the_worker(stack_servers):
    with (
        MailServer() as mail,
        Stack(daphnes=1, EMAIL_URL=f"smtp://{HOST}:{mail.port}") as stack,
        Site(stack.url) as site,
    ):
        sockets = ClassicMatch(site.room(clue_seconds=600)).sockets
        close_every_tab(stack, sockets)
        mail.hangs = True
        for number in range(MESSAGES):
            sign_up(site.visitor(f"Pupil{number}"))
        wait_until(lambda: mail.offered)

        stack.move_deadline(sockets[0].code)
        wait_until(lambda: timeouts(stack, sockets[0].code))
        wait_until(lambda: mail.hanging == 1)
        assert mail.most_hanging == 1

        stack.worker.kill()
        mail.hangs = False
        stack.query("UPDATE accounts_outgoingmessage SET due_at = due_at - interval '2 minutes'")
        stack.worker.start()

        wait_until(lambda: not stack.query("SELECT 1 FROM accounts_outgoingmessage"))
        assert len({message["To"] for message in mail.accepted}) == len(mail.accepted) == MESSAGES
