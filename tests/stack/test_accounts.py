"""Accounts where it takes several processes: mail through the worker, sockets on other Daphnes."""

import re

from tests.stack.rooms import spread_room
from tests.support.accounts import (
    SHUT_OUT,
    is_signed_in,
    present,
    reauthenticate,
    second_device,
    sign_in,
    sign_out,
    sign_up,
)
from tests.support.classic import ClassicMatch
from tests.support.site import Site
from tests.support.waiting import wait_until


def sign_up_as(name, socket):
    """Accounts of earlier tests are still there, so each takes a name of its own."""
    socket.visitor.name = name
    return sign_up(socket.visitor)


def test_the_worker_mails_a_confirmation_and_then_a_reminder(stack, site):
    spymaster = ClassicMatch(site.room()).spymaster
    visitor = sign_up_as("Slow", spymaster)
    message = re.compile(r"To: slow@.*?(/accounts/confirm-email/\S+)", re.DOTALL)
    visitor.post(wait_until(lambda: message.search(stack.worker.log))[1])
    visitor.post("/accounts/reminders/", wants_reminders="on")

    stack.query("UPDATE rooms_match SET waiting_since = waiting_since - interval '10 minutes'")
    stack.run_task("rooms.tasks.remind")

    wait_until(lambda: f"{stack.url}/r/{spymaster.code}/" in stack.worker.log)


def test_accounts_work_and_guessing_is_limited_while_redis_is_down(stack, site):
    stack.redis.stop()

    owner = sign_up(site.visitor("Outage"))
    assert is_signed_in(second_device(owner))
    guesser = site.visitor()
    pages = [sign_in(guesser, owner, password="not this one") for _ in range(6)]

    assert ["Too many" in page.text for page in pages] == [*[False] * 5, True]


def test_signing_out_on_one_daphne_closes_the_socket_on_the_other(stack, site):
    [socket] = site.room(1)
    visitor = sign_up_as("Leaver", socket)
    socket = visitor.connect(socket.code, url=stack.daphnes[1].url)

    sign_out(visitor)

    assert socket.close_code() in SHUT_OUT


def test_two_seats_of_one_match_merge_at_its_end_and_are_deleted_together(stack):
    with Site(stack.daphnes[1].url) as site:
        asha, ben, cleo, _ = sockets = spread_room(stack, site)
        ClassicMatch(sockets)
        sign_in(ben.visitor, sign_up_as("Twice", asha))
        assert ben.visitor.connect(ben.code).seat == "crimson-guesser"

        asha.visitor.connect(asha.code).do("abandon", match=1)
        wait_until(lambda: present(cleo) == ["Asha", "Cleo", "Dev"])

        reauthenticate(ben.visitor)
        ben.visitor.post("/accounts/delete/")
        wait_until(lambda: present(cleo) == ["Cleo", "Dev"])
        assert not re.search("Asha|Ben", cleo.visitor.get(f"/r/{cleo.code}/history/").text)
