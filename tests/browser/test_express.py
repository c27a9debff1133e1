import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE, card, guess, part, press
from tests.browser.fitting import BIG_SCREEN, assert_fits_big_screen, assert_fits_phones
from tests.browser.using import assert_survives_reload, guess_by_keyboard, tab_to
from tests.support.express import ExpressMatch


def in_hand(page, clue):
    word = page.get_by_text(clue.clue.upper(), exact=True)
    return part(page, "hand").get_by_role("button").filter(has=word)


def broadcast(page, clue):
    in_hand(page, clue).click()
    press(page, f"Broadcast {clue.clue.upper()}")


def test_two_operators_play_to_the_last_card(devices, site):
    match = ExpressMatch(site.room(2, "express"))
    us, them = match.first, match.second
    ours, theirs = match.real(us), match.real(them)
    page = devices.beside(match.operator(us))
    screen = devices.screen_for(match.operator(us), viewport=BIG_SCREEN)

    expect(part(page, "status")).to_contain_text("broadcast a clue")
    expect(part(page, "nudge")).to_contain_text("Two clues are fakes")
    fake = match.fakes(us)[0]
    in_hand(page, fake).click()
    expect(in_hand(page, fake)).to_have_attribute("aria-pressed", "true")
    assert match.operator(us).sync().view["turns"][0]["clue"] is None
    part(page, "broadcast").click()
    expect(part(page, "detail")).to_contain_text(f"{fake.clue.upper()} was a fake")
    expect(in_hand(page, fake)).to_contain_text("fake")

    match.play(them, match.fakes(them)[0])
    expect(part(page, "standstill")).to_contain_text("Two more end the match")
    expect(in_hand(page, fake)).to_be_disabled()
    broadcast(page, ours[0])
    expect(part(page, "detail")).to_have_text("3 guesses left")
    taps = {"+15": ours[0].targets[0], "+10": ours[1].targets[0], "−5": theirs[3].targets[0]}
    for points, index in taps.items():
        guess(page, index)
        expect(card(page, index)).to_contain_text(points)
        assert f"{points} for {us.title()}" in card(page, index).get_attribute("aria-label")
    expect(part(page, f"{us}-count")).to_have_text("20")
    expect(part(page, f"{us}-footnote")).to_have_text("You: 10 left")

    match.play(them, theirs[0], theirs[0].targets)
    expect(part(page, f"{them}-count")).to_have_text("45")
    expect(part(page, "aired")).to_contain_text(theirs[0].clue.upper())
    expect(in_hand(page, ours[0])).to_contain_text("more to find")
    assert_survives_reload(page)
    in_hand(page, ours[0]).click()
    devices.inspect(page, "choosing")
    assert_fits_phones(devices, page, "choosing", "broadcast", also=["hand", "aired"])
    part(page, "broadcast").click()
    guess(page, ours[0].targets[1])
    card(page, ours[0].targets[2]).click()
    expect(part(page, "lock")).to_be_enabled()
    assert_survives_reload(page)
    devices.inspect(page, "guessing")
    assert_fits_phones(devices, page, "guessing", "lock", also=["clue", "hand", "aired"])
    expect(part(screen, "clue")).to_have_text(ours[0].clue.upper())
    expect(part(screen, "hand")).to_be_hidden()
    devices.inspect(screen, "screen")
    assert_fits_big_screen(screen)
    part(page, "lock").click()
    expect(in_hand(page, ours[0])).to_contain_text("in play")
    expect(part(page, "detail")).to_have_text("1 guess left")
    guess(page, ours[1].targets[1])
    expect(in_hand(page, ours[0])).to_contain_text("all found")
    page.set_viewport_size(LAPTOP)
    devices.inspect(page, "waiting-laptop")

    for clue in ours[2:]:
        match.pass_turn()
        match.play(us, clue, clue.targets)
    match.pass_turn()
    expect(part(page, f"{us}-footnote")).to_have_text("You: 1 left")
    broadcast(page, ours[1])
    guess(page, ours[1].targets[2])
    expect(part(page, "status")).to_contain_text(f"{us.title()} wins 180 to 45")
    expect(part(page, "announcer")).to_contain_text("+15 for all twelve cards")
    assert part(page, "announcer").text_content().count("Meant for") == 1
    page.set_viewport_size(PHONE)
    exposed = part(page, "exposed").get_by_role("listitem")
    expect(exposed).to_have_count(12)
    expect(exposed.filter(has_text=re.compile(r" Fake(:|$)"))).to_have_count(4)
    unplayed = exposed.filter(has=page.get_by_text(theirs[2].clue.upper(), exact=True))
    for index in theirs[2].targets:
        expect(unplayed).to_contain_text(match.board.words[index], ignore_case=True)
    assert_survives_reload(page)
    devices.inspect(page, "over")
    expect(part(screen, "exposed")).to_be_visible()
    devices.inspect(screen, "screen-over")
    assert_fits_big_screen(screen)
    screen.set_viewport_size(SMALL_PHONE)
    devices.inspect(screen, "screen-over-on-a-phone")

    recap = devices.open(part(page, "recap").get_attribute("href"))
    expect(part(recap, "log")).to_contain_text("Meant for")
    expect(part(recap, "log")).to_contain_text("+15 for all twelve cards")
    devices.inspect(recap, "recap")


