"""Asking to be let in as someone who is in the room already, and waiting for the answer."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from accounts.limits import Allowance, address_of
from accounts.players import player_ensure, player_of
from rooms.forms import JoinForm, refusals_shown_on
from rooms.models import Member, Room
from rooms.selectors.claims import claim_request_of
from rooms.services.claims import claim_ask
from rooms.services.locking import room_locked
from rooms.views.access import at_rooms_address


@at_rooms_address
def claim_page(request: HttpRequest, room: Room, member: Member | None) -> HttpResponse:
    player = player_of(request)
    if member and not member.is_screen:
        return redirect(room)
    form = JoinForm(request.POST if request.method == "POST" else None, initial=request.GET.dict())
    if form.is_valid():
        Allowance("claims", address_of(request)).spend()
        player = player_ensure(request)
        with refusals_shown_on(form):
            with room_locked(room.pk) as locked:
                claim_ask(locked, player, form.cleaned_data["nickname"])
            return redirect(f"{request.path}?asked")
    pending = player and claim_request_of(room, player, timezone.now())
    context = {"room": room, "form": form, "pending": pending, "has_asked": "asked" in request.GET}
    # The page asks for itself until the answer is anything but 202.
    return render(request, "rooms/claim.html", context, status=202 if pending else 200)
