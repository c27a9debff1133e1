"""What an operator sees and does: health, metrics, logs, clean-up and backups."""

import json
import os
import shlex
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.stack.harness import SERVICES, program
from tests.stack.rooms import close_every_tab, reconnect, timeouts
from tests.support.classic import ClassicMatch
from tests.support.packs import use_words
from tests.support.waiting import wait_until


def metric(process, name):
    text = httpx.get(process.metrics_url, trust_env=False).text
    samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
    return sum(sample.value for sample in samples if sample.name == name)


def unwatched_timed_room(stack, site):
    sockets = ClassicMatch(site.room(clue_seconds=600)).sockets
    for socket in sockets:
        socket.close()
    wait_until(lambda: not metric(stack.daphnes[0], "cluehouse_rooms"))
    return sockets[0].code


def test_health_tells_which_server_is_down(stack, site):
    monitor = site.visitor()

    def health():
        response = monitor.get("/healthz")
        return response.status_code, response.json()["database"], response.json()["redis"]

    assert health() == (200, "ok", "ok")
    stack.redis.stop()
    assert health() == (200, "ok", "down")
    stack.postgres.stop()
    assert health() == (503, "down", "down")
    stack.start()
    wait_until(lambda: health() == (200, "ok", "ok"))


def test_health_and_metrics_tell_of_a_late_timer(stack, site):
    code = unwatched_timed_room(stack, site)
    lateness = metric(stack.worker, "cluehouse_timer_lateness_seconds_sum")
    stack.beat.stop()

    stack.move_deadline(code, seconds=-60)

    report = site.visitor().get("/healthz").json()
    assert report["status"] == "degraded"
    assert report["oldest_overdue_seconds"] >= 60
    stack.beat.start()
    wait_until(lambda: timeouts(stack, code))
    assert site.visitor().get("/healthz").json()["status"] == "ok"
    assert metric(stack.worker, "cluehouse_timer_lateness_seconds_sum") >= lateness + 60


def test_metrics_count_sockets_moves_and_refusals_and_are_not_public(stack, site):
    daphne = stack.daphnes[0]
    wait_until(lambda: not metric(daphne, "cluehouse_sockets"))
    match = ClassicMatch(site.room())
    counters = ["moves_total", "refusals_total", "command_seconds_count"]
    before = [metric(daphne, f"cluehouse_{name}") for name in counters]

    match.give_clue()
    match.spymaster.try_move("pick", card=0)

    assert [metric(daphne, f"cluehouse_{name}") - 1 for name in counters] == before
    assert metric(daphne, "cluehouse_sockets") == 4
    assert site.visitor().get("/metrics").status_code == 404


def test_a_failed_page_is_logged_as_json_without_its_rooms_code(stack, site):
    code = site.visitor().create_room()
    stack.query("UPDATE rooms_room SET game = 'no such game' WHERE code = %s", code)

    assert site.visitor().get(f"/r/{code}/").status_code == 500

    log = stack.daphnes[0].log
    [entry] = [json.loads(line) for line in log.splitlines() if "no such game" in line]
    assert entry["message"] == "Internal Server Error: /r/<str:code>/"
    assert code not in log


def test_91_idle_days_cost_a_played_room_nothing_and_an_unplayed_one_its_life(stack, site):
    played, [unplayed] = site.room(series_target=2), site.room(1)
    use_words(played[0], [f"WORD{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"])
    ClassicMatch(played).win("indigo")
    before = played[0].sync().room
    close_every_tab(stack, played)
    close_every_tab(stack, [unplayed])
    stack.query("UPDATE rooms_room SET used_at = used_at - interval '91 days'")

    stack.run_task("rooms.tasks.clean_up")

    wait_until(lambda: "Clean-up deleted" in stack.worker.log)
    assert unplayed.visitor.get(f"/r/{unplayed.code}/").status_code == 404
    back = reconnect(stack, played)[0]
    back.until(lambda: back.room == before)


@pytest.mark.parametrize("service", ["web", "worker", "beat"])
def test_composes_health_check_passes_for(stack, service):
    """With this stack's address and folder in place of the container's."""
    kind, *words = SERVICES[service]["healthcheck"]["test"]
    script = shlex.join(words) if kind == "CMD" else words[0].replace("$$", "$")
    script = script.replace("http://127.0.0.1:8000", stack.url).replace("/tmp", str(stack.folder))
    path = os.pathsep.join([str(Path(program("celery")).parent), os.defpath])

    stack.run(script, shell=True, env={**stack.environment, "PATH": path, "no_proxy": "*"})
