"""A built-in library, so that every form gets this tag: the site's, allauth's and the admin's."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from accounts.idempotency import NONCE

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Django's own field, and the form's nonce. See accounts.idempotency."""
    token_field = CsrfTokenNode().render(context)
    return format_html('{}<input type="hidden" name="{}" value="first">', token_field, NONCE)
