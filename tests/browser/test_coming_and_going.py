"""People who are away, late, or back on another phone."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.devices import part, press
from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound

WAKE_LOCK = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
  locks++;
  return {release: async () => locks--};
}}});"""


def test_the_banner_says_who_is_away_and_the_host_can_put_a_bot_in(devices, site):
    match = ClassicMatch(site.room())
    if match.team == "crimson":
        match.give_clue()
        match.guesser.guess(match.cards("bystander")[0])
    sleeper, page = match.spymaster, devices.beside(match.sockets[0])
    sleeper.close()
    expect(part(page, "status")).to_have_text("Waiting for Cleo, who is away.")
    devices.inspect(page, "away")
    press(page, "Let a bot stand in")
    expect(part(page, "hold-up-actions")).to_be_hidden()
    expect(part(page, "news")).to_contain_text("stands in for Cleo")


def test_an_empty_seat_is_not_named_after_whoever_left_it(devices, site):
    match = ClassicMatch(site.room())
    match.give_clue()
    team, guesser = match.team, match.guesser
    page = devices.beside(site.visitor().enter(guesser.code, watch=""))
    guesser.do("sit", seat="")
    expect(part(page, "status")).to_have_text(
        f"Waiting for someone to play as {team.title()} Guesser."
    )
    press(page, "Take the seat")
    expect(part(page, "status")).to_contain_text("Your turn")


def test_a_master_who_drops_in_the_briefing_is_noticed_and_nobody_else_is(devices, site):
    game = InsiderRound(site.room(4, "insider"))
    master, insider, page = game.master, game.insider, devices.beside(game.commoners[0])
    insider.close()
    expect(part(page, "people").get_by_text("(away)")).to_have_count(1)
    expect(part(page, "hold-up-actions")).to_be_hidden()
    master.close()
    expect(part(page, "remedy")).to_contain_text(f"Waiting for {master.visitor.name}, who is away.")


@pytest.mark.parametrize(("button", "players"), [("Start", 4), ("Let them play anyway", 5)])
def test_the_host_is_asked_about_someone_who_is_away(devices, site, button, players):
    host, *_, sleeper = site.room(5, "insider")
    page = devices.beside(host)
    sleeper.close()
    expect(part(page, "company")).to_have_text("Ewa is away, and will sit this one out.")
    press(page, button)
    expect(part(page, "player-list").locator("li")).to_have_count(players)


def test_thats_me_brings_a_player_back_on_another_phone(devices, site):
    match = ClassicMatch(site.room())
    host, phone = devices.beside(match.sockets[0]), devices.open(f"/r/{match.sockets[0].code}/")
    phone.get_by_label("Your nickname").fill("Dev")
    press(phone, "Join")
    press(phone, "That's me")
    expect(part(host, "request")).to_contain_text(part(phone, "claim-code").inner_text())
    devices.inspect(phone, "claim-waiting")
    devices.inspect(host, "claim")
    press(host, "Let them in")
    expect(part(phone, "own-seat")).to_contain_text("Indigo Guesser")


def test_the_rules_open_over_the_game_and_close_for_a_turn(devices, site):
    match = ClassicMatch(site.room())
    page = devices.beside(match.guesser)
    page.get_by_role("link", name="How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("The Chai Token")
    devices.inspect(page, "rules")
    match.give_clue()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.url.endswith(f"/r/{match.guesser.code}/")


def test_the_screen_is_kept_awake_only_during_a_match(devices, site):
    sockets = site.room()
    page = devices.beside(sockets[1], before=lambda page: page.add_init_script(WAKE_LOCK))
    assert page.evaluate("locks") == 0
    match = ClassicMatch(sockets)
    page.wait_for_function("() => locks === 1")
    match.win("crimson")
    page.wait_for_function("() => locks === 0")


def test_history_dates_are_the_readers_own(devices, site, clock):
    clock.set(datetime(clock.now().year + 1, 1, 1, 2, tzinfo=UTC))
    match = ClassicMatch(site.room())
    match.win("crimson")
    host = match.sockets[0]
    page = devices.open(
        f"/r/{host.code}/history/", visitor=host.visitor, timezone_id="America/Los_Angeles"
    )
    expect(page.locator("time")).to_contain_text("31 Dec")
