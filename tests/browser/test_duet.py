import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, card, guess, part, press
from tests.browser.fitting import BIG_SCREEN, assert_fits_big_screen, assert_fits_phones
from tests.browser.using import assert_survives_reload, guess_by_keyboard, tab_to
from tests.support.classic import CLUE
from tests.support.duet import DuetMatch
from tests.support.packs import use_words

LONGEST_WORDS = [f"WUNDERMASCHINENMUSEUMSW{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
LONGEST_NAME = "Maximiliane Woodward"
LONGEST_CLUE = "Donaudampfschifffahrtsmatrosen"


def give_clue(page):
    page.get_by_label("Your clue").fill(CLUE)
    press(page, "Give clue")


def expect_named(page, place, ending):
    expect(card(page, place)).to_have_accessible_name(re.compile(f", {ending}$"))


def test_two_partners_win_in_sudden_death(devices, site):
    match = DuetMatch(site.room(2, "duet"))
    asha, ben = devices.beside(match.crimson), devices.beside(match.indigo)

    expect(part(ben, "status")).to_contain_text("Either of you can start")
    expect(part(asha, "reminder")).to_be_visible()
    expect(asha.locator('.card[data-kind="green"]')).to_have_count(9)
    expect(asha.locator('.card[data-kind="black"]')).to_have_count(3)
    assert_survives_reload(asha)
    (agent,) = match.cards(crimson="green", indigo="black")
    missed = match.cards(crimson="bystander", indigo="green")[0]
    card(asha, agent).click()
    devices.inspect(asha, "first-clue")
    give_clue(asha)

    # Ben's own key leaves the faces of the cards while he guesses, and its black can be an agent.
    expect(part(ben, "clue")).to_have_text(f"{CLUE.upper()} 1")
    expect(ben.locator(".card[data-kind]")).to_have_count(0)
    expect(part(card(ben, agent), "flag")).to_have_attribute("data-kind", "black")
    expect(part(ben, "end-turn")).to_be_disabled()
    guess(ben, agent)
    guess(ben, missed)
    expect(part(asha, "turns-left")).to_have_text("8")
    expect(part(asha, "agents-left")).to_have_text("14")
    expect(part(card(asha, missed), "tags")).to_have_text("Yours")
    expect(part(card(ben, missed), "tags")).to_have_text("Partner")
    expect_named(ben, missed, "agent on your key, marked as a bystander on Asha's key")

    nobody, dud, *_ = match.cards(crimson="bystander", indigo="bystander")
    match.play("indigo", [missed, nobody])
    match.play("crimson", [nobody])
    expect_named(asha, nobody, "bystander on both keys, revealed")
    match.play("indigo", [dud])
    last = match.cards(crimson="green", indigo="bystander")[0]
    agents = [place for place in match.cards(crimson="green") if place != last]
    match.play("crimson", agents[:3])
    expect(part(ben, "turns-left")).to_have_text("4")
    give_clue(ben)
    expect(card(asha, dud)).to_be_disabled()
    first, *others = match.cards(crimson="bystander", indigo="green")
    card(asha, first).click()
    expect(part(card(ben, first), "pickers")).to_have_text("Asha")
    expect(part(asha, "lock")).to_be_enabled()
    assert_survives_reload(asha)
    devices.inspect(asha, "guessing")
    ben.set_viewport_size(LAPTOP)
    devices.inspect(ben, "watching-laptop")
    part(asha, "lock").click()
    press(asha, "End turn")
    expect(part(asha, "status")).to_contain_text("give a clue")

    match.play("crimson", agents[3:5])
    match.play("indigo", others)
    match.play("crimson", agents[5:])
    for page in (asha, ben):
        expect(part(page, "clue")).to_have_text("Sudden death")
        expect(part(page, "end-turn")).to_be_hidden()
    assert_survives_reload(asha)
    devices.inspect(asha, "sudden-death")
    for place in match.cards(indigo="green"):
        guess(asha, place)
    expect(part(asha, "status")).to_have_text("No more clues: it is up to Ben.")
    expect(part(ben, "key-done")).to_have_text("Every agent on your key is found.")
    guess(ben, last)

    expect(part(asha, "status")).to_contain_text("Both win")
    expect_named(asha, agent, "agent on your key, Black Chit on Ben's key, revealed")
    assert_survives_reload(asha)
    devices.inspect(asha, "won")
    recap = devices.open(part(asha, "recap").get_attribute("href"))
    turns = part(recap, "log").get_by_role("listitem")
    expect(turns).to_have_count(10)
    expect(turns.first).to_contain_text(f"Meant for {part(card(asha, agent), 'word').inner_text()}")
    expect(turns.last).to_contain_text("Sudden death")
    expect(recap.locator('.tag[data-kind="green"]')).to_have_count(18)
    devices.inspect(recap, "recap")


def test_the_big_screen_has_the_clock_and_no_key_until_the_end(devices, site, clock):
    match = DuetMatch(site.room(2, "duet", clue_seconds=60, guess_seconds=90))
    screen = devices.screen_for(match.crimson, viewport=BIG_SCREEN)
    clock.advance(seconds=60)
    expect(part(screen, "detail")).to_have_text("Time ran out")
    taps = [*match.cards(crimson="green")[:2], match.cards(crimson="bystander")[0]]
    match.play("crimson", taps)
    match.indigo.move("clue", word=CLUE, number=2)

    expect(part(screen, "status")).to_have_text("Asha is guessing.")
    expect(part(screen, "clock")).to_be_visible()
    expect(screen.locator(".card[data-kind], .flag[data-kind]")).to_have_count(2)
    devices.inspect(screen, "screen")
    assert_fits_big_screen(screen)

    black = match.cards(indigo="black")[0]
    match.crimson.guess(black)
    expect(part(screen, "status")).to_contain_text("Both lose")
    expect(card(screen, black)).to_have_attribute("data-kind", "black")
    expect(screen.locator('.tag[data-kind="black"]')).to_have_count(6)
    devices.inspect(screen, "screen-lost")
    assert_fits_big_screen(screen)


def test_a_turn_each_way_by_keyboard_is_announced(devices, site):
    match = DuetMatch(site.room(2, "duet"))
    page = devices.beside(match.crimson)
    tab_to(page, part(page, "clue-word"))
    page.keyboard.type(f"{CLUE}\n")
    expect(part(page, "announcer")).to_have_text(f"Turn 1, Asha: {CLUE.upper()} 1")
    expect(part(page, "banner")).to_be_focused()

    tab_to(page, card(page, 0))
    match.indigo.guess(match.cards(crimson="bystander")[0])
    expect(part(page, "announcer")).to_contain_text(": bystander")
    match.indigo.move("clue", word=CLUE, number=1)
    expect(part(page, "status")).to_contain_text("pick a card")
    expect(card(page, 0)).to_be_focused()
    guess_by_keyboard(page, match.cards(indigo="green")[-1])
    expect(part(page, "announcer")).to_contain_text(": agent")
    tab_to(page, part(page, "end-turn"))
    page.keyboard.press("Enter")
    expect(part(page, "status")).to_contain_text("give a clue")


def test_the_longest_words_fit_every_phone(devices, site):
    sockets = site.room(1, "duet", clue_seconds=60, guess_seconds=60)
    sockets.append(site.visitor(LONGEST_NAME).enter(sockets[0].code))
    use_words(sockets[0], LONGEST_WORDS)
    match = DuetMatch(sockets)
    page = devices.beside(match.crimson)
    match.play("crimson", [*match.cards(crimson="green")[:3], match.cards("bystander")[0]])
    match.play("indigo", [match.cards(indigo="bystander", crimson="bystander")[-1]])
    expect(part(page, "turns-left")).to_have_text("7")
    assert_fits_phones(devices, page, "giving", "clue-word", also=["key-text", "reminder"])

    match.play("crimson", match.cards(crimson="green")[:1])
    match.indigo.move("clue", word=LONGEST_CLUE, number=2)
    expect(part(page, "lock")).to_be_visible()
    card(page, match.cards(indigo="black")[0]).click()
    expect(part(page, "lock")).to_be_enabled()
    assert_fits_phones(devices, page, "guessing", "lock", also=["clue", "key-text"])

    part(page, "lock").click()
    expect(part(page, "status")).to_contain_text("Both lose")
    assert_fits_phones(devices, page, "lost", "status", also=["key-text"])


def test_duets_rules_page(devices):
    page = devices.open("/rules/duet/")
    expect(page.get_by_role("heading", name="Sudden death")).to_be_visible()
    devices.inspect(page, "rules")
