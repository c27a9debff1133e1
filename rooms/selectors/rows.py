from typing import TypeVar

from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


def one_or_none(rows: QuerySet[M]) -> M | None:
    """Where there can't be two. `first()` sorts, which is slow to compose for wide rows."""
    return next(iter(rows), None)
