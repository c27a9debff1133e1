"""Play and limits through the TLS proxy, which shares visitors between two Daphnes."""

import re
import time

import pytest
from django.conf import settings

from rooms.live.protocol import Close
from tests.stack.harness import missing_servers, program
from tests.stack.proxy import ProxiedStack, PublicSite
from tests.stack.rooms import SpreadSocket
from tests.support.accounts import second_device, sign_up
from tests.support.classic import ClassicMatch


@pytest.fixture(scope="module")
def stack():
    if missing_servers() or not program("caddy"):
        pytest.skip("The proxy's tests need PostgreSQL, Redis and Caddy installed.")
    with ProxiedStack() as stack:
        yield stack


@pytest.fixture
def site(stack, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(stack.root_certificate))
    with PublicSite(stack.public_url) as site:
        yield site


def test_a_game_is_played_and_an_account_made_over_tls(stack, site):
    sockets = [SpreadSocket(stack, site, each.visitor, each.code) for each in site.room()]
    ClassicMatch(sockets).win("crimson")

    laptop = second_device(sign_up(sockets[0].visitor))

    assert laptop.connect(sockets[0].code).match["outcome"]["team"] == "crimson"
    assert all(cookie.secure for cookie in laptop.http.cookies.jar)
    assert "max-age" in laptop.get("/").headers["Strict-Transport-Security"]


def wrong_codes_allowed(visitor):
    """Each try claims to come from somewhere new."""
    for tries in range(1000):
        claim = {"X-Forwarded-For": f"192.0.2.{tries % 250}"}
        if visitor.http.get("/r/B/", headers=claim).status_code == 429:
            break
    return tries


def test_wrong_codes_are_counted_once_for_all_daphnes_by_the_true_address(site):
    most, seconds = settings.RATE_LIMITS["wrong room codes"]
    for address in ("127.0.0.2", "127.0.0.3"):  # The second, if the first straddles two windows.
        window = time.time() // seconds
        allowed = wrong_codes_allowed(site.visitor(address=address))
        neighbour = site.visitor(address="127.0.0.4").get("/r/B/")
        if time.time() // seconds == window:
            break

    assert (allowed, neighbour.status_code) == (most, 404)


def test_a_players_sockets_are_counted_once_for_all_daphnes(stack, site):
    visitor = site.visitor()
    code = visitor.create_room()
    for number in range(settings.SOCKETS_A_PLAYER):
        visitor.connect(code, url=stack.daphnes[number % 2].url)

    assert visitor.open_socket(code).close_code() == Close.TOO_MANY


def test_a_huge_body_is_refused(site):
    body = b"x" * (settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)

    assert site.visitor().http.post("/new/", content=body).status_code == 413


def test_static_files_come_from_the_proxy_compressed_and_are_kept_for_good(stack, site):
    visitor = site.visitor()
    named = re.findall(r'"(/static/[^"]+\.(?:css|js))"', visitor.get("/").text)
    for daphne in stack.daphnes:
        daphne.kill()

    answers = [visitor.get(address).raise_for_status() for address in named]
    by_plain_name = visitor.get("/static/pictures/icon-192.png").raise_for_status()

    stack.start()
    largest = max(answers, key=lambda answer: len(answer.content))
    assert largest.headers["Content-Encoding"] in ("gzip", "br")
    assert "Accept-Encoding" in largest.headers["Vary"]
    assert all("immutable" in answer.headers["Cache-Control"] for answer in answers)
    assert by_plain_name.headers["Cache-Control"] == "max-age=60, public"
    missing = visitor.get("/static/joined/missing.js")
    assert missing.status_code == 404
    assert "immutable" not in missing.headers.get("Cache-Control", "")


def test_with_one_daphne_dead_the_other_serves_and_the_log_holds_no_code(stack, site):
    visitor = site.visitor()
    code = visitor.create_room()

    stack.daphnes[0].kill()

    assert {visitor.get(f"/r/{code}/").status_code for _ in range(8)} == {200}
    assert visitor.connect(code).number == 1
    assert code not in stack.proxy.log
    stack.start()
