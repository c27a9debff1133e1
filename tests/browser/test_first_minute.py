"""What a newcomer meets: the home page, lessons, faces and moments."""

from playwright.sync_api import expect

from tests.browser.devices import card, guess, part, press
from tests.support.classic import ClassicMatch

BOARD_LAYOUT = """() => [...document.querySelectorAll(".card")]
  .map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight])"""


def test_the_home_page_is_a_board_to_play_and_a_way_to_play_alone(devices):
    page = devices.open()
    for name in ("Play alone now", "Piano"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=0.99)
    devices.inspect(page, "home")
    press(page, "Spider")
    expect(part(page, "says")).to_contain_text("The Black Chit!")
    for name in ("Bee", "Plane", "Angel"):
        press(page, name)
    expect(part(page, "says")).to_contain_text("Well done!")

    press(page, "Play alone now")
    expect(page.locator(".card")).to_have_count(25)
    expect(part(page, "teams")).to_contain_text("Agent ")


def test_a_lesson_is_given_once_and_a_reveal_moves_no_card_on_a_slow_phone(devices, site):
    match = ClassicMatch(site.room())
    match.give_clue(3)
    page = devices.beside(match.guesser)
    page.emulate_media(reduced_motion="no-preference")
    expect(part(page, "lesson")).to_contain_text("The number says how many")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate("document.fonts.ready")
    layout = page.evaluate(BOARD_LAYOUT)
    for place in match.cards(match.team)[:3]:
        guess(page, place)
        expect(card(page, place)).to_have_attribute("data-state", "revealed")
        assert page.evaluate(BOARD_LAYOUT) == layout

    expect(part(page, "lesson")).to_contain_text("Chai Token")
    press(page, "Got it")
    page.reload()
    expect(part(page, "lock")).to_be_visible()
    expect(part(page, "coach")).to_be_hidden()


def test_the_lesson_for_a_waiting_guesser_goes_when_the_match_ends(devices, site):
    match = ClassicMatch(site.room())
    page = devices.beside(match.at(f"{match.other_team}-guesser"))
    expect(part(page, "lesson")).to_contain_text("secretly your team's")
    match.win(match.other_team)
    expect(part(page, "coach")).to_be_hidden()


def test_a_chosen_avatar_shows_on_picks_and_reactions_which_a_spymaster_lacks(devices, site):
    match = ClassicMatch(site.room())
    page, spymaster = devices.beside(match.guesser), devices.beside(match.spymaster)
    match.give_clue()
    expect(part(page, "lock")).to_be_visible()
    press(page, "Choose your avatar")
    press(page, "Kite")
    card(page, 0).click()
    expect(card(spymaster, 0).locator('[data-avatar="kite"]')).to_be_visible()
    press(page, "😱")
    expect(part(spymaster, "sky").locator('p:has([data-avatar="kite"])')).to_have_text("😱")
    expect(part(spymaster, "reactions")).to_be_hidden()
    devices.inspect(spymaster, "key")


def test_only_winners_get_confetti_and_only_if_motion_is_welcome(devices, site):
    match = ClassicMatch(site.room())
    watch = """() => new MutationObserver((changes) => changes.forEach(({ addedNodes }) =>
      addedNodes.forEach((each) => (window.shown ??= []).push(each.className))))
      .observe(document.body, { childList: true })"""
    rival = match.at(f"{match.other_team}-guesser")
    pages = loser, still, winner = [devices.beside(each) for each in (match.guesser, rival, rival)]
    for page in pages:
        page.emulate_media(reduced_motion="reduce" if page is still else "no-preference")
        expect(page.locator(".card")).to_have_count(25)
        page.evaluate(watch)
    match.win(match.other_team)

    winner.wait_for_function("() => window.shown?.includes('confetti')")
    expect(part(loser, "verdict")).to_have_text("You lose.")
    assert (loser.evaluate("window.shown"), still.evaluate("window.shown")) == (["blackout"], None)
