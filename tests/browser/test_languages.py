"""One room, read in German, Hindi and Arabic on narrow phones."""

import re
from functools import cache

import polib
import pytest
from django.conf import settings
from playwright.sync_api import expect

from config.i18n.catalogues import SOURCE
from games.words.picture_names import picture_names
from tests.browser.classic import open_cards, team_on_turn
from tests.browser.devices import card, guess, open_settings, part, press
from tests.browser.fitting import CLIPPED_TEXT
from tests.browser.insider import expect_phase
from tests.support.classic import ClassicMatch

NARROW = {"width": 360, "height": 740}
READERS = [("de", "Jürgen"), ("hi", "आशा"), ("ar", "ليلى"), ("ar", "Sam")]
VISIBLE_TEXTS = """() => [...document.body.querySelectorAll("*")]
  .filter((each) => each.checkVisibility() && !each.closest("[translate=no], [lang=en]"))
  .flatMap((each) => [...each.childNodes].filter((node) => node instanceof Text))
  .map((node) => node.data.trim())"""
INKED_PIXELS = """async (picture) => {
  await picture.decode();
  const pen = new OffscreenCanvas(1200, 630).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(520, 90, 70, 40); // The middle of the first card.
  const shades = new Set(data.filter((_, at) => at % 4 === 1));
  return shades.size;
}"""


@cache
def translations(language):
    files = (SOURCE / language).rglob("*.po")
    return {each.msgid: each.msgstr for file in files for each in polib.pofile(file)}


def says(page, english, **values):
    return translations(page.locator("html").get_attribute("lang"))[english] % values


def tap(page, english):
    press(page, says(page, english))


def english_only():
    german = translations("de")
    return german.keys() - set(german.values())


@pytest.fixture
def proofread(devices):
    english, faults = english_only(), []
    names = re.compile(r"Cluehouse|Jürgen|Sam|http\S+|127\S+|\w{5}-\w{5}")

    def check(pages, moment):
        for page in pages[:3]:
            language = page.locator("html").get_attribute("lang")
            if devices.screenshots:
                page.screenshot(
                    path=devices.screenshots / f"{moment}-{language}.png", full_page=True
                )
            texts = page.evaluate(VISIBLE_TEXTS)
            if language == "de":
                faulty = [each for each in texts if each in english]
            else:
                faulty = [each for each in texts if re.search("[A-Za-z]", names.sub("", each))]
            faulty += page.evaluate(CLIPPED_TEXT)
            devices.check_layout(page, moment)
            faults.extend(f"{moment}, {language}: {each}" for each in faulty)

    yield check
    assert not faults, "\n".join(["In English, or cut off:", *faults])


def gather(devices):
    """The host reads Hindi, so the cards are in Hindi."""
    (_, hosts_name) = READERS[1]
    host = devices.open(viewport=NARROW, locale="hi")
    host.locator("#id_nickname").fill(hosts_name)
    tap(host, "Create a room")
    expect(part(host, "lobby")).to_be_visible()
    pages = [host]
    for locale, name in (READERS[0], *READERS[2:]):
        page = devices.open(host.url, viewport=NARROW, locale=locale)
        page.locator("#id_nickname").fill(name)
        tap(page, "Join")
        expect(part(page, "lobby")).to_be_visible()
        pages.append(page)
    return pages


def give_clue(spymaster, word):
    part(spymaster, "clue-word").fill(word)
    part(spymaster, "clue-number").select_option("9")
    tap(spymaster, "Give clue")


