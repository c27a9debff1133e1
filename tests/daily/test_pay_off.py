"""What a finished attempt tells its player."""

import re

import pytest

from daily.marks import GRADES
from tests.daily.daily_player import add_returning_players
from tests.daily.players import clue_in_play, perfect, reckless, tap


def text(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page).split())


def trapped(game, rng):
    """Broadcasts a clue that has a trap and taps the trap, then plays well."""
    hand, traps = game.board.hands["crimson"], game.board.decoys
    if len(game.turns) > 1 or game.turn.taps:
        return perfect(game, rng)
    if game.phase == "clue":
        has_trap = [bool(card.targets and traps[card.clue]) for card in hand]
        return [{"type": "broadcast", "card": has_trap.index(True)}]
    return tap(traps[clue_in_play(game).clue][0])


@pytest.mark.slow
def test_a_perfect_game_is_marked_counted_and_told_by_grade(asha):
    game = asha.win()
    page, lines = asha.page(), asha.share_text().splitlines()
    assert "A perfect score!" in page
    assert "195 of a perfect 195" in page
    assert 'data-part="perfect">1<' in page
    assert lines[1].startswith("👑 Won 195")
    grades = {card.clue: card.grade for card in game.board.hands["crimson"]}
    assert lines[2:6] == [GRADES[grades[turn.clue]].emoji * 3 for turn in game.turns[::2]]


def test_every_clue_is_explained_with_its_cards_and_glosses(asha):
    board = asha.lose().board
    page = text(asha.page())
    for card in (*board.hands["crimson"], *board.hands["indigo"]):
        assert card.clue.upper() in page
        for word in (board.words[place] for place in card.targets):
            assert f"{word.capitalize()} {card.glosses.get(word, '')}" in page


@pytest.mark.slow
def test_a_trap_that_was_fallen_for_is_shown_and_shared(asha, clock):
    clock.advance(days=2)  # Monday's real clues have no traps.
    game = asha.press().play(trapped)
    word = game.board.words[game.turns[0].taps[0].card].capitalize()
    page = text(asha.page())
    assert re.search(
        rf"Trap: {word} fits it, but belongs to \w+ \.( \(.*?\))? It tricked you", page
    )
    assert page.count("It tricked you") == 1
    assert asha.share_text().splitlines()[2].startswith("🪤")


@pytest.mark.slow
def test_each_clue_says_what_share_of_players_got_it(newcomer, clock):
    asha, ben = newcomer(), newcomer()
    asha.lose()
    ben.lose()
    clock.advance(days=1)
    add_returning_players(36, 8)
    ben.press().play(perfect, turns=1)
    ben.play(reckless)
    asha.win()
    assert sorted(re.findall(r"(\d+)% got it", asha.page())) == ["10", "10", "10", "20"]


def test_a_loss_on_the_black_chit_does_not_read_as_a_level_score(asha):
    asha.lose()
    assert "Lost by guessing the Black Chit" in asha.page("/")


@pytest.mark.slow
def test_practice_is_not_compared_with_the_players_own_attempt(asha, clock):
    asha.lose()
    clock.advance(days=1)
    add_returning_players(36, 9)
    asha.lose()
    asha.practise("2027-01-05").play(perfect)
    assert "You did better than 9 of 9 other players." in text(asha.page())
