"""One screen, one phone passed round, and picture cards."""

import re

from playwright.sync_api import expect

from tests.browser.classic import give_clue, open_cards, team_on_turn
from tests.browser.devices import LAPTOP, card, guess, open_settings, part, press
from tests.browser.insider import expect_phase
from tests.support.sharing import shared_room
from tests.support.site import NAMES

TABLET = {"width": 1024, "height": 768}
FINISH_READING = "(button) => button.getAnimations().forEach((each) => each.finish())"


def scan(devices, page, picture):
    """A new phone, at the address that a QR code holds."""
    expect(picture).to_be_visible()
    code = page.request.get(picture.get_attribute("src")).text()
    return devices.open(re.search("<desc>(.*)</desc>", code)[1])


def add_players(page, names):
    page.get_by_text("Add a player on this device").click()
    for name in names:
        page.get_by_label("Their name", exact=True).fill(name)
        page.get_by_label("Their name", exact=True).press("Enter")
        expect(page.get_by_role("button", name=f"Act for {name}")).to_be_visible()


def take(page, name):
    expect(page.get_by_role("heading", name=f"Pass the device to {name}")).to_be_in_viewport()
    press(page, f"I'm {name}")
    expect(part(page, "holding")).to_contain_text(name)


def open_recap(page):
    part(page, "recap").click()
    expect(page.get_by_role("heading", name="Who played")).to_be_visible()


def test_classic_on_one_tablet_with_no_typing(devices):
    table = devices.open(viewport=TABLET)
    press(table, "Play on one screen")
    team = team_on_turn(table)
    peek = part(table, "peek-at-key")
    expect(peek).to_be_in_viewport(ratio=1)
    devices.inspect(table, "table")

    peek.hover()
    table.mouse.down()
    expect(peek).to_have_text("Look away!")
    expect(table.locator(".card[data-kind]")).to_have_count(25)
    own = open_cards(table, team)
    table.mouse.up()
    assert table.locator(".card[data-kind]").count() == 0

    press(table, "Key on a phone")
    devices.inspect(table, "code")
    phone = scan(devices, table, table.get_by_alt_text("A QR code of the key's link"))
    devices.inspect(phone, "scanned")
    press(phone, "Show me the key")
    expect(phone.locator(".card[data-kind]")).to_have_count(25)
    assert open_cards(phone, team) == own
    expect(part(table, "key-holders")).to_contain_text("Spymaster")
    expect(table.get_by_alt_text("A QR code of the key's link")).to_be_visible()
    press(part(table, "key-offer"), "Close")

    press(table, "2")
    expect(part(table, "current")).to_have_text("Clue for 23 guesses left")
    press(table, "No limit")
    press(table, "Use your Chai Token to get a hint")
    expect(part(table, "hint")).to_be_visible()
    for index in own[:-1]:
        guess(table, index)
    devices.inspect(table, "guessing")
    devices.inspect(phone, "key")
    guess(table, own[-1])
    expect(part(table, "status")).to_contain_text("wins: all its cards are revealed")
    expect(part(table, "verdict")).to_be_hidden()
    devices.inspect(table, "won")
    open_recap(table)
    devices.inspect(table, "recap")

    press(phone, "Rematch")
    expect(part(phone, "watching")).to_be_in_viewport()
    expect(phone.locator(".card[data-kind]")).to_have_count(0)
    devices.inspect(phone, "asked-again")
    press(phone, "Spymaster's key")
    expect(phone.locator(".card[data-kind]")).to_have_count(25)


def test_a_stray_tap_does_not_ask_for_the_key(devices):
    sent = []

    def listen(page):
        page.clock.install()
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))

    table = devices.open(before=listen)
    press(table, "Play on one screen")
    press(table, "Hold for the key")
    table.clock.run_for(2000)
    press(table, "1")
    expect(part(table, "current")).to_contain_text("Clue for 1")
    assert re.findall("say|peek", "".join(sent)) == ["say"]


def test_insider_for_five_on_one_phone(devices):
    names = NAMES[:5]
    (phone,) = devices.gather(1, "Insider")
    add_players(phone, names[1:])
    devices.inspect(phone, "lobby")
    press(phone, "Start")
    roles = {}
    for name in names:
        expect(phone.get_by_role("button", name="Hold to peek")).to_be_hidden()
        if name == "Ben":
            devices.inspect(phone, "hand-over")
        take(phone, name)
        ready = part(phone, "ready")
        part(phone, "peek-button").hover()
        phone.mouse.down()
        roles[part(phone, "peek-role").inner_text().split()[-1]] = name
        word = part(phone, "peek-word").inner_text()
        phone.mouse.up()
        ready.evaluate(FINISH_READING)
        if name == "Ben":
            devices.inspect(phone, "briefing")
        ready.click()
        if name != names[-1]:
            expect(part(phone, "hand-over-screen")).to_be_visible()
            assert f"The word is {word}." not in phone.content()

    expect_phase([phone], "hunt")
    if roles["Master"] != names[-1]:
        take(phone, roles["Master"])
    devices.inspect(phone, "hunt")
    part(phone, "solvers").get_by_role("button", name=roles["Commoner"]).click()
    press(phone, "We are all ready to vote")
    expect_phase([phone], "ballot")
    for name in names:
        if not name == names[0] == roles["Master"]:
            take(phone, name)
        expect(part(phone, "ballot")).to_be_visible()
        expect(phone.locator('[name="candidate"]:checked')).to_have_count(0)
        suspect = roles["Commoner" if name == roles["Insider"] else "Insider"]
        phone.get_by_role("radio", name=suspect).check()
        press(phone, "Lock my vote")
    expect(part(phone, "status")).to_contain_text("they caught the Insider")
    devices.inspect(phone, "reveal")
    open_recap(phone)


