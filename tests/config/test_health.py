"""An embedded site's health. tests/stack/test_operating.py has production's."""

import resource
from contextlib import contextmanager

import pytest
from django.db import connection

from config.views import health

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def untried(monkeypatch):
    monkeypatch.setattr(health, "disk", health.Disk())


@contextmanager
def read_only():
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA query_only = ON")
        try:
            yield
        finally:
            cursor.execute("PRAGMA query_only = OFF")


@contextmanager
def disk_full():
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def state(client):
    response = client.get("/healthz")
    return response.status_code, response.json()["status"], response.json()["database"]


@pytest.mark.parametrize("fault", [read_only, disk_full])
def test_a_site_that_can_store_nothing_is_down(client, fault):
    assert state(client) == (200, "ok", "ok")
    with fault():
        assert state(client) == (503, "down", "unwritable")
    assert state(client) == (200, "ok", "ok")


def test_asking_again_and_again_makes_few_writes(client, monkeypatch):
    writes = []
    monkeypatch.setattr(health, "monotonic", lambda: 1000)
    monkeypatch.setattr(health, "write_trial", lambda: writes.append(1))

    assert {state(client) for _ in range(30)} == {(200, "ok", "ok")}

    assert len(writes) == health.TRIALS_AT_ONCE
