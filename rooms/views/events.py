"""An event's pages: setting it up, its hall, its tables and its report."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import Allowance, address_of
from accounts.players import player_ensure, player_of
from games.rules.engine import Refusal
from games.wording import worded
from rooms.events.halls import event_create, event_delete, event_repeat
from rooms.events.report import report_of
from rooms.events.selectors import plays, table_of
from rooms.events.spreadsheets import as_csv, as_xlsx
from rooms.forms import refusals_shown_on
from rooms.forms.events import NewEventForm
from rooms.models import Event, Member, Room, RoomKind
from rooms.selectors.rooms import membership
from rooms.views.access import at_rooms_address, members_only
from rooms.views.languages import hosts_pack
from rooms.views.pages import links_to_show

HARDEST_SHOWN = 10
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@require_http_methods(["GET", "HEAD", "POST"])
def new_event(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    initial = {"nickname": player and player.nickname, "pack": hosts_pack(request)}
    form = NewEventForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        Allowance("new rooms", address_of(request)).spend()
        wants_own_words = form.cleaned_data.pop("own_words")
        with refusals_shown_on(form):
            hall = event_create(player_ensure(request), **form.cleaned_data)
            return redirect("room_words", hall.address) if wants_own_words else redirect(hall)
    return render(request, "rooms/events/new.html", {"form": form})


@members_only
def hall_page(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    if request.method == "POST" or not room.is_hall:  # Join, sent twice; or it is one room again.
        return redirect(room)
    return render(request, "rooms/events/hall.html", {"room": room, **links_to_show(request, room)})


@require_safe
@at_rooms_address
def table_page(request: HttpRequest, hall: Room, member: Member | None) -> HttpResponse:
    """Whichever is theirs just now. So a phone that wakes two rounds later need only reload."""
    if member is None:
        return redirect("event", hall.code)
    table = table_of(hall, member)
    if table is None or table.room is None:
        return redirect(hall)
    hall_url = reverse("event", args=[hall.address], query={"from": table.pk})
    if (seated := membership(table.room.code, player_of(request))) is None:
        return redirect(hall_url)  # This browser has seen what that seat must not know.
    table.room.hall = hall
    context = {"room": table.room, "member": seated, "heading": worded(table.name)}
    context |= {"table": table, "hall": hall, "hall_url": hall_url}
    return render(request, "rooms/events/table.html", context)


def host_only(
    view: Callable[Concatenate[HttpRequest, Event, Member, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    @at_rooms_address
    @wraps(view)
    def guarded(
        request: HttpRequest, room: Room, member: Member | None, **arguments: Any
    ) -> HttpResponse:
        if member is None or member.pk != room.host_id:
            raise PermissionDenied
        event = get_object_or_404(Event, hall=room)
        event.hall = room
        return view(request, event, member, **arguments)

    return guarded


@require_safe
@host_only
def report_page(request: HttpRequest, event: Event, host: Member) -> HttpResponse:
    report = report_of(event)
    context = {
        "room": event.hall,
        "report": report,
        "hardest": [each for each in report.words[:HARDEST_SHOWN] if each.slips],
        "has_questions": any(each.questions for each in report.people),
    }
    return render(request, "rooms/events/report.html", context)


@require_safe
@host_only
def report_csv(request: HttpRequest, event: Event, host: Member) -> HttpResponse:
    return _download(event, as_csv(report_of(event)), "csv", "text/csv; charset=utf-8")


@require_safe
@host_only
def report_xlsx(request: HttpRequest, event: Event, host: Member) -> HttpResponse:
    return _download(event, as_xlsx(report_of(event)), "xlsx", XLSX)


def _download(event: Event, content: bytes, extension: str, content_type: str) -> HttpResponse:
    name = f"cluehouse-{event.hall.created_at:%Y-%m-%d}.{extension}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type, headers=headers)


@require_POST
@host_only
def repeat(request: HttpRequest, event: Event, host: Member) -> HttpResponse:
    Allowance("new rooms", address_of(request)).spend()
    try:
        return redirect(event_repeat(event, player_ensure(request), host.name, to_play=plays(host)))
    except Refusal as refusal:
        messages.error(request, worded(refusal.reason))
        return redirect("event_report", event.hall.address)


@require_POST
@host_only
def delete(request: HttpRequest, event: Event, host: Member) -> HttpResponse:
    if event.hall.kind != RoomKind.HALL:
        raise Http404
    event_delete(event.hall)
    messages.success(request, gettext("The event has been deleted, with everyone's data."))
    return redirect("home")
