"""Picture cards' names, in the reader's language."""

from django import template
from django.templatetags.static import static
from django.utils.translation import get_language

from games.words.picture_names import picture_names

register = template.Library()


@register.simple_tag
def picture_names_url() -> str:
    """English needs none."""
    language = get_language()
    return static(f"picture-names/{language}.json") if language in picture_names() else ""


@register.filter
def picture_name(word: str) -> str:
    """Empty if it has only its English name."""
    return picture_names().get(get_language(), {}).get(word, "")
