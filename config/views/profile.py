"""A player's own page, and the download of their data. Both draw on every app."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.players import player_of
from accounts.push.subscriptions import subscriptions_export
from daily.challenges.selectors import challenges_export
from daily.flags.selectors import flags_export
from daily.selectors import player_export, player_streaks
from games.rules.engine import Json
from rooms.league.reading import league_export
from rooms.open_tables.records import strangers_export
from rooms.selectors.records import records_by_game, rooms_export


@require_safe
@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    context = {
        "player": player,
        "records": records_by_game(player) if player else [],
        "streaks": player_streaks(player),
        "is_confirmed": EmailAddress.objects.filter(user=request.user.pk, verified=True).exists(),
        "has_providers": bool(settings.SOCIALACCOUNT_PROVIDERS),
    }
    return render(request, "pages/profile.html", context)


@require_safe
@never_cache
def export(request: HttpRequest) -> HttpResponse:
    data: Json = {"account": _account(request.user) if request.user.is_authenticated else None}
    if player := player_of(request):
        data |= {
            "nickname": player.nickname,
            "avatar": player.avatar,
            "playing_since": player.created_at,
            "banned": player.is_banned,
            "last_visit_on": player.last_visit_on,
            "network_code": player.network,
            **rooms_export(player),
            "open_tables": strangers_export(player),
            "leagues": league_export(player),
            "alerts": subscriptions_export(player),
            "daily_attempts": player_export(player),
            "challenges": challenges_export(player),
            "flagged_clues": flags_export(player),
        }
    response = JsonResponse(data, json_dumps_params={"indent": 2, "ensure_ascii": False})
    response["Content-Disposition"] = 'attachment; filename="cluehouse.json"'
    return response


def _account(user: User) -> Json:
    addresses = list(EmailAddress.objects.filter(user=user).values("email", "verified", "primary"))
    if user.pending_email:
        addresses.append({"email": user.pending_email, "verified": False, "primary": False})
    connections = SocialAccount.objects.filter(user=user).order_by("pk")
    return {
        "addresses": addresses,
        "connections": list(connections.values("provider", "uid", "extra_data")),
        "joined": user.date_joined,
        "last_signed_in": user.last_login,
        "turn_reminders": user.wants_reminders,
        "language": user.language,
    }
