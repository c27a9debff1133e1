from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.limits import TooFast
from games.wording import worded


class RateLimitMiddleware(MiddlewareMixin):
    """Turns a limit that any view meets into a page that names it."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return too_fast_page(request, exception) if isinstance(exception, TooFast) else None


def too_fast_page(request: HttpRequest, limit: TooFast) -> HttpResponse:
    response = render(request, "429.html", {"reason": worded(limit.reason)}, status=429)
    response["Retry-After"] = limit.retry_after
    return response
