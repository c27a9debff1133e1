"""The short form of tests/benchmarks/faults.py, which also times the recoveries."""

from operator import attrgetter

import pytest
import redis
from celery import Celery

from tests.stack.faults import suffer
from tests.stack.harness import PreparedEmbedded
from tests.stack.rooms import close_every_tab, redis_channel, spread_room, timeouts
from tests.support.classic import ClassicMatch
from tests.support.site import Site
from tests.support.waiting import wait_until


def first_daphne(installation):
    return installation.daphnes[0]


def assert_unharmed(installation, site, part, how):
    damage = suffer(installation, site, part, how, rooms=2, outage=1)

    assert (damage.lost, damage.unasked) == (0, 0)
    assert set(damage.expiries) == {1}


@pytest.mark.parametrize(
    ("part", "how"),
    [
        pytest.param(first_daphne, "kill", id="daphne"),
        pytest.param(attrgetter("worker"), "kill", id="worker"),
        pytest.param(attrgetter("beat"), "kill", id="beat"),
        pytest.param(attrgetter("redis"), "stop", id="redis"),
        pytest.param(attrgetter("postgres"), "stop", id="postgres"),
    ],
)
def test_games_go_on_unharmed_after_the_loss_of(stack, site, part, how):
    assert_unharmed(stack, site, part(stack), how)


def test_games_go_on_unharmed_after_the_embedded_server_is_killed():
    with PreparedEmbedded() as embedded, Site(embedded.url) as site:
        assert_unharmed(embedded, site, first_daphne(embedded), "kill")


def test_daphnes_subscribe_to_their_rooms_once_redis_is_back(stack, site):
    opened_before = spread_room(stack, site)
    stack.redis.stop()
    opened_during = spread_room(stack, site)

    stack.redis.start()

    with redis.from_url(stack.redis_url) as server:
        for code in (opened_before[0].code, opened_during[0].code):
            group = redis_channel(stack, code)
            wait_until(lambda group=group: server.pubsub_numsub(group)[0][1] == 2)


def test_a_busy_worker_and_beat_outlive_restarts_of_redis(stack):
    for _ in range(3):
        with Celery(broker=stack.redis_url, set_as_current=False) as sender:
            sender.conf.broker_transport_options = {"global_keyprefix": stack.redis_prefix}
            for _ in range(200):
                sender.send_task("rooms.tasks.sweep", ignore_result=True)
        stack.redis.restart()

    with redis.from_url(stack.redis_url) as server:
        wait_until(lambda: not server.llen(f"{stack.redis_prefix}celery"))
    assert (stack.worker.is_running, stack.beat.is_running) == (True, True)


def test_sweeps_do_not_pile_up_while_the_worker_is_down(stack, site):
    sockets = ClassicMatch(site.room(clue_seconds=600)).sockets
    close_every_tab(stack, sockets)
    stack.worker.stop()
    pulse, beats = stack.folder / "cluehouse-beat", set()

    wait_until(lambda: beats.add(pulse.stat().st_mtime_ns) or len(beats) > 10)

    with redis.from_url(stack.redis_url) as server:
        # The worker may have handed one back.
        assert 1 <= server.llen(f"{stack.redis_prefix}rooms") <= 2
    stack.move_deadline(sockets[0].code)
    stack.worker.start()
    wait_until(lambda: timeouts(stack, sockets[0].code))


def test_the_first_page_after_a_restart_of_postgresql_is_served(stack, site):
    visitor = site.visitor()
    code = visitor.create_room()

    stack.postgres.restart()

    assert visitor.get(f"/r/{code}/").status_code == 200
