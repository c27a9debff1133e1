"""Questions about boards and attempts. Nothing here writes."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.db import connection
from django.db.models import Count, Max, Model, Q, QuerySet

from accounts.models import Player
from daily import days
from daily.dealing import Puzzle, puzzle_for
from daily.models import Attempt, BoardSeed, DailyBoard, RetiredTheme
from daily.rota import CARDS_REST
from daily.seed import Seed
from daily.streaks import Record, Streaks, streaks_of
from games.phrases import phrase
from games.rules.engine import Json
from games.rules.express.scoring import PERFECT
from rooms.models import Member, Move, Room
from rooms.selectors.rows import one_or_none

FEWEST_FOR_STATISTICS = 10


def site_seed() -> Seed:
    """The stored one or, before `migrate` has stored it, the one that it will store."""
    stored = BoardSeed.objects.first() if _has_table(BoardSeed) else None
    if stored is None:
        return Seed.from_secret(settings.SECRET_KEY)
    return Seed(bytes(stored.rota_key), bytes(stored.board_key))


def puzzles_from(first: int, count: int) -> Iterator[Puzzle]:
    """Those stored, and those that would be. It works before there is a database, too."""
    seed = site_seed()
    known = puzzles_around(first, count) if _has_table(DailyBoard) else {}
    retired = retired_clues() if _has_table(RetiredTheme) else set()
    for number in range(first, first + count):
        if number not in known:
            known[number] = puzzle_for(seed, number, known, retired)
        yield known[number]


def puzzles_around(first: int, count: int) -> dict[int, Puzzle]:
    """The stored ones that are near enough to these days to rule a clue out."""
    nearby = DailyBoard.objects.filter(pk__range=(first - CARDS_REST, first + count + CARDS_REST))
    return {board.number: board.puzzle for board in nearby}


def retired_clues() -> set[str]:
    return set(RetiredTheme.objects.values_list("clue", flat=True))


def _has_table(model: type[Model]) -> bool:
    return model._meta.db_table in connection.introspection.table_names()


def counted() -> QuerySet[Attempt]:
    return Attempt.objects.filter(is_practice=False)


def stored_board(number: int) -> DailyBoard | None:
    return DailyBoard.objects.filter(number=number).first()


def attempt_at(number: int, player: Player | None, *, is_practice: bool = False) -> Attempt | None:
    if player is None:
        return None
    attempts = player.attempts.filter(board=number, is_practice=is_practice)
    # A displaced game stands in for the practice game until it ends.
    current = attempts.filter(Q(is_displaced=False) | Q(result=Attempt.Result.OPEN))
    return current.order_by("is_displaced", "pk").first()


def displaced_results(attempt: Attempt) -> QuerySet[Attempt]:
    """The player's other finished games of this board, which counted until a merge."""
    others = Attempt.objects.filter(player=attempt.player_id, board=attempt.board_id)
    return others.filter(is_displaced=True, score__isnull=False).order_by("pk")


def attempt_in_full(number: int, player: Player | None) -> Attempt | None:
    """The one that counts, with its board, match and room."""
    if player is None:
        return None
    in_full = counted().select_related("board", "match__room").defer("match__room__memory")
    return one_or_none(in_full.filter(player=player, board=number))


def first_move_at(attempt: Attempt) -> datetime | None:
    """The player always moves first."""
    if attempt.first_move_at or attempt.match_id is None:
        return attempt.first_move_at
    moves = Move.objects.filter(match=attempt.match_id).order_by("pk")
    return moves.values_list("made_at", flat=True).first()


def why_no_practice(number: int, player: Player | None) -> str:
    attempt = attempt_at(number, player)
    if attempt and attempt.is_open:
        return phrase("Finish your first try at this board before you practise on it.")
    if attempt is None and number == days.todays_number():
        return phrase("Today's board opens for practice once you have played it.")
    return ""


def record_of(player: Player | None) -> Record:
    if player is None:
        return {}
    return dict(counted().filter(player=player).values_list("board", "result"))


def boards_played(player_id: int) -> set[int]:
    """Practice included."""
    return set(Attempt.objects.filter(player=player_id).values_list("board", flat=True))


def player_streaks(player: Player | None) -> Streaks:
    return streaks_of(record_of(player))


def player_export(player: Player) -> list[Json]:
    return [
        {
            "board": attempt.board_id,
            "date": attempt.day.isoformat(),
            "practice": attempt.is_practice,
            "started_at": attempt.started_at.isoformat(),
            "result": attempt.standing.value,
            "score": attempt.score,
            "bot_score": attempt.bot_score,
            "shown_name": attempt.shown_name,
        }
        for attempt in player.attempts.order_by("started_at")
    ]


def score_counts(number: int, *, without: Player | None = None) -> dict[int, int]:
    """How many returning players finished a board on each score."""
    counts = _players_by("score", number)
    if (own := attempt_at(number, without)) and own.is_returning and own.score is not None:
        counts -= Counter([own.score])
    return dict(counts)


def solver_counts(number: int) -> dict[int, int]:
    """How many returning players solved each set of clues."""
    return dict(_players_by("solved", number))


def _players_by(field: str, number: int) -> Counter[int]:
    """Empty while they are too few. New guests are left out, since anyone can make hundreds."""
    finished = counted().filter(board=number, is_returning=True).exclude(**{field: None})
    counts = Counter(dict(finished.values_list(field).annotate(players=Count("*"))))
    return counts if counts.total() >= FEWEST_FOR_STATISTICS else Counter()


def perfect_games(player: Player | None) -> int:
    return counted().filter(player=player, score=PERFECT).count() if player else 0


@dataclass(frozen=True)
class MemberToday:
    name: str
    attempt: Attempt
    streak: int


def room_today(room: Room) -> list[MemberToday]:
    """Those in a room who have begun today's board: its winners by score, then the others."""
    names = _names_by_player(room)
    theirs = counted().filter(player__in=names)
    attempts = {each.player_id: each for each in theirs.filter(board=days.todays_number())}
    records: defaultdict[int, dict[int, str]] = defaultdict(dict)
    played = theirs.filter(player__in=attempts)
    for player, number, result in played.values_list("player", "board", "result"):
        records[player][number] = result
    rows = [
        MemberToday(name, attempts[player], streaks_of(records[player]).current)
        for player, name in names.items()
        if player in attempts
    ]
    return sorted(rows, key=_rank, reverse=True)


def room_results(room: Room, since: datetime | None, until: datetime | None) -> list[Json]:
    """How the people in a room did on the boards that they began between two moments."""
    names = _names_by_player(room)
    attempts = counted().filter(player__in=names).exclude(result=Attempt.Result.OPEN)
    if since:
        attempts = attempts.filter(started_at__gte=since)
    if until:
        attempts = attempts.filter(started_at__lt=until)
    rows = attempts.values("player").annotate(
        played=Count("pk"), won=Count("pk", filter=Q(result=Attempt.Result.WON)), best=Max("score")
    )
    return [{**row, "name": names[row["player"]]} for row in rows.order_by("-won", "played")]


def _names_by_player(room: Room) -> dict[int, str]:
    present = room.members.filter(status=Member.Status.PRESENT)
    people = present.filter(player__isnull=False, is_screen=False)
    return dict(people.order_by("number").values_list("player", "name"))


def _rank(row: MemberToday) -> tuple[int, ...]:
    if row.attempt.score is None:
        return 0, row.streak
    return 1, row.attempt.result == Attempt.Result.WON, row.attempt.score