def test_a_guesser_sees_no_hand_and_talks_to_the_team_alone(devices, site, clock):
    match = ExpressMatch(site.room(4, "express", clue_seconds=60, guess_seconds=90))
    us, them = match.first, match.second
    page, rival = (devices.beside(match.at(f"{team}-guesser")) for team in (us, them))
    expect(part(page, "status")).to_contain_text("is choosing your team's clue")
    expect(part(page, "clock")).to_be_visible()
    expect(part(page, "hand")).to_be_hidden()

    for each in (page, rival):
        each.get_by_role("tab", name="Chat").click()
    for audience, text in (("Team", "Just for us"), ("All", "Good luck")):
        page.get_by_label("Who will read it").select_option(label=audience)
        page.get_by_label("Message", exact=True).fill(text)
        press(page, "Send")
        expect(part(page, "messages")).to_contain_text(text)
    expect(part(rival, "messages")).to_contain_text("Good luck")
    expect(part(rival, "messages")).not_to_contain_text("Just for us")

    match.play(us, match.real(us)[0])
    expect(part(page, "lock")).to_be_visible()
    assert_survives_reload(page)
    devices.inspect(page, "guesser")
    clock.advance(seconds=90)
    expect(part(rival, "detail")).to_have_text(f"{us.title()} ran out of time")


def test_pencil_marks_are_counted_private_and_outlast_a_reload(devices, site):
    match = ExpressMatch(site.room(2, "express"))
    us = match.second
    clue, other, third, fake = *match.real(us)[:3], match.fakes(us)[0]
    page = devices.beside(match.operator(us))
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.reload()

    in_hand(page, clue).click()
    for index in (*clue.targets, other.targets[0], other.targets[0]):
        card(page, index).click()
    in_hand(page, other).click()
    card(page, clue.targets[0]).click()
    in_hand(page, third).click()
    card(page, clue.targets[0]).click()
    in_hand(page, fake).click()
    press(page, "Cross it out")
    page.reload()
    expect(in_hand(page, clue)).to_contain_text("3 cards marked")
    expect(in_hand(page, other)).to_contain_text("1 card marked")
    expect(in_hand(page, fake)).to_contain_text("crossed out")
    expect(card(page, clue.targets[0]).locator(".tag")).to_have_count(3)
    expect(card(page, other.targets[0]).locator(".tag")).to_have_count(0)
    assert not [frame for frame in sent if '"move"' in frame]

    in_hand(page, clue).click()
    match.pass_turn()
    expect(part(page, "broadcast")).to_contain_text(clue.clue.upper())
    devices.inspect(page, "pencilled")
    part(page, "broadcast").click()
    expect(part(page, "detail")).to_have_text("3 guesses left")
    guess(page, clue.targets[0])
    expect(in_hand(page, clue)).to_contain_text("3 cards marked")
    expect(in_hand(page, other)).not_to_contain_text("marked")


def test_a_turn_by_keyboard_is_announced(devices, site):
    match = ExpressMatch(site.room(2, "express"))
    clue = match.real(match.first)[0]
    page = devices.beside(match.operator(match.first))
    for control in (in_hand(page, clue), part(page, "broadcast")):
        tab_to(page, control)
        page.keyboard.press("Enter")
    expect(part(page, "announcer")).to_contain_text(clue.clue.upper())
    expect(part(page, "banner")).to_be_focused()

    page.keyboard.press("Tab")
    guess_by_keyboard(page, clue.targets[0])
    expect(part(page, "announcer")).to_contain_text(f"+15: {match.first.title()}")
    expect(part(page, "lock")).to_be_focused()


def test_the_rules_page_fits_a_small_phone(devices):
    page = devices.open("/rules/express/", viewport=SMALL_PHONE)
    expect(page.get_by_role("heading", name="House rules")).to_be_visible()
    devices.inspect(page, "rules")
