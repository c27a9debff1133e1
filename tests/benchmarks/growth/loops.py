"""Repeats every command and form, and judges how its CPU and storage grow."""

import inspect
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median
from time import thread_time
from typing import get_args
from unittest.mock import patch

from django.conf import settings
from django.core import mail
from django.core.handlers.base import BaseHandler
from django.db import connection
from django.test import override_settings
from django.urls import get_resolver

from accounts.limits import Allowance
from rooms.commands import AnyCommand, command_run
from tests.benchmarks.growth import command_loops, event_loops, form_loops
from tests.support.direct import ADDRESS
from tests.support.routes import view_names

MB = 1_000_000
MOST_MB_AN_HOUR = 100
# The last tenth of the repeats against the first. CPU time itself varies on a busy machine.
MOST_GROWTH, NOISE_MS = 1.5, 1
LOOPS = {
    name: loop
    for module in (command_loops, event_loops, form_loops)
    for name, loop in inspect.getmembers(module, inspect.isgeneratorfunction)
}
# Any other route must be posted to by a loop. The admin's are for staff alone.
ROUTES_WITHOUT_A_FORM = {
    "account_email_verification_sent", "account_inactive", "account_reset_password_done",
    "account_reset_password_from_key_done", "catalogue", "choose_language", "claim_qr",
    "daily:board", "daily:picture", "daily:room_table", "daily:rules", "daily:shared",
    "daily:today", "export", "find_room", "history", "home", "key_qr", "league_picture",
    "manifest", "offline", "privacy", "profile", "recap", "recap_picture", "room_qr", "rules",
    "evening", "invitation", "watch",
    "season", "sitemap", "socialaccount_login_cancelled", "socialaccount_login_error",
    "challenges:mine", "challenges:picture", "challenges:rules",
    "order_controls",
    "event_csv", "event_report", "event_rules", "event_table", "event_xlsx",
}  # fmt: skip


@dataclass
class Result:
    first_ms: float
    last_ms: float
    bytes_each: float
    mb_an_hour: float

    @property
    def faults(self):
        grows = self.last_ms > MOST_GROWTH * self.first_ms + NOISE_MS
        return ["CPU grows"] * grows + ["stores too much"] * (self.mb_an_hour > MOST_MB_AN_HOUR)


class Recorder(ExitStack):
    """Lifts every limit, and notes what is sent and what the address would have spent."""

    def __init__(self):
        super().__init__()
        self.limits = settings.RATE_LIMITS
        self.spent, self.sent = Counter(), set()
        resolve = BaseHandler.resolve_request

        def allowance(limit, spender):
            def spend(amount=1):
                self.spent[limit] += amount if spender == ADDRESS else 0

            return {"spend": spend, "spend_in_batches": spend, "check": lambda amount=1: None}

        def note_command(room_id, member_id, command, address):
            self.sent.add(command.__struct_config__.tag)
            return command_run(room_id, member_id, command, address)

        def note_form(handler, request):
            found = resolve(handler, request)
            if request.method == "POST":
                self.sent.add(found.view_name)
            return found

        for context in (
            patch.object(Allowance, "__init__", lambda it, *key: vars(it).update(allowance(*key))),
            patch("tests.support.direct.command_run", note_command),
            patch.object(BaseHandler, "resolve_request", note_form),
            override_settings(
                ACCOUNT_RATE_LIMITS=False,
                EMAIL_BACKEND="django.core.mail.backends.locmem.EmailBackend",
                PUSH_SERVICES=["https://push.example"],
            ),
        ):
            self.enter_context(context)

    def an_hour(self, limit):
        most, seconds = self.limits[limit]
        return most * 3600 / seconds

    def never_sent(self):
        commands = {each.__struct_config__.tag for each in get_args(AnyCommand)}
        routes = {name for name in view_names(get_resolver()) if not name.startswith("admin:")}
        return sorted((commands | routes) - ROUTES_WITHOUT_A_FORM - self.sent)

    def repeat(self, loop, times):
        mail.outbox = []
        repeats, took, mailed = loop(), [], 0
        next(repeats)
        for n in range(times):
            if n == times // 2:  # By now, whatever has a fixed size has reached it.
                self.spent.clear()
                before, mailed = database_bytes(), 0
            began = thread_time()
            next(repeats)
            took.append(1000 * (thread_time() - began))
            mailed += sum(len(each.message().as_bytes()) for each in mail.outbox)
            mail.outbox.clear()
        stored = max(0, database_bytes() - before) + mailed  # Mail may wait in the outbox.
        tenth = times // 10
        return Result(
            median(took[:tenth]),
            median(took[-tenth:]),
            stored / (times - times // 2),
            self._mb_an_hour(stored),
        )

    def _mb_an_hour(self, stored):
        """If the address kept this up until a limit stopped it, and also saved all it could."""
        self.spent.pop("ladder clues", None)  # A clue past this one is still stored.
        shares = [spent / self.an_hour(limit) for limit, spent in self.spent.items() if spent]
        in_the_loop = stored / max(shares) if shares else stored and float("inf")
        besides = map(self.an_hour, ("list storage", "move reserve", "sign-in reserve"))
        return (in_the_loop + sum(besides)) / MB


def database_bytes():
    """In SQLite's pages of rows and indexes, without the free ones."""
    with connection.cursor() as cursor:
        pages, free, size = (
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size
