"""A room's live pages. They hold no state of play: that comes over the socket."""

from io import BytesIO

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.phrases import phrase, plural_phrase
from rooms.models import Member, Room
from rooms.views.access import members_only, room_or_404

LONGEST_NAME_IN_A_CODE = 100  # Code points, of which one letter can have several.
TIMER_CHOICES = {
    15: plural_phrase("%(count)s second", "%(count)s seconds", 15),
    30: plural_phrase("%(count)s second", "%(count)s seconds", 30),
    60: plural_phrase("%(count)s minute", "%(count)s minutes", 1),
    90: phrase("1½ minutes"),
    120: plural_phrase("%(count)s minute", "%(count)s minutes", 2),
    180: plural_phrase("%(count)s minute", "%(count)s minutes", 3),
    300: plural_phrase("%(count)s minute", "%(count)s minutes", 5),
    600: plural_phrase("%(count)s minute", "%(count)s minutes", 10),
    3600: plural_phrase("%(count)s hour", "%(count)s hours", 1),
    8 * 3600: plural_phrase("%(count)s hour", "%(count)s hours", 8),
    24 * 3600: plural_phrase("%(count)s hour", "%(count)s hours", 24),
    72 * 3600: plural_phrase("%(count)s day", "%(count)s days", 3),
}


@members_only
def room_page(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    if request.method == "POST" or room.is_hall:  # A POST is Join, sent twice.
        return redirect(room)
    return render(request, "rooms/room.html", {"room": room, **links_to_show(request, room)})


def invitation_link(request: HttpRequest, room: Room) -> str:
    return request.build_absolute_uri(reverse(room.page_name, args=[room.code]))


def links_to_show(request: HttpRequest, room: Room) -> dict[str, str]:
    watch_path = room.watch_key and reverse("watch", args=[room.watch_key])
    return {
        "link": "" if room.hides_code else invitation_link(request, room),
        "watch_link": request.build_absolute_uri(watch_path) if watch_path else "",
    }


@members_only
def screen_page(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    return render(request, "rooms/screen.html", {"room": room, "member": member})


@require_safe
def order_controls(request: HttpRequest) -> HttpResponse:
    """Markup that only a host's or helper's page fetches. It is the same for every room."""
    return render(request, "rooms/order/controls.html")


@cache_control(private=True, max_age=24 * 60 * 60)
def invitation_qr(request: HttpRequest, code: str, page: str = "") -> HttpResponse:
    room = room_or_404(request, code)
    if room.hides_code:
        raise Http404
    name = request.GET.get("nickname", "")[:LONGEST_NAME_IN_A_CODE]
    path = reverse(
        page or room.page_name, args=[room.code], query={"nickname": name} if name else None
    )
    link = request.build_absolute_uri(path)
    picture = BytesIO()
    segno.make_qr(link).save(picture, kind="svg", omitsize=True, border=2, light="white", desc=link)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
