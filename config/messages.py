"""Where Django keeps the notices that wait for a visitor's next page."""

from typing import Any

from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.fallback import FallbackStorage

MAX_UNREAD = 10


class LatestMessages(FallbackStorage):
    """A script that posts forms and loads no page would otherwise fill its session with them."""

    def _store(self, messages: list[Message], *args: Any, **kwargs: Any) -> Any:
        return super()._store(messages[-MAX_UNREAD:], *args, **kwargs)  # type: ignore[misc]
