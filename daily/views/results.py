"""A shared result, which anyone with its link may see."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import player_of
from daily import days
from daily.picture import picture_of
from daily.selectors import attempt_at
from daily.sharing import shared_result
from rooms.images.drawing import in_legible_language


@require_safe
@never_cache
def shared_page(request: HttpRequest, slug: str) -> HttpResponse:
    shared = shared_result(slug)
    context = {"shared": shared, "own": attempt_at(days.todays_number(), player_of(request))}
    # A link outlives its result if the player is deleted, and should still lead to a game.
    return render(request, "daily/shared.html", context, status=200 if shared else 404)


@require_safe
def shared_picture(request: HttpRequest, slug: str) -> HttpResponse:
    if shared := shared_result(slug):
        with in_legible_language():
            return picture_of(shared).response()
    raise Http404
