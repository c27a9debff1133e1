"""The ways into a room from the home page."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from accounts.limits import Allowance, address_of
from accounts.players import player_ensure
from games.phrases import phrase
from games.wording import worded
from rooms.codes import read_code
from rooms.forms import FindRoomForm, NewRoomForm, refusals_shown_on
from rooms.models import Room
from rooms.moderation.admission import Purpose
from rooms.services.quick_start import room_create_with_bots
from rooms.services.rooms import room_create
from rooms.views.access import room_with_code, visitor_arrive
from rooms.views.languages import hosts_pack

NICKNAME_AMONG_BOTS = phrase("Player")


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest) -> HttpResponse:
    posted = request.POST.copy() if request.method == "POST" else None
    in_hosts_words = partial(room_create, pack=hosts_pack(request))
    with_bots = partial(room_create_with_bots, step=request.POST.get("bots", ""))
    create = with_bots if "bots" in request.POST else in_hosts_words
    if posted and "bots" in posted:
        posted["nickname"] = posted.get("nickname") or worded(NICKNAME_AMONG_BOTS)
    form = NewRoomForm(posted, initial=request.GET.dict())
    if form.is_valid():
        Allowance("new rooms", address_of(request)).spend()
        with refusals_shown_on(form):
            return redirect(create(player_ensure(request), **form.cleaned_data))
    return render(request, "rooms/new.html", {"form": form})


@require_safe
def find_room(request: HttpRequest) -> HttpResponse:
    form = FindRoomForm(request.GET or None)
    if room := _room_named_in(request, form):
        return redirect(room.page_name, read_code(form.cleaned_data["code"]))
    return render(request, "rooms/find.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def new_screen(request: HttpRequest) -> HttpResponse:
    form = FindRoomForm(request.POST if request.method == "POST" else None)
    if room := _room_named_in(request, form):
        with refusals_shown_on(form):
            visitor_arrive(request, room, Purpose.SCREEN)
            return redirect("screen", read_code(form.cleaned_data["code"]))
    return render(request, "rooms/new_screen.html", {"form": form})


def _room_named_in(request: HttpRequest, form: FindRoomForm) -> Room | None:
    if not form.is_valid():
        return None
    room = room_with_code(request, form.cleaned_data["code"])
    if room is None:
        form.add_error("code", gettext("No room has that code. Check it with whoever invited you."))
    return room
