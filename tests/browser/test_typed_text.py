"""What players type: any script, and nothing that runs."""

import pytest
from playwright.sync_api import expect

from tests.browser.classic import give_clue
from tests.browser.devices import SMALL_PHONE, card, open_settings, part, press
from tests.support.classic import ClassicMatch
from tests.support.packs import use_words

MARKUP = "<img src=x>"
OVERRIDE = "\u202e"


@pytest.mark.parametrize(
    ("word", "clue"),
    [("किताब", "विद्यालय"), ("ספר", "מורה"), ("図書館", "がっこう")],
    ids=["Devanagari", "Hebrew", "Japanese"],
)
def test_other_scripts_work_as_cards_and_clues(devices, site, word, clue):
    sockets = site.room()
    use_words(sockets[0], [f"{word} {number}" for number in range(25)])
    match = ClassicMatch(sockets)
    spymaster = devices.beside(match.spymaster)
    expect(card(spymaster, 0)).to_contain_text(word)
    give_clue(spymaster, "1", word)
    expect(part(spymaster, "refusal")).to_contain_text(word)
    give_clue(spymaster, "1", clue)
    expect(part(spymaster, "clue")).to_contain_text(clue)
    devices.inspect(spymaster, "clue")


def test_the_enter_that_ends_a_composition_sends_nothing(devices, site):
    match = ClassicMatch(site.room())
    page = devices.beside(match.spymaster)
    page.get_by_label("Your clue").focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "が", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.press("Enter")
    keyboard.send("Input.insertText", {"text": "学校"})
    page.keyboard.press("Enter")
    expect(part(page, "clue")).to_have_text("学校 1")


def test_markup_and_direction_marks_stay_text_on_every_page(devices, site):
    sockets = site.room()
    host = sockets[0]
    for number, socket in enumerate(sockets):
        socket.do("rename", name=f"{MARKUP}{OVERRIDE}{number}\0")
    host.do("name_room", name=f"</title>{MARKUP}")
    host.do("chat", text=f"{OVERRIDE}{MARKUP}\0")
    use_words(host, [f"</script>{MARKUP}{number}" for number in range(25)])
    match = ClassicMatch(sockets)
    assert match.spymaster.try_move("clue", word="<b>", number=1)["code"] == "bad_clue"
    match.give_clue()
    match.guesser.guess(match.cards("black")[0])

    room = f"/r/{host.code}/"
    recap = host.sync().match["outcome"]["recap"]
    for path in (room, f"{room}screen/", f"{room}history/", f"{room}words/", recap, "/"):
        page = devices.open(path, visitor=host.visitor)
        if path != f"{room}words/":
            expect(page.locator("body")).to_contain_text(MARKUP, ignore_case=True)
        expect(page.locator('img[src="x" i]')).to_have_count(0)
        assert not {OVERRIDE, "\0"} & set(page.content())


def test_a_pasted_list_is_shown_as_read_and_then_dealt(devices, site):
    (host,) = site.room(1, "duet")
    page = devices.beside(host, viewport=SMALL_PHONE)
    open_settings(page)
    page.get_by_role("link", name="Use your own words").click()
    listed = [f"{number}. flavour {number}" for number in range(1, 24)] + ["24. Cat", "25. cat"]
    page.get_by_label("Paste your words").fill("\n".join(listed))
    press(page, "Read the list")
    expect(page.locator("main")).to_contain_text("24")
    expect(page.get_by_label("Paste your words")).to_have_value("\n".join(listed))
    devices.inspect(page, "refused")

    page.get_by_label("Paste your words").fill("\n".join([*listed, "26. ice cream"]))
    press(page, "Read the list")
    expect(page.get_by_role("heading", name="We read 25 cards")).to_be_visible()
    devices.inspect(page, "read")
    press(page, "Save and use in this room")
    site.visitor().enter(host.code)
    press(page, "Start")
    expect(page.locator(".card").filter(has_text="ice cream")).to_have_count(1)
