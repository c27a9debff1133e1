"""One person and some bots. The person peeks at the deal to play well."""

import pytest
from playwright.sync_api import expect

from rooms.bots.model import LOADING, UNAVAILABLE
from rooms.bots.timing import TIME_TO_TYPE
from rooms.models import Room
from tests.browser.devices import card, guess, open_settings, part, press
from tests.support.bots import crimson_starts, game, let_bots_play, model_held_back
from tests.support.classic import CLUE
from tests.support.packs import use_words
from tests.support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("model")

# FRUIT can only mean the fruit, whichever team it falls to.
ONE_FRUIT = """
    mango ladder passport candle tractor glue calendar helmet magnet pillow chimney wallet envelope
    cement lawyer zipper elbow robot napkin attic taxi soap budget violin shark
"""


def play_now(devices, name):
    page = devices.open()
    page.get_by_text("Choose a game to play with bots").click()
    press(page, f"{name} with bots")
    expect(page.locator(".card")).to_have_count(25)
    return page


def my_turns(clock, seat):
    """The game, each time that the bots have left it to this seat."""
    while True:
        let_bots_play(clock, lambda: game().outcome or game().waits_for(seat))
        if game().outcome:
            return
        yield game()


def find(page, seat, cards):
    """Guess these cards, and end the turn."""
    turn = len(game().turns)
    for index in cards:
        expect(card(page, index)).to_be_enabled()
        guess(page, index)
    if len(game().turns) == turn and game().waits_for(seat):
        press(page, "End turn")
        expect(part(page, "guessing")).to_be_hidden()


def assert_recap_explains_the_bots(devices, page):
    expect(part(page, "recap")).to_be_visible()
    devices.inspect(page, "over")
    recap = devices.open(part(page, "recap").get_attribute("href"))
    expect(part(recap, "log")).to_contain_text("Meant for")
    expect(part(recap, "remarks")).to_contain_text("% sure")
    devices.inspect(recap, "recap")


def test_one_tap_to_guess_under_a_bot_spymaster(devices, clock):
    page, seat = play_now(devices, "Classic"), "crimson-guesser"
    devices.inspect(page, "first-sight")
    for now in my_turns(clock, seat):
        clue = now.turn.clue
        expect(part(page, "clue")).to_have_text(f"{clue.word.upper()} {clue.number}")
        find(page, seat, clue.meant)
    assert_recap_explains_the_bots(devices, page)


@pytest.mark.usefixtures("first_use")
def test_a_bot_guesses_a_persons_clue_once_its_model_has_loaded(devices, site, clock):
    (host,) = site.room(1)
    use_words(host, ONE_FRUIT.split())
    page = devices.beside(host)
    press(page, "Add a bot: Crimson Guessers")
    expect(part(page, "lobby")).to_contain_text("(hard bot)")
    open_settings(page)
    page.get_by_label("Strength of new bots").select_option("Easy")
    press(page, "Fill the empty seats with bots")
    expect(part(page, "lobby").get_by_text("(easy bot)")).to_have_count(2)
    devices.inspect(page, "lobby")

    crimson_starts(host)
    page.get_by_label("Your clue").fill("fruit")
    with model_held_back():
        press(page, "Give clue")
        let_bots_play(clock, part(page, "bots-excuse").is_visible)
        expect(part(page, "bots-excuse")).to_have_text(LOADING)
        devices.inspect(page, "loading")
    let_bots_play(clock, lambda: game().turns[0].guesses)
    expect(page.locator('.card[data-state="revealed"]', has_text="mango")).to_be_visible()
    expect(part(page, "bots-excuse")).to_be_hidden()
    devices.inspect(page, "guessed")


@pytest.mark.usefixtures("first_use")
def test_the_page_says_when_the_model_cannot_be_had(devices, clock, settings, tmp_path):
    settings.BOT_MODEL_DIR = str(tmp_path)
    page = play_now(devices, "Duet")
    press(page, "Let the bot give the first clue")
    let_bots_play(clock, page.get_by_text(UNAVAILABLE).is_visible)
    devices.inspect(page, "unavailable")


def test_the_lobby_says_when_a_pack_is_beyond_the_bots(devices, site):
    (host,) = site.room(1, pack="es")
    page = devices.beside(host)
    expect(part(page, "no-bots")).to_contain_text("Bots know only English")
    expect(page.get_by_role("button", name="Add a bot")).to_have_count(0)


def test_express_against_a_bot(devices, clock):
    page, seat = play_now(devices, "Express"), "crimson-operator"
    for now in my_turns(clock, seat):
        targets = {
            clue.clue: [index for index in clue.targets if index in now.unrevealed]
            for clue in now.board.hands["crimson"]
        }
        best = max(targets, key=lambda clue: len(targets[clue]))
        part(page, "hand").get_by_role("button", name=best).first.click()
        press(page, f"Broadcast {best.upper()}")
        find(page, seat, targets[best])
    assert_recap_explains_the_bots(devices, page)


def test_a_duet_bot_waits_for_a_clue_that_is_being_typed(devices, clock):
    page = play_now(devices, "Duet")
    page.get_by_label("Your clue").fill("half a wo")
    wait_until(lambda: page.title() and Room.objects.get().due_at == clock.now() + TIME_TO_TYPE)


def test_duet_with_a_bot(devices, clock):
    page, seat = play_now(devices, "Duet"), "crimson"
    expect(part(page, "let-bot-open")).to_be_in_viewport()
    devices.inspect(page, "either-may-open")
    press(page, "Let the bot give the first clue")
    let_bots_play(clock, lambda: game().turn.clue)
    expect(part(page, "guessing")).to_be_visible()
    devices.inspect(page, "guessing")
    find(page, seat, game().turn.clue.meant)

    page.get_by_label("Your clue").fill(CLUE)
    press(page, "Give clue")
    # The clue fits nothing, so the bot's one forced guess may be a Black Chit.
    let_bots_play(clock, lambda: game().outcome or game().turns[1].ending)
    expect(part(page, "log")).to_contain_text("Assam")
    assert game().turns[1].guesses
    devices.inspect(page, "after-its-guess")
