"""A board's page, as its player sees it: before, during and after the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import Allowance, address_of
from accounts.models import MAX_NAME_LENGTH, Player
from accounts.players import player_ensure, player_of
from daily import days
from daily.calendar import latest_missed, month_around
from daily.dealing import BOT, PLAYER
from daily.explaining import answers
from daily.histogram import histogram_of
from daily.levels import level_of
from daily.marks import HIT, MARKS
from daily.models import Attempt
from daily.selectors import (
    FEWEST_FOR_STATISTICS,
    attempt_at,
    attempt_in_full,
    boards_played,
    displaced_results,
    perfect_games,
    record_of,
    score_counts,
    solver_counts,
    why_no_practice,
)
from daily.services.attempts import attempt_sign, attempt_start, practice_start
from daily.services.boards import board_ensure
from daily.sharing import SharedResult
from daily.streaks import streak_on, streaks_of
from games.rules.engine import Refusal
from games.rules.express import Express
from games.rules.express.scoring import PERFECT
from games.wording import worded
from rooms.selectors.rooms import membership
from rooms.selectors.your_games import rooms_of
from rooms.snapshot.recaps import recap_of


@require_safe
@never_cache
def board_page(request: HttpRequest, day: date | None = None) -> HttpResponse:
    number = _number_or_404(day) if day else days.todays_number()
    player = player_of(request)
    attempt = attempt_in_full(number, player)
    if attempt is None and number == days.todays_number():
        board_ensure(number)
    return _show(request, number, player, attempt)


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    """It leads to the board's dated address, which still holds the game after midnight."""
    board = board_ensure(days.todays_number())
    # A refusal is caught inside, or it would undo a guest whom the session already names.
    with transaction.atomic(), _refusals_shown(request):
        return redirect(attempt_start(player_ensure(request), board))
    return redirect("daily:today")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def practice_page(request: HttpRequest, day: date) -> HttpResponse:
    number = _number_or_404(day)
    player = player_of(request)
    if request.method == "POST":
        Allowance("new rooms", address_of(request)).spend()
        with _refusals_shown(request):
            return redirect(practice_start(player_ensure(request), number))
    elif not why_no_practice(number, player) and (
        practice := attempt_at(number, player, is_practice=True)
    ):
        return _show(request, number, player, practice)
    return redirect("daily:board", day)


@require_POST
def sign(request: HttpRequest, day: date) -> HttpResponse:
    attempt = attempt_at(_number_or_404(day), player_of(request))
    if attempt is None:
        raise Http404
    with _refusals_shown(request):
        attempt_sign(attempt, request.POST.get("name", ""))
        if name := attempt.shown_name:
            messages.success(request, _("Your shared result is signed %(name)s.") % {"name": name})
        else:
            messages.success(request, _("Your shared result names nobody."))
    return redirect(attempt)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(
        request, "daily/rules.html", {"marks": [each for each in MARKS.values() if each != HIT]}
    )


def _number_or_404(day: date) -> int:
    if not days.has_board(day):
        raise Http404
    return days.number_on(day)


@contextmanager
def _refusals_shown(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, worded(refusal.reason))


def _show(
    request: HttpRequest, number: int, player: Player | None, attempt: Attempt | None
) -> HttpResponse:
    today = days.todays_number()
    context: dict[str, Any] = {
        "number": number,
        "day": days.day_of(number),
        "level": level_of(number),
        "is_today": number == today,
        "attempt": attempt,
    }
    if attempt and attempt.match and attempt.is_open:
        room = attempt.match.room
        # Its socket would be turned away, and the page would reload for ever.
        if membership(room.code, player) is None:
            raise PermissionDenied
        return render(request, "daily/play.html", {**context, "room": room})

    record = record_of(player)
    unfinished = attempt_at(today - 1, player) if today - 1 in record else None
    context |= {
        "is_newcomer": all(result == Attempt.Result.OPEN for result in record.values()),
        "has_played": bool(record),
        "streaks": streaks_of(record),
        "perfect_games": perfect_games(player),
        "month": month_around(number, record),
        "unfinished": unfinished if unfinished and unfinished.is_open else None,
        "seconds_left": int((days.opens_at(today + 1) - timezone.now()).total_seconds()),
    }
    if attempt is None:
        return render(request, "daily/start.html", context)
    if attempt.score is not None:
        context |= _pay_off(request, SharedResult(attempt, streak_on(number, record)))
    context["displaced"] = displaced_results(attempt)
    context["missed_day"] = latest_missed(boards_played(attempt.player_id))
    my_rooms = rooms_of(player) if player else []
    return render(request, "daily/result.html", {**context, "my_rooms": my_rooms})


def _pay_off(request: HttpRequest, shared: SharedResult) -> dict[str, Any]:
    attempt = shared.attempt
    number, board = attempt.board_id, attempt.board.puzzle.board
    turns = Express.load(attempt.match.state).turns if attempt.match else ()
    scores = score_counts(number, without=attempt.player if attempt.is_practice else None)
    return {
        "shared": shared,
        "share_text": shared.text(request.build_absolute_uri(shared.path)),
        "name_limit": MAX_NAME_LENGTH,
        "perfect": PERFECT,
        "histogram": histogram_of(scores, attempt),
        "fewest_for_statistics": FEWEST_FOR_STATISTICS,
        "own_answers": answers(board, PLAYER, turns, solver_counts(number)),
        "bots_answers": answers(board, BOT, turns, {}),
        "has_turns": bool(turns),
        "recap": attempt.match and recap_of(attempt.match),
    }
