from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from accounts.players import GUEST_SESSION_KEY
from accounts.services import session_merge


class GuestMergeMiddleware(MiddlewareMixin):
    """Merges a guest into its account on the request that follows signing in.

    Signing in replaces the session's cookie, and a merge makes the guest's open tabs connect
    again. By this request the browser has the new cookie for them to do it with.
    """

    def process_request(self, request: HttpRequest) -> None:
        if GUEST_SESSION_KEY in request.session and request.user.is_authenticated:
            session_merge(request)
