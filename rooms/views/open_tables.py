"""Asking for a table of strangers, and that table's one page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.limits import Allowance, address_of
from accounts.players import network_digest, player_ensure, player_of
from accounts.push.subscriptions import subscription_of
from rooms.forms import refusals_shown_on
from rooms.forms.open_tables import LanguageForm, OpenTableForm
from rooms.models import Member, Room, Stranger
from rooms.open_tables import speech
from rooms.open_tables.alerts import seat_alert_ask, seat_alert_cancel, seat_alerts
from rooms.open_tables.joining import table_join
from rooms.open_tables.pools import SLOW_GAME, Pool
from rooms.open_tables.selectors import best_pool
from rooms.selectors.rooms import membership
from rooms.views.languages import hosts_pack


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def open_tables_page(request: HttpRequest) -> HttpResponse:
    form = OpenTableForm(request.POST if request.method == "POST" else None)
    language = _language(request)
    if form.is_valid():
        Allowance("new rooms", address_of(request)).spend()
        player, game = player_ensure(request), form.cleaned_data["game"]
        if form.cleaned_data["pace"] == "slow":
            pool = Pool.of(SLOW_GAME, language, is_slow=True)
        else:
            pool = Pool.of(game, language) if game else best_pool(player, language)
        with refusals_shown_on(form):
            return redirect(table_join(player, pool, network_digest(request)))
    visitor = player_of(request)
    context = {
        "form": form,
        "cards_in": language,
        "wants_alert": visitor and seat_alerts().filter(player=visitor, language=language).exists(),
        "takes_alerts": subscription_of(request) is not None,
    }
    return render(request, "rooms/open_tables/choose.html", context)


@require_POST
def seat_alert(request: HttpRequest) -> HttpResponse:
    language = _language(request)
    if "cancel" in request.POST:
        seat_alert_cancel(player_ensure(request))
    else:
        seat_alert_ask(player_ensure(request), language)
    return redirect(reverse("open_tables", query={"language": language}, fragment="told"))


def _language(request: HttpRequest) -> str:
    form = LanguageForm(request.POST or request.GET)
    return (form.is_valid() and form.cleaned_data["language"]) or hosts_pack(request)


def table_page(request: HttpRequest, room: Room, member: Member | None) -> HttpResponse:
    """Its address lets nobody in, and it has none of a private room's other pages or forms."""
    if request.method == "POST" or request.path != room.get_absolute_url():
        return redirect(room)
    if member:
        context = {"room": room, "phrases": speech.PHRASES}
        return render(request, "rooms/open_tables/table.html", context)
    player = player_of(request)
    stays = Stranger.objects.filter(member__room=room).select_related("member", "moved_to")
    stay = player and stays.filter(member__player=player).first()
    if stay and (onward := stay.moved_to):
        if onward.is_open_table:
            return redirect(onward)
        if membership(onward.code, player):
            notice = gettext(
                "This private room is yours to keep. Here you can chat freely and change your name."
            )
            messages.success(request, notice)
            return redirect(onward)
    return render(request, "rooms/open_tables/no_seat.html", {"stay": stay, "cards_in": room.pack})
