from playwright.sync_api import expect

from tests.browser.classic import give_clue, open_cards, team_on_turn
from tests.browser.devices import LAPTOP, PHONE, card, guess, part, press
from tests.browser.fitting import (
    BIG_SCREEN,
    assert_fits_big_screen,
    assert_fits_phones,
    assert_on_screen,
)
from tests.browser.using import assert_survives_reload, guess_by_keyboard, tab_to
from tests.support.classic import CLUE, ClassicMatch
from tests.support.packs import use_words

KINDS = ("crimson", "indigo", "bystander", "black")
SYMBOL = """(card) => [card, ...card.children]
  .map((each) => getComputedStyle(each, "::before"))
  .filter((mark) => mark.content.startsWith('"') && mark.display !== "none")
  .map((mark) => mark.content)
  .join()"""
ROOM_ABOVE_A_KEYBOARD = {"width": 390, "height": 480}


def test_four_phones_play_a_game_and_a_rematch(devices):
    pages = devices.gather(4)
    host = pages[0]
    teams = {"crimson": pages[:2], "indigo": pages[2:]}
    devices.inspect(host, "lobby")
    press(host, "Start")

    first = team_on_turn(host)
    second = "indigo" if first == "crimson" else "crimson"
    spymaster, guesser = teams[first]
    expect(spymaster.locator(".card[data-kind]")).to_have_count(25)
    expect(guesser.locator(".card:not([data-kind])")).to_have_count(25)
    own = open_cards(spymaster, first)

    word = card(spymaster, 0).locator(".word").inner_text()
    spymaster.get_by_label("Your clue").fill(word)
    press(spymaster, "Give clue")
    expect(part(spymaster, "refusal")).to_contain_text(word.upper())

    card(spymaster, own[0]).click()
    card(spymaster, own[1]).click()
    expect(spymaster.get_by_label("How many cards")).to_have_value("2")
    devices.inspect(spymaster, "giving-a-clue")
    give_clue(spymaster, "2")
    expect(part(guesser, "clue")).to_have_text(f"{CLUE.upper()} 2")
    assert guesser.title().startswith("Your turn!")

    guess(guesser, own[0])
    part(guesser, "chai").click()
    expect(part(host, "hint")).to_contain_text("category")
    bystander = open_cards(spymaster, "bystander")[0]
    card(guesser, bystander).click()
    expect(card(spymaster, bystander).locator(".pickers")).to_be_visible()
    devices.inspect(guesser, "guessing")
    part(guesser, "lock").click()

    rival_spymaster, rival_guesser = teams[second]
    give_clue(rival_spymaster, "0")
    guess(rival_guesser, open_cards(spymaster, second)[0])
    press(rival_guesser, "End turn")
    spymaster.set_viewport_size(LAPTOP)
    devices.inspect(spymaster, "laptop")

    give_clue(spymaster, "∞")
    for index in own[1:]:
        guess(guesser, index)
    for page in pages:
        expect(part(page, "status")).to_contain_text(f"{first.title()} wins")
        expect(page.locator(".card[data-kind]")).to_have_count(25)
    devices.inspect(rival_guesser, "over")

    recap = devices.open(part(host, "recap").get_attribute("href"))
    expect(part(recap, "log")).to_contain_text("Meant for")
    devices.inspect(recap, "recap")

    press(rival_guesser, "Rematch")
    expect(rival_guesser.get_by_label("Your clue")).to_be_visible()
    expect(spymaster.locator(".card:not([data-kind])")).to_have_count(25)


def test_every_role_survives_a_reload_in_every_phase(devices, site):
    match = ClassicMatch(site.room(series_target=2))
    watcher = site.visitor().enter(match.sockets[0].code)
    pages = [devices.beside(each) for each in (match.spymaster, match.guesser, watcher)]
    guesser, black = match.guesser, match.cards("black")[0]
    phases = (lambda: None, match.give_clue, lambda: guesser.guess(black))
    for reach_phase, logged in zip(phases, ("", CLUE.upper(), "Black Chit"), strict=True):
        reach_phase()
        for page in pages:
            expect(part(page, "stage")).to_be_visible()
            expect(part(page, "log")).to_contain_text(logged)
            assert_survives_reload(page)


