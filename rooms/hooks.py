"""Where other modules and apps plug in to rooms. Each registers from its AppConfig.ready."""

from collections.abc import Callable
from dataclasses import dataclass, field

from games.phrases import as_phrase
from games.rules.engine import Json
from rooms.locked_room import LockedRoom
from rooms.models import Match, Member


@dataclass(frozen=True)
class BotTurn:
    """What a bot is given to think about."""

    match: Match
    bot: Member
    view: Json
    has_human_teammate: bool  # A person on its team can guess too.


class BotDelayed(Exception):
    """A brain can't think yet. The players are told why, and it is asked again soon."""

    def __init__(self, reason: str = "") -> None:
        super().__init__(reason)
        self.reason = as_phrase(reason)


Brain = Callable[[BotTurn], Json | None]
"""Returns a bot's next action, or None. It runs outside the room's lock."""

BRAINS: dict[str, Brain] = {}
"""By `Member.bot`."""

AFTER_MATCH: list[Callable[[LockedRoom, Match], None]] = []
"""Called under the room's lock when a match is finished or abandoned."""

ON_WAKE: dict[str, Callable[[LockedRoom], None]] = {}
"""By `Room.kind`. The sweep calls it under the room's lock, once `Room.wakes_at` has passed."""

BEFORE_SAVE: dict[str, Callable[[LockedRoom], None]] = {}
"""By `Room.kind`. Called under the lock, after any change to the room's members or settings."""

AFTER_PLAY: dict[str, Callable[[LockedRoom], None]] = {}
"""By `Room.kind`. Called under the lock, after any change to the match, a move included."""

BEFORE_TIMEOUT: dict[str, Callable[[LockedRoom], None]] = {}
"""By `Room.kind`. Called under the lock, while the turn that has run out is still the match's."""


@dataclass
class Views:
    """The `room` and `you` parts of a snapshot, before they are encoded."""

    room: Json
    you: dict[Member, Json]  # By each device's owner.
    # In a crowd, some owners get a shorter `room`: fields that they share, and some of their own.
    brief_room: Json | None = None
    own_rooms: dict[Member, Json] = field(default_factory=dict)


AMEND_VIEWS: dict[str, Callable[[LockedRoom, Views], None]] = {}
"""By `Room.kind`. It adds what is particular to that kind."""
