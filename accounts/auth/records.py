"""allauth notes in the session each time that a password is given, and never forgets one."""

from typing import Any

from allauth.account.authentication import AUTHENTICATION_METHODS_SESSION_KEY
from django.http import HttpRequest

RECORDS_KEPT = 10


def records_trim(request: HttpRequest, **_: Any) -> None:
    """Only the latest decides whether a password must be given again."""
    records = request.session[AUTHENTICATION_METHODS_SESSION_KEY]
    request.session[AUTHENTICATION_METHODS_SESSION_KEY] = records[-RECORDS_KEPT:]
