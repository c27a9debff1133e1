"""A guest's move to another device."""

from http import HTTPStatus

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.device_links import LINK_LIFETIME, link_guest, link_make, link_use
from accounts.idempotency import replayable
from accounts.players import player_ensure, player_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def offer_link(request: HttpRequest) -> HttpResponse:
    guest = player_of(request)
    if request.method != "POST" or guest is None or guest.user_id:
        return redirect("profile")
    link = request.build_absolute_uri(reverse("use_device_link", args=[link_make(guest)]))
    context = {
        "link": link,
        "qr": segno.make_qr(link).svg_inline(omitsize=True, border=3, light="white"),
        "minutes": LINK_LIFETIME.seconds // 60,
    }
    return replayable(render(request, "accounts/device_link.html", context))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def use_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up: chat apps fetch it to draw a preview."""
    guest = link_guest(token)
    is_same_device = guest is not None and guest == player_of(request)
    if guest and (is_same_device or request.method != "POST"):
        context = {"guest": guest, "is_same_device": is_same_device}
        return render(request, "accounts/device_link_use.html", context)
    if guest and (notices := link_use(token, player_ensure(request))) is not None:
        messages.success(request, _("Your rooms and results are on this device now."))
        for notice in notices:
            messages.info(request, notice)
        return redirect("home")
    return render(request, "accounts/device_link_gone.html", status=HTTPStatus.GONE)
