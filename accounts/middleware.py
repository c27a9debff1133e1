import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from accounts.idempotency import Submission
from accounts.players import GUEST_SESSION_KEY, guest_recover, visit_note
from accounts.services import session_merge

POLL_SECONDS = 0.05


class IdempotencyMiddleware:
    """Carries a form out once, and gives every copy of it the same answer.

    It goes before the session's and CSRF's middleware, because their cookies are in the answer.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        submission = Submission.of(request) if request.method == "POST" else None
        if submission is None:
            return self.get_response(request)
        while record := submission.claim():
            if record.response:
                return submission.replay(record) or self.get_response(request)
            time.sleep(POLL_SECONDS)  # The first copy may be in another process.
        response = self.get_response(request)
        submission.settle(response)
        return response


class GuestMergeMiddleware(MiddlewareMixin):
    """Keeps a session in touch with its guest, and merges that guest once it has signed in.

    The merge waits for the request that follows signing in, which proves that the browser has the
    new cookie. Until then the old one still leads to the guest, and open tabs still work.
    """

    def process_request(self, request: HttpRequest) -> None:
        if GUEST_SESSION_KEY not in request.session:
            guest_recover(request)
        elif request.user.is_authenticated:
            session_merge(request)
        else:
            visit_note(request)
        if request.user.is_authenticated:
            visit_note(request)


class MailLanguageMiddleware(MiddlewareMixin):
    """Notes what an account's holder reads the site in, for mail that no request prompts."""

    def process_request(self, request: HttpRequest) -> None:
        user, language = request.user, request.LANGUAGE_CODE
        if user.is_authenticated and user.language != language:
            user.language = language
            user.save(update_fields=["language"])
