"""A list's meanings in play: on a phone, on the big screen and in the recap."""

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, card, open_settings, part
from tests.support.classic import ClassicMatch
from tests.support.packs import use_words
from tests.support.worksheets import MEANINGS

NARROW_PHONE = {"width": 360, "height": 740}


def room_with_meanings(site, *arguments):
    sockets = site.room(*arguments)
    use_words(sockets[0], map("\t".join, MEANINGS.items()))
    return sockets


def meaning_of(socket, index):
    return MEANINGS[socket.sync().view["cards"][index]["word"]]


def test_holding_a_card_shows_its_meaning_and_does_not_pick_it(devices, site):
    match = ClassicMatch(room_with_meanings(site))
    match.spymaster.move("clue", word="zebrawood", number=1)
    page = devices.beside(match.guesser, viewport=NARROW_PHONE)
    expect(page.get_by_text("Hold a card to see what it means.", exact=True)).to_be_visible()
    card(page, 9).hover()
    page.mouse.down()
    expect(part(page, "meaning")).to_have_text(meaning_of(match.guesser, 9))
    expect(part(page, "meaning")).to_be_in_viewport(ratio=1)
    if devices.screenshots:
        page.screenshot(path=devices.screenshots / "held-card.png")
    page.mouse.up()
    expect(part(page, "meaning")).to_be_hidden()
    assert match.guesser.sync().view["picks"] == []
    card(page, 9).click()
    expect(card(page, 9)).to_have_attribute("aria-pressed", "true")


def test_the_big_screen_tells_a_meaning_as_its_card_is_turned_over(devices, site):
    match = ClassicMatch(sockets := room_with_meanings(site))
    screen = devices.screen_for(sockets[0], viewport=LAPTOP)
    expect(card(screen, 0)).to_be_visible()
    (turned, *_) = match.cards(match.team)
    match.spymaster.move("clue", word="zebrawood", number=1)
    match.guesser.move("pick", card=turned)
    match.guesser.move("lock", card=turned)
    expect(part(screen, "meaning")).to_have_text(meaning_of(sockets[0], turned))
    if devices.screenshots:
        screen.screenshot(path=devices.screenshots / "screen-meaning.png")


def test_the_host_can_keep_the_meanings_for_the_recap(devices, site):
    host, *_ = sockets = room_with_meanings(site)
    page = devices.beside(host, viewport=NARROW_PHONE)
    open_settings(page)
    page.get_by_label("Show meanings").uncheck()
    host.until(lambda: not host.room["settings"]["show_meanings"])
    devices.inspect(page, "meaning-settings")
    match = ClassicMatch(sockets)
    assert not any("meaning" in each for each in host.sync().view["cards"])
    match.win("crimson")
    page.goto(host.sync().match["outcome"]["recap"])
    expect(part(page, "glossary")).to_contain_text(meaning_of(host, 0))
    devices.inspect(page, "glossary")


def test_insiders_master_peeks_at_the_meaning(devices, site):
    sockets = room_with_meanings(site, 4, "insider")
    sockets[0].start()
    master = next(each for each in sockets if each.sync().view["you"]["role"] == "master")
    page = devices.beside(master, viewport=NARROW_PHONE)
    expect(part(page, "peek-meaning")).to_be_empty()
    part(page, "peek-button").hover()
    page.mouse.down()
    expect(part(page, "peek-meaning")).to_have_text(MEANINGS[master.view["you"]["word"]])
    if devices.screenshots:
        page.screenshot(path=devices.screenshots / "peek-meaning.png")
