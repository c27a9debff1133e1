from django import template

from games.rules.engine import Spec
from games.rules.registry import GAMES
from games.wording import worded

register = template.Library()
register.filter(worded)


@register.simple_tag
def all_games() -> list[Spec]:
    return [engine.spec for engine in GAMES.values()]
