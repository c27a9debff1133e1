"""What a site's keys and channels in Redis begin with, so that sites can share a Redis.

Pub/sub ignores Redis's database numbers. A restored copy has the original's rows and perhaps its
settings, and one site's processes may reach its database by different addresses. So PostgreSQL is
asked which database it is. A replica gives the same answer, and a restored copy does not.
"""

from functools import cache
from hashlib import sha256
from urllib.parse import urlsplit

import psycopg
import redis
from django.db import DEFAULT_DB_ALIAS, connections
from django.utils.functional import lazy

_WHICH_DATABASE = (
    "SELECT system_identifier, current_database(), current_schema() FROM pg_control_system()"
)


@cache
def _prefix(site_host: str, redis_url: str) -> str:
    try:
        # Not from the pool: the first to ask may be the event loop, or beat.
        how = connections[DEFAULT_DB_ALIAS].get_connection_params()
        with psycopg.connect(**how, autocommit=True) as database:
            which = database.execute(_WHICH_DATABASE).fetchone()
    except psycopg.Error as error:
        # Everything that uses Redis already rides out an outage of it.
        raise redis.ConnectionError(f"PostgreSQL has not identified the site: {error}") from None
    # These two tell a clone of PostgreSQL's whole disk from the original.
    place = site_host, int(urlsplit(redis_url).path.strip("/") or 0)
    return f"cluehouse-{sha256(repr((which, place)).encode()).hexdigest()[:12]}:"


# Asked at its first use, so that a process can start while PostgreSQL is away.
redis_prefix = lazy(_prefix, str)
