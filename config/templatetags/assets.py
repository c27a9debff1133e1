"""Naming a page's files all at once, so that a browser need not find them one after another."""

from collections.abc import Iterable

from django import template
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from config.assets.bundles import is_bundled

register = template.Library()


@register.simple_tag
def script(name: str) -> SafeString:
    own, *imported = _addresses([name])
    links = _links("modulepreload", imported)
    return format_html('<script type="module" src="{}"></script>{}', own, links)


@register.simple_tag
def preload(*scripts: str) -> SafeString:
    """For scripts that this page is about to import."""
    return _links("modulepreload", _addresses(scripts))


@register.simple_tag
def prefetch(*names: str) -> SafeString:
    """For what the next page will need."""
    return _links("prefetch", _addresses(names))


@register.filter
def unbundled(stylesheets: list[str]) -> list[str]:
    return [name for name in stylesheets if not is_bundled(name)]


def _addresses(names: Iterable[str]) -> list[str]:
    files_of = staticfiles_storage.files_of  # type: ignore[attr-defined]
    return [static(file) for file in dict.fromkeys(f for name in names for f in files_of(name))]


def _links(relation: str, addresses: list[str]) -> SafeString:
    return format_html_join("", '<link rel="{}" href="{}">', ((relation, a) for a in addresses))
