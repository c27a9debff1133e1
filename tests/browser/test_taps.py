"""A tap does what the person saw it would do, or nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import card, part
from tests.browser.insider import expect_phase
from tests.browser.thumbs import SLOW_GAP, await_calm, commands, double_tap, phone
from tests.support.classic import CLUE, ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.express import ExpressMatch
from tests.support.insider import InsiderRound

CENTRE = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def two_guessers(site, game):
    """Two teammates whose turn it is to guess, and two of their team's cards."""
    sockets = site.room(6, game)
    if game == "classic":
        match = ClassicMatch(sockets)
        match.give_clue()
        cards = match.cards(match.team)
    else:
        match = ExpressMatch(sockets)
        clue = match.real(match.first)[0]
        match.play(match.first, clue)
        cards = clue.targets
    me, teammate, *_ = (each for each in sockets if "pick" in each.sync().view["actions"])
    return me, teammate, cards[0], cards[1]


def revealed(socket):
    return [place for place, each in enumerate(socket.sync().view["cards"]) if each["revealed"]]


def questions_asked(page):
    """Every question that the page asks from now on is declined, and added to this list."""
    page.evaluate("() => { window.asked = []; window.confirm = (text) => !asked.push(text) }")
    return lambda: page.evaluate("asked")


@pytest.mark.parametrize("game", ["classic", "express"])
def test_a_double_tap_on_the_tick_reveals_one_card(devices, site, game):
    me, teammate, mine, theirs = two_guessers(site, game)
    teammate.move("pick", card=theirs)
    me.move("pick", card=mine)
    page = phone(devices, me)
    double_tap(part(page, "lock"), SLOW_GAP)
    assert commands(page) == ["lock"]
    expect(card(page, mine)).to_have_attribute("data-state", "revealed")
    assert revealed(me) == [mine]


@pytest.mark.parametrize("game", ["classic", "express"])
def test_the_tick_is_for_my_card_before_the_server_has_heard_of_it(devices, site, game):
    me, teammate, mine, theirs = two_guessers(site, game)
    teammate.move("pick", card=theirs)
    page = phone(devices, me, round_trip=600)
    expect(part(page, "lock")).to_be_enabled()
    await_calm(page)
    spots = [each.evaluate(CENTRE) for each in (card(page, mine), part(page, "lock"))]
    page.evaluate(
        "([card, tick]) => { tapAt(...card); setTimeout(() => tapAt(...tick), 200) }", spots
    )
    expect(card(page, mine)).to_have_attribute("data-state", "revealed")
    assert revealed(me) == [mine]


def test_the_tick_ignores_a_tap_just_after_a_teammate_changes_it(devices, site):
    me, teammate, first, second = two_guessers(site, "classic")
    teammate.move("pick", card=first)
    page = phone(devices, me)
    expect(part(page, "lock")).to_be_enabled()
    await_calm(page)
    part(page, "lock").evaluate(
        """(tick, spot) => new MutationObserver(() => setTimeout(() => {
          tapAt(...spot);
          window.hasTapped = true;
        }, 200)).observe(tick, { childList: true, subtree: true })""",
        part(page, "lock").evaluate(CENTRE),
    )
    teammate.move("pick", card=second)
    page.wait_for_function("() => window.hasTapped")
    assert commands(page) == []


def test_rematch_ignores_the_tap_that_follows_the_last_card(devices, site):
    match = ClassicMatch(site.room())
    match.give_clue()
    guesser = match.guesser
    guesser.move("pick", card=match.cards("black")[0])
    page = phone(devices, guesser)
    part(page, "starting").evaluate(
        """(sheet) => new MutationObserver(() => setTimeout(() => {
          const rematch = sheet.querySelector("button");
          rematch.scrollIntoView();
          const { x, y } = rematch.getBoundingClientRect();
          tapAt(x + 20, y + 20);
          window.hasTapped = true;
        }, 200)).observe(sheet, { attributeFilter: ["hidden"] })"""
    )
    part(page, "lock").click()
    page.wait_for_function("() => window.hasTapped")
    assert commands(page) == ["lock"]
    expect(part(page, "start")).to_have_text("Rematch")


