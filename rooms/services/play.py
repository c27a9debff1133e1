"""A match in play: moves, timeouts, and its end."""

from collections.abc import Iterable
from datetime import timedelta

from games.phrases import Phrase, as_phrase, phrase
from games.rules.clocks import countdown_length, with_deadline
from games.rules.engine import SPECTATOR, Actor, Engine, Json, Outcome, Refusal, Voter
from games.words.text import tidy
from rooms import metrics
from rooms.bots import timing
from rooms.hooks import AFTER_MATCH, BEFORE_TIMEOUT
from rooms.locked_room import LockedRoom, Part
from rooms.models import Match, Member, Move
from rooms.selectors.devices import owners, players_on
from rooms.selectors.filtering import check_move
from rooms.selectors.order import is_muted
from rooms.services.passing import devices_follow, devices_give_back
from rooms.services.results import results_store
from rooms.services.series import series_settle
from rooms.services.sightings import sightings_forget
from rooms.services.storage import ROW_BYTES, size_of

# Time for a phone that has just been put away to say so.
NEWS_DELAY = timedelta(seconds=3)
# A pick decides nothing, and can be changed without end. The state holds those that stand.
MAX_PICKS_LOGGED = 300
_PLAY_FIELDS = (
    "state",
    "waiting_for",
    "waiting_since",
    "turns_began",
    "clock_started_at",
    "bots_due_at",
    "picks_logged",
)
_OUTCOME_FIELDS = "is_abandoned", "winner", "winning_seats", "is_draw", "summary", "summary_phrase"


def game_move(
    locked: LockedRoom, member: Member, *, step: str, action: Json, remark: Phrase | None = None
) -> None:
    match, game = locked.in_play()
    move = game.read_action(action)
    if member.seat == SPECTATOR:
        raise Refusal("not_seated", phrase("You are watching. Take a seat to play."))
    if match.is_paused:
        raise Refusal("paused", phrase("The match is paused until a player resumes it."))
    if step != locked.step:
        raise Refusal("stale", phrase("The match moved on before that arrived."))
    actor = Actor(member.seat, member.number, bool(member.bot), is_muted(locked.room, member))
    played = game.apply(actor, move, locked.now.timestamp())
    # PostgreSQL stores no NUL, which typed text may hold.
    logged = {name: tidy(each) if isinstance(each, str) else each for name, each in action.items()}
    if not member.bot:  # A bot has a stricter list, and could not answer a refusal.
        check_move(locked.room, actor, logged)
    _log(locked, match, logged, member=member, remark=remark)
    if game.is_paused and not played.is_paused:
        match_interrupt(locked, Match.Interruption.RESUMPTION)
    game_store(locked, played)
    metrics.MOVES.labels(match.game).inc()


def game_move_together(
    locked: LockedRoom, players: list[Member], *, step: str, action: Json
) -> None:
    """For each of these players who is offered it, until the game moves on."""
    _, game = locked.in_play()
    move = game.read_action(action)
    if not move.is_spoken:
        raise Refusal("not_allowed", phrase("Each player must do that for themselves."))
    offered = [each for each in players if move.name in game.view(each.seat)["actions"]]
    for member in offered or players:  # If nobody is, the game says why.
        game_move(locked, member, step=step, action=action)
        if locked.step != step:
            return


def game_expire(locked: LockedRoom) -> None:
    match, game = locked.in_play()
    metrics.TIMER_LATENESS.observe((locked.now - (locked.deadline or locked.now)).total_seconds())
    if handler := BEFORE_TIMEOUT.get(locked.room.kind):
        handler(locked)
    _log(locked, match, {"type": "timeout"}, member=None)
    expired = game.expire(locked.now.timestamp())
    if expired.is_paused:
        match_interrupt(locked, Match.Interruption.TIMEOUTS)
    elif locked.room.is_slow:
        on_turn = (each for each in locked.members if each.seat in match.waiting_for)
        match_interrupt(locked, Match.Interruption.LOST_TURN, by=on_turn)
    match.waiting_for, match.turns_began = [], {}  # Even a seat that plays on has a new turn.
    game_store(locked, expired)


