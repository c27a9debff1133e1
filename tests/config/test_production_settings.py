"""Production's settings, as a process of its own reads them. None of this connects anywhere."""

import json
import os
import re
import secrets
import subprocess
import sys

import pytest

from config.settings.deployment import read_deployment

PUBLIC = {
    "DATABASE_URL": "postgres://cluehouse:hunter2@127.0.0.1:1/cluehouse",
    "REDIS_URL": "redis://127.0.0.1:1/0",
    "SECRET_KEY": secrets.token_hex(32),
    "SITE_URL": "https://play.example.org",
    "EMAIL_URL": "smtp+tls://mailer:hunter2@127.0.0.1:1",
    "TRUSTED_PROXY_COUNT": "1",
}


def cluehouse(*arguments, **settings):
    return subprocess.run(
        [sys.executable, "-c", "from config.cli import main; main()", *arguments],
        env={"CLUEHOUSE_DATA_DIR": os.environ["CLUEHOUSE_DATA_DIR"], **settings},
        capture_output=True,
        text=True,
    )


def names_in(message):
    return set(re.findall(r"^  - (\w+)", message, re.MULTILINE))


@pytest.mark.slow
def test_the_deployment_check_is_clean():
    done = cluehouse("check", "--deploy", "--fail-level=WARNING", **PUBLIC)

    assert "no issues (2 silenced)" in done.stdout, done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chosen", "header"),
    [
        ({}, "max-age=31536000"),
        (
            {"HSTS_INCLUDE_SUBDOMAINS": "true", "HSTS_PRELOAD": "true"},
            "max-age=31536000; includeSubDomains; preload",
        ),
    ],
)
def test_hsts_binds_other_hosts_only_if_the_operator_says_so(chosen, header):
    script = (
        "from django.http import HttpResponse; from django.test import RequestFactory;"
        "from django.middleware.security import SecurityMiddleware as Security;"
        "page = Security(lambda _: HttpResponse())(RequestFactory().get('/', secure=True));"
        "print(page['Strict-Transport-Security'])"
    )

    done = cluehouse("shell", "--no-imports", "--command", script, **PUBLIC, **chosen)

    assert done.stdout.strip() == header, done.stderr


@pytest.mark.slow
def test_one_start_names_every_missing_or_unsafe_setting():
    done = cluehouse("serve", REDIS_URL=PUBLIC["REDIS_URL"], CLUEHOUSE_DEBUG="1")

    assert done.returncode == 1
    assert names_in(done.stderr) == PUBLIC.keys() - {"REDIS_URL"} | {"CLUEHOUSE_DEBUG"}
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "sqlite:///hunter2"),
        ("DATABASE_URL", "postgres://cluehouse:hunter2/#@127.0.0.1/cluehouse"),
        ("REDIS_URL", "127.0.0.1:1"),
        ("SECRET_KEY", "hunter2"),
        ("SECRET_KEY_FALLBACKS", "hunter2"),
        ("SECRET_KEY", "ab" * 40),
        ("SITE_URL", "http://play.example.org"),
        ("SITE_URL", "https://*.example.org"),
        ("SITE_URL", "https://example.org/games/"),
        ("SITE_URL", "example.org:443"),
        ("SITE_URL", "https://example.org//"),
        ("SITE_URL", "https://example.org/?from=mail"),
        ("SITE_URL", "https://me:hunter2@example.org"),
        ("SITE_URL", "https://bücher.example"),
        ("DATABASE_URL", "postgres://cluehouse:hunter2@127.0.0.1/"),
        ("REDIS_URL", "redis://127.0.0.1:1/first"),
        ("EMAIL_URL", "smtp+ssl://"),
        ("EMAIL_URL", "hunter2"),
        ("DEFAULT_FROM_EMAIL", "Nobody"),
        ("TRUSTED_PROXY_COUNT", "00"),
        ("SOCKET_DATABASE_THREADS", "many"),
    ],
)
def test_a_bad_setting_is_named_but_not_repeated(name, value):
    with pytest.raises(SystemExit) as stop:
        read_deployment({**PUBLIC, name: value}, debug=False)

    assert names_in(stop.value.code) == {name}
    assert value not in stop.value.code


@pytest.mark.parametrize("typed", ["https://play.example.org/", "HTTPS://Play.Example.org:443"])
def test_the_sites_address_is_put_as_a_browser_would(typed):
    deployment = read_deployment({**PUBLIC, "SITE_URL": typed}, debug=False)

    assert deployment.site_url == "https://play.example.org"


@pytest.mark.slow
def test_celery_checks_the_certificate_of_a_redis_over_tls():
    script = (
        "from config.celery import app; options = app.connection_for_write().ssl;"
        "print(options['ssl_cert_reqs'].name)"
    )
    environment = {**PUBLIC, "REDIS_URL": "rediss://127.0.0.1:1/0"}

    done = cluehouse("shell", "--no-imports", "--command", script, **environment)

    assert done.stdout.strip() == "CERT_REQUIRED", done.stderr


@pytest.mark.slow
def test_no_slow_task_can_take_the_threads_that_play_needs():
    """Only a periodic task is held to one thread, so store slow work for one of those to find."""
    script = (
        "import json; from config.celery import app; app.loader.import_default_modules();"
        "entries = app.conf.beat_schedule.values();"
        "queues = {each['task']: each.get('options', {}).get('queue') for each in entries};"
        "print(json.dumps([list(app.tasks), queues, app.conf.task_routes,"
        " app.conf.worker_concurrency]))"
    )
    done = cluehouse("shell", "--no-imports", "--command", script, **PUBLIC)
    tasks, periodic, routes, threads = json.loads(done.stdout)

    queues = periodic | {task: route["queue"] for task, route in routes.items()}
    play = {task for task, queue in queues.items() if queue == "rooms"}
    unbounded = {task for task in tasks if not task.startswith("celery.")} - play - set(periodic)
    assert play == {"rooms.tasks.sweep", "rooms.tasks.room_advance"}
    assert unbounded == set()
    assert threads >= len(periodic) + 2


def test_plain_http_on_loopback_needs_no_mail_server_or_proxy():
    needed = {name: PUBLIC[name] for name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY")}

    deployment = read_deployment({**needed, "SITE_URL": "http://localhost:8000/"}, debug=False)

    assert (deployment.site_url, deployment.trusted_proxy_count) == ("http://localhost:8000", 0)


@pytest.mark.slow
def test_a_provider_is_offered_once_both_of_its_keys_are_set():
    keys = {"GOOGLE_CLIENT_ID": "a", "GOOGLE_CLIENT_SECRET": "b", "DISCORD_CLIENT_ID": "c"}
    script = (
        "from django.conf import settings; from django.urls import reverse;"
        "print(reverse('google_callback'), *settings.SOCIALACCOUNT_PROVIDERS,"
        " *settings.CONTENT_SECURITY_POLICY['DIRECTIVES']['form-action'])"
    )

    done = cluehouse("shell", "--no-imports", "--command", script, **PUBLIC, **keys)

    assert done.stdout.split() == [
        "/accounts/google/login/callback/",
        "google",
        "'self'",
        "https://accounts.google.com",
    ], done.stderr
