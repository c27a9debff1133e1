"""Log formats that leave secrets out. A room's code is one: whoever reads it can walk in."""

import logging
import re
from datetime import UTC, datetime

import msgspec
from django.http import HttpRequest

from rooms.codes import ALPHABET, CODE_LENGTH, SECRET_LENGTH

_HALF_A_CODE = f"[{ALPHABET}]{{{CODE_LENGTH // 2}}}"
_BEFORE_A_SLUG = "/challenges/|/lists/|/daily/result/"
_SECRETS = [
    (re.compile(r"(?<=://)[^/\s]+@"), "<credentials>@"),
    (re.compile(r"[\w.+-]{1,64}@[\w-]+\.[\w.-]+"), "<e-mail>"),
    (re.compile("%2F", re.IGNORECASE), "/"),  # So that the rest find an address in a query.
    (re.compile(rf"\b{_HALF_A_CODE}-?{_HALF_A_CODE}\b", re.IGNORECASE), "<code>"),
    (re.compile(rf"\b[{ALPHABET}]{{{SECRET_LENGTH}}}\b", re.IGNORECASE), "<code>"),
    (re.compile(r"(/m/|/accounts/[\w-]+/)(?![\w/]+\.py\b)[^\s'\"]+"), r"\1<token>"),
    (re.compile(rf"({_BEFORE_A_SLUG})[\w-]{{16}}(?![\w-]|\.py)"), r"\1<token>"),
    # PostgreSQL quotes the row that it refuses, and a match's row holds the key.
    (re.compile(r"^(DETAIL|CONTEXT|LINE \d+):.*", re.MULTILINE), r"\1: <data>"),
]


def redact(text: str) -> str:
    for secret, stand_in in _SECRETS:
        text = secret.sub(stand_in, text)
    return text


def with_route(text: str, record: logging.LogRecord) -> str:
    """With a request's path, which may hold any kind of token, replaced by its route."""
    request = getattr(record, "request", None)
    if isinstance(request, HttpRequest) and request.path != "/":
        route = request.resolver_match.route if request.resolver_match else "<path>"
        return text.replace(request.path, f"/{route}")
    return text


class TextFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return with_route(record.getMessage(), record)

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


class JsonFormatter(logging.Formatter):
    """One object a line. It lists its fields, because Celery's extras hold a task's arguments."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname,
            "logger": record.name,
            "message": redact(with_route(record.getMessage(), record)),
        }
        if status := getattr(record, "status_code", None):
            entry["status"] = status
        if record.exc_info:
            entry["exception"] = redact(self.formatException(record.exc_info))
        return msgspec.json.encode(entry).decode()
