from allauth.account.decorators import reauthentication_required
from allauth.account.internal.flows.reauthentication import STATE_SESSION_KEY
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.players import player_ensure, player_of
from accounts.services import player_delete


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete_me(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        # allauth keeps a form that waits for the password, even if they then thought better of it.
        # Giving the password to see this page would send that form.
        request.session.pop(STATE_SESSION_KEY, None)
    response: HttpResponse = _confirm_or_delete(request)
    return response


@reauthentication_required(enabled=lambda request: request.user.is_authenticated)  # type: ignore[untyped-decorator]
def _confirm_or_delete(request: HttpRequest) -> HttpResponse:
    if not (request.user.is_authenticated or player_of(request)):
        return redirect("profile")
    if request.method != "POST":
        return render(request, "accounts/delete.html")
    player_delete(player_ensure(request))
    logout(request)
    messages.success(request, _("Your data has been deleted."))
    return redirect("home")
