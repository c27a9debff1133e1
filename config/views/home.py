from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import player_of
from rooms.forms import NewRoomForm
from rooms.selectors import rooms_of


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    context = {
        "form": NewRoomForm(initial={"nickname": player and player.nickname}),
        "my_rooms": rooms_of(player) if player else [],
    }
    return render(request, "pages/home.html", context)
