from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.app_keys import key_use
from accounts.players import player_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def app_start(request: HttpRequest, key: str) -> HttpResponse:
    """Every launch comes here. Only an installed app posts the page, so a link is no trap."""
    if player_of(request) is None:
        if request.method != "POST":
            return render(request, "accounts/app_start.html")
        key_use(request, key)
    return redirect("home")
