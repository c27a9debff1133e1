"""Where higher apps plug in to accounts. Each registers from its AppConfig.ready."""

from collections.abc import Callable

from accounts.models import OutgoingMessage, Player

ON_MERGE: list[Callable[[Player, Player], str | None]] = []
"""Called with a guest and the player it is merging into, in the merge's transaction.

The second is an account, or another guest after a device link. The guest is deleted afterwards,
so a handler moves all that is worth keeping. It may return something to tell the player.
"""

ON_DELETE: list[Callable[[Player], None]] = []
"""Called just before a player is deleted, in the same transaction."""

ON_SIGN_OUT: list[Callable[[Player], object]] = []
"""Called once one of a player's sessions has stopped being theirs."""

ON_TAKEOVER: list[Callable[[Player], None]] = []
"""Called when the owner of an address resets the password of an account that never confirmed it.

A stranger may have made the account, so a handler ends any way in that they could have arranged.
"""

IS_STILL_NEWS: list[Callable[[OutgoingMessage], bool]] = []
"""Asked before each try at an alert, which may have waited all night. Any False drops it."""

REWORD: list[Callable[[OutgoingMessage], str]] = []
"""Asked before each try, in the alert's language, for its line as of now. "" leaves it as it is."""
