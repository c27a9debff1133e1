"""An attempt's life: it starts as a match in a room of its own, and ends as a result."""

from functools import partial

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import MAX_NAME_LENGTH, Player
from daily import days
from daily.bot import DAILY_BOT
from daily.dealing import BOT, PLAYER
from daily.explaining import solved_bits
from daily.marks import write_marks
from daily.models import Attempt, DailyBoard
from daily.selectors import attempt_at, counted, displaced_results, first_move_at, why_no_practice
from daily.services.boards import board_ensure
from games.phrases import phrase
from games.rules.engine import Refusal
from games.rules.express import Express
from games.rules.express.spec import operator
from games.rules.typed import typed_text
from rooms.locked_room import LockedRoom
from rooms.models import Match, Member, RoomKind
from rooms.selectors.rooms import BANNED
from rooms.services.locking import new_room_locked, room_locked
from rooms.services.matches import match_begin
from rooms.services.play import match_abandon
from rooms.services.rooms import room_with_new_code


def attempt_start(player: Player, todays_board: DailyBoard) -> Attempt:
    """The player's attempt, begun now unless they have one."""
    return _attempt_ensure(player, todays_board, is_practice=False)


def practice_start(player: Player, number: int) -> Attempt:
    """Carry on with a practice game on this board, or else begin one."""
    if reason := why_no_practice(number, player):
        raise Refusal("not_allowed", reason)
    practice = player.attempts.filter(board=number, is_practice=True)
    practice.filter(is_displaced=False).exclude(result=Attempt.Result.OPEN).delete()
    unfinished = attempt_at(number, player, is_practice=True)
    return unfinished or _attempt_ensure(player, board_ensure(number), is_practice=True)


def _attempt_ensure(player: Player, board: DailyBoard, *, is_practice: bool) -> Attempt:
    # If a second tab gets there first, this one's match is rolled back with its attempt.
    return Attempt.objects.get_or_create(
        player=player,
        board=board,
        is_practice=is_practice,
        is_displaced=False,
        defaults={"started_at": timezone.now(), "match": partial(_private_match, player, board)},
    )[0]


def _private_match(player: Player, board: DailyBoard) -> Match:
    """At midnight thousands ask for one, so it skips the checks for joining other people."""
    if player.is_banned:
        raise Refusal("turned_away", BANNED)
    now = timezone.now()
    room = room_with_new_code(game=Express.spec.name, kind=RoomKind.DAILY, used_at=now)
    seated = partial(Member, room=room, seen_at=now)
    person = seated(number=1, name=_("You"), player=player, avatar=player.avatar)
    bot = seated(number=2, name=_("The bot"), bot=DAILY_BOT)
    with new_room_locked(room) as locked:
        locked.members = Member.objects.bulk_create([person, bot])
        locked.update_room(host=person)
        seating = {person.number: operator(PLAYER), bot.number: operator(BOT)}
        match_begin(locked, board.puzzle.new_game(), seating)
    return locked.in_play()[0]


def attempt_record(locked: LockedRoom, match: Match) -> None:
    """Copy an ended match's result to its attempt, if it has one."""
    attempt = Attempt.objects.filter(match=match).first() if locked.room.is_daily_board else None
    if attempt is None:
        return
    # The move that ended the match is not stored yet.
    moved_at = first_move_at(attempt) or (None if match.is_abandoned else locked.now)
    row = Attempt.objects.filter(pk=attempt.pk)
    if match.is_abandoned or not attempt.is_open:
        row.update(result=Attempt.Result.LATE, first_move_at=moved_at)
        return
    game = Express.load(match.state)
    results = {PLAYER: Attempt.Result.WON, BOT: Attempt.Result.LOST, "": Attempt.Result.DRAWN}
    row.update(
        first_move_at=moved_at,
        result=results[match.winner],
        score=game.scores[PLAYER],
        bot_score=game.scores[BOT],
        marks=write_marks(game),
        solved=solved_bits(game),
    )
    attempts_note_returning(attempt.player_id)


def attempts_note_returning(player_id: int) -> None:
    """It is stored, because asking of each player in turn would slow every result's page."""
    own = counted().filter(player=player_id)
    first_finished = own.exclude(score=None).order_by("board").values("board")[:1]
    own.filter(board__gt=first_finished, is_returning=False).update(is_returning=True)


def attempts_close_overdue() -> None:
    """They are losses by the clock already. This stops their games, and tells any open tab."""
    overdue = counted().filter(result=Attempt.Result.OPEN, board__lt=days.oldest_open_number())
    for attempt in overdue:
        attempt_stop(attempt)


def attempt_sign(attempt: Attempt, name: str) -> None:
    """Put a name on the shared page, or with a blank one take it off."""
    attempt.shown_name = typed_text(name, phrase("A name"), MAX_NAME_LENGTH, required=False)
    attempt.save(update_fields=["shown_name"])
    if not attempt.shown_name:  # They have no form of their own.
        displaced_results(attempt).update(shown_name="")


def attempt_stop(attempt: Attempt) -> None:
    """Abandon its match, if that is still running."""
    if attempt.match:
        with room_locked(attempt.match.room_id) as locked:
            if locked.is_playing:
                match_abandon(locked)
