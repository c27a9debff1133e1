"""Sending logged errors to Sentry. Only a site that sets SENTRY_DSN imports this.

Pages, sockets and tasks all log their failures, so one log handler covers them. Sentry's own
integrations stay off: they attach requests, SQL, a task's arguments and earlier log lines.
"""

import logging
import re
from importlib.metadata import version
from ipaddress import ip_address

import sentry_sdk
from sentry_sdk.integrations.atexit import AtexitIntegration
from sentry_sdk.integrations.logging import EventHandler
from sentry_sdk.types import Event, Hint

from config.logs import redact, with_route

_FIELDS_SENT = {
    "environment",
    "event_id",
    "exception",
    "level",
    "logger",
    "platform",
    "release",
    "sdk",
    "server_name",
    "timestamp",
}
_LIKE_AN_ADDRESS = re.compile(
    r"\b\d{1,3}(\.\d{1,3}){3}\b|(?<![\w:])[\da-f]*:[\da-f:]*:[\da-f]+\b(\.\d+)*", re.IGNORECASE
)


def log_handler(dsn: str) -> logging.Handler:
    sentry_sdk.init(
        dsn,
        release=f"cluehouse@{version('cluehouse')}",
        default_integrations=False,
        auto_enabling_integrations=False,
        integrations=[AtexitIntegration(lambda pending, timeout: None)],
        auto_session_tracking=False,
        attach_stacktrace=False,
        data_collection={"stack_frame_variables": False},
        in_app_include=["accounts", "config", "daily", "games", "rooms"],
        before_send=_without_secrets,
    )
    handler = EventHandler(logging.ERROR)
    # Any visitor can cause these, as with a wrong Host header, and so use up the site's quota.
    handler.addFilter(lambda record: not record.name.startswith("django.security"))
    return handler


def _without_secrets(event: Event, hint: Hint) -> Event:
    """It lists what is sent, so that a field that a later SDK adds stays at home."""
    record = hint["log_record"]

    def clean(text: str) -> str:
        return _LIKE_AN_ADDRESS.sub(_hide_address, redact(with_route(text, record)))

    for field in event.keys() - _FIELDS_SENT:
        del event[field]  # type: ignore[misc]
    event["logentry"] = {"message": clean(str(record.msg)), "formatted": clean(record.getMessage())}
    for exception in event.get("exception", {}).get("values", []):
        exception["value"] = clean(exception["value"])
    return event


def _hide_address(found: re.Match[str]) -> str:
    try:
        ip_address(found[0])
    except ValueError:
        return found[0]
    return "<address>"
