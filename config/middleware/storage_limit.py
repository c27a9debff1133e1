"""Charging a visitor's address for what their forms store. See docs/limits.md.

The sizes are estimates, which tests.benchmarks.growth.repeats checks.
"""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from accounts.limits import Allowance, TooFast, address_of
from accounts.players import player_of
from config.middleware.rate_limit import too_fast_page
from config.middleware.size_limit import LARGE_FORM_BYTES

SESSION_BYTES = 600
# Any form may leave its answer, a guest with a session, and a member of a room.
FORM_BYTES = 3000
# These also leave a match, a mail, or a whole page as their answer.
LARGER_FORMS = {
    "account_email": 6000,
    "account_reset_password": 6000,
    "account_signup": 6000,
    "daily:play": 10_000,
    "daily:practice": 10_000,
    "new_event": 10_000,
    "new_room": 10_000,
    "new_table": 10_000,
    "offer_device_link": 16_000,
    "repeat_event": 10_000,
    "open_tables": 10_000,
}
# These keep no answer, and nothing that was sent. So they cost only their rows, unless they also
# make a guest or a session.
SMALLER_FORMS = {
    "challenges:challenge": 400,
    "challenges:ladder": 800,  # It may store a bot's clue too.
    "challenges:vote": 100,
}
# These have a reserve, which no other form can use up.
SIGN_IN_FORMS = {"account_login", "discord_login", "google_login"}


class StorageLimitMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        name = request.resolver_match.view_name if request.resolver_match else ""
        if request.method != "POST" or _is_always_allowed(request, name):
            return None
        amount = _charge_for(request, name)
        refusal = _spend(request, "storage", amount)
        if refusal and name in SIGN_IN_FORMS:
            return _spend(request, "sign-in reserve", amount)
        return refusal

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """A page can make a session too, as for a guest whose cookie was lost."""
        session = request.session
        makes_a_session = session.modified and not session.session_key and not session.is_empty()
        was_charged = request.method == "POST" and response.status_code < HTTPStatus.BAD_REQUEST
        if was_charged or not makes_a_session:
            return response
        if refusal := _spend(request, "storage", SESSION_BYTES):
            session.clear()
        return refusal or response


def _is_always_allowed(request: HttpRequest, name: str) -> bool:
    """Signing out, or deleting a guest, works only once after a form that was charged."""
    if name == "account_logout":
        return request.user.is_authenticated
    if name == "delete_me":  # An account may be asked for its password first, again and again.
        return not request.user.is_authenticated and player_of(request) is not None
    return request.user.is_staff


def _charge_for(request: HttpRequest, name: str) -> int:
    if name in SMALLER_FORMS and player_of(request) and request.session.session_key:
        return SMALLER_FORMS[name]
    return LARGER_FORMS.get(name, FORM_BYTES) + 2 * _size_sent(request, name)


def _size_sent(request: HttpRequest, name: str) -> int:
    """A stored answer or a session may keep any of it. Word lists have their own limit."""
    body = 0 if name == "room_words" else len(request.body)
    if not request.user.is_authenticated:  # Only an account's form waits whole for a password.
        body = min(body, LARGE_FORM_BYTES)
    return body + len(request.get_full_path()) + len(request.headers.get("Cookie", ""))


def _spend(request: HttpRequest, limit: str, amount: int) -> HttpResponse | None:
    try:
        Allowance(limit, address_of(request)).spend(amount)
    except TooFast as refusal:
        return too_fast_page(request, refusal)
    return None
