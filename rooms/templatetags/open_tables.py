from typing import Any

from django import template
from django.http import HttpRequest

from accounts.players import player_of
from games.words.packs import LANGUAGES
from rooms.open_tables.selectors import offers_for
from rooms.views.languages import hosts_pack

register = template.Library()


@register.simple_tag
def open_table_offers(request: HttpRequest, language: str = "") -> dict[str, Any]:
    language = language or hosts_pack(request)
    *live, slow = offers_for(player_of(request), language)
    return {"language": language, "language_name": LANGUAGES[language], "live": live, "slow": slow}
