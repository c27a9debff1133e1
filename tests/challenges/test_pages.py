"""Giving a clue, sending its link, and solving it."""

import re
from io import BytesIO

import msgspec
import pytest
from django.apps import apps
from msgspec.structs import replace
from PIL import Image

from accounts.models import Player
from daily.challenges import tasks
from daily.challenges.models import Challenge, Go, LadderRecord
from daily.challenges.picture import picture_of
from daily.challenges.tickets import GiversTicket, read_ticket, signed
from games.challenges.rules import Face, Question
from rooms.bots.model import BackgroundModel
from rooms.images.drawing import Picture
from rooms.live.dictionaries import dictionaries_want_only
from tests.challenges.people import (
    BLACK,
    BOARD,
    FRUIT,
    KEY,
    WORDS,
    clue_by,
    field,
    give,
    guest,
    served,
    solve_next,
    text_of,
)
from tests.support.bots import model_held_back
from tests.support.forms import TWICE, Form
from tests.support.waiting import wait_until

NEW = "/challenges/new/"


@pytest.fixture
def asha(site):
    return site.visitor("Asha")


@pytest.fixture
def link(asha):
    return give(asha).url.path


def preview(page, tag):
    return re.search(rf'property="og:{tag}" content="(.*?)"', page)[1]


def test_a_friend_solves_a_link_with_no_name_and_the_giver_sees_how(site, asha, link):
    assert "Solved! 3 of 3" in text_of(site.visitor().post(link, card=FRUIT))
    assert "You found 2 of 3" in text_of(site.visitor().post(link, card=[0, 1, 3]))
    assert "the Black Chit, so you score 0" in text_of(
        site.visitor().post(link, card=[0, 1, BLACK])
    )
    page = text_of(asha.get(link))
    assert "3 solvers scored 1.7 of 3 on average." in page
    assert re.findall(r"(\w+) (?:Meant|Green, but not meant|Black Chit) (\d+)%", page) == [
        ("apple", "100"),
        ("lemon", "100"),
        ("cherry", "33"),
        ("drum", "33"),
        ("bomb", "33"),
    ]


@pytest.mark.slow(sample=1)
@pytest.mark.parametrize("pack", ["en", "es", "pictures"])
def test_the_dealt_board_takes_a_clue_for_its_green_cards(asha, pack):
    page = asha.get(NEW, pack=pack).text
    greens = re.findall(r'name="card" value="(\d+)"', page)
    board = read_ticket(field(page, "ticket"), GiversTicket).board
    assert set(map(int, greens)) == board.places_of("green")
    asha.post(NEW, ticket=field(page, "ticket"), clue="zzyzx", card=greens[:2])
    assert Challenge.objects.get().board == board


def test_a_refused_clue_keeps_its_board_and_picks_and_makes_no_guest(asha):
    page = give(asha, "bakery", [0, 2])
    assert "too close to BAKER" in text_of(page)
    assert read_ticket(field(page.text, "ticket"), GiversTicket).board == BOARD
    assert re.findall(r'value="(\d+)" checked', page.text) == ["0", "2"]
    assert field(page.text, "clue") == "bakery"
    assert not Player.objects.exists()


@pytest.mark.parametrize("cards", [[], [0, 1], ["x", 0, 1], ["9" * 4000, 0, 1], [0, 1, 2, 3]])
def test_wrong_picks_are_refused_and_cost_no_go(site, link, cards):
    ben = site.visitor()
    assert "Pick exactly 3 cards." in text_of(ben.post(link, card=cards))
    assert Player.objects.count() == 1


@pytest.mark.parametrize("path", [NEW, "/challenges/"])
def test_a_forged_or_misplaced_ticket_is_refused(asha, path):
    others = served(asha)[0] if path == NEW else signed(GiversTicket(None, BOARD))
    for ticket in ("", "nonsense", others, others[1:]):
        assert "out of date" in text_of(asha.post(path, ticket=ticket, clue="fruit", card=FRUIT))
    assert not Challenge.objects.exists()


def test_two_challenges_that_differ_only_in_their_keys_send_a_solver_the_same_bytes(site, link):
    ben = site.visitor()

    def seen():
        pages = [ben.get(path) for path in (link, f"{link}picture.png", "/challenges/")]
        pages.append(ben.post(link, card=[0, BLACK]))
        token = rb'name="csrfmiddlewaretoken" value="\w+"'
        return [
            (re.sub(token, b"", page.content), sorted(page.headers), page.headers.get("etag"))
            for page in pages
        ]

    before = seen()
    other = msgspec.to_builtins(replace(BOARD, key=KEY[::-1]))
    Challenge.objects.update(dealt=other, meant=[8, 9, 10], bots_picks=[8, 9, 10], total_score=3)
    Challenge.objects.update(times_picked=[0] * 8 + [1, 1, 1, 0])
    assert seen() == before


