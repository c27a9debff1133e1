"""Secrets here are made as the tests run, because an event quotes the source around a failure."""

import json
import logging
import os
import secrets
import subprocess
import sys

import pytest
import sentry_sdk

from config.sentry import log_handler
from config.settings.deployment import read_sentry_dsn
from rooms import tasks
from rooms.codes import new_code
from tests.support.sentry import Sentry
from tests.support.waiting import PATIENCE, wait_until


@pytest.fixture
def sentry(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Sentry() as sentry:
        handler = log_handler(sentry.dsn)
        logging.root.addHandler(handler)
        yield sentry
        logging.root.removeHandler(handler)
        sentry_sdk.get_client().close()
        sentry_sdk.get_global_scope().set_client(None)


def failure_in(sentry):
    wait_until(lambda: sentry.events)
    (event,) = sentry.events
    exception = event["exception"]["values"][-1]
    frames = exception["stacktrace"]["frames"]
    assert not any("vars" in frame for frame in frames)
    return event["logentry"]["formatted"], exception["value"], frames[-1]["function"]


@pytest.mark.slow
def test_a_page_that_fails_is_reported_without_its_request(sentry, live_site, monkeypatch):
    def fail(*arguments, **options):
        raise RuntimeError(f"No room like {code}")

    asha, ben = live_site.visitor(), live_site.visitor()
    code, typed = ben.create_room(), secrets.token_hex(8)
    monkeypatch.setattr("rooms.views.access.player_ensure", fail)

    assert asha.post(f"/r/{code}/?from={typed}", nickname=typed).status_code == 500

    message = "Internal Server Error: /r/<str:code>/"
    assert failure_in(sentry) == (message, "No room like <code>", "fail")
    assert not any(map(sentry.was_sent, [code, typed, *asha.http.cookies.values()]))


@pytest.mark.slow
def test_a_socket_that_fails_is_reported_without_its_frame(sentry, live_site, monkeypatch):
    def fail(text, *rules):
        raise RuntimeError("No chat")

    (asha,), typed = live_site.room(1), secrets.token_hex(8)
    monkeypatch.setattr("rooms.services.chat.Allowance", fail)

    asha.send("chat", text=typed)

    assert failure_in(sentry)[1:] == ("No chat", "fail")
    assert not any(map(sentry.was_sent, [asha.code, typed, *asha.visitor.http.cookies.values()]))


def test_a_task_that_fails_is_reported_without_its_arguments(sentry, monkeypatch):
    def fail(room_id):
        raise RuntimeError("No turn")

    argument = secrets.token_hex(8)
    monkeypatch.setattr("rooms.services.schedule.room_advance", fail)

    tasks.room_advance.apply([argument], throw=False)

    message, *exception = failure_in(sentry)
    assert (tasks.room_advance.name in message, exception) == (True, ["No turn", "fail"])
    assert not sentry.was_sent(argument)


def test_a_message_and_every_cause_lose_their_secrets(sentry):
    told = {
        new_code(): "<code>",
        "asha@example.org": "<e-mail>",
        "/m/Ab3_x-9QrStUv0Ly/": "/m/<token>",
        "203.0.113.7:443": "<address>:443",
        "[2001:db8::7]": "[<address>]",
        "::ffff:203.0.113.7": "<address>",
        "12:30:45": "12:30:45",
    }
    error = RuntimeError(" ".join(told))
    error.__cause__ = ValueError(" ".join(told))

    logging.getLogger("rooms").error("%s", error, exc_info=error)

    wait_until(lambda: sentry.events)
    (event,) = sentry.events
    texts = [each["value"] for each in event["exception"]["values"]]
    assert [*texts, event["logentry"]["formatted"]] == [" ".join(told.values())] * 3
    assert not sentry.was_sent("asha")


def test_warnings_and_what_any_visitor_can_cause_are_only_logged(sentry):
    logging.getLogger("rooms").warning("Slow")
    logging.getLogger("django.security.DisallowedHost").error("Wrong host")
    logging.getLogger("rooms").error("Broken")

    sentry_sdk.flush(PATIENCE)
    assert [event["logentry"]["formatted"] for event in sentry.events] == ["Broken"]


@pytest.mark.parametrize(
    "dsn", ["hunter2", "https://host/1", "https://hunter2@host/", "ftp://k@h/1"]
)
def test_a_broken_dsn_stops_the_start_and_is_not_repeated(dsn):
    with pytest.raises(SystemExit, match="SENTRY_DSN must be like") as stop:
        read_sentry_dsn({"SENTRY_DSN": dsn})
    assert "hunter2" not in str(stop.value)


@pytest.mark.slow
@pytest.mark.parametrize("is_set", [False, True])
def test_the_setting_alone_decides_whether_sentry_is_imported(is_set):
    script = """if True:
        import json, logging, sys, django
        django.setup()
        import config.urls
        logging.getLogger("rooms").error("Broken")
        print(json.dumps("sentry_sdk" in sys.modules))
    """
    with Sentry() as sentry:
        environment = {
            "CLUEHOUSE_DATA_DIR": os.environ["CLUEHOUSE_DATA_DIR"],
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "SENTRY_DSN": sentry.dsn if is_set else "",
        }
        printed = subprocess.check_output([sys.executable, "-c", script], env=environment)

    assert (json.loads(printed), len(sentry.events)) == (is_set, is_set)
