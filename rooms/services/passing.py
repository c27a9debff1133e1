"""Handing a shared device from one player to the next."""

from games.phrases import phrase
from games.rules.engine import Engine, Refusal
from rooms.devices import holder, owners, players_on
from rooms.models import Member
from rooms.models.room import NOBODY
from rooms.table import Table


def device_pass(table: Table, owner: Member, number: int | None) -> None:
    """To the player with this number or, given None, to nobody."""
    if number is not None:
        check_is_on_device(table, owner, number)
    table.update_member(owner, acts_for=None if number == owner.number else number or NOBODY)


def check_is_on_device(table: Table, owner: Member, number: int) -> None:
    if table.member(number) not in players_on(table, owner):
        raise Refusal("not_allowed", phrase("That player is not on this device."))


def devices_put_down(table: Table) -> None:
    """At a deal, nobody knows who is looking at a shared screen."""
    for owner in owners(table):
        device_pass(table, owner, None)


def devices_give_back(table: Table) -> None:
    for owner in owners(table):
        device_pass(table, owner, owner.number)


def devices_follow(table: Table, before: Engine, after: Engine) -> None:
    """Put a device down when its holder has finished, or another of its players is needed."""
    was, now = before.passing_order, after.passing_order
    for owner in owners(table):
        if (holding := holder(table, owner)) is None:
            continue
        seats = {each.seat for each in players_on(table, owner)}
        was_due, due = (next((s for s in order if s in seats), None) for order in (was, now))
        has_finished = holding.seat in was and holding.seat not in now
        if holding.seat != due and (has_finished or due != was_due):
            device_pass(table, owner, None)
