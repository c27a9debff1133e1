"""What a player has typed and not sent, across a reload."""

from playwright.sync_api import expect

from tests.browser.devices import card, part
from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound
from tests.support.sharing import shared_room


def reload(page, shown="stage"):
    page.reload()
    expect(part(page, shown)).to_be_visible()


def test_a_question_and_a_chat_line_are_kept_but_not_on_a_shared_device(devices, site):
    deal = InsiderRound(site.room(4, "insider"))
    deal.everyone("ready")
    page = devices.beside(deal.commoners[0])
    part(page, "typed").fill("Is it alive?")
    reload(page)
    expect(part(page, "typed")).to_have_value("Is it alive?")
    page.get_by_role("button", name="Ask", exact=True).click()
    expect(part(page, "typed")).to_have_value("")
    reload(page)
    expect(part(page, "typed")).to_have_value("")

    (alone,) = site.room(1)
    for socket, kept in ((alone, "Hello"), (shared_room(site, 2, "duet"), "")):
        page = devices.beside(socket)
        page.get_by_role("tab", name="Chat").click()
        part(page, "chat-text").fill("Hello")
        reload(page, "lobby")
        expect(part(page, "chat-text")).to_have_value(kept)


def test_a_clue_and_its_marks_are_kept_for_their_own_turn_only(devices, site):
    match = ClassicMatch(site.room())
    page, meant = devices.beside(match.spymaster), match.cards(match.team)[:2]
    part(page, "clue-word").fill("ocean")
    for place in meant:
        card(page, place).click()
    reload(page)
    expect(part(page, "clue-word")).to_have_value("ocean")
    expect(part(page, "clue-number")).to_have_value("2")
    expect(card(page, meant[0])).to_have_attribute("aria-pressed", "true")
    assert "ocean" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")

    room = page.url
    page.goto("/privacy/")
    for _ in range(2):
        match.give_clue()
        match.guesser.guess(match.cards("bystander")[0])
    page.goto(room)
    expect(part(page, "clue-form")).to_be_visible()
    expect(part(page, "clue-word")).to_have_value("")
