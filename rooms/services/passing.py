"""Handing a shared device from one player to the next."""

from games.phrases import phrase
from games.rules.engine import Engine, Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.models.room import NOBODY
from rooms.selectors.devices import holder, owners, players_on


def device_pass(locked: LockedRoom, owner: Member, number: int | None) -> None:
    """To the player with this number or, given None, to nobody."""
    if number is not None:
        check_is_on_device(locked, owner, number)
    locked.update_member(owner, acts_for=None if number == owner.number else number or NOBODY)


def check_is_on_device(locked: LockedRoom, owner: Member, number: int) -> None:
    if locked.member(number) not in players_on(locked, owner):
        raise Refusal("not_allowed", phrase("That player is not on this device."))


def devices_put_down(locked: LockedRoom) -> None:
    """At a deal, nobody knows who is looking at a shared screen."""
    for owner in owners(locked):
        device_pass(locked, owner, None)


def devices_give_back(locked: LockedRoom) -> None:
    for owner in owners(locked):
        device_pass(locked, owner, owner.number)


def devices_follow(locked: LockedRoom, before: Engine, after: Engine) -> None:
    """Put a device down when its holder has finished, or another of its players is needed."""
    was, now = before.passing_order, after.passing_order
    for owner in owners(locked):
        if (holding := holder(locked, owner)) is None:
            continue
        seats = {each.seat for each in players_on(locked, owner)}
        was_due, due = (next((s for s in order if s in seats), None) for order in (was, now))
        has_finished = holding.seat in was and holding.seat not in now
        if holding.seat != due and (has_finished or due != was_due):
            device_pass(locked, owner, None)
