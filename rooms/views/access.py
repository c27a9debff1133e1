"""Finding the room that an address names, and letting only its members past."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from accounts.players import player_ensure, player_of
from rooms.codes import read_code
from rooms.forms import JoinForm, refusals_shown_on
from rooms.models import Member, Room
from rooms.selectors import membership, public_rooms, why_turned_away
from rooms.services.locking import room_locked
from rooms.services.members import member_join

MemberView = Callable[Concatenate[HttpRequest, Room, Member, ...], HttpResponse]


def room_or_404(request: HttpRequest, code: str) -> Room:
    return get_object_or_404(public_rooms(), code=read_code(code))


def members_only(view: MemberView) -> Callable[..., HttpResponse]:
    """Anyone else is asked to join, at the same address."""

    @wraps(view)
    @never_cache
    def guarded(request: HttpRequest, code: str, **arguments: Any) -> HttpResponse:
        room = room_or_404(request, code)
        if code != room.code:
            return redirect(room)
        if member := membership(room.code, player_of(request)):
            return view(request, room, member, **arguments)
        return _join(request, room)

    return guarded


def _join(request: HttpRequest, room: Room) -> HttpResponse:
    player = player_of(request)
    form = JoinForm(
        request.POST if request.method == "POST" else None,
        initial={"nickname": player and player.nickname},
    )
    if form.is_valid():
        player = player_ensure(request)
        with refusals_shown_on(form):
            with room_locked(room.pk) as table:
                to_play = "watch" not in request.POST
                member_join(table, player, form.cleaned_data["nickname"], to_play=to_play)
            return redirect(request.path)
    context = {"room": room, "form": form, "turned_away": why_turned_away(room, player)}
    return render(request, "rooms/join.html", context)
