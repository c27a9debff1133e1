"""What backing up and restoring ask of a database."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from django.db.migrations.loader import MigrationLoader

Migrations = list[tuple[str, str]]


class Database(Protocol):
    name: str

    def applied_migrations(self) -> Migrations:
        """Empty if no site has been set up here."""

    def set_up_at(self) -> str:
        """When its first migration ran, which tells one site from another. A restore keeps it."""

    def copy_out(self, folder: Path) -> Migrations:
        """Write the database as it is at one moment, and return that moment's migrations."""

    def check_copy(self, folder: Path, migrations: Migrations) -> None:
        """Refuse a copy that lacks something."""

    def held(self) -> AbstractContextManager[None]:
        """Refuse if the site is running, and keep it out until the block ends."""

    def copy_in(self, folder: Path, migrations: Migrations) -> None:
        """Replace everything, or nothing. It must be held.

        No id is given out again, because a signed link from after the backup names its player
        by one, and would let its holder in as whoever had that id next.
        """


def are_known(migrations: Migrations) -> bool:
    return set(migrations) <= set(MigrationLoader(None).graph.nodes)


def tables_after(migrations: Iterable[tuple[str, str]]) -> set[str]:
    """The site's own tables. The operator may keep others beside them."""
    graph = MigrationLoader(None).graph
    state = graph.make_state([each for each in migrations if each in graph])
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table for model in models} | {"django_migrations"}
