"""Finding the room that an address names, and letting only its members past."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.core.exceptions import NON_FIELD_ERRORS
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.limits import Allowance, address_of
from accounts.models import Player
from accounts.players import player_ensure, player_of
from rooms.codes import read_code
from rooms.forms import JoinForm, refusals_shown_on
from rooms.models import JoinRequest, Member, Room
from rooms.moderation.admission import Purpose, arrive
from rooms.selectors.addresses import room_for_members
from rooms.selectors.rooms import membership, public_room, why_barred, why_turned_away
from rooms.services.locking import room_locked
from rooms.services.screens import why_no_screen
from rooms.views.open_tables import table_page

MemberView = Callable[Concatenate[HttpRequest, Room, Member, ...], HttpResponse]
VisitorView = Callable[Concatenate[HttpRequest, Room, Member | None, ...], HttpResponse]

# Whoever joins at any other page takes no seat.
PAGES_TO_PLAY = "room", "event"


def room_with_code(request: HttpRequest, typed: str) -> Room | None:
    """Never an open table, whose code is no way in."""
    room, _ = _room_and_member(request, typed)
    return None if room and room.is_open_table else room


def _room_and_member(request: HttpRequest, typed: str) -> tuple[Room | None, Member | None]:
    """Once an address has used up its wrong codes, it reaches only rooms that it is already in."""
    code = read_code(typed)
    by_code = public_room(code)
    room = by_code or room_for_members(code)
    member = membership(room.code, player_of(request)) if room else None
    if member is None:
        room = by_code
        wrong_codes = Allowance("wrong room codes", address_of(request))
        (wrong_codes.check if room else wrong_codes.spend)()
    return room, member


def room_or_404(request: HttpRequest, code: str) -> Room:
    if room := room_with_code(request, code):
        return room
    raise Http404


def at_rooms_address(view: VisitorView) -> Callable[..., HttpResponse]:
    """A member is led to the room's address of the moment. Anyone else needs its code."""

    @wraps(view)
    @never_cache
    def found(request: HttpRequest, code: str, **arguments: Any) -> HttpResponse:
        room, member = _room_and_member(request, code)
        if room is None:
            return _no_way_in(request, read_code(code))
        if room.is_open_table:
            return table_page(request, room, member)
        if code != (address := room.address if member else room.code):
            kwargs = {"code": address, **arguments}
            path = reverse(_page_name(request), kwargs=kwargs, query=request.GET)
            return redirect(path, preserve_request=request.method == "POST")
        return view(request, room, member, **arguments)

    return found


def _no_way_in(request: HttpRequest, address: str) -> HttpResponse:
    """To a stranger, a code that was replaced is like one that never existed."""
    room, player = room_for_members(address), player_of(request)
    reason = room and player and why_barred(room, player)
    if not (reason or (room and address == room.private_address)):
        raise Http404
    return render(request, "rooms/streaming/members_only.html", {"reason": reason}, status=404)


def members_only(view: MemberView) -> Callable[..., HttpResponse]:
    """Anyone else is asked to join, at the same address. A TV is a member of one page only."""

    @at_rooms_address
    @wraps(view)
    def guarded(
        request: HttpRequest, room: Room, member: Member | None, **arguments: Any
    ) -> HttpResponse:
        is_for_screen = _page_name(request) == "screen"
        if member and (is_for_screen or not member.is_screen):
            return view(request, room, member, **arguments)
        if is_for_screen and "nickname" not in request.POST:
            return _join_as_screen(request, room)
        return _join(request, room)

    return guarded


def _page_name(request: HttpRequest) -> str:
    return request.resolver_match.view_name if request.resolver_match else ""


def visitor_arrive(request: HttpRequest, room: Room, purpose: Purpose, name: str = "") -> None:
    """Let this browser in, or have it wait to be let in, or raise a Refusal."""
    player = player_ensure(request)
    with room_locked(room.pk) as locked:
        arrive(locked, player, purpose, name, address=address_of(request))


def _join_as_screen(request: HttpRequest, room: Room) -> HttpResponse:
    form = Form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_shown_on(form):
            visitor_arrive(request, room, Purpose.SCREEN)
            return redirect(request.path)
    return _invitation(request, room, form)


def _join(request: HttpRequest, room: Room) -> HttpResponse:
    player = player_of(request)
    form = JoinForm(
        request.POST if request.method == "POST" else None,
        initial={"nickname": player and player.nickname},
    )
    if form.is_valid():
        to_play = _page_name(request) in PAGES_TO_PLAY and "watch" not in request.POST
        purpose = Purpose.PLAY if to_play else Purpose.WATCH
        with refusals_shown_on(form):
            visitor_arrive(request, room, purpose, form.cleaned_data["nickname"])
            return redirect(request.path)
    return _invitation(request, room, form)


def _invitation(request: HttpRequest, room: Room, form: Form) -> HttpResponse:
    player = player_of(request)
    asked = _join_request(room, player)
    if asked and asked.expires_at > timezone.now():
        # The page asks for itself until the answer is anything but 202.
        status = 200 if asked.is_declined else 202
        return render(
            request, "rooms/order/waiting.html", {"room": room, "asked": asked}, status=status
        )
    if _page_name(request) == "screen" and "nickname" not in request.POST:
        turned_away = why_no_screen(room, player, timezone.now())
    else:
        turned_away = why_turned_away(room, player)
    context = {
        "room": room,
        "form": form,
        "turned_away": turned_away,
        "went_unanswered": asked and not asked.is_declined,
        "page": _page_name(request),
        "is_to_play": _page_name(request) in PAGES_TO_PLAY,
        "is_name_taken": form.has_error(NON_FIELD_ERRORS, "name_taken"),
    }
    return render(request, "rooms/join.html", context)


def _join_request(room: Room, player: Player | None) -> JoinRequest | None:
    if player is None or player.is_banned or not room.needs_admission:
        return None
    return room.join_requests.filter(player=player).first()
