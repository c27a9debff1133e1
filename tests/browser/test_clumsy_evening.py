"""All four games on a slow line, with every tap doubled and the phone dropping out between."""

from playwright.sync_api import expect

from tests.browser.devices import card, part
from tests.browser.insider import expect_phase
from tests.browser.thumbs import SLOW_GAP, commands, double_tap, phone, slow_down
from tests.support.classic import CLUE, ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.express import ExpressMatch
from tests.support.insider import InsiderRound

ROUND_TRIP = 600


def guess(page, place):
    double_tap(card(page, place), SLOW_GAP)
    double_tap(part(page, "lock"), SLOW_GAP)
    expect(card(page, place)).to_have_attribute("data-state", "revealed")


def press(page, name):
    double_tap(page.get_by_role("button", name=name, exact=True), SLOW_GAP)


def drop_out_and_come_back(page):
    page.reload()
    slow_down(page, ROUND_TRIP)


def test_classic(devices, site):
    match = ClassicMatch(site.room())
    spymaster, guesser = (
        phone(devices, each, ROUND_TRIP) for each in (match.spymaster, match.guesser)
    )
    spymaster.get_by_label("Your clue").fill(CLUE)
    press(spymaster, "Give clue")
    guess(guesser, match.cards(match.team)[0])
    assert (commands(spymaster), commands(guesser)) == (["clue"], ["pick", "lock"])
    drop_out_and_come_back(guesser)
    guess(guesser, match.cards("black")[0])
    match.sockets[0].until(lambda: match.sockets[0].match["outcome"])
    assert commands(guesser) == ["pick", "lock"]


def test_express(devices, site):
    match = ExpressMatch(site.room(2, "express"))
    operator, clue = match.operator(match.first), match.real(match.first)[0]
    page = phone(devices, operator, ROUND_TRIP)
    double_tap(part(page, "hand").get_by_text(clue.clue.upper(), exact=True), SLOW_GAP)
    double_tap(part(page, "broadcast"), SLOW_GAP)
    operator.until(lambda: operator.view["phase"] == "guess")
    assert commands(page) == ["broadcast"]
    drop_out_and_come_back(page)
    guess(page, clue.targets[0])
    press(page, "End turn")
    operator.until(lambda: operator.view["team"] != match.first)
    assert commands(page) == ["pick", "lock", "end_turn"]


def test_duet(devices, site):
    match = DuetMatch(site.room(2, "duet"))
    page = phone(devices, match.indigo, ROUND_TRIP)
    match.crimson.move("clue", word=CLUE, number=2)
    guess(page, match.cards(crimson="green")[0])
    press(page, "End turn")
    match.crimson.until(lambda: match.crimson.view["turns_left"] == 8)
    assert commands(page) == ["pick", "lock", "end_turn"]
    drop_out_and_come_back(page)
    page.get_by_label("Your clue").fill(CLUE)
    press(page, "Give clue")
    match.crimson.until(lambda: match.crimson.view["phase"] == "guess")
    assert commands(page) == ["clue"]


def test_insider(devices, site):
    game = InsiderRound(site.room(4, "insider"))
    me, insider = game.commoners[0], game.insider
    others = [each for each in game.sockets if each is not me]
    page = phone(devices, me, ROUND_TRIP)
    for socket in others:
        socket.move("ready")
    press(page, "I'm ready")
    part(page, "typed").fill(game.word)
    press(page, "Ask")
    expect_phase([page], "discussion")
    assert commands(page) == ["ready", "ask"]
    drop_out_and_come_back(page)
    for socket in others:
        socket.move("call_vote")
    press(page, "Ready to vote")
    double_tap(part(page, "candidates").get_by_text(insider.visitor.name), SLOW_GAP)
    press(page, "Lock my vote")
    me.until(lambda: me.seat in me.view["done"] and me.view["phase"] == "ballot")
    assert commands(page) == ["call_vote", "vote", "vote"]
