"""`{% fixed name=value %}…{% endfixed %}`: markup that is rendered once for each language.

Inside, only the values that the tag names exist. So unlike `{% cache %}`, it can't show one
visitor what was rendered for another.
"""

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.utils.translation import get_language

MOST_KEPT = 2000

register = template.Library()


class FixedNode(template.Node):
    def __init__(self, nodelist: NodeList, given: dict[str, FilterExpression]) -> None:
        self.nodelist = nodelist
        self._given = given
        self._kept: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        values = {name: each.resolve(context) for name, each in self._given.items()}
        frozen = (tuple(each) if isinstance(each, list) else each for each in values.values())
        key = get_language(), context.autoescape, *frozen
        if (markup := self._kept.get(key)) is None:
            if len(self._kept) >= MOST_KEPT:
                self._kept.clear()
            markup = self._kept[key] = self.nodelist.render(context.new(values))
        return markup


@register.tag
def fixed(parser: Parser, token: Token) -> FixedNode:
    given = token_kwargs(token.split_contents()[1:], parser)
    nodelist = parser.parse(("endfixed",))
    parser.delete_first_token()
    return FixedNode(nodelist, given)
