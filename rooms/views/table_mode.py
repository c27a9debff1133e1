"""Starting a game on one screen, and a Spymaster's way to its key."""

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from accounts.limits import Allowance, address_of
from accounts.players import player_ensure
from rooms.forms import TableForm, refusals_shown_on
from rooms.models import Member, Room
from rooms.moderation.admission import Purpose
from rooms.services.table_mode import room_create_for_table
from rooms.views.access import at_rooms_address, visitor_arrive
from rooms.views.languages import hosts_pack


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    form = TableForm(
        request.POST if request.method == "POST" else None, initial={"pack": hosts_pack(request)}
    )
    if form.is_valid():
        Allowance("new rooms", address_of(request)).spend()
        with refusals_shown_on(form):
            player = player_ensure(request)
            return redirect(room_create_for_table(player, gettext("Screen"), **form.cleaned_data))
    return render(request, "rooms/new_table.html", {"table_form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@at_rooms_address
def key_page(request: HttpRequest, room: Room, member: Member | None) -> HttpResponse:
    """Scanning alone shows nothing: a guesser may have pointed a camera at the code."""
    form = Form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_shown_on(form):
            visitor_arrive(request, room, Purpose.KEY, gettext("Spymaster"))
            return redirect("room", room.address if member else room.code)
    return render(request, "rooms/key.html", {"room": room, "form": form})
