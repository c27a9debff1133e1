"""A bot's turn: claimed under the room's lock, thought about outside it, then played as usual."""

from datetime import datetime, timedelta

from games.bots.remarks import Decision
from games.phrases import Phrase, phrase
from games.rules.engine import Json, Refusal
from rooms.bots.timing import TIME_TO_TYPE, given_up_at, may_either_open
from rooms.hooks import BRAINS, BotDelayed, BotTurn
from rooms.locked_room import LockedRoom, Part
from rooms.models import Member
from rooms.services.locking import room_locked
from rooms.services.play import game_move

# If the process that claimed a turn dies, another takes it up after this long.
LEASE = timedelta(seconds=5)
ASK_AGAIN_AFTER = timedelta(seconds=1)


def bots_claim_turn(locked: LockedRoom) -> list[BotTurn]:
    match = locked.room.match
    if match is None or match.bots_due_at is None or match.bots_due_at > locked.now:
        return []
    match.bots_due_at = locked.now + LEASE
    match.save(update_fields=["bots_due_at"])
    return _turns(locked)


def bots_hurry(locked: LockedRoom) -> None:
    """Play the bots' whole turn now. It holds the lock, so their brains must answer at once."""
    while locked.is_playing:
        bot, action, _ = _think(_turns(locked))
        if not (bot and action):
            return
        _move(locked, bot, action)


def _move(locked: LockedRoom, bot: Member, action: Json) -> None:
    thought = action if isinstance(action, Decision) else Decision(action)
    if action["type"] == "pick":
        match, _ = locked.in_play()
        match.bots_picks = [each for each in match.bots_picks if each["player"] != bot.number]
        if thought.sure:
            pick = {"player": bot.number, "card": action["card"], "sure": thought.sure}
            match.bots_picks.append({**pick, "team": locked.seats[bot.seat].team})
        locked.writes.update(match, "bots_picks")
    game_move(locked, bot, step=locked.step, action=action, remark=thought.why)


def _turns(locked: LockedRoom) -> list[BotTurn]:
    match, game = locked.in_play()
    seats = locked.seats
    playing = [member for member in locked.members if member.seat in match.waiting_for]
    awaited = (each for each in playing if not each.bot and not _is_given_up(locked, each))
    human_teams = {seats[member.seat].team for member in awaited}
    told = {"barred_clues": game.barred_clues}
    return [
        BotTurn(match, bot, game.view(bot.seat) | told, seats[bot.seat].team in human_teams)
        for bot in playing
        if bot.bot
    ]


def _is_given_up(locked: LockedRoom, teammate: Member) -> bool:
    moment = given_up_at(locked, teammate)
    return moment is not None and moment <= locked.now


def _next_giving_up(locked: LockedRoom) -> datetime | None:
    match, _ = locked.in_play()
    awaited = (each for each in locked.members if each.seat in match.waiting_for)
    moments = (given_up_at(locked, each) for each in awaited)
    return min((each for each in moments if each and each > locked.now), default=None)


def first_clue_assign(locked: LockedRoom, member: Member, *, is_bots: bool) -> None:
    """Say whether the bot gives the first clue now, or waits for the one that is being typed."""
    match, game = locked.in_play()
    if not (member.seat and may_either_open(match, game)):
        raise Refusal("stale", phrase("The first clue is no longer yours to choose."))
    match.bots_due_at = locked.now if is_bots else locked.now + TIME_TO_TYPE
    locked.writes.update(match, "bots_due_at")


def bots_play(claimed: LockedRoom, turns: list[BotTurn]) -> None:
    """Play the move of the first bot that has one."""
    if not turns:
        return
    bot, action, excuse = _think(turns)
    with room_locked(claimed.room.pk) as locked:
        match = locked.room.match
        if match is None or _position(locked) != _position(claimed):
            return  # Whatever changed it has called on the bots to think again.
        # A move counts even if its lease has run out, or a busy worker would never finish one.
        if bot and action:
            _move(locked, locked.member(bot.number), action)
            return
        if match.bots_due_at != turns[0].match.bots_due_at:
            return
        if excuse != match.bots_excuse_phrase:
            locked.changed |= Part.MATCH
        is_watched = locked.room.is_slow or any(member.is_online for member in locked.members)
        # With nobody there the bots rest, and game_attend wakes them when someone returns.
        match.bots_due_at = (
            locked.now + ASK_AGAIN_AFTER if excuse and is_watched else _next_giving_up(locked)
        )
        match.bots_excuse, match.bots_excuse_phrase = str(excuse or ""), excuse
        match.save(update_fields=["bots_due_at", "bots_excuse", "bots_excuse_phrase"])


def _position(locked: LockedRoom) -> object:
    """All that a bot's move was chosen on."""
    match, seats = locked.room.match, [(each.pk, each.seat) for each in locked.members]
    return match and (match.pk, match.is_paused), locked.game, seats


def _think(turns: list[BotTurn]) -> tuple[Member | None, Json | None, Phrase | None]:
    excuse = None
    for turn in turns:
        try:
            if action := BRAINS[turn.bot.bot](turn):
                return turn.bot, action, None
        except BotDelayed as delay:
            excuse = delay.reason
    return None, None, excuse