def match_interrupt(locked: LockedRoom, how: Match.Interruption, by: Iterable[Member] = ()) -> None:
    """Record what everyone must be told of, whoever is on turn."""
    match, _ = locked.in_play()
    match.interruption, match.interrupted_at = how, locked.now
    match.interrupted_by = [each.number for each in by]
    _match_update(locked, match, ("interruption", "interrupted_at", "interrupted_by"), is_news=True)
    locked.changed |= Part.MATCH


def _log(
    locked: LockedRoom,
    match: Match,
    action: Json,
    *,
    member: Member | None,
    remark: Phrase | None = None,
) -> None:
    if member and action["type"] == "pick" and not remark:
        if match.picks_logged < MAX_PICKS_LOGGED:
            match.picks_logged += 1
        elif match.moves.filter(member_number=member.number, seat=member.seat).exists():
            return  # A first move is always logged, since it earns a latecomer the result.
    move = Move(
        match_id=match.pk,
        member_number=member.number if member else None,
        seat=member.seat if member else SPECTATOR,
        action=action,
        remark=remark,
        made_at=locked.now,
    )
    locked.writes.insert(move)
    # Twice, since the state may keep what was typed.
    locked.bytes_stored += ROW_BYTES + 2 * size_of(action)


def game_attend(locked: LockedRoom) -> None:
    """Bring a running match up to date with who holds its seats, and who is online."""
    if not locked.is_playing:
        return
    match, game = locked.in_play()
    seated = [member for member in locked.members if member.seat]
    if match.shares_devices != bool(owners(locked)):
        match.shares_devices = not match.shares_devices
        locked.writes.update(match, "shares_devices")
        locked.changed |= Part.MATCH

    before = game, match.bot_seats, match.is_deserted, match.stopped_at
    was_stopped = match.is_deserted or match.stopped_at is not None
    match.bot_seats = sorted({member.seat for member in seated if member.bot})
    match.is_deserted = all(member.bot for member in seated) or _awaits_newcomer(locked, seated)
    if match.is_stopped != was_stopped:
        game = _restarted(game, match, locked.now.timestamp()) if was_stopped else game
        match.stopped_at = None if was_stopped else locked.now
    game = _attended(locked, match, game, seated)

    is_same = (game, match.bot_seats, match.is_deserted, match.stopped_at) == before
    # A resting bot may have work again: its teammate has gone, or someone is back to watch it.
    is_bots_turn = not set(match.bot_seats).isdisjoint(match.waiting_for)
    if not is_same or (is_bots_turn and match.bots_due_at is None):
        locked.writes.update(match, "bot_seats", "is_deserted", "stopped_at")
        game_store(locked, game)


def _awaits_newcomer(locked: LockedRoom, seated: list[Member]) -> bool:
    """At an open table, the turn of an empty seat waits for the next visitor."""
    _, game = locked.in_play()
    held = {member.seat for member in seated}
    return locked.room.is_open_table and any(map(held.isdisjoint, game.awaited))


def _attended(locked: LockedRoom, match: Match, game: Engine, seated: list[Member]) -> Engine:
    """For the game, time stands still while the match is stopped, and nobody is there."""
    now = (match.stopped_at or locked.now).timestamp()
    there = [] if match.is_stopped else [each for each in seated if each.is_online or each.bot]
    sharers = [each for owner in owners(locked) for each in players_on(locked, owner)]
    game = game.seated({each.seat: each.number for each in seated})
    game = game.voting(_voters(locked, seated))
    game = game.attend({each.seat for each in there}, now)
    return game.sharing({each.seat for each in there if each in sharers}, now)


def _voters(locked: LockedRoom, seated: list[Member]) -> list[Voter]:
    people = [each for each in seated if each.is_person] if locked.room.needs_majority else []
    return [_voter(locked, each) for each in people]


def _voter(locked: LockedRoom, member: Member) -> Voter:
    if not locked.is_missing(member):
        return Voter(member.seat, member.number)
    if (gone_at := member.seen_at + timing.TEAMMATE_GRACE) > locked.now:
        return Voter(member.seat, member.number, counts_until=gone_at.timestamp())
    return Voter(member.seat, member.number, is_there=False)