def test_classic_and_then_insider_in_three_languages(devices, proofread):
    host, *_ = pages = gather(devices)
    proofread(pages, "lobby")
    part(host, "start").click()
    team = team_on_turn(host)
    for page in pages:
        expect(card(page, 24)).to_be_visible()
    places = [(card(page, 0).bounding_box()["x"], card(page, 0).inner_text()) for page in pages]
    assert len(set(places)) == 1
    spymaster = next(page for page in pages if part(page, "clue-form").is_visible())
    proofread(pages, "clue")

    word = part(card(spymaster, 0), "word").inner_text()
    give_clue(spymaster, word)
    too_close = says(spymaster, "That is too close to %(card)s, which is on the board.", card=word)
    expect(part(spymaster, "refusal")).to_have_text(too_close)
    give_clue(spymaster, "अनोखापन")
    expect(part(spymaster, "clue-form")).to_be_hidden()
    for page in pages:
        expect(part(page, "stage")).to_contain_text("अनोखापन")
    guesser = next(page for page in pages if part(page, "lock").is_visible())
    first, *others = open_cards(spymaster, team)
    guess(guesser, first)
    proofread(pages, "guess")
    for index in others:
        guess(guesser, index)
    for page in pages:
        expect(part(page, "banner")).to_have_attribute("data-mood", "over")
    proofread(pages, "won")
    recap = part(host, "recap").get_attribute("href")

    part(host, "change-game").click()
    host.locator('[name="game"][value="insider"]').click()
    expect(host.locator('[name="game"][value="insider"]')).to_be_checked()
    proofread(pages, "settings")
    part(host, "start").click()
    expect_phase(pages, "briefing")
    proofread(pages, "briefing")
    secrets = [peek(page) for page in pages]
    for page in pages:
        tap(page, "I'm ready")
    expect_phase(pages, "hunt")
    asker = next(page for page in pages if part(page, "typed").is_visible())
    part(asker, "typed").fill("क्या यह बड़ा है?")
    tap(asker, "Ask")
    master = next(page for page in pages if not part(page, "typed").is_visible())
    expect(part(master, "queue-text")).to_have_text("क्या यह बड़ा है?")
    proofread(pages, "hunt")
    tap(master, "Yes")
    part(asker, "typed").fill(secrets[pages.index(master)])
    tap(asker, "Propose the word")
    expect_phase(pages, "discussion")
    proofread(pages, "discussion")
    for page in pages:
        tap(page, "Ready to vote")
    expect_phase(pages, "ballot")
    proofread(pages, "ballot")
    for page in pages:
        part(page, "round").get_by_role("radio").first.check()
        tap(page, "Lock my vote")
    expect_phase(pages, "over")
    proofread(pages, "reveal")

    room = host.url
    for moment, path in {
        "recap": recap,
        "history": f"{room}history/",
        "league": f"{room}league/",
    }.items():
        for page in pages[:3]:
            page.goto(path, wait_until="networkidle")
        proofread(pages, moment)


def peek(page):
    part(page, "peek-button").hover()
    page.mouse.down()
    word = part(page, "peek-word").inner_text()
    page.mouse.up()
    return word


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES][1:])
def test_nothing_is_cut_off_on_the_public_pages(devices, language):
    page = devices.open(viewport=NARROW, locale=language)
    for path in ("/", "/daily/", "/rules/classic/", "/rules/express/", "/accounts/signup/"):
        page.goto(path)
        devices.check_layout(page, path)
    page.goto("/")
    devices.inspect(page, f"home-{language}")


def test_a_player_changes_language_in_the_room_and_keeps_their_seat(devices, site):
    host, *_ = site.room()
    host.start()
    page = devices.beside(host, viewport=NARROW)
    page.get_by_role("tab", name="Room").click()
    part(page, "languages").get_by_text("Language").click()
    page.get_by_role("link", name="Français").click()
    expect(part(page, "own-seat")).to_contain_text("Maître-espion")


@pytest.mark.parametrize(("typed", "pack"), [("japan", "ja"), ("cest", "cs"), ("рус", "ru")])
def test_a_pack_is_found_by_any_of_its_names(devices, site, typed, pack):
    (host,) = site.room(1)
    page = devices.beside(host, viewport=NARROW)
    open_settings(page)
    part(page, "pack-search").fill("klingon")
    expect(part(page, "no-pack")).to_be_visible()
    part(page, "pack-search").fill(typed)
    part(page, "packs-found").get_by_role("button").click()
    host.until(lambda: host.room["settings"]["pack"] == pack)


@pytest.mark.parametrize("pack", ["ar", "bn", "el", "he", "ja", "ko", "ru", "ta", "tr", "vi", "zh"])
def test_a_board_fits_and_its_picture_has_words_in_each_script(devices, site, pack):
    sockets = site.room(pack=pack)
    ClassicMatch(sockets).win("crimson")
    page = devices.open(sockets[0].match["outcome"]["recap"], viewport=NARROW)
    expect(part(card(page, 0), "word")).to_have_attribute("lang", pack)
    assert page.evaluate(CLIPPED_TEXT) == []
    picture = part(page, "shared-picture")
    picture.scroll_into_view_if_needed()
    if pack != "tr":  # The server's own font can spell it.
        expect(part(page, "save-picture")).to_have_attribute("href", re.compile("^blob:"))
    assert picture.evaluate(INKED_PIXELS) > 10
    if devices.screenshots:
        part(page, "board").screenshot(path=devices.screenshots / f"board-{pack}.png")
        picture.screenshot(path=devices.screenshots / f"picture-{pack}.png")


def test_an_address_to_type_runs_left_to_right_in_arabic(devices, site):
    (host,) = site.room(1)
    page = devices.beside(host, viewport=NARROW, locale="ar")
    expect(part(page, "manage").locator("b", has_text="/tv/")).to_have_css("direction", "ltr")


def test_a_screen_reader_names_pictures_in_its_own_language(devices, site):
    match = ClassicMatch(site.room(pack="pictures"))
    word = match.guesser.view["cards"][0]["word"]
    for locale, name in (("hi", picture_names()["hi"][word]), ("en", word.capitalize())):
        page = devices.beside(match.guesser, locale=locale)
        expect(card(page, 0)).to_have_accessible_name(name)
