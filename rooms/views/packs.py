"""A room's own words: read a list, look it over, then save it; or reuse one saved before.

A script sends the forms that read and save, and every other form redirects. So Back never asks to
send one again.
"""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts.players import player_ensure
from games.rules.engine import Refusal
from games.wording import worded
from games.words.lists import card_lines
from games.words.lists.limits import excerpt
from rooms.forms import refusals_shown_on
from rooms.forms.packs import MixForm, ReadListForm, SaveListForm
from rooms.models import CustomPack, Member, Room
from rooms.services.packs import (
    free_pack_name,
    pack_forget,
    pack_keep,
    pack_share,
    pack_unsaved,
    room_use_custom_pack,
)
from rooms.views.access import members_only
from rooms.views.list_limits import limited_reading, spend_storage
from rooms.views.list_preview import preview_context


@members_only
def words_page(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    if "cards" in request.POST:
        return _save(request, room, member)
    if "use" in request.POST:
        return _reuse(request, room, member)
    if "forget" in request.POST:
        return _forget(request)
    if "share" in request.POST:
        return _share(request)
    if request.method == "POST":
        return _read(request, room, member)
    if "open" in request.GET:
        return _open(request, room, member)
    return _page(request, room, member)


def _read(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    form = ReadListForm(request.POST, request.FILES)
    if not form.is_valid():
        return _page(request, room, member, form=form)
    data = form.cleaned_data
    with limited_reading(request, data["source"]):
        preview = form.preview()
        if not (preview and any(sheet.rows for sheet in preview.sheets)):
            return _page(request, room, member, form=form)
        initial = {
            "cards": card_lines(preview.cards.words, preview.cards.meanings),
            "name": free_pack_name(player_ensure(request), data["name"] or gettext("Our words")),
            "language": data["language"],
            "mixed_with": data["mixed_with"],
        }
        context = preview_context(preview) | {"save_form": SaveListForm(initial=initial)}
        return _page(request, room, member, form=form, **context)


def _open(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    pack = _own_pack(request, request.GET["open"])
    if pack is None:  # It has been changed or forgotten since, and they have pressed Back.
        return redirect(request.path)
    initial = {
        "cards": card_lines(pack.words, pack.meanings),
        "name": pack.name,
        "language": pack.language,
        "mixed_with": room.mixed_with if pack.pk == room.custom_pack_id else pack.usual_mix,
        "replaces": pack.pk,
    }
    return _page(request, room, member, save_form=SaveListForm(initial=initial))


def _save(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    form = SaveListForm(request.POST)
    with limited_reading(request, request.POST["cards"]):
        is_valid = form.is_valid()
    if is_valid:
        data = form.cleaned_data
        former = _own_pack(request, str(data["replaces"]))
        with refusals_shown_on(form):
            pack = pack_unsaved(player_ensure(request), form.unsaved_pack(), former)
            spend_storage(request, pack)
            if not data["only_save"]:
                room_use_custom_pack(member, pack, data["mixed_with"])
            pack_keep(pack, former)
            if repeats := data["found"].duplicates:
                notice = gettext("Repeats dropped: %(words)s")
                messages.info(request, notice % {"words": excerpt(", ".join(repeats), 200)})
            if not data["only_save"]:
                return redirect(room)
            messages.success(request, gettext("“%(name)s” is saved.") % {"name": pack})
            return redirect(request.path)
    return _page(request, room, member, save_form=form)


def _reuse(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    form = MixForm(request.POST)
    if not (form.is_valid() and (pack := _own_pack(request, request.POST["use"]))):
        return _gone(request)
    try:
        room_use_custom_pack(member, pack, form.cleaned_data["mixed_with"])
    except Refusal as refusal:
        messages.error(request, worded(refusal.reason))
        return redirect(request.path)
    return redirect(room)


def _forget(request: HttpRequest) -> HttpResponse:
    if pack := _own_pack(request, request.POST["forget"]):
        pack_forget(pack)
        messages.success(request, gettext("“%(name)s” is off your list.") % {"name": pack})
    return redirect(request.path)


def _share(request: HttpRequest) -> HttpResponse:
    if pack := _own_pack(request, request.POST["share"]):
        return redirect("shared_list", pack_share(pack))
    return _gone(request)


def _gone(request: HttpRequest) -> HttpResponse:
    messages.error(request, gettext("That list has been changed or forgotten. Choose again."))
    return redirect(request.path)


def _own_pack(request: HttpRequest, key: str) -> CustomPack | None:
    return next((each for each in _own_packs(request) if str(each.pk) == key), None)


def _own_packs(request: HttpRequest) -> QuerySet[CustomPack]:
    # Not the member's player: a member who waits to be merged has none.
    return player_ensure(request).packs.defer("words", "meanings").order_by("-pk")


def _page(request: HttpRequest, room: Room, member: Member, **context: Any) -> HttpResponse:
    blank = {"form": ReadListForm(), "reuse_form": MixForm(auto_id="reuse_%s")}
    about = {"room": room, "is_host": room.host_id == member.pk, "packs": _own_packs(request)}
    return render(request, "rooms/words.html", blank | about | context)