def test_the_preview_shows_the_clue_and_the_cards(site, asha, link):
    crawler = site.visitor()
    page = crawler.get(link).text
    assert preview(page, "title") == "The clue is “fruit”. Can you find its 3 cards?"
    assert preview(page, "description") == " · ".join(WORDS)
    picture = crawler.get(preview(page, "image")).content
    assert Image.open(BytesIO(picture)).size == (1200, 630)
    assert crawler.get(f"{give(asha, 'orchard').url.path}picture.png").content != picture


def test_cards_that_the_font_cannot_spell_are_previewed_as_text_only(site):
    board = replace(BOARD, faces=(Face("яблоко"), *BOARD.faces[1:]))
    link, crawler = clue_by(guest(), board=board).get_absolute_url(), site.visitor()
    page = crawler.get(link).text
    assert preview(page, "description").startswith("яблоко · lemon")
    assert preview(page, "image") == preview(crawler.get("/").text, "image")
    assert crawler.get(f"{link}picture.png").status_code == 404


def test_a_clue_that_the_font_cannot_spell_is_left_off_its_picture(monkeypatch):
    drawn = []
    monkeypatch.setattr(Picture, "text", lambda picture, text, *_, **__: drawn.append(text))
    picture_of(Question("hi", BOARD.faces, "फल", 3))
    assert drawn == ["Cluehouse", "Find 3 cards", *map(str.upper, WORDS)]


def test_looking_makes_no_guest_and_no_row(site, link):
    def rows():
        return {model: model.objects.count() for model in apps.get_models()}

    before, crawler = rows(), site.visitor()
    paths = [link, NEW, "/challenges/", "/challenges/mine/", "/rules/challenges/"]
    for path in (*paths, "/challenges/?language=de", f"{NEW}?pack=%00&reply=%00"):
        assert crawler.get(path).status_code == 200
    Challenge.objects.update(status="private")
    assert "A bot's clue" in text_of(crawler.get("/challenges/"))
    assert rows() == before


def test_each_person_has_one_go_and_the_giver_none(site, asha, link):
    ben = site.visitor()
    ben.post(link, card=[0, 4, 5])
    assert "You found 1 of 3" in text_of(ben.post(link, card=FRUIT))
    assert "your own clue" in text_of(asha.post(link, card=FRUIT))
    assert Challenge.objects.values_list("solvers", "total_score").get() == (1, 1)


def test_a_board_takes_one_clue_and_only_from_whoever_was_shown_its_key(site, asha, link):
    ticket = field(asha.get(NEW).text, "ticket")
    greens = list(read_ticket(ticket, GiversTicket).board.places_of("green"))

    def send(visitor, clue):
        return text_of(visitor.post(NEW, ticket=ticket, clue=clue, card=greens))

    assert "out of date" in send(site.visitor(), "zzyzx")
    send(asha, "zzyzx")
    assert "we kept that one" in send(asha, "xyzzy")
    assert list(Challenge.objects.order_by("pk").values_list("clue", flat=True)) == [
        "fruit",
        "zzyzx",
    ]


@pytest.mark.parametrize("send_twice", TWICE)
def test_a_form_sent_twice_counts_once(site, send_twice):
    ticket = signed(GiversTicket(None, BOARD))
    giving = Form(site.visitor(), NEW, ticket=ticket, clue="fruit", card=FRUIT, for_ladder="")
    link = send_twice(giving).url.path
    assert "Solved!" in send_twice(Form(site.visitor(), link, card=FRUIT)).text
    climber = site.visitor()
    ticket = served(climber)[0]
    assert "Solved!" in send_twice(Form(climber, "/challenges/", ticket=ticket, card=FRUIT)).text
    assert Challenge.objects.get().solvers == Go.objects.count() == 2


@pytest.mark.parametrize("is_on_ladder", [False, True])
def test_a_late_copy_of_a_first_go_makes_no_second_guest(site, link, is_on_ladder):
    ben = site.visitor()
    form = Form(ben, "/challenges/" if is_on_ladder else link, ticket=served(ben)[0], card=FRUIT)
    without_a_session = dict(ben.http.cookies)
    form.send()
    form.lose_answer(without_a_session)
    assert (Go.objects.count(), Player.objects.count()) == (1, 2)


def test_a_giver_is_told_at_once_that_their_word_cannot_join_the_ladder(asha):
    def above_the_board(page):
        return text_of(page).partition("apple Meant")[0]

    assert "not in our dictionary" in above_the_board(give(asha, "zzyzxq"))
    assert "not in our dictionary" not in above_the_board(give(asha, "zzyzxq", private=""))


def test_a_clue_stays_text(site, asha):
    link = give(asha, "o'clock").url.path
    assert "o&#x27;clock" in preview(site.visitor().get(link).text, "title")


