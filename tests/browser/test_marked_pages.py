"""Everything around the games, read in the pseudo-language."""

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from playwright.sync_api import expect

from games.rules.registry import GAMES
from tests.browser.devices import guess, part
from tests.daily.daily_player import MONDAY, DailyPlayer, game_in, room_code
from tests.support.accounts import device_link, mailed_link, sign_up
from tests.support.classic import ClassicMatch
from tests.support.pseudo_language import LANGUAGE, pseudo


def expect_status(proofreader, page, path, status):
    assert page.goto(path).status == status
    errors = proofreader.devices.errors
    errors[:] = [each for each in errors if f"status of {status}" not in each]


def submit_empty(page):
    """The page's first form, for the server's complaints."""
    with page.expect_navigation():
        page.locator("main form").first.evaluate("(form) => form.submit()")


def test_unmarked_text_is_caught_wherever_it_is(proofreader):
    page = proofreader.open("/join/")
    page.evaluate("""() => {
      document.querySelector("h1").append("Glued on");
      document.querySelector("input").placeholder = "A placeholder";
      document.querySelector("nav").ariaLabel = "A label";
      document.querySelector("img").alt = "A picture of Asha";
      document.title = "A title";
    }""")
    page.evaluate("document.querySelector('h1').textContent = ''")
    page.evaluate("confirm('A question')")
    planted = ["Glued on", "A placeholder", "A label", "A picture of Asha", "A title", "A question"]
    assert set(proofreader.unmarked()) == set(planted)
    proofreader.allow(*planted)


def test_a_strangers_pages(proofreader, site):
    (host,) = site.room(1)
    proofreader.allow_code(host.code)
    page = proofreader.open()
    rules = [f"/rules/{name}/" for name in [*GAMES, "daily", "challenges"]]
    proofreader.visit(page, *rules, "/privacy/", "/accounts/profile/", "/join/?code=0")
    proofreader.visit(page, f"/r/{host.code}/screen/")
    accounts = [f"/accounts/{name}/" for name in ("login", "signup", "password/reset")]
    for path in ["/new/", f"/r/{host.code}/", *accounts]:
        proofreader.visit(page, path)
        submit_empty(page)
    host.do("lock_room", locked=True)
    proofreader.visit(page, f"/r/{host.code}/")
    expect_status(proofreader, page, "/nowhere/", 404)


def test_the_error_pages(proofreader):
    page = proofreader.open("/privacy/")
    for name in ("400", "403", "403_csrf", "429", "500"):
        with translation.override(LANGUAGE):
            html = render_to_string(f"{name}.html")
        page.route(
            f"**/{name}/",
            lambda route, _, html=html: route.fulfill(body=html, content_type="text/html"),
        )
        proofreader.visit(page, f"/{name}/")


def test_a_members_pages(proofreader, site):
    sockets = host, guest, *_ = site.room()
    ClassicMatch(sockets).win("indigo")
    ClassicMatch(sockets)
    page = proofreader.beside(host, "history/")
    proofreader.visit(page, "/", "/accounts/profile/", "/accounts/delete/")
    proofreader.visit(page, *(f"/r/{host.code}/{name}/" for name in ("summary", "words")))
    submit_empty(page)
    proofreader.visit(proofreader.open(), device_link(guest.visitor))

    sign_up(host.visitor)
    page = proofreader.open("/accounts/profile/", host.visitor)
    accounts = [f"/accounts/{name}/" for name in ("email", "password/change", "logout", "delete")]
    proofreader.visit(page, *accounts, mailed_link("confirm-email"))


@pytest.mark.parametrize("game", GAMES)
def test_a_lobby(proofreader, site, game):
    (host,) = site.room(1, game)
    page = proofreader.beside(host)
    site.visitor("Ben").enter(host.code, watch="")
    expect(part(page, "watchers")).to_be_visible()
    proofreader.look("lobby", page)


def test_running_a_room(proofreader, site):
    sockets = host, guest, *_ = site.room(series_target=2)
    page = proofreader.beside(host)
    watchers_page = proofreader.beside(site.visitor("Ewa").enter(host.code, watch=""))
    proofreader.allow("Hello")
    guest.do("chat", text="Hello")
    part(part(page, "messages"), "more").click()
    part(page, "report-quoted").click()
    expect(part(page, "room-reports")).to_be_visible()
    part(page, "close-controls").click()
    part(page, "copy").first.click()
    expect(page.locator("[data-share] [role=status]").first).not_to_be_empty()
    ClassicMatch(sockets)
    expect(part(watchers_page, "watching")).to_be_visible()
    expect(part(page, "stage")).to_be_visible()
    proofreader.look("series", page, watchers_page)
    page.get_by_role("tab", name=pseudo("Room")).click()
    part(page, "abandon").click()
    expect(part(page, "abandoned")).to_be_visible()
    part(page, "restart-series").click()
    page.get_by_role("tab", name=pseudo("Players")).click()
    part(page, "people").get_by_text("Ben").click()
    part(part(page, "people"), "more").locator("visible=true").click()
    part(page, "expel").click()
    part(page, "fill-with-bots").click()
    expect(part(page, "dismiss").locator("visible=true")).to_have_count(1)
    proofreader.visit(page, f"/r/{host.code}/history/")


def test_the_daily_board(proofreader, site, clock):
    clock.set(MONDAY.replace(hour=12))
    friend = DailyPlayer(site.visitor("Asha"), clock)
    friend.lose()
    page = proofreader.open(friend.share_link())
    proofreader.visit(page, "/daily/")
    page.locator("main form button").first.click()
    expect(part(page, "hand")).to_be_visible()
    game = game_in(room_code(page.content()))
    real = next(n for n, clue in enumerate(game.board.hands["crimson"]) if clue.targets)
    part(page, "hand").get_by_role("button").nth(real).click()
    part(page, "broadcast").click()
    expect(part(page, "guessing")).to_be_visible()
    guess(page, game.board.key.index("black"))
    expect(part(page, "streak")).to_be_visible()
    proofreader.visit(page, "/", "/accounts/profile/")