def test_the_masters_rows_stay_put_and_a_no_can_be_accepted(devices, site):
    deal = InsiderRound(site.room(4, "insider"))
    deal.everyone("ready")
    asker = deal.commoners[0]
    asker.move("ask", text="Is it that thing?")
    page = phone(devices, deal.master)
    double_tap(page.get_by_role("button", name="No", exact=True))
    expect(part(page, "reply")).to_have_text(["No"])
    accept = page.get_by_role("button", name="Accept number 1")
    accept.scroll_into_view_if_needed()
    place = accept.bounding_box()
    asker.move("ask", text="Is it the other thing?")
    expect(part(page, "reply")).to_have_count(2)
    assert accept.bounding_box() == place
    accept.click()
    expect_phase([page], "discussion")
    assert asker.sync().view["solve"] == {"seat": asker.seat, "player": asker.number, "entry": 0}


def test_a_double_tap_answers_one_question(devices, site):
    deal = InsiderRound(site.room(4, "insider"))
    deal.everyone("ready")
    for text in ("Is it alive?", "Is it red?"):
        deal.insider.move("ask", text=text)
    page = phone(devices, deal.master)
    double_tap(page.get_by_role("button", name="Yes", exact=True), SLOW_GAP)
    expect(part(page, "reply")).to_have_text(["Yes", "Waiting"])
    assert commands(page) == ["answer"]


def test_no_single_tap_shows_anyone_the_key(devices, site):
    sockets = host, *_ = site.room()
    ClassicMatch(sockets).at("indigo-spymaster").do("sit", seat="")
    watcher = site.visitor("Ewa").enter(host.code, watch="")
    page, watchers_page = phone(devices, host), phone(devices, watcher)

    asked = questions_asked(page)
    page.get_by_role("tab", name="Players").click()
    row = part(page, "people").locator("li", has_text="Ewa")
    row.locator("summary").click()
    expect(part(row, "assign")).to_have_value("")
    expect(part(row, "move")).to_be_disabled()
    part(row, "assign").select_option("indigo-spymaster")
    part(row, "move").click()
    assert asked() == [
        "Move Ewa to Indigo Spymaster? They will see any secrets that this seat has."
    ]

    asked = questions_asked(watchers_page)
    part(watchers_page, "free-seats").get_by_role("button", name="Indigo Spymaster").click()
    assert asked() == ["Play as Indigo Spymaster? You will see any secrets that this seat has."]
    assert commands(page) == commands(watchers_page) == []


def test_a_clues_draft_keeps_its_number_and_ends_with_its_turn(devices, site, clock):
    match = ClassicMatch(site.room(clue_seconds=60))
    page = phone(devices, match.spymaster)
    word, number = part(page, "clue-word"), part(page, "clue-number")
    word.fill(CLUE)
    for place, chosen in enumerate(["0", "infinite"]):
        number.select_option(chosen)
        card(page, place).click()
        expect(card(page, place)).to_have_attribute("aria-pressed", "true")
        expect(number).to_have_value(chosen)
    clock.advance(seconds=61)
    expect(word).to_be_hidden()
    match.give_clue()
    match.guesser.guess(match.cards("bystander")[0])
    expect(word).to_be_visible()
    expect(word).to_have_value("")
    expect(number).to_have_value("1")


def test_a_duet_draft_goes_when_the_partner_starts(devices, site):
    match = DuetMatch(site.room(2, "duet"))
    page = phone(devices, match.crimson)
    part(page, "clue-word").fill("unsent")
    match.play("indigo", match.cards(indigo="bystander")[:1])
    expect(part(page, "turns-left")).to_have_text("8")
    expect(part(page, "clue-word")).to_be_visible()
    expect(part(page, "clue-word")).to_have_value("")


def test_chat_goes_to_everyone_once_the_match_is_over(devices, site):
    match = ExpressMatch(site.room(2, "express"))
    opponent, page = match.operator("indigo"), phone(devices, match.operator("crimson"))
    page.get_by_role("tab", name="Chat").click()
    expect(part(page, "chat-form").get_by_role("combobox")).to_have_value("team")
    for _ in range(4):
        match.pass_turn()
    expect(part(page, "chat-form").get_by_role("combobox")).to_be_hidden()
    part(page, "chat-text").fill("Well played")
    page.keyboard.press("Enter")
    opponent.until(lambda: opponent.chat)
    assert [(each["channel"], each["text"]) for each in opponent.chat] == [("room", "Well played")]
