"""Writing the rows of a room in play, in as few round trips as can be."""

from contextlib import AbstractContextManager

from django.db.models import Model

from accounts.lookups import KEY, Lookup, Row, rows_read
from accounts.statements import Held, Statement
from accounts.writes import inserting, updating

__all__ = ["KEY", "Lookup", "Row", "Statement", "Writes", "rows_read"]  # As released.


class Writes:
    """Writes that are held back to be sent together."""

    def __init__(self) -> None:
        self._held = Held()

    def update(self, row: Model, *names: str) -> None:
        """As `row.save(update_fields=names)`."""
        self._held.append(updating(row, names))

    def insert(self, row: Model) -> None:
        """The row does not learn its key."""
        self._held.append(inserting(row))

    def held_back(self, *, ends_transaction: bool = False) -> AbstractContextManager[None]:
        """Until the block ends without an error, or until any other query could see them."""
        return self._held.back(ends_transaction=ends_transaction)
