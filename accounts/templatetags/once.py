"""A built-in library, so that every form gets this tag: the site's, allauth's and the admin's."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from accounts.receipts import SHOWING

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Django's own field, and one that says that the form is on a page. See accounts.receipts."""
    token_field = CsrfTokenNode().render(context)
    return format_html('{}<input type="hidden" name="{}" value="first">', token_field, SHOWING)
