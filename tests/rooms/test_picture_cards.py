"""P3 and P4: picture cards, the children's words and the gentle board."""

from collections import Counter
from io import BytesIO

import pytest
from django.conf import settings
from PIL import Image

from games.words.packs import built_in_pack
from games.words.picture_names import picture_names
from tests.support.classic import ClassicMatch

MOST_BYTES_A_BOARD = 150_000


def test_a_picture_game_is_played_by_the_names_which_a_clue_may_use(site):
    match = ClassicMatch(site.room(pack="pictures"))
    cards = match.spymaster.view["cards"]
    assert {(each["word"], each["picture"]) for each in cards} < {
        (each.word, each.picture) for each in built_in_pack("pictures").cards
    }
    name = next(each["word"] for each in cards if " " not in each["word"])
    match.spymaster.move("clue", word=name, number="infinite")
    match.win(match.team)
    recap = match.sockets[0].match["outcome"]["recap"]
    picture = Image.open(BytesIO(site.visitor().get(f"{recap}picture.png").content))
    assert picture.size == (1200, 630)


@pytest.mark.parametrize(("game", "players"), [("classic", 4), ("duet", 2)])
def test_a_mixed_board_is_half_pictures_and_its_words_still_restrict_clues(site, game, players):
    sockets = site.room(players, game, pack="pictures-words")
    sockets[0].start()
    giver = next(each for each in sockets if "clue" in each.sync().view["actions"])
    words = [each["word"] for each in giver.view["cards"] if "picture" not in each]
    assert len(words) == 13
    clue = next(word for word in words if " " not in word)
    assert giver.try_move("clue", word=clue, number=1)["code"] == "illegal_clue"


def test_every_picture_is_served_and_the_heaviest_board_is_within_its_weight(live_site):
    visitor = live_site.visitor()
    pictures = [
        visitor.get(f"/static/openmoji/{card.picture}.svg").raise_for_status().content
        for card in built_in_pack("pictures").cards
    ]
    assert all(each.startswith(b"<svg") for each in pictures)
    assert sum(sorted(map(len, pictures))[-25:]) <= MOST_BYTES_A_BOARD


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES][1:])
def test_every_picture_has_a_name_of_its_own_in_each_language(language):
    names = picture_names()[language]
    assert names.keys() == built_in_pack("pictures").by_word.keys()
    assert all(names.values())
    assert [name for name, count in Counter(names.values()).items() if count > 1] == []


def test_a_gentle_board_has_16_cards_and_is_won_only_by_finding_them(site):
    match = ClassicMatch(site.room(pack="kids", options={"gentle": True}))
    team, spymaster = match.team, match.spymaster
    assert spymaster.match["board_shape"] == {"columns": 4, "rows": 4}
    key = Counter(card["kind"] for card in spymaster.view["cards"])
    assert key == {team: 6, match.other_team: 5, "bystander": 5}
    match.give_clue()
    assert match.guesser.try_move("pick", card=16)["code"] == "bad_card"
    match.win(team)
    assert spymaster.match["outcome"]["team"] == team
