from allauth.account.decorators import reauthentication_required
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.players import player_ensure, player_of
from accounts.services import player_delete


def _needs_password(request: HttpRequest) -> bool:
    """Only the form does. A password for the page would also send one that was given up earlier."""
    return request.method == "POST" and request.user.is_authenticated


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@reauthentication_required(enabled=_needs_password)  # type: ignore[untyped-decorator]
def delete_me(request: HttpRequest) -> HttpResponse:
    if not (request.user.is_authenticated or player_of(request)):
        return redirect("profile")
    if request.method != "POST":
        return render(request, "accounts/delete.html")
    player_delete(player_ensure(request))
    logout(request)
    messages.success(request, _("Your data has been deleted."))
    return redirect("home")