def test_nobody_can_pass_on_a_briefing_sooner_than_anyone_else(devices, site):
    device = shared_room(site, 4, "insider")
    device.start()
    phone = devices.beside(device)
    phone.context.new_cdp_session(phone).send("Animation.setPlaybackRate", {"playbackRate": 0})
    take(phone, "Asha")
    ready = part(phone, "ready")
    expect(ready).to_be_visible()
    expect(ready).to_be_disabled()
    ready.evaluate(FINISH_READING)
    expect(ready).to_be_enabled()


def test_a_hand_over_shows_how_the_guess_went_and_the_table_on_request(devices, site):
    device = shared_room(site, 4)
    device.start()
    page = devices.beside(device)
    team = team_on_turn(page)
    part(page, "take").click()
    expect(page.locator(".card[data-kind]")).to_have_count(25)
    miss = open_cards(page, "bystander")[0]
    give_clue(page, "1")
    expect(part(page, "board")).to_be_hidden()
    part(page, "take").click()
    expect(part(page, "own-seat")).to_contain_text(f"{team} guesser", ignore_case=True)
    guess(page, miss)
    expect(part(page, "last-turn").locator('[data-kind="bystander"]')).to_be_visible()
    devices.inspect(page, "after-a-miss")
    press(page, "Show the match")
    expect(page.locator(".card[data-kind]:visible")).to_have_count(1)
    devices.inspect(page, "table-shown")


def test_a_player_scans_a_code_to_move_to_their_own_phone(devices):
    (shared,) = devices.gather(1, "Duet")
    add_players(shared, ["Gran"])
    press(shared, "Move to own phone: Gran")
    devices.inspect(shared, "code")
    phone = scan(devices, shared, part(shared, "code"))
    press(phone, "That's me")
    press(shared, "Let them in")
    expect(part(phone, "seats")).to_contain_text("Gran (you)")
    expect(part(shared, "on-this-device")).to_be_empty()


def test_duet_with_pictures(devices):
    giver, guesser = devices.gather(2, "Duet")
    open_settings(giver)
    giver.locator('[name="pack"]').select_option(label="Pictures")
    press(giver, "Start")
    expect(giver.locator(".card img:visible")).to_have_count(25)
    giver.wait_for_function(
        "() => [...document.querySelectorAll('.card img')].every((each) => each.naturalWidth)"
    )
    expect(giver.get_by_role("link", name="OpenMoji")).to_be_visible()
    agent, miss = (open_cards(giver, kind)[0] for kind in ("green", "bystander"))
    name = card(giver, agent).locator("img").get_attribute("alt")
    expect(card(giver, agent)).to_have_accessible_name(re.compile(f"^{name}"))
    card(giver, agent).click()
    devices.inspect(giver, "key")
    give_clue(giver, "2")
    card(guesser, agent).click()
    expect(part(guesser, "lock").get_by_alt_text(name)).to_be_visible()
    assert part(guesser, "lock-label").inner_text() == ""
    part(guesser, "lock").click()
    guess(guesser, miss)
    expect(part(giver, "meant").get_by_alt_text(name)).to_be_visible()
    assert [part(giver, each).inner_text().count(name) for each in ("log", "board")] == [0, 0]
    devices.inspect(guesser, "played")

    black = open_cards(guesser, "black")[0]
    give_clue(guesser, "1")
    screen = devices.open(f"{giver.url}screen/", viewport=LAPTOP)
    press(screen, "Show the big screen")
    expect(screen.locator(".card img:visible")).to_have_count(25)
    devices.inspect(screen, "screen")
    guess(giver, black)
    open_recap(giver)
    expect(giver.locator(".card img:visible")).to_have_count(25)
    devices.inspect(giver, "recap")


def test_a_gentle_table_of_pictures_and_words(devices):
    table = devices.open()
    table.get_by_text("Pictures, children and other languages").click()
    table.get_by_label("Cards", exact=True).select_option(label="Pictures and English words")
    table.get_by_label("Gentle").check()
    devices.inspect(table, "home")
    press(table, "Play on one screen")
    expect(table.locator(".card")).to_have_count(16)
    expect(table.locator(".card img:visible")).to_have_count(8)
    guess(table, 15)
    devices.inspect(table, "gentle")
