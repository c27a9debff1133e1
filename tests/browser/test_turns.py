"""Everyone has a turn, and nobody is surprised by who sits where."""

from playwright.sync_api import expect

from rooms.models import Member
from tests.browser.classic import give_clue
from tests.browser.devices import guess, part, press
from tests.browser.fitting import BIG_SCREEN
from tests.support.bots import game
from tests.support.claims import ask_to_claim
from tests.support.classic import ClassicMatch
from tests.support.site import NAMES

NARROW_PHONE = {"width": 360, "height": 740}
SHARERS = NAMES[-2:]


def photograph(devices, page, name):
    if devices.screenshots:
        page.screenshot(path=devices.screenshots / f"{name}.png", full_page=True)


def names_at(seat):
    members = Member.objects.filter(seat__endswith=seat).order_by("seat", "number")
    return [each.name for each in members]


def lose_on_the_first_guess(phones):
    team = game().turn.team
    (spymaster,), (guesser, *_) = names_at(f"{team}-spymaster"), names_at(f"{team}-guesser")
    if spymaster in SHARERS:
        part(phones[spymaster], "take").click()
    give_clue(phones[spymaster], "1")
    expect(part(phones[guesser], "status")).to_contain_text("Your turn")
    expect(phones[guesser].locator("[data-settling]")).to_have_count(0)
    guess(phones[guesser], game().key.index("black"))


def test_nine_people_a_shared_phone_and_a_tv(devices):
    host, *_ = pages = devices.gather(8, viewport=NARROW_PHONE)
    phones = dict(zip(NAMES, [*pages, pages[-1]], strict=True))
    pages[-1].get_by_text("Add a player on this device").click()
    pages[-1].get_by_label("Their name", exact=True).fill(NAMES[-1])
    press(pages[-1], "Add")
    tv = devices.open(f"{host.url}screen/", viewport=BIG_SCREEN)
    press(tv, "Show the big screen")
    expect(part(tv, "arrivals").get_by_role("listitem")).to_have_count(9)
    photograph(devices, phones["Ben"], "first-lobby")

    led, reader = [], None
    for number in range(1, 6):
        promised = part(host, "who-is-next").inner_text()
        expect(part(host, "company")).to_be_hidden()  # Nobody is away.
        part(host, "start").click()
        expect(part(host, "lobby")).to_be_hidden()
        if reader:
            expect(part(reader, "called-back")).to_be_visible()
            photograph(devices, reader, f"called-back-{number}")
            reader.get_by_role("link", name="Go to the match").click()
        spymasters = names_at("spymaster")
        assert [name for name in NAMES if name in promised] == sorted(spymasters)
        assert len(names_at("guesser")) == 7
        led += spymasters
        if number == 1:
            press(phones["Gita"], "Me next")
            press(phones["Dev"], "Not me")
            expect(part(host, "who-is-next")).to_contain_text("Gita")
            expect(part(host, "who-is-next")).not_to_contain_text("Dev")
            photograph(devices, phones["Gita"], "playing")
        if set(spymasters) & set(SHARERS):
            expect(part(host, "mixed-devices")).to_contain_text("share a device")
            photograph(devices, host, f"mixed-{number}")

        lose_on_the_first_guess(phones)
        reader = pages[number]
        expect(part(reader, "recap")).to_be_visible()
        photograph(devices, phones["Gita"], f"over-{number}")
        part(reader, "recap").click()
        expect(reader.get_by_role("heading", name="Who played")).to_be_visible()
    assert set(led) == set(NAMES)

    reader.get_by_role("link", name="Insider rules").click()
    expect(reader.get_by_role("dialog")).to_contain_text("How to play Insider")
    for name in ("Ben", "Cleo"):
        part(phones[name], "suggest").select_option("insider")
    suggestion = part(host, "suggestions").get_by_role("button", name="Insider 2")
    expect(suggestion).to_be_visible()
    devices.inspect(host, "suggested")
    suggestion.click()
    expect(part(phones["Ben"], "who-is-next")).to_contain_text("sits out the next match")
    press(phones["Ben"], "Not me")
    expect(part(host, "who-is-next")).to_contain_text("Ben")
    devices.inspect(phones["Ben"], "sitting-out")
    part(host, "start").click()
    expect(part(tv, "stage")).to_have_attribute("data-game", "insider")
    assert [each.name for each in Member.objects.filter(seat="", is_screen=False)] == ["Ben"]

    host.goto(part(host, "league").get_attribute("href"))
    expect(part(host, "standings").locator("tbody tr")).to_have_count(9)
    devices.inspect(host, "league")


def test_a_spare_teammate_is_shown_as_spymaster_before_the_deal(devices, site):
    host, _, cleo, *_ = site.room(6)
    page = devices.beside(host, viewport=NARROW_PHONE)
    cleo.close()
    expect(part(page, "start")).to_be_disabled()
    photograph(devices, page, "step-up")
    part(page, "step-up").click()
    expect(page.locator('.position[data-key="indigo-spymaster"]')).to_contain_text("Finn")
    expect(part(page, "start")).to_be_enabled()


def test_when_the_host_holds_the_game_up_become_host_is_in_view(devices, site, clock):
    match = ClassicMatch(site.room())
    if match.team == "indigo":
        match.give_clue()
        match.guesser.guess(match.cards("bystander")[0])
    host, ben, *_ = match.sockets
    page = devices.beside(ben, viewport=NARROW_PHONE)
    host.close()
    expect(part(page, "host-away")).to_contain_text("within a minute")
    expect(page.get_by_text("The host can give")).to_be_hidden()
    clock.advance(seconds=61)
    expect(part(page, "become-host")).to_be_in_viewport()
    devices.inspect(page, "host-away")
    press(page, "Become host")
    press(page, "Let a bot stand in")

    back = devices.beside(host, viewport=NARROW_PHONE)
    expect(part(back, "watching")).to_contain_text("You are no longer Crimson Spymaster.")
    back.get_by_role("tab", name="Chat").click()
    expect(part(back, "muted")).to_be_visible()
    photograph(devices, back, "replaced")


def test_two_players_let_the_host_in_and_the_old_device_undoes_it(devices, site):
    host, *others = ClassicMatch(site.room()).sockets
    host.close()
    pages = [devices.beside(each, viewport=NARROW_PHONE) for each in others[:2]]
    expect(part(pages[0], "teams")).to_contain_text("(away)")
    asker = ask_to_claim(site, host.code, "Asha")
    phone = devices.open(f"/r/{host.code}/me/", visitor=asker, viewport=NARROW_PHONE)
    expect(part(pages[0], "about-vouching")).to_be_visible()
    devices.inspect(pages[0], "vouching")
    for page in pages:
        press(page, "Let them in")
    expect(part(phone, "own-seat")).to_contain_text("Crimson Spymaster")
    expect(part(phone, "vouched")).to_be_hidden()

    old = devices.beside(host, viewport=NARROW_PHONE)
    expect(part(old, "who-vouched")).to_contain_text("Ben and Cleo")
    devices.inspect(old, "vouched")
    press(old, "Undo it")
    expect(phone.get_by_label("Your nickname")).to_be_visible()


def test_a_cast_screen_asks_before_it_goes_back_to_the_key(devices, site):
    spymaster, asked = ClassicMatch(site.room()).spymaster, []
    screen = devices.screen_for(spymaster)
    screen.on("dialog", lambda dialog: asked.append(dialog.message))
    screen.get_by_role("link", name="Back to my seat").click()
    expect(part(screen, "own-seat")).to_contain_text("Spymaster")
    assert "will see its secrets" in asked[0]
