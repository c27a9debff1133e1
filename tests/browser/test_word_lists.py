"""A teacher drops in a file on a phone, looks it over and plays from it."""

import json

import pytest
from playwright.sync_api import expect

from rooms.models import CustomPack
from tests.browser.devices import part, press
from tests.browser.fitting import CLIPPED_TEXT
from tests.support import worksheets
from tests.support.packs import use_words
from tests.support.workbooks import ods, xlsx

NARROW_PHONE = {"width": 360, "height": 740}
WORDS = ["pH", "iPhone", "Hubschrauber", *(f"{letter}ard" for letter in "ABCDEFGHIJKLMNOPQRSTUV")]
SHEET = [["Term", "Definition"], *([word, f"a thing called {word}"] for word in WORDS)]
EXPORTS = {
    "unit.xlsx": xlsx(Unit=SHEET),
    "unit.ods": ods(Unit=SHEET),
    "unit.json": json.dumps({"words": WORDS}).encode(),
    "quizlet.txt": "\n".join(f"{word}\ta {word}, often furry" for word in WORDS).encode(),
    "anki.txt": "\n".join(["#html:true", *(f"<b>{word}</b>&nbsp;\tx" for word in WORDS)]).encode(),
    "forms.csv": f'Timestamp,Name,Your words\n1/2/2026 10:00:15,Mia,"{", ".join(WORDS)}"'.encode(),
}
LAYOUTS = worksheets.SURE | {name: source for name, (source, _, _) in worksheets.ASKED.items()}
# Each kind of place at which a card's text goes on to a new line.
LINE_STARTS = """() => {
  const starts = new Set();
  for (const { firstChild: text } of document.querySelectorAll(".card [data-part=word]")) {
    const line = (at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return [...range.getClientRects()].at(-1).top;
    };
    for (let at = 1; at < text.length; at++) {
      if (line(at) < line(at - 1) + 3) continue; // Cards lie a little askew.
      starts.add(text.data[at - 1] === "\\u00ad" ? "after a hyphen" : text.data);
    }
  }
  return [...starts];
}"""


def upload(devices, host, name, content):
    page = devices.open(f"/r/{host.code}/words/", visitor=host.visitor, viewport=NARROW_PHONE)
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Or choose a file").set_input_files(file)
    press(page, "Read the list")
    return page


def card_field(page, index):
    return part(page, "cards").locator('[data-part="word"]').nth(index)


def cards_shown(page):
    fields = part(page, "cards").locator('[data-part="word"]')
    return fields.evaluate_all("fields => fields.map((field) => field.value)")


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_is_dealt_as_its_author_wrote_it(devices, site, name):
    host, _ = site.room(2, "duet")
    page = upload(devices, host, name, EXPORTS[name])
    press(page, "Save and use in this room")
    expect(part(page, "lobby")).to_be_visible()
    host.start()
    expect(page.locator(".card")).to_have_count(25)
    shown = page.locator(".card [data-part=word]").all_text_contents()
    assert {word.replace("\u00ad", "") for word in shown} == set(WORDS)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_worksheet_is_played_from_as_it_was_shown(devices, site, layout):
    host, _ = site.room(2, "duet")
    page = upload(devices, host, "unit.txt", LAYOUTS[layout].encode())
    expect(page.get_by_role("heading", name="We read 30 cards")).to_be_visible()
    expect(part(page, "question").first).to_have_count(int(layout in worksheets.ASKED))
    assert cards_shown(page) == list(worksheets.WORDS)
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROW_PHONE["width"]
    press(page, "Save and use in this room")
    expect(part(page, "lobby")).to_be_visible()
    host.start()
    expect(page.locator(".card")).to_have_count(25)
    assert {card["word"] for card in host.sync().view["cards"]} < set(worksheets.WORDS)
    host.move("clue", word="zebrawood", number=1)


def test_another_sheet_column_and_row_can_be_chosen(devices, site):
    (host,) = site.room(1)
    pairs = [[f"mot{n}", f"word{n}"] for n in range(26)]
    page = upload(devices, host, "term.xlsx", xlsx(Monday=[*SHEET, *pairs], Friday=pairs))
    expect(page.get_by_text("Which sheet holds the words?")).to_be_visible()
    page.get_by_label("Friday").check()
    expect(card_field(page, 0)).to_have_value("mot0")
    page.get_by_label("Words in column 2").check()
    expect(card_field(page, 0)).to_have_value("word0")
    expect(page.get_by_label("Meaning of word0", exact=True)).to_have_value("mot0")
    page.get_by_role("cell", name="mot0", exact=True).click()
    expect(card_field(page, 0)).to_have_value("word1")


