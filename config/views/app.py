"""The site as an installed app: its manifest, service worker and badge."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.app_keys import key_make, needs_key
from accounts.players import player_of
from rooms.release import release
from rooms.selectors.your_games import turns_waiting


@require_safe
@never_cache
def manifest(request: HttpRequest) -> HttpResponse:
    player = player_of(request) if needs_key(request) else None
    start = reverse("app_start", args=[key_make(player)]) if player else reverse("home")
    return render(request, "site.webmanifest", {"start": start}, "application/manifest+json")


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its bytes change with each release, which is what makes a browser install it again."""
    return render(request, "worker.js", {"release": release()}, "text/javascript")


@require_safe
@never_cache
def badge(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    return JsonResponse({"count": turns_waiting(player) if player else 0})
