"""Which language a page is in. A public page also has an address in each: /de/rules/duet/."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.urls import reverse
from django.utils import translation

from config.i18n.catalogues import catalogues_compile
from games.rules.registry import GAMES


def public_paths() -> list[str]:
    names = "home", "daily:today", "daily:rules", "challenges:ladder", "challenges:rules"
    pages = map(reverse, [*names, "event_rules", "privacy"])
    return [*pages, *(reverse("rules", args=[game]) for game in GAMES)]


def prefix_of(language: str) -> str:
    """Our English is British, but it is for all who read English."""
    return "en" if language == settings.LANGUAGE_CODE else language


def path_in(language: str, path: str) -> str:
    return f"/{prefix_of(language)}{path}"


def alternates_of(path: str) -> dict[str, str]:
    """A public page's addresses, by hreflang. The plain one follows the visitor."""
    named = {prefix_of(code): path_in(code, path) for code, _ in settings.LANGUAGES}
    return {"x-default": path, **named}


def split_language(path: str) -> tuple[str, str]:
    """The language that a public page's address names, if any, and the address without it."""
    prefix, _, rest = path[1:].partition("/")
    named = next((code for code, _ in settings.LANGUAGES if prefix_of(code) == prefix), "")
    return (named, f"/{rest}") if named and f"/{rest}" in public_paths() else ("", path)


def remember_language(response: HttpResponseBase, language: str, seconds: int | None) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=seconds,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )


class LanguageMiddleware(LocaleMiddleware):
    """The address decides, then the visitor's choice, then their browser.

    Django's `i18n_patterns` would put the language into every link, and so into those that
    people share.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        catalogues_compile()
        super().__init__(get_response)

    def process_request(self, request: HttpRequest) -> None:
        named, request.path_info = split_language(request.path_info)
        translation.activate(named or translation.get_language_from_request(request))
        request.LANGUAGE_CODE = translation.get_language()

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        named, _ = split_language(request.path)
        # So that the next page is in it too. They did not choose it, so it lasts for this visit.
        if named and settings.LANGUAGE_COOKIE_NAME not in request.COOKIES:
            remember_language(response, named, None)
        return super().process_response(request, response)
