"""A room's own words: read a list, look it over, then save it; or reuse one saved before."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.players import player_ensure
from rooms.forms import refusals_shown_on
from rooms.forms.packs import MixForm, ReadListForm, SaveListForm
from rooms.models import CustomPack, Member, Room
from rooms.services.packs import pack_forget, pack_unsaved, room_use_custom_pack
from rooms.views.access import members_only


@members_only
def words_page(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    if "cards" in request.POST:
        return _save(request, room, member)
    if "use" in request.POST or "forget" in request.POST:
        return _reuse(request, room, member)
    form = ReadListForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if not form.is_valid():
        return _page(request, room, member, form=form)
    found = form.cleaned_data["found"]
    return _page(request, room, member, form=form, found=found, save_form=form.next_step())


def _save(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    form = SaveListForm(request.POST, auto_id="save_%s")
    if form.is_valid():
        data = form.cleaned_data
        with refusals_shown_on(form):
            pack = pack_unsaved(player_ensure(request), data["name"], data["cards"])
            room_use_custom_pack(member, pack, data["mixed_with"])
            return redirect(room)
    return _page(request, room, member, save_form=form)


def _reuse(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    chosen = request.POST.get("use") or request.POST.get("forget")
    pack = next((each for each in _own_packs(request) if str(each.pk) == chosen), None)
    if pack is None:
        raise Http404
    if "forget" in request.POST:
        pack_forget(pack)
        messages.success(request, f"“{pack}” is off your list.")
        return redirect(request.path)
    form = MixForm(request.POST, auto_id="reuse_%s")
    if form.is_valid():
        with refusals_shown_on(form):
            room_use_custom_pack(member, pack, form.cleaned_data["mixed_with"])
            return redirect(room)
    return _page(request, room, member, reuse_form=form)


def _own_packs(request: HttpRequest) -> list[CustomPack]:
    # Not the member's player: a member who waits to be merged has none.
    return list(player_ensure(request).packs.defer("words").order_by("-pk"))


def _page(request: HttpRequest, room: Room, member: Member, **context: Any) -> HttpResponse:
    blank = {"form": ReadListForm(), "reuse_form": MixForm(auto_id="reuse_%s")}
    about = {"room": room, "is_host": room.host_id == member.pk, "packs": _own_packs(request)}
    return render(request, "rooms/words.html", blank | about | context)
