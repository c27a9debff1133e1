"""Challenges on a phone, and the ways that lead to them."""

from random import Random

import pytest
from playwright.sync_api import expect

from daily.challenges import tasks
from daily.challenges.ladder import challenge_dealt_as
from daily.challenges.models import Challenge
from daily.challenges.tickets import LadderTicket, read_ticket
from rooms.models import Member
from tests.browser.devices import SMALL_PHONE, card, part, press
from tests.daily.daily_player import MONDAY, DailyPlayer, let_the_bot_move, seed_boards
from tests.daily.players import perfect


@pytest.fixture(autouse=True)
def _same_boards_every_run(settings, monkeypatch):
    rng = Random(1)
    settings.SECRET_KEY = "the same bots' clues on every run"
    monkeypatch.setattr("daily.challenges.views.giving.SystemRandom", lambda: rng)


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def in_sight(page, role, name):
    expect(page.get_by_role(role, name=name).first).to_be_in_viewport(ratio=0.99)


def give(page, clue):
    for green in page.locator("label.card").all()[:2]:
        green.click()
    page.get_by_label("Your clue", exact=True).fill(clue)
    press(page, "Give clue")
    expect(page.get_by_role("heading", level=1)).to_contain_text(clue)
    return Challenge.objects.get(clue=clue)


def solve(page, places):
    for place in places:
        card(page, place).click()
    part(page, "send-cards").click()
    expect(part(page, "score")).to_be_visible()


def on_the_ladder(page):
    ticket = read_ticket(page.locator("[name=ticket]").input_value(), LadderTicket)
    return challenge_dealt_as(ticket.deal)


def test_a_clue_goes_to_a_friend_and_one_comes_back(devices, model, monkeypatch):
    monkeypatch.setattr("daily.challenges.services.giving.model.get", lambda: model)
    asha = devices.open("/challenges/new/", viewport=SMALL_PHONE)
    in_sight(asha, "button", "Give clue")
    devices.inspect(asha, "give")
    first = give(asha, "quaint")
    expect(part(asha, "news")).to_contain_text("A bot is trying your clue")
    tasks.try_clues()
    expect(part(asha, "news")).to_contain_text("A bot tried it")
    in_sight(asha, "button", "Copy")

    ben = devices.open(first.get_absolute_url(), viewport=SMALL_PHONE)
    in_sight(ben, "button", "Lock my picks")
    spare = next(place for place in range(12) if place not in first.meant)
    for place in (*first.meant, spare):
        card(ben, place).click()
    expect(part(ben, "advice")).to_contain_text("You have picked enough cards")
    devices.inspect(ben, "solve")
    solve(ben, [])
    expect(part(ben, "score")).to_contain_text("Solved! 2 of 2")
    in_sight(ben, "link", "Send a clue back")
    devices.inspect(ben, "solved")
    follow(ben, "Send a clue back")
    reply = give(ben, "splendid")

    asha.reload()
    expect(part(asha, "news")).to_contain_text("1 solver scored 2 of 2")
    devices.inspect(asha, "given")
    follow(asha, "Solve clues")
    asha.get_by_role("link", name="sent one back").click()
    solve(asha, reply.meant)

    plain = devices.open("/challenges/", java_script_enabled=False)
    solve(plain, on_the_ladder(plain).meant)
    expect(part(plain, "rating")).to_contain_text("(+")


def test_the_daily_boards_result_and_what_follows_fit_the_smallest_screen(devices, site, clock):
    seed_boards("the same boards on every run")
    clock.set(MONDAY.replace(hour=12))
    player = DailyPlayer(site.visitor(), clock)
    player.win()
    in_sight(devices.open(player.share_link(), viewport=SMALL_PHONE), "button", "Play today")
    page = devices.open("/daily/", visitor=player.visitor, viewport=SMALL_PHONE)
    for role, name in (("button", "Copy"), ("link", "Give a clue"), ("button", "a missed board")):
        in_sight(page, role, name)
    follow(page, "2 January: Not played")
    expect(part(page, "chosen-day")).to_contain_text("2 January")
    in_sight(page, "link", "3 January: Not played")


def test_a_win_against_bots_offers_harder_ones(devices, site, clock):
    visitor = site.visitor()
    code = visitor.post("/new/", game="express", bots="", nickname="Zed").url.path.split("/")[2]
    socket = visitor.connect(code)
    page = devices.beside(socket)
    expect(part(page, "next-step")).to_be_hidden()
    while not (game := let_the_bot_move(code, clock)).outcome:
        for action in perfect(game, Random(0)):
            socket.do("move", step=f"1.{game.step}", action=action)
    expect(part(page, "next-step")).to_be_visible()
    expect(page.get_by_role("button", name="Play with strangers")).to_be_visible()
    devices.inspect(page, "next-step")
    press(page, "Next step: play against harder bots")
    page.wait_for_url(lambda url: code not in url)
    assert Member.objects.exclude(bot="").latest("pk").bot == "hard"