def test_a_solver_is_asked_for_a_clue_back_and_the_giver_finds_it(site, asha, link):
    ben = site.visitor()
    page = ben.post(link, card=FRUIT).text
    path = re.search(r'href="([^"]*)">Send a clue back', page)[1].replace("&amp;", "&")
    reply = give(ben, "orchard", path=path, private="").url.path
    give(ben, "basket", path=path)
    give(site.visitor(), "juice", path=path)
    for path in ("/", "/challenges/", "/challenges/mine/"):
        assert re.findall(r"sent one back: (\w+)", text_of(asha.get(path))) == ["orchard"]
    asha.post(reply, card=FRUIT)
    assert "sent one back" not in text_of(asha.get("/"))


def test_a_reply_that_is_no_dictionary_word_is_not_shown_to_the_giver(site, asha, link):
    ben = site.visitor()
    ben.post(link, card=FRUIT)
    give(ben, "callmexx", path=f"{NEW}?reply={link.split('/')[2]}")
    assert Challenge.objects.filter(reply_to__isnull=False).exists()
    assert "callmexx" not in asha.get("/challenges/").text


def test_the_bots_try_keeps_no_page_waiting_and_is_no_persons_go(asha, model, monkeypatch):
    loader = BackgroundModel()
    monkeypatch.setattr("daily.challenges.services.giving.model", loader)
    with model_held_back():
        link = give(asha).url.path
        tasks.try_clues()
        assert "A bot is trying your clue" in text_of(asha.get(link))
    wait_until(loader.get)
    tasks.try_clues()
    assert "A bot tried it, and found 3 of 3." in text_of(asha.get(link))
    challenge = Challenge.objects.get()
    assert (challenge.solvers, sum(challenge.times_picked), challenge.mu) == (0, 0, 0)


def test_the_page_stops_waiting_for_a_bot_that_does_not_come(asha, link, clock):
    assert "data-waiting" in asha.get(link).text
    clock.advance(minutes=3)
    assert "data-waiting" not in asha.get(link).text
    assert "can't try your clue just now" in text_of(asha.get(link))


def test_the_ladder_shows_neither_giver_nor_link_until_the_go(site, asha, link):
    asha.create_room()
    ben = site.visitor()
    page = ben.get("/challenges/").text
    assert "fruit" in page
    assert link.split("/")[2] not in page
    result = solve_next(ben)
    assert result.url.path == link
    assert "Asha" not in page + result.text
    assert "Send a clue back" not in result.text


def test_a_ladder_ticket_gives_a_second_browser_no_key(site):
    ben = site.visitor()
    solve_next(ben)
    ticket, challenge = served(ben)
    page = site.visitor().post("/challenges/", ticket=ticket, card=challenge.meant)
    assert "out of date" in text_of(page)
    assert Go.objects.count() == 1


def test_a_bots_board_that_an_upgrade_has_changed_is_not_scored(asha, monkeypatch):
    ticket, challenge = served(asha)
    monkeypatch.setattr("games.challenges.bots.RECIPES", [(("have",), (challenge.number,))] * 5)
    assert "out of date" in text_of(asha.post("/challenges/", ticket=ticket, card=challenge.meant))


def test_both_ratings_have_a_page_with_a_chart(asha):
    assert "<polyline" not in asha.get("/challenges/mine/").text
    rating = re.search(r"Rating (\d+) \(\+\d+\)", text_of(solve_next(asha)))[1]
    page = asha.get("/challenges/mine/")
    assert f"Your rating as a solver {rating}" in text_of(page)
    assert "Your rating as a giver 1000" in text_of(page)
    assert page.text.count("<polyline") == 1


def test_a_language_with_no_clues_invites_the_first(asha):
    assert "Nobody has given a clue in Deutsch" in text_of(asha.get("/challenges/", language="de"))


def test_too_many_clues_from_one_address_are_refused(asha, settings):
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "new clues": (1, 3600)}
    give(asha)
    assert give(asha).status_code == 429


def test_newcomers_on_one_network_cannot_flood_the_ladder(site, asha, link, settings, clock):
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "ladder clues": (2, 86_400)}
    give(site.visitor())
    ben = site.visitor()
    held_back = give(ben)
    for page in (held_back, ben.post(f"{held_back.url.path}ladder/", for_ladder="")):
        assert "too many new clues" in text_of(page)
        assert "Only people with the link" in text_of(page)

    giver = Challenge.objects.earliest("pk").giver
    LadderRecord.objects.create(player=giver, is_established=True)
    assert "Your clue is on the ladder" in text_of(give(asha))
    clock.advance(days=1)
    offered = ben.post(f"{held_back.url.path}ladder/", for_ladder="")
    assert "Your clue is on the ladder" in text_of(offered)


def test_a_clues_dictionary_stays_loaded_for_a_while(asha, monkeypatch):
    kept = []
    monkeypatch.setattr("rooms.live.dictionaries.dictionaries_keep", kept.append)
    give(asha, cards=[], board=replace(BOARD, language="lv"))
    dictionaries_want_only([])
    monkeypatch.setattr("rooms.live.dictionaries.monotonic", lambda: float("inf"))
    dictionaries_want_only([])
    assert kept == [{"en", "lv"}, {"en"}]
