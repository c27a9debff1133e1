import asyncio
from collections.abc import Awaitable, Callable

from asgiref.sync import markcoroutinefunction, sync_to_async
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from accounts.players import GUEST_SESSION_KEY, guest_note_visit, guest_recover
from accounts.receipts import Submission
from accounts.services import session_merge

POLL_SECONDS = 0.05


class FormOnceMiddleware:
    """Carries a form out once, and gives every copy of it the same answer.

    It goes before the session's and CSRF's middleware, because their cookies are in the answer.
    """

    async_capable, sync_capable = True, False

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]]) -> None:
        self.get_response = get_response
        markcoroutinefunction(self)

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method != "POST":
            return await self.get_response(request)
        # A second tap makes the browser hang up, and Django then cancels the request wherever it
        # is: perhaps with an account made, and the session that leads to it not yet saved.
        answering = asyncio.ensure_future(self._answer(request))
        try:
            return await asyncio.shield(answering)
        except asyncio.CancelledError:
            await asyncio.wait([answering])
            raise

    async def _answer(self, request: HttpRequest) -> HttpResponseBase:
        submission = await sync_to_async(Submission.of)(request)
        if submission is None:
            return await self.get_response(request)
        while receipt := await sync_to_async(submission.claim)():
            if receipt.answer:
                return submission.replay(receipt) or await self.get_response(request)
            await asyncio.sleep(POLL_SECONDS)  # The first copy may be in another process.
        response = await self.get_response(request)
        await sync_to_async(submission.settle)(response)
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
            guest_note_visit(request.session)
