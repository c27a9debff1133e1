"""A room's own words: read a list, look it over, then save it; or reuse one saved before."""

from itertools import chain, count
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts.players import player_ensure
from games.words.lists import WordList
from rooms.forms import refusals_shown_on
from rooms.forms.packs import MixForm, ReadListForm, SaveListForm
from rooms.models import CustomPack, Member, Room
from rooms.services.packs import pack_forget, pack_keep, pack_unsaved, room_use_custom_pack
from rooms.views.access import members_only
from rooms.views.list_limits import limited_reading, spend_storage


@members_only
def words_page(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    if "cards" in request.POST:
        return _save(request, room, member)
    if "use" in request.POST:
        return _reuse(request, room, member)
    if "forget" in request.POST:
        return _forget(request)
    if request.method == "POST":
        return _read(request, room, member)
    if "open" in request.GET:
        return _open(request, room, member)
    return _page(request, room, member)


def _read(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    form = ReadListForm(request.POST, request.FILES)
    with limited_reading(request, form.source):
        form.full_clean()
    found = form.found
    if not (found and (found.words or found.set_aside or found.table)):
        return _page(request, room, member, form=form)
    return _page(request, room, member, form=form, save_form=form.next_step(_new_name(request)))


def _open(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    pack = _own_pack_or_404(request, request.GET["open"])
    form = SaveListForm.showing(
        WordList(tuple(pack.words), ()),
        name=pack.name,
        language=pack.language,
        mixed_with=room.mixed_with if pack.pk == room.custom_pack_id else "",
        replaces=pack.pk,
    )
    return _page(request, room, member, save_form=form)


def _save(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    form = SaveListForm(request.POST, auto_id="save_%s")
    with limited_reading(request, request.POST.get("edited") or request.POST["cards"]):
        form.full_clean()
    if form.is_valid():
        data = form.cleaned_data
        former = _own_pack(request, str(data["replaces"]))
        with refusals_shown_on(form):
            owner = player_ensure(request)
            pack = pack_unsaved(owner, data["name"], data["cards"], data["language"], former)
            spend_storage(request, pack)
            if "only_save" in request.POST:
                pack_keep(pack, former)
                messages.success(request, gettext("“%(name)s” is saved.") % {"name": pack})
                return redirect(request.path)
            room_use_custom_pack(member, pack, data["mixed_with"])
            pack_keep(pack, former)
            return redirect(room)
    return _page(request, room, member, save_form=form)


def _reuse(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    pack = _own_pack_or_404(request, request.POST["use"])
    form = MixForm(request.POST, auto_id="reuse_%s")
    if form.is_valid():
        with refusals_shown_on(form):
            room_use_custom_pack(member, pack, form.cleaned_data["mixed_with"])
            return redirect(room)
    return _page(request, room, member, reuse_form=form)


def _forget(request: HttpRequest) -> HttpResponse:
    if pack := _own_pack(request, request.POST["forget"]):
        pack_forget(pack)
        messages.success(request, gettext("“%(name)s” is off your list.") % {"name": pack})
    return redirect(request.path)


def _own_pack_or_404(request: HttpRequest, key: str) -> CustomPack:
    if pack := _own_pack(request, key):
        return pack
    raise Http404


def _own_pack(request: HttpRequest, key: str) -> CustomPack | None:
    return next((each for each in _own_packs(request) if str(each.pk) == key), None)


def _own_packs(request: HttpRequest) -> list[CustomPack]:
    # Not the member's player: a member who waits to be merged has none.
    return list(player_ensure(request).packs.defer("words").order_by("-pk"))


def _new_name(request: HttpRequest) -> str:
    taken = {pack.name for pack in _own_packs(request)}
    numbered = (gettext("Our words %(number)s") % {"number": number} for number in count(2))
    return next(name for name in chain([gettext("Our words")], numbered) if name not in taken)


def _page(request: HttpRequest, room: Room, member: Member, **context: Any) -> HttpResponse:
    blank = {"form": ReadListForm(), "reuse_form": MixForm(auto_id="reuse_%s")}
    about = {"room": room, "is_host": room.host_id == member.pk, "packs": _own_packs(request)}
    return render(request, "rooms/words.html", blank | about | context)
