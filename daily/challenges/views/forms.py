"""What the pages' forms have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from accounts.idempotency import not_replayed
from accounts.models import Player
from games.challenges.rules import CARDS
from games.rules.engine import Refusal
from games.wording import worded

_PLACES = {str(place): place for place in range(CARDS)}


def cards_sent(request: HttpRequest) -> set[int]:
    """Anything that is no card's place becomes one that the rules refuse."""
    return {_PLACES.get(each, CARDS) for each in request.POST.getlist("card")}


def go_answer(response: HttpResponse, known_player: Player | None) -> HttpResponse:
    """A copy of a go finds the first, unless that made the guest: a copy would make another."""
    return not_replayed(response) if known_player else response


@contextmanager
def refusals_shown(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, worded(refusal.reason))