def test_a_choice_keeps_the_others_and_what_was_typed(devices, site):
    (host,) = site.room(1)
    page = upload(devices, host, "unit.txt", LAYOUTS["title and parts of speech"].encode())
    card_field(page, 0).fill("stream")
    devices.inspect(page, "sheet")
    press(page, "Add a card")
    page.keyboard.type("zebra")
    page.get_by_label("A name for this list").fill("Class 7")
    page.get_by_label("Row 4", exact=True).uncheck()
    page.get_by_label("Comma").check()
    expect(card_field(page, 0)).not_to_have_value("stream")
    page.get_by_label("|", exact=True).check()
    expect(card_field(page, 0)).to_have_value("stream")
    expect(page.get_by_label("Meanings in column 3")).to_be_checked()
    page.get_by_label("Meanings in column 2").check()
    press(page, "Save for later")
    expect(page.get_by_text("“Class 7” is saved.")).to_be_visible()
    pack = CustomPack.objects.get()
    assert pack.words == ["stream", *worksheets.WORDS[2:], "zebra"]
    assert pack.meanings["stream"] == "noun"


def test_a_refusal_is_no_card_and_back_sends_nothing_again(devices, site):
    (host,) = site.room(1)
    use_words(host, WORDS)
    page = devices.open(f"/r/{host.code}/words/", visitor=host.visitor, viewport=NARROW_PHONE)
    page.get_by_role("link", name="Open").click()
    card_field(page, 0).fill("x" * 25)
    press(page, "Save and use in this room")
    expect(part(page, "problem")).to_contain_text("is too long")
    card_field(page, 0).fill("acid")
    press(page, "Save and use in this room")
    expect(part(page, "lobby")).to_be_visible()
    assert CustomPack.objects.get().words == ["acid", *WORDS[1:]]
    page.go_back()
    expect(page.get_by_text("In use here")).to_be_visible()


def test_a_stranger_plays_a_list_from_its_link(devices, site):
    (host,) = site.room(1)
    use_words(host, LAYOUTS["word and meaning"].splitlines())
    page = devices.open(f"/r/{host.code}/words/", visitor=host.visitor, viewport=NARROW_PHONE)
    press(page, "Link")
    link = page.get_by_role("textbox", name="This list's link").input_value()
    devices.inspect(page, "own-link")
    stranger = devices.open(link, viewport=NARROW_PHONE)
    stranger.get_by_label("Your nickname").fill("Zed")
    press(stranger, "Create a room")
    expect(part(stranger, "words-in-use")).to_contain_text("Ours")
    page.get_by_text("Withdraw the link").click()
    press(page, "Yes, withdraw it")
    expect(page.get_by_text("The link to “Ours” is withdrawn.")).to_be_visible()


def test_a_file_is_read_again_in_its_own_language(devices, site):
    (host,) = site.room(1)
    page = upload(devices, host, "polish.csv", "\r\n".join(["anioł", *WORDS]).encode("cp1250"))
    page.get_by_label("Its language").select_option("pl")
    expect(card_field(page, 0)).to_have_value("anioł")


def test_cards_can_be_shortened_changed_removed_and_added(devices, site):
    (host,) = site.room(1)
    listed = "\n".join([*WORDS, "the United States of America"])
    page = upload(devices, host, "ours.txt", listed.encode())
    expect(part(page, "set-aside")).to_be_visible()
    devices.inspect(page, "set-aside")
    part(page, "set-aside").get_by_role("textbox").fill("USA")
    card_field(page, 0).fill("acid")
    press(page, "Remove iPhone")
    press(page, "Add a card")
    page.keyboard.type("zebra")
    press(page, "Save for later")
    expect(page.get_by_text("“ours” is saved.")).to_be_visible()
    assert CustomPack.objects.get().words == ["USA", "acid", *WORDS[2:], "zebra"]


def test_forgetting_a_list_asks_first(devices, site):
    (host,) = site.room(1)
    use_words(host, WORDS)
    page = devices.open(f"/r/{host.code}/words/", visitor=host.visitor, viewport=NARROW_PHONE)
    page.get_by_text("Forget", exact=True).dblclick()
    assert CustomPack.objects.get().owner
    page.get_by_text("Forget", exact=True).click()
    devices.inspect(page, "forget")
    press(page, "Yes, forget it")
    expect(page.get_by_text("“Ours” is off your list.")).to_be_visible()


@pytest.mark.parametrize("system_text", ["100%", "200%"])
def test_a_card_shrinks_before_it_splits_and_splits_at_a_hyphen(devices, site, system_text):
    host, _ = site.room(2, "duet")
    use_words(host, ["Donaudampfschifffahrt", *WORDS[1:]])
    host.start()
    page = devices.beside(host, viewport=NARROW_PHONE)
    page.evaluate("size => document.documentElement.style.fontSize = size", system_text)
    expect(page.locator(".card", has_text="Donau")).to_be_visible()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert page.evaluate(LINE_STARTS) == ["after a hyphen"]
    assert page.evaluate(CLIPPED_TEXT) == []
    if devices.screenshots:
        page.screenshot(path=devices.screenshots / f"long-cards-{system_text[:3]}.png")
