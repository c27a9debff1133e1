"""The operator's pages. Each lists the fields that it shows, so that no secret can drift in.

Matches, moves and chat have no page. Rows change only through actions, which take rooms' locks.
"""

from rooms.admin import reports, rooms

__all__ = ["reports", "rooms"]
