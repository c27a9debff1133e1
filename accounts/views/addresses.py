"""An account's e-mail address. These stand in for allauth's two pages, at the same paths."""

from typing import cast

from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.auth.addresses import (
    AddressTaken,
    address_confirm,
    address_for_key,
    address_request,
    confirmation_path,
    is_confirmed,
    unconfirmed_addresses,
)
from accounts.auth.forms import NewAddressForm
from accounts.models import User


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
@reauthentication_required(enabled=lambda request: "action_add" in request.POST)  # type: ignore[untyped-decorator]
def address_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    unconfirmed = unconfirmed_addresses(user)
    form = NewAddressForm(user, request.POST if "action_add" in request.POST else None)
    if request.method != "POST" or form.errors:
        context = {"form": form, "waiting": unconfirmed[0] if unconfirmed else ""}
        return render(request, "account/email_change.html", context)
    if form.is_bound:
        if _send_link(request, user, form.cleaned_data["email"]):
            address_request(user, form.cleaned_data["email"])
    elif "action_remove" in request.POST:
        address_request(user, "")
    elif unconfirmed:
        _send_link(request, user, unconfirmed[0])
    else:
        messages.info(request, _("Your address is confirmed."))
    return redirect("account_email")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def confirm_address(request: HttpRequest, key: str) -> HttpResponse:
    """Only when signed in: anyone can have the link sent to an address that is not theirs."""
    user = request.user
    address = address_for_key(user, key) if user.is_authenticated else None
    if address is None or request.method != "POST":
        return render(request, "account/email_confirm.html", {"email": address})
    _confirm(request, cast(User, user), address)
    return redirect("profile")


def _send_link(request: HttpRequest, user: User, address: str) -> bool:
    if not ratelimit.consume(request, action="send_confirmation", key=address):
        problem = _("That is too many links for now. Try again in ten minutes.")
        messages.error(request, problem)
        return False
    context = {"activate_url": request.build_absolute_uri(confirmation_path(user, address))}
    get_adapter().send_mail("account/email/email_confirmation", address, context)
    notice = _("We have sent a link to %(email)s, to confirm that it is yours.")
    messages.info(request, notice % {"email": address})
    return True


def _confirm(request: HttpRequest, user: User, address: str) -> None:
    # An address that was never confirmed may be a stranger's, who need not learn the new one.
    former = user.email if is_confirmed(user) else ""
    try:
        address_confirm(user, address)
    except AddressTaken:
        problem = _(
            "Another account has this address. If it is not one that you want, reset its"
            " password, delete it, and open this link again."
        )
        messages.error(request, problem)
        return
    messages.success(request, _("You have confirmed %(email)s.") % {"email": address})
    if former:
        change = {"from_email": former, "to_email": address}
        get_adapter().send_notification_mail("account/email/email_changed", user, change, former)
