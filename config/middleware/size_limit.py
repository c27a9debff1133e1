"""Measuring a form before anything reads it. docs/limits.md lists the limits."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.limits import Allowance, TooFast, address_of
from config.middleware.rate_limit import too_fast_page

MAX_FIELD_LENGTH = 4096
# Their forms measure these first themselves, and can name the limit that a person should know.
NAME_FIELDS = dict.fromkeys(["nickname", "name"], 250_000)
LIST_FIELDS = dict.fromkeys(["text", "cards", "left_out"], 2_000_000)
# The largest word list, with every byte escaped. Undoing escapes is slow, unlike multipart.
MAX_URLENCODED_BYTES = 3_300_000
LARGE_FORM_BYTES = 16 * 1024


class SizeLimitMiddleware:
    """It goes before all that reads a form, so it guards allauth's and the admin's too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # Our pages are UTF-8. Django would use any codec that a request names, slow ones included.
        request.encoding = "utf-8"
        if request.method == "POST" and (refusal := _refusal(request)):
            return refusal
        return self.get_response(request)


def _refusal(request: HttpRequest) -> HttpResponse | None:
    size = len(request.body)
    with translation.override(translation.get_language_from_request(request)):
        try:
            if size > LARGE_FORM_BYTES:
                Allowance("large forms", address_of(request)).spend()
        except TooFast as limit:
            return too_fast_page(request, limit)
        if reason := _excess(request, size):
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return render(request, "413.html", {"reason": reason}, status=status)
    return None


def _excess(request: HttpRequest, size: int) -> str:
    too_much = _("That is more than this site accepts. A word list can be at most 1 MB.")
    if request.content_type != "multipart/form-data" and size > MAX_URLENCODED_BYTES:
        return too_much
    for name, values in request.POST.lists():
        length = max(len(name), *map(len, values))
        if length > (NAME_FIELDS | LIST_FIELDS).get(name, MAX_FIELD_LENGTH):
            if name in LIST_FIELDS:
                return too_much
            reason = _("The field “%(name)s” is far too long. Its length is %(length)s.")
            return reason % {"name": name[:40], "length": length}
    return ""
