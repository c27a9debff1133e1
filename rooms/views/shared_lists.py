"""A word list's link. It shows the list, and nothing of its owner."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.limits import Allowance, address_of
from accounts.players import player_ensure, player_of
from games.rules.engine import Refusal
from games.wording import worded
from rooms.forms import refusals_shown_on
from rooms.forms.packs import PlayListForm
from rooms.models import CustomPack
from rooms.services.packs import pack_keep, pack_unsaved, pack_withdraw, room_create_with_pack
from rooms.views.list_limits import spend_storage

CARDS_SHOWN = 500


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def shared_list_page(request: HttpRequest, slug: str) -> HttpResponse:
    pack = CustomPack.objects.filter(slug=slug, owner__is_banned=False).first()
    if pack is None:
        return render(request, "rooms/words/withdrawn.html", status=404)
    player = player_of(request)
    is_owner = player is not None and player.pk == pack.owner_id
    if "withdraw" in request.POST and is_owner:
        pack_withdraw(pack)
        messages.success(request, gettext("The link to “%(name)s” is withdrawn.") % {"name": pack})
        return redirect("home")
    if "copy" in request.POST:
        return _save_copy(request, pack)
    posted = request.POST if request.method == "POST" else None
    form = PlayListForm(posted, initial={"nickname": player and player.nickname})
    if form.is_valid():
        Allowance("new rooms", address_of(request)).spend()
        with refusals_shown_on(form):
            room = room_create_with_pack(player_ensure(request), pack, **form.cleaned_data)
            return redirect(room)
    cards = [(word, pack.meanings.get(word, "")) for word in pack.words[:CARDS_SHOWN]]
    context = {"pack": pack, "cards": cards, "form": form, "is_owner": is_owner}
    return render(request, "rooms/words/shared.html", context)


def _save_copy(request: HttpRequest, pack: CustomPack) -> HttpResponse:
    try:
        copy = pack_unsaved(player_ensure(request), pack)
    except Refusal as refusal:
        messages.error(request, worded(refusal.reason))
    else:
        spend_storage(request, copy)
        pack_keep(copy, None)
        notice = gettext("“%(name)s” is saved. In a room's settings, choose “Use your own words”.")
        messages.success(request, notice % {"name": copy})
    return redirect(request.path)
