import gc
import os
import shutil
import threading
from collections import defaultdict
from concurrent.futures import Future
from pathlib import Path
from random import Random

import pytest
from django.conf import settings
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection

from tests.support.clock import Clock
from tests.support.prepared import MIGRATIONS, STATIC_FILES, prepared
from tests.support.pseudo_language import pseudo_catalogues, pseudo_language  # noqa: F401
from tests.support.push import push  # noqa: F401
from tests.support.site import Site
from tests.support.waiting import PATIENCE, wait_until

TESTS = Path(__file__).parent


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out slow tests, and those that need a server, a browser or the bots' model",
    )


def pytest_xdist_auto_num_workers(config):
    """Tests of the browser and the stack spend much of their time waiting."""
    return os.cpu_count() + (not config.getoption("quick"))


def pytest_ignore_collect(collection_path, config):
    is_slow = collection_path in (TESTS / "browser", TESTS / "stack")
    return True if is_slow and config.getoption("quick") else None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        left_out = set(_slow_among(items))
        config.hook.pytest_deselected(items=[each for each in items if each in left_out])
        items[:] = [each for each in items if each not in left_out]


def _slow_among(tests):
    sweeps = defaultdict(list)
    for test in tests:
        if "model" in test.fixturenames or _needs_transactions(test):
            yield test
        elif marker := test.get_closest_marker("slow"):
            sweeps[test.parent, test.originalname, marker.kwargs.get("sample", 0)].append(test)
        elif "site" in test.fixturenames:
            sweeps[test.parent, test.originalname, 1].append(test)
    for (*_, sample), cases in sweeps.items():
        kept = {cases[number * len(cases) // sample] for number in range(sample)}
        yield from (case for case in cases if case not in kept)


def pytest_collection_finish():
    # As the server does. Otherwise the collector keeps walking the modules and the word data.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nIn CI a skipped test is a failure.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def clock(monkeypatch):
    """The site's time, which stands still until the test moves it."""
    clock = Clock()
    monkeypatch.setattr("django.utils.timezone.now", clock.now)
    return clock


@pytest.fixture
def seeded(monkeypatch, request):
    """The same deals, shuffles and bots' whims on every run. SEED=anything gives others."""
    seed = os.environ.get("SEED", "") + request.node.nodeid
    rng = Random(seed)
    monkeypatch.setattr("rooms.services.matches.SystemRandom", lambda: rng)
    monkeypatch.setattr("rooms.services.seating.SystemRandom", lambda: rng)
    for module in ("latecomers", "rounds", "tables"):
        monkeypatch.setattr(f"rooms.events.{module}.SystemRandom", lambda: rng)
    # How often a bot thinks about one position depends on timing, so each thought starts afresh.
    monkeypatch.setattr("rooms.bots.brain.SystemRandom", lambda: Random(seed))


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """A copy of a migrated database, in this run's own data folder."""
    database = settings.DATABASES["default"]["NAME"]

    def migrate():
        with django_db_blocker.unblock():
            call_command("migrate", interactive=False, verbosity=0)
            connection.close()
        return database

    shutil.copy(prepared("database", MIGRATIONS, migrate), database)


@pytest.fixture(scope="session")
def static_files():
    def collect():
        call_command("collectstatic", interactive=False, verbosity=0)
        return settings.STATIC_ROOT

    settings.STATIC_ROOT.symlink_to(prepared("static", STATIC_FILES, collect))


@pytest.fixture(scope="session")
def server_address(django_db_setup, django_db_blocker, static_files):
    """Daphne on a thread of this process, so that tests can reach its clock and database."""
    from config.server.site_server import SiteServer, loop

    port = Future()
    server = SiteServer("127.0.0.1", 0, port.set_result, handle_signals=False)
    # Its sweep goes on between tests.
    django_db_blocker.unblock()
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    yield f"127.0.0.1:{port.result(timeout=PATIENCE)}"
    loop.call_soon_threadsafe(server.stop)
    thread.join(PATIENCE)


@pytest.fixture
def site(request, db, static_files, clock, seeded):
    """In this thread and the test's transaction, unless the test needs real transactions."""
    from tests.support.in_process import InProcessSite

    if _needs_transactions(request.node):
        yield request.getfixturevalue("live_site")
        return
    with InProcessSite() as site:
        yield site


def _needs_transactions(test):
    marker = test.get_closest_marker("django_db")
    return "transactional_db" in test.fixturenames or (marker and marker.kwargs.get("transaction"))


@pytest.fixture
def live_site(server_address, transactional_db, clock, seeded):
    """For what is about real sockets, the server, or several threads at once."""
    from rooms.live.hub import hub

    cache.clear()
    with Site(f"http://{server_address}") as site:
        yield site
    wait_until(lambda: not hub.feeds)


@pytest.fixture(scope="session")
def model():
    """The bots' model, fetched before the test so that no wait has to allow for a download."""
    from games.bots.embedding import has_runtime, load

    if not has_runtime():
        pytest.skip("ONNX Runtime has no wheel for this machine.")
    return load()


@pytest.fixture(autouse=True)
def bots_can_be_seated(monkeypatch):
    """Even where ONNX Runtime is missing. A test in which they think asks for `model`."""
    monkeypatch.setattr("games.bots.players.has_runtime", lambda: True)


@pytest.fixture
def first_use(monkeypatch):
    """The site as it is before any bot has asked for the model."""
    from rooms.bots.model import BackgroundModel

    monkeypatch.setattr("rooms.bots.brain.model", BackgroundModel())
