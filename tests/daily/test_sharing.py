import re
from io import BytesIO

import pytest
from PIL import Image

from accounts.models import Player
from daily.marks import GRADES
from daily.models import Attempt, DailyBoard
from games.words.packs import built_in_pack
from games.words.themes import english_themes
from tests.daily.daily_player import add_returning_players, game_in, room_code
from tests.daily.players import passer, perfect, reckless, tap


def clumsy(game, rng):
    """A fake, a pass, then a hit, another own card and one of the bot's."""
    hand = game.board.hands["crimson"]
    turn = len(game.turns) // 2
    if turn == 1:
        return [{"type": "broadcast", "card": [bool(card.targets) for card in hand].index(False)}]
    if turn == 2:
        return passer(game, rng)
    if not game.turn.taps:
        return perfect(game, rng)
    aimed_at = game.board.suits()[game.turn.clue]
    kind = "crimson" if len(game.turn.taps) == 1 else "indigo"
    return tap(next(n for n in game.unrevealed if game.board.key[n] == kind and n not in aimed_at))


def preview(page, tag):
    return re.search(rf'property="og:{tag}" content="(.*?)"', page)[1]


@pytest.mark.slow
def test_the_text_has_the_number_the_scores_a_row_a_turn_the_streak_and_a_link(asha, site):
    asha.press().play(clumsy, turns=3)
    game = asha.play(reckless)
    scores = game.scores
    first_clue = next(
        each for each in game.board.hands["crimson"] if each.clue == game.turns[0].clue
    )
    assert asha.share_text().splitlines() == [
        "Cluehouse Daily #35",
        f"Lost by one wrong guess ❌ (me {scores['crimson']}, the bot {scores['indigo']})",
        f"{GRADES[first_clue.grade].emoji}🔶🔵",
        "❓",
        "➖",
        "❌",
        "Streak 0",
        f"{site.url}/daily/result/{Attempt.objects.get().slug}/",
    ]


@pytest.mark.slow
def test_the_text_holds_no_word_that_could_be_a_card_or_a_clue(asha):
    asha.win()
    words = set(re.findall(r"[a-z]+", asha.share_text().rpartition("\n")[0].lower()))
    assert words.isdisjoint(card.word for card in built_in_pack("en").cards)
    assert words.isdisjoint(theme.clue for theme in english_themes())


@pytest.mark.slow
def test_the_shared_page_names_nobody_and_draws_on_neither_board_nor_match(newcomer):
    asha, stranger = newcomer(), newcomer("Ben")
    asha.visitor.create_room()
    asha.win()
    link = asha.share_link()

    def seen():
        page = re.sub(r'value="\w+"', "", stranger.page(link))
        return page, stranger.visitor.get(preview(page, "image")).content

    page, picture = seen()
    assert "Won" in preview(page, "title")
    assert "Asha" not in page
    DailyBoard.objects.update(dealt={})
    Attempt.objects.update(match=None)
    assert seen() == (page, picture)


@pytest.mark.slow
def test_a_stranger_plays_from_the_shared_page_with_one_press(newcomer):
    asha, stranger = newcomer(), newcomer("Ben")
    board = asha.lose().board
    link = asha.share_link()
    action = re.search(r'<form[^>]* action="(.*?)"', stranger.page(link))[1]
    response = stranger.visitor.post(action, csrfmiddlewaretoken=stranger.visitor.form_token(link))
    assert game_in(room_code(response.text)).board == board


@pytest.mark.slow
def test_the_preview_is_a_picture_of_that_result(newcomer):
    winner, loser, crawler = newcomer(), newcomer(), newcomer()
    winner.win()
    loser.lose()
    won, lost = (
        crawler.visitor.get(preview(crawler.page(each.share_link()), "image"))
        for each in (winner, loser)
    )
    assert won.headers["content-type"] == "image/png"
    assert Image.open(BytesIO(won.content)).size == (1200, 630)
    assert won.content != lost.content


@pytest.mark.slow
def test_a_player_can_put_a_name_on_the_page_and_take_it_off(newcomer):
    asha, stranger = newcomer(), newcomer("Ben")
    asha.lose()
    link, form = asha.share_link(), f"{asha.address}name/"
    asha.visitor.post(form, name="<i>आशा</i>")
    assert "&lt;i&gt;आशा&lt;/i&gt; on Daily" in preview(stranger.visitor.get(link).text, "title")
    assert "at most 20 characters" in asha.visitor.post(form, name="a" * 21).text
    assert stranger.visitor.post(form, name="Ben").status_code == 404
    assert "आशा" in stranger.page(link)
    asha.visitor.post(form, name="")
    assert "आशा" not in stranger.page(link)


def test_a_banned_players_name_is_not_shown(newcomer):
    asha = newcomer()
    asha.lose()
    link = asha.share_link()
    asha.visitor.post(f"{asha.address}name/", name="Rudeness")
    Player.objects.update(is_banned=True)
    assert "Rudeness" not in newcomer().page(link)


@pytest.mark.slow
def test_a_shared_streak_stays_as_that_day_left_it(asha, clock):
    asha.win()
    link = asha.share_link()
    clock.advance(days=1)
    asha.lose()
    assert "Streak 1" in asha.page(link)


def test_only_a_finished_attempt_that_counts_has_a_page(asha):
    asha.practise("2027-01-01").play(reckless)
    asha.press()
    for attempt in Attempt.objects.all():
        path = f"/daily/result/{attempt.slug}/"
        assert asha.visitor.get(path).status_code == 404
        assert asha.visitor.get(f"{path}picture.png").status_code == 404


@pytest.mark.slow
def test_the_histogram_counts_finished_first_attempts(newcomer, clock):
    asha, ben, dev = (newcomer() for _ in range(3))
    for player in (asha, ben, dev):
        player.lose()
    clock.advance(days=1)
    add_returning_players(36, 8)
    ben.lose()
    ben.practise("2027-01-05").play(perfect)
    dev.press()
    lowest = asha.win().scores["crimson"] // 20 * 20
    page = re.sub(r"<[^>]*>", "", asha.page())
    assert "You did better than 9 of 9 other players." in page
    bars = re.findall(r"From (\d+) points: ([1-9]\d*) player", page)
    assert bars == [("0", "9"), (str(lowest), "1")]
