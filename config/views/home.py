import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import MAX_NAME_LENGTH
from accounts.players import player_of
from games.wording import worded
from rooms.avatars import AVATARS
from rooms.forms import NewRoomForm, TableForm
from rooms.selectors.your_games import rooms_of
from rooms.views.languages import hosts_pack


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    context = {
        "form": NewRoomForm(initial={"nickname": player and player.nickname}),
        "table_form": TableForm(initial={"pack": hosts_pack(request)}),
        "offered_name": (player and player.nickname) or _code_name(),
        "now": timezone.now(),
        "my_rooms": rooms_of(player) if player else [],
    }
    return render(request, "pages/home.html", context)


def _code_name() -> str:
    name = worded(secrets.choice(list(AVATARS.values())))
    return (gettext("Agent %(name)s") % {"name": name})[:MAX_NAME_LENGTH]
