"""Sites that share a Redis share nothing in it."""

import pytest
import redis

from tests.stack.harness import Stack, program
from tests.stack.pooler import pooled
from tests.stack.processes import START_PATIENCE
from tests.stack.rooms import redis_channel
from tests.support.waiting import wait_until

PRINT_PREFIX = "from django.conf import settings; print(settings.REDIS_PREFIX)"


class Copy(Stack):
    """Restored on a server of its own, with the original's address, key and Redis."""

    def __init__(self, original, redis_url):
        self._backup = original.folder / "copy.backup"
        original.manage("backup", self._backup)
        same = {name: original.environment[name] for name in ("SITE_URL", "SECRET_KEY")}
        super().__init__(daphnes=1, REDIS_URL=redis_url, **same)

    def restore(self):
        self.manage("restore", self._backup, "--no-input")


def shell(stack, script, **environment):
    command = [program("cluehouse"), "shell", "--no-imports", "--command", script]
    return stack.run(command, env={**stack.environment, **environment}).strip()


@pytest.mark.parametrize("number", [0, 1], ids=["same number", "another number"])
def test_a_restored_copy_neither_hears_the_original_nor_takes_its_work(stack, site, number):
    [host] = site.room(1)
    with Copy(stack, f"{stack.redis_url[:-1]}{number}") as copy:
        twin = host.visitor.connect(host.code, url=copy.url)
        across = host.visitor.connect(host.code, url=stack.daphnes[1].url)

        for name in ("One", "Two", "Secret"):
            host.do("name_room", name=name)
        across.until(lambda: across.room["name"] == "Secret")
        assert twin.sync().room["name"] == ""
        twin.do("name_room", name="Copy")
        assert across.sync().room["name"] == "Secret"

        ping = [program("celery"), "--app", "config", "inspect", "ping", "--timeout", "3"]
        assert copy.run(ping).count("pong") == 1
        shell(stack, "from django.core.cache import cache; cache.set('count', 1)")
        assert (
            shell(copy, "from django.core.cache import cache; print(cache.get('count'))") == "None"
        )


def test_every_key_and_channel_begins_with_a_sites_prefix(stack, site):
    site.room(1)

    with redis.from_url(stack.redis_url, decode_responses=True) as server:
        names = [*server.keys(), *server.pubsub_channels()]

    assert {"celery", "rooms"} <= {name.rpartition("binding.")[2] for name in names}
    assert [name for name in names if not name.startswith("cluehouse-")] == []


def test_a_site_that_starts_before_postgresql_finds_its_prefix_later(stack, site):
    stack.worker.stop()  # First, or it would wait for its tasks, and they for the database.
    stack.postgres.stop()
    stack.daphnes[0].restart()
    stack.worker.launch()
    wait_until(lambda: "has not identified the site" in stack.worker.log, START_PATIENCE)
    assert site.visitor().get("/healthz").status_code == 503

    stack.start()

    wait_until(lambda: site.visitor().get("/healthz").json()["status"] == "ok")
    assert redis_channel(stack, site.room(1)[0].code).startswith(stack.redis_prefix.encode())


def test_a_process_behind_a_pooler_belongs_to_the_same_site(stack):
    with pooled(stack) as url:
        assert shell(stack, PRINT_PREFIX, DATABASE_URL=url) == stack.redis_prefix


def test_another_database_of_the_same_server_is_another_site(stack):
    stack.query("CREATE ROLE neighbour LOGIN")
    url = stack.create_database("neighbour").replace("cluehouse@", "neighbour@")

    assert shell(stack, PRINT_PREFIX, DATABASE_URL=url) != stack.redis_prefix


def test_a_clone_of_the_whole_server_is_another_site_at_another_address(stack):
    assert shell(stack, PRINT_PREFIX, SITE_URL="http://localhost") != stack.redis_prefix
