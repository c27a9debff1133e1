"""Matches that are over."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.players import player_of
from rooms.images.recap import needs_lettering, picture_of
from rooms.models import GROUP_KINDS, Match, Member, Room
from rooms.selectors.rooms import match_history, membership
from rooms.snapshot.recaps import lineup_of, meanings_in, recap_of, remarks_of
from rooms.views.access import members_only

MATCHES_A_PAGE = 30


@members_only
def history_page(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    page = Paginator(match_history(room), MATCHES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "rooms/history.html", {"room": room, "page": page})


@require_safe
def recap_page(request: HttpRequest, slug: str) -> HttpResponse:
    match = _finished_match(slug)
    recap = recap_of(match)
    member = membership(match.room.code, player_of(request))
    context = {
        "match": match,
        "recap": recap,
        "meanings": meanings_in(recap),
        "remarks": remarks_of(match),
        "needs_lettering": needs_lettering(match),
        "lineup": lineup_of(match),
        # Anyone may have this link, and only a member may learn the room's.
        "is_member": member is not None,
        "is_player": member is not None and not member.is_screen,
    }
    return render(request, "rooms/recap.html", context)


@require_safe
def recap_picture(request: HttpRequest, slug: str) -> HttpResponse:
    return picture_of(_finished_match(slug), for_browser="lettering" in request.GET).response()


def _finished_match(slug: str) -> Match:
    # A private room's matches belong to another app, which decides who may see them.
    finished = Match.objects.exclude(ended_at=None).filter(
        is_abandoned=False, room__kind__in=GROUP_KINDS, room__is_closed=False
    )
    return get_object_or_404(finished, slug=slug)
