import secrets
from collections.abc import Mapping
from unicodedata import normalize

from django import template

from games.phrases import phrase
from games.wording import worded
from games.words.packs import ENGLISH_EXTRAS, LANGUAGES
from rooms.avatars import AVATARS
from rooms.forms import NewRoomForm
from rooms.release import release
from rooms.services.rooms import SERIES_TARGETS
from rooms.views.pages import TIMER_CHOICES

register = template.Library()
register.simple_tag(release)


@register.simple_tag
def avatars() -> Mapping[str, str]:
    return AVATARS


@register.simple_tag
def blank_room_form() -> NewRoomForm:
    return NewRoomForm()


@register.simple_tag
def timer_choices() -> Mapping[int, str]:
    return TIMER_CHOICES


@register.simple_tag
def series_targets() -> range:
    return SERIES_TARGETS


@register.simple_tag
def language_packs() -> list[tuple[str, str]]:
    """By their own names, which also gathers each script."""
    return sorted(LANGUAGES.items(), key=lambda pack: normalize("NFD", pack[1]))


@register.simple_tag
def extra_packs() -> Mapping[str, str]:
    return ENGLISH_EXTRAS


@register.simple_tag
def made_up_name() -> str:
    """Such as "Tiger 482". There are enough that two in a class seldom get the same."""
    name, number = secrets.choice(list(AVATARS.values())), 100 + secrets.randbelow(900)
    return worded(phrase("%(name)s %(number)s", name=name, number=number))
