from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, card, guess, part, press
from tests.support.classic import CLUE


def open_cards(spymaster, kind):
    cards = spymaster.locator(f'.card[data-kind="{kind}"][data-state="open"]')
    return [int(each.get_attribute("data-key")) for each in cards.all()]


def team_on_turn(page):
    expect(part(page, "stage")).to_be_visible()
    return part(page, "banner").get_attribute("data-team")


def give_clue(spymaster, number):
    spymaster.get_by_label("Your clue").fill(CLUE)
    spymaster.get_by_label("How many cards").select_option(number)
    press(spymaster, "Give clue")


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
    expect(rival_spymaster.get_by_label("Your clue")).to_be_visible()
    expect(guesser.locator(".card:not([data-kind])")).to_have_count(25)
