"""Strangers, from the home page to a private room."""

import re

from playwright.sync_api import expect

from rooms.models import Room
from tests.browser.classic import give_clue
from tests.browser.devices import LAPTOP, card, guess, part, press
from tests.rooms.open_tables.conftest import plodding_bot
from tests.support.bots import let_bots_play
from tests.support.strangers import CLUES


def game():
    match = Room.objects.get(kind="open").match
    return match and match.engine.load(match.state)


def test_three_who_come_a_minute_apart_meet_and_go_on_together(devices, clock, monkeypatch):
    monkeypatch.setattr(
        "rooms.services.bot_turns.BRAINS", dict.fromkeys(["hard", "medium"], plodding_bot)
    )
    monkeypatch.setattr("rooms.live.hub.presence_lapse", lambda: None)
    monkeypatch.setattr("games.rules.classic.game.starting_team", lambda *_: "crimson")
    guesser = devices.open()
    devices.inspect(guesser, "home")
    part(guesser, "strangers").get_by_role("button", name="Play with strangers").click()
    expect(part(guesser, "company")).to_contain_text("Bots take the empty seats")
    devices.inspect(guesser, "gathering")
    clock.advance(seconds=5)
    expect(part(guesser, "teams").get_by_text("(bot)")).to_have_count(3)
    let_bots_play(clock, until=lambda: game().phase == "guess")

    clock.advance(seconds=60)
    rude = devices.open(viewport=LAPTOP)
    rude.get_by_role("button", name="Classic 1 person here").click()
    expect(part(rude, "own-seat")).to_have_text("You: Crimson Spymaster")
    expect(rude.locator('.card[data-kind="black"]')).to_have_count(1)
    expect(guesser.locator(".card[data-kind]")).to_have_count(0)
    guess(guesser, game().key.index("bystander"))
    let_bots_play(clock, until=lambda: len(game().turns) == 3)

    clock.advance(seconds=60)
    third = devices.open(locale="es")
    third.goto("/open/?language=en")
    third.locator('button[value="classic"]').click()
    expect(part(guesser, "teams").get_by_text("(bot)")).to_have_count(1)

    for word, reason in ("fuck", "filter"), ("youareanidiot", "dictionary"):
        give_clue(rude, "1", word)
        expect(part(rude, "refusal")).to_contain_text(reason)
    expect(rude.locator("input:visible, textarea:visible")).to_have_count(1)
    devices.inspect(rude, "refused")
    give_clue(rude, "1", CLUES["en"])
    clock.advance(seconds=1)
    press(guesser, "Good clue")
    expect(part(third, "messages")).to_contain_text(
        third.locator('[value="Good clue"]').inner_text()
    )
    press(guesser.get_by_role("listitem").filter(has_text="Crimson Spymaster"), "Report")
    expect(guesser.get_by_role("button", name="Reported")).to_be_visible()
    devices.inspect(guesser, "playing")

    guess(guesser, game().key.index("black"))
    for page in guesser, rude:
        part(page, "together").click()
        expect(part(page, "together")).to_have_attribute("aria-pressed", "true")
    part(guesser, "between").get_by_role("link", name="Recap").click()
    expect(guesser.get_by_role("heading", name="Who played")).to_be_visible()
    devices.inspect(third, "result")
    part(third, "together").click()
    private = None
    for page in guesser, rude, third:
        expect(part(page, "lobby")).to_be_visible()
        assert page.url == (private := private or page.url)
    assert Room.objects.get(kind="private").code in private
    devices.inspect(guesser, "private-room")


def test_two_who_are_never_online_together_finish_a_duet(devices, clock):
    first = devices.open("/open/")
    first.get_by_role("button", name="Slow Duet").click()
    give_clue(first, "9", CLUES["en"])
    expect(part(first, "own-news")).to_contain_text("You can go now")
    devices.inspect(first, "waiting")
    first.goto("/open/")
    press(first, "Tell me when someone sits down")
    expect(first.get_by_text("To be told, turn on alerts")).to_be_visible()
    devices.inspect(first, "choosing")

    clock.advance(hours=20)
    second = devices.open()
    second.get_by_role("button", name=re.compile("1 waiting for a partner")).click()
    guess(second, game().keys["crimson"].index("bystander"))
    give_clue(second, "1", "although")
    expect(part(second, "clue")).to_have_text("ALTHOUGH 1")
    press(second, "Pause for up to 14 days")
    expect(part(second, "match-paused")).to_be_visible()
    devices.inspect(second, "paused")
    press(second, "Resume")
    expect(part(second, "match-paused")).to_be_hidden()
    expect(part(second, "pause-match")).to_be_hidden()
    second.goto("/")

    clock.advance(hours=20)
    first.goto("/")
    expect(first.get_by_text("Your turn", exact=True)).to_be_visible()
    first.get_by_role("link", name="Duet with strangers").click()
    card(first, game().keys["indigo"].index("black")).click()
    part(first, "lock").click()
    expect(part(first, "status")).to_contain_text("Both lose")
    devices.inspect(first, "finished")
