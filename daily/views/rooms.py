"""Today's results in a room, for a lobby that has been open for a while."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import player_of
from daily.templatetags.daily import daily_room_table
from rooms.codes import read_code
from rooms.selectors.addresses import membership_at


@require_safe
@never_cache
def room_table(request: HttpRequest, code: str) -> HttpResponse:
    member = membership_at(read_code(code), player_of(request))
    if member is None or member.room.is_open_table:
        raise Http404
    return render(request, "daily/room_table.html", daily_room_table(member.room))
