"""Blocks, votes, pauses, and the wait for someone who keeps spoiling matches."""

from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import Player
from games.phrases import phrase, plural_phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom, Part
from rooms.models import Block, Member, Stranger
from rooms.open_tables.people import FEWEST_VOTES, is_a_seat_empty, stranger_for, strangers_at
from rooms.open_tables.tables import row_update
from rooms.selectors.identities import player_behind
from rooms.services.storage import ROW_BYTES

STRIKES_COUNT_FOR = timedelta(days=1)
# Walking out counts 1, and being removed 2. Each point past these doubles the wait.
POINTS_FORGIVEN = 2
FIRST_WAIT = timedelta(minutes=5)
MOST_DOUBLINGS = 5
# One more takes the place of the oldest.
MAX_BLOCKS = 500


def waits_until(player: Player) -> datetime | None:
    now = timezone.now()
    strikes = list(player.strikes.filter(given_at__gt=now - STRIKES_COUNT_FOR))
    excess = sum(2 if each.was_removed else 1 for each in strikes) - POINTS_FORGIVEN
    if excess <= 0:
        return None
    wait: timedelta = FIRST_WAIT * 2 ** min(excess - 1, MOST_DOUBLINGS)
    until = max(each.given_at for each in strikes) + wait
    return until if until > now else None


def check_may_play(player: Player) -> None:
    if until := waits_until(player):
        reason = plural_phrase(
            "You have left or been removed from several matches today. "
            "You can play with strangers again in %(count)s minute.",
            "You have left or been removed from several matches today. "
            "You can play with strangers again in %(count)s minutes.",
            -((timezone.now() - until) // timedelta(minutes=1)),
        )
        raise Refusal("must_wait", reason)


def block_set(locked: LockedRoom, sender: Member, number: int, *, is_blocked: bool) -> None:
    """Of anyone who has been at this table. They are not told."""
    other = locked.room.members.filter(number=number).first()
    blocker, blocked = player_behind(sender), other and player_behind(other)
    if not (blocker and blocked) or blocker == blocked:
        raise Refusal("not_allowed", phrase("Only another player can be blocked."))
    locked.changed |= Part.ROOM
    if not is_blocked:
        blocker.blocks.filter(blocked=blocked).delete()
        return
    Block.objects.get_or_create(blocker=blocker, blocked=blocked, defaults={"made_at": locked.now})
    locked.bytes_stored += ROW_BYTES
    newest = blocker.blocks.order_by("-pk").values_list("pk", flat=True)
    blocker.blocks.filter(pk__in=list(newest[MAX_BLOCKS:])).delete()
    row_update(locked, stranger_for(locked, sender), wants_private_room=False)


def vote_cast(locked: LockedRoom, sender: Member, number: int, *, is_for_removal: bool) -> None:
    member = locked.member(number)
    if member == sender or member.bot:
        raise Refusal("not_allowed", phrase("Only another player can be voted out."))
    if is_for_removal and len(strangers_at(locked)) <= FEWEST_VOTES:
        reason = phrase("It takes two people to vote someone out. You can block them, and leave.")
        raise Refusal("not_allowed", reason)
    stranger = stranger_for(locked, member)
    others = [each for each in stranger.votes_against if each != sender.number]
    votes = sorted([*others, sender.number]) if is_for_removal else others
    row_update(locked, stranger, votes_against=votes)


def why_no_pause(locked: LockedRoom, stranger: Stranger) -> str:
    """Someone who could pause again after each resumption would never lose a turn."""
    if is_a_seat_empty(locked):
        return phrase("You can pause the match once you have a partner.")
    return phrase("With a stranger, you can pause a match once.") if stranger.has_paused else ""


def pause_spend(locked: LockedRoom, sender: Member) -> None:
    stranger = stranger_for(locked, sender)
    if reason := why_no_pause(locked, stranger):
        raise Refusal("not_allowed", reason)
    row_update(locked, stranger, has_paused=True)
