from django import template

from games.phrases import listed
from games.rules.engine import Spec
from games.rules.registry import all_specs
from games.wording import worded

register = template.Library()
register.filter(worded)


@register.simple_tag
def all_games() -> list[Spec]:
    return all_specs()


@register.filter
def game_script(name: str) -> str:
    return f"rooms/js/games/{name}.js"


@register.simple_tag
def game_stylesheets() -> list[str]:
    """Those of every game, once each, since a room can change its game without a reload."""
    return list(dict.fromkeys(path for spec in all_specs() for path in spec.stylesheets))


@register.simple_tag
def games_for_any_pack() -> str:
    """Their titles, as a list within a sentence."""
    return worded(listed([spec.title for spec in all_specs() if spec.takes_any_pack]))
