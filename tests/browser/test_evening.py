"""A group's evening: every game in one room, which nobody has to join twice."""

from playwright.sync_api import expect

from tests.browser.classic import give_clue, open_cards, team_on_turn
from tests.browser.devices import LAPTOP, guess, open_settings, part, press
from tests.browser.fitting import assert_on_screen
from tests.browser.insider import expect_phase
from tests.support.classic import ClassicMatch


def join(page, name):
    page.get_by_label("Your nickname").fill(name)
    press(page, "Join")
    expect(part(page, "room-name")).to_be_visible()
    expect(part(page, "loading")).to_be_hidden()
    return page


def change_game(host, game):
    host.get_by_role("button", name="Change game").click()
    host.get_by_role("radio", name=game).check()
    expect(host.get_by_role("heading", name=game, exact=True)).to_be_visible()


def deal(pages, game):
    part(pages[0], "start").click()
    for page in pages:
        expect(part(page, "lobby")).to_be_hidden()
        expect(part(page, "stage")).to_have_attribute("data-game", game)
        expect(part(page, "banner")).not_to_have_attribute("data-mood", "over")


def indigo_wins(asha, ben, cleo, dev):
    """By the Black Chit, which Crimson reveals on its first turn."""
    if team_on_turn(asha) == "indigo":
        give_clue(ben, "1")
        guess(dev, open_cards(ben, "bystander")[0])
    give_clue(asha, "1")
    guess(cleo, open_cards(asha, "black")[0])
    expect(part(asha, "status")).to_contain_text("Indigo wins")


def use_room_tab(page, button):
    page.get_by_role("tab", name="Room").click()
    press(page, button)


def test_a_growing_group_plays_every_game_in_one_room(devices, clock):
    asha, ben = pages = devices.gather(2, "Duet")
    link = asha.url
    open_settings(asha)
    asha.get_by_label("Take turns at the seats").uncheck()
    deal(pages, "duet")
    give_clue(asha, "1")
    cleo, dev = (join(devices.open(link), name) for name in ("Cleo", "Dev"))
    pages += [cleo, dev]
    expect(cleo.get_by_text("No seat is free until this match ends.")).to_be_in_viewport()
    guess(ben, open_cards(asha, "black")[0])
    expect(part(asha, "watchers")).to_have_text("Watching: Cleo and Dev")
    expect(part(cleo, "not-ready")).to_contain_text("Every seat is taken")

    change_game(asha, "Classic")
    asha.get_by_label("Series").select_option("2")
    asha.get_by_label("Guess timer").select_option("60")
    expect(dev.get_by_label("Guess timer")).to_have_value("60")
    asha.get_by_role("button", name="Done").click()
    expect(part(asha, "start")).to_be_in_viewport()
    for _ in range(2):
        deal(pages, "classic")
        expect(part(dev, "own-seat")).to_contain_text("Indigo Guesser")
        indigo_wins(*pages)
    expect(part(cleo, "series-won")).to_have_text("Indigo wins the series!")

    change_game(asha, "Express")
    expect(part(cleo, "series-won")).to_be_hidden()
    deal(pages, "express")
    use_room_tab(asha, "Abandon this match")
    expect(part(cleo, "starting")).to_contain_text("The last match was abandoned.")

    change_game(asha, "Insider")
    ewa = devices.open()
    ewa.get_by_label("Got a code?").fill(asha.locator(".code").first.inner_text().lower())
    press(ewa, "Join")
    pages.append(join(ewa, "Ewa"))
    deal(pages, "insider")
    expect(part(asha, "series")).to_be_hidden()
    for page in pages:
        press(page, "I'm ready")
    expect_phase(pages, "hunt")
    clock.advance(minutes=5)
    expect_phase(pages, "over")

    use_room_tab(dev, "Leave this room")
    expect(dev).to_have_url("/")
    expect(part(asha, "lobby").locator(".position li")).to_have_count(4)
    part(cleo, "to-chat").click()
    cleo.get_by_label("Message", exact=True).fill("One more?")
    press(cleo, "Send")
    expect(part(ewa, "messages")).to_contain_text("One more?")

    with asha.expect_popup() as opened:
        part(asha, "history").click()
    history = opened.value
    expect(history.get_by_text("Indigo won it")).to_be_visible()
    history.get_by_role("main").get_by_role("link", name="Duet").click()
    expect(part(history, "status")).to_contain_text("Both lose")

    ben.get_by_role("link", name="Today's board").click()
    press(ben, "Play")
    expect(ben.locator(".card")).to_have_count(25)
    ben.get_by_role("link", name="Cluehouse").click()
    ben.get_by_role("region", name="Your games").get_by_role("link").click()
    expect(part(ben, "lobby")).to_contain_text("Ben (you)")


def test_a_latecomer_sits_down_with_one_tap_and_sees_the_match_out(devices, site):
    match = ClassicMatch(site.room(series_target=1))
    page = join(devices.open(f"/r/{match.spymaster.code}/"), "Ewa")
    assert_on_screen(page, "watching", "board")
    devices.inspect(page, "watching")
    part(page, "watching").get_by_role("button", name="Indigo Guesser").click()
    expect(part(page, "own-seat")).to_contain_text("Indigo Guesser")
    expect(part(page, "watching")).to_be_hidden()

    page.set_viewport_size(LAPTOP)
    match.win(match.other_team)
    assert_on_screen(page, "series-won", "board", "start")
    devices.inspect(page, "series-won")


def test_a_reveal_and_a_win_are_animated_unless_motion_is_reduced(devices, site):
    match = ClassicMatch(site.room())
    page = devices.beside(match.guesser)
    expect(page.locator(".card")).to_have_count(25)
    match.win(match.other_team)
    revealed, banner = page.locator('.card[data-state="revealed"]'), part(page, "banner")
    for motion, flip, win in (("no-preference", "flip", "arrive"), ("reduce", "none", "none")):
        page.emulate_media(reduced_motion=motion)
        expect(revealed).to_have_css("animation-name", flip)
        expect(banner).to_have_css("animation-name", win)