def test_each_kind_of_card_has_its_own_symbol_on_the_key_and_once_revealed(devices, site):
    match = ClassicMatch(site.room())
    page = devices.beside(match.spymaster)
    chosen = {kind: match.cards(kind)[0] for kind in KINDS}
    expect(page.locator(".card[data-kind]")).to_have_count(25)
    on_the_key = [card(page, index).evaluate(SYMBOL) for index in chosen.values()]

    for index in chosen.values():
        if match.sockets[0].sync().view["phase"] == "clue":
            match.give_clue()
        match.guesser.guess(index)
    expect(page.locator('.card[data-state="revealed"]')).to_have_count(4)
    assert [card(page, index).evaluate(SYMBOL) for index in chosen.values()] == on_the_key
    assert len(set(on_the_key) - {""}) == 4


def test_the_longest_words_fit_every_phone_and_the_keyboard_hides_no_field(devices, site):
    sockets = site.room(guess_seconds=600, clue_seconds=600, series_target=3)
    use_words(sockets[0], [f"Worcestershiremeadows{number:03}" for number in range(25)])
    match = ClassicMatch(sockets)
    spymaster, guesser = devices.beside(match.spymaster), devices.beside(match.guesser)
    assert_fits_phones(devices, spymaster, "spymaster", "clue-word")
    spymaster.get_by_label("Your clue").focus()
    spymaster.set_viewport_size(ROOM_ABOVE_A_KEYBOARD)
    expect(spymaster.get_by_label("Your clue")).to_be_in_viewport(ratio=0.99)

    match.give_clue()
    guess(guesser, match.cards(match.team)[0])
    card(guesser, match.cards(match.team)[0]).click()
    expect(part(guesser, "lock")).to_be_enabled()
    assert_fits_phones(devices, guesser, "guesser", "lock", also=["clue"])


def test_a_turn_by_keyboard_is_announced(devices, site):
    match = ClassicMatch(site.room())
    spymaster, guesser = devices.beside(match.spymaster), devices.beside(match.guesser)
    tab_to(spymaster, spymaster.get_by_label("Your clue"))
    spymaster.keyboard.type(f"{CLUE}\n")
    expect(part(guesser, "announcer")).to_contain_text(CLUE.upper())

    own = match.cards(match.team)[0]
    word = match.guesser.view["cards"][own]["word"]
    tab_to(guesser, card(guesser, 0))
    guess_by_keyboard(guesser, own)
    expect(part(spymaster, "announcer")).to_contain_text(word, ignore_case=True)
    name = f"{word}, {match.team}, revealed"
    expect(card(guesser, own)).to_have_accessible_name(name, ignore_case=True)
    expect(part(guesser, "lock")).to_be_focused()


def test_a_spymasters_big_screen_shows_no_key_and_can_hide_the_way_in(devices, site):
    match = ClassicMatch(site.room(guess_seconds=90, series_target=2))
    screen = devices.screen_for(match.spymaster, viewport=BIG_SCREEN)
    match.give_clue(2)
    match.guesser.guess(match.cards(match.team)[0])
    expect(screen.locator(".card[data-kind]")).to_have_count(1)
    assert_on_screen(screen, "clue", "clock", "series", "invitation")
    assert_fits_big_screen(screen)
    devices.inspect(screen, "screen")

    code = match.spymaster.code
    press(screen, "Hide the invitation")
    expect(part(screen, "invitation")).to_be_hidden()
    assert code[:4] not in screen.locator("body").inner_text() + screen.title()
    screen.set_viewport_size(PHONE)
    devices.inspect(screen, "screen-on-a-phone")
