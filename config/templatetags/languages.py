from functools import cache

from django import template
from django.conf import settings
from django.urls import reverse

from config.i18n import catalogues
from config.i18n.languages import alternates_of, public_paths

register = template.Library()


@register.simple_tag
def alternates(path: str) -> dict[str, str]:
    return alternates_of(path) if path in public_paths() else {}


@register.simple_tag
def catalogues_version() -> str:
    return catalogues.VERSION


@register.simple_tag
@cache
def site_languages() -> list[tuple[str, str, str]]:
    """Each one's code, its name in itself, and the address that chooses it."""
    return [
        (code, name, reverse("choose_language", args=[code])) for code, name in settings.LANGUAGES
    ]
