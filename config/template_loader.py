"""Loading templates with their constant stretches already `{% fixed %}`.

A tag such as `{% translate "Close" %}` takes far longer than the text around it, and always gives
the same in one language.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django.template.base import FilterExpression, Node, NodeList, Template, TextNode, TokenType
from django.template.defaulttags import ForNode, IfNode, LoadNode, URLNode, WithNode
from django.template.loader_tags import BlockNode, ExtendsNode
from django.template.loaders import base, cached
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.templatetags.static import StaticNode

from config.templatetags.fixed import FixedNode


class _Fixing(base.Loader):
    def get_template(self, template_name: str, skip: Any = None) -> Template:
        template = super().get_template(template_name, skip)
        _fix_constants(template.nodelist)
        return template


class Loader(cached.Loader, _Fixing):
    pass


def _fix_constants(nodes: NodeList) -> None:
    for node in nodes:
        for inner in _bodies(node):
            _fix_constants(inner)
    nodes[:] = list(_with_stretches_fixed(nodes))


def _bodies(node: Node) -> list[NodeList]:
    if isinstance(node, IfNode):
        return [body for _, body in node.conditions_nodelists]
    if isinstance(node, ExtendsNode | BlockNode | ForNode | WithNode):
        return [getattr(node, name) for name in node.child_nodelists]
    return []


def _with_stretches_fixed(nodes: NodeList) -> Iterator[Node]:
    for is_constant, group in groupby(nodes, _is_constant):
        stretch = NodeList(group)
        if is_constant and not all(isinstance(each, TextNode | LoadNode) for each in stretch):
            fixed = FixedNode(stretch, {})
            fixed.origin, fixed.token = stretch[0].origin, stretch[0].token
            yield fixed
        else:
            yield from stretch


def _is_constant(node: Node) -> bool:
    match node:
        case TextNode() | LoadNode():
            return True
        case TranslateNode(asvar=None, message_context=None):
            return _is_literal(node.filter_expression)
        case BlockTranslateNode(asvar=None, message_context=None, counter=None):
            return all(token.token_type == TokenType.TEXT for token in node.singular)
        case StaticNode(varname=None):
            return _is_literal(node.path)
        case URLNode(asvar=None, args=[]):
            return _is_literal(node.view_name) and not node.kwargs
    return False


def _is_literal(value: FilterExpression) -> bool:
    return not value.filters and (isinstance(value.var, str) or value.var.lookups is None)