def _restarted(game: Engine, match: Match, now: float) -> Engine:
    """With the time that was left when the match stopped, which version 1.0 did not record."""
    if match.stopped_at is None:
        return game.start(now)
    if game.deadline is None:
        return game
    left = game.deadline - match.stopped_at.timestamp()
    return with_deadline(game, now + min(left, countdown_length(game) or left))


def game_store(locked: LockedRoom, game: Engine) -> None:
    match, before = locked.in_play()
    if match.shares_devices:
        devices_follow(locked, before, game)
    locked.game = game
    locked.changed |= Part.MATCH
    if any(game.may_chat(seat.key) != before.may_chat(seat.key) for seat in game.seats):
        locked.changed |= Part.ROOM  # For those who have stood up from such a seat.

    on_turn = [seat.key for seat in game.seats if game.waits_for(seat.key)]
    waiting_for = [] if match.is_paused else on_turn
    if game.deadline != before.deadline:
        match.clock_started_at = locked.now
    is_news = waiting_for != match.waiting_for or game.deadline != before.deadline
    if waiting_for != match.waiting_for:
        match.waiting_for, match.waiting_since = waiting_for, locked.now
        now = locked.now.timestamp()
        match.turns_began = {seat: match.turns_began.get(seat, now) for seat in waiting_for}
    match.bots_due_at = timing.bots_next_move(locked, match, game)
    match.state = game.dump()
    _match_update(locked, match, _PLAY_FIELDS, is_news=is_news)
    if match.bots_excuse:
        match.bots_excuse, match.bots_excuse_phrase = "", None
        locked.writes.update(match, "bots_excuse", "bots_excuse_phrase")
    if game.outcome:
        results_store(locked, match, game.outcome)
        _end(locked, match, game.outcome)


def game_postpone(locked: LockedRoom, deadline: float) -> None:
    """Give the countdown that is running more time."""
    match, game = locked.in_play()
    locked.game = with_deadline(game, deadline)
    match.state = locked.game.dump()
    _match_update(locked, match, ("state",), is_news=True)
    locked.changed |= Part.MATCH


def turn_tell_again(locked: LockedRoom) -> None:
    """For someone who has come to a turn that had already begun."""
    _match_update(locked, locked.in_play()[0], (), is_news=True)


def _match_update(
    locked: LockedRoom, match: Match, fields: tuple[str, ...], *, is_news: bool
) -> None:
    if is_news and not locked.room.is_daily_board:
        match.news_due_at = locked.now + NEWS_DELAY
        fields = *fields, "news_due_at"
    locked.writes.update(match, *fields)


def match_abandon(locked: LockedRoom, by: Member | None = None) -> None:
    match, _ = locked.in_play()
    match.is_abandoned, match.abandoned_by = True, by
    _end(locked, match, Outcome(phrase("Abandoned.")))
    # Of several deals in a row that nobody played, the history needs only the last.
    unplayed = locked.room.matches.filter(is_abandoned=True, moves=None, messages=None)
    if unplayed.filter(pk=match.pk).exists():
        unplayed.filter(number=match.number - 1).delete()


def _end(locked: LockedRoom, match: Match, outcome: Outcome) -> None:
    _, game = locked.in_play()
    locked.remember(game.remember(locked.memory))
    match.ended_at, match.waiting_for, match.bots_due_at = locked.now, [], None
    match.winner, match.winning_seats = outcome.team, sorted(outcome.winners)
    match.is_draw = outcome.is_draw
    match.summary, match.summary_phrase = str(outcome.summary), as_phrase(outcome.summary)
    ending = "ended_at", "waiting_for", "bots_due_at", "abandoned_by", *_OUTCOME_FIELDS
    _match_update(locked, match, ending, is_news=True)
    locked.changed |= Part.ROOM | Part.MATCH
    devices_give_back(locked)
    sightings_forget(locked)
    if match.series:
        series_settle(match.series, locked.now)
    if match.is_abandoned:
        match_clear(locked)
    for handler in AFTER_MATCH:
        handler(locked, match)


def match_clear(locked: LockedRoom) -> None:
    """Put an ended match away, and go back to the lobby."""
    locked.update_room(match=None)
    locked.game, locked.participants = None, []
    locked.seat_members({})
    locked.changed |= Part.MATCH
