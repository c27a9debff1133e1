"""The pages of a room that is on a stream."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rooms.models import Member, Room
from rooms.selectors.addresses import watched_room
from rooms.views.access import members_only
from rooms.views.pages import invitation_link


@members_only
def invitation(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    """For a Copy button, so that no page need hold a hidden code."""
    return JsonResponse({"link": invitation_link(request, room)})


@require_safe
@never_cache
def watch_page(request: HttpRequest, key: str) -> HttpResponse:
    room = watched_room(key)
    if room is None:
        return render(request, "rooms/streaming/link_ended.html", status=404)
    # Not the room itself, so that no template can give away its code.
    context = {
        "room": {"name": room.name, "spec": room.spec, "kind": room.kind, "is_hall": room.is_hall},
        "key": key,
    }
    return render(request, "rooms/streaming/watch.html", context)
