"""Which words a host would choose, if asked."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation.trans_real import parse_accept_lang_header

from games.words.packs import LANGUAGES

# Other names that browsers have for a language.
_ALIASES = {"no": "nb", "nn": "nb", "tl": "fil", "bs": "hr"}


def hosts_pack(request: HttpRequest) -> str:
    """The language that they chose, or else their browser's: there are more packs than pages."""
    asked = [tag for tag, _ in parse_accept_lang_header(request.headers.get("Accept-Language", ""))]
    if settings.LANGUAGE_COOKIE_NAME in request.COOKIES:
        asked = [get_language()]
    codes = (tag.partition("-")[0] for tag in asked)
    return next((code for each in codes if (code := _ALIASES.get(each, each)) in LANGUAGES), "en")
