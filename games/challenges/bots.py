"""The bots' part, which is in English: trying people's clues, and giving their own."""

from random import Random

from games.bots.embedding import Model
from games.bots.fair_play import is_fair
from games.bots.meaning import rank_words
from games.challenges.dealing import board_around, theme_groups
from games.challenges.rules import Board, Question
from games.rules.clue_giving import Clue
from games.words.themes import Kind, themes_by_clue

LANGUAGE = "en"

_PLAIN = (Kind.PLAIN,)
_WORDPLAY = (Kind.SENSE, Kind.HAVE, Kind.CAN_BE)
# For each level of the ladder: the kinds of theme, and the numbers, which take turns.
RECIPES = (
    (_PLAIN, (2,)),
    (_PLAIN, (2, 2, 3)),
    (_PLAIN, (2, 3)),
    (_PLAIN + _WORDPLAY, (3, 2, 3)),
    (_WORDPLAY, (3, 4, 2)),
)


def bots_picks(question: Question, model: Model) -> list[int]:
    words = [face.word for face in question.faces]
    return sorted(map(words.index, rank_words(question.clue, words, model)[: question.number]))


def bots_challenge(secret: str, level: int, serial: int) -> tuple[Board, Clue] | None:
    """One of a level's endless series. It needs no model, and uses every theme before any returns.

    None where the deal has a card that is too like the clue.
    """
    kinds, numbers = RECIPES[level]
    groups = theme_groups(LANGUAGE, *kinds)
    lap, turn = divmod(serial, len(groups))
    group = Random(f"{secret} {level} lap {lap}").sample(groups, len(groups))[turn]
    number = numbers[serial % len(numbers)]
    board = board_around(group, number, LANGUAGE, LANGUAGE, Random(f"{secret} {level} {serial}"))
    if not is_fair(group.clue, board.words, ()):
        return None
    meant = tuple(place for place, word in enumerate(board.words) if word in group.fits)
    return board, Clue(group.clue, number, meant)


def bots_reasons(clue: str, words: list[str]) -> dict[str, str]:
    """Why each of these cards fits a bot's clue, where that is not plain."""
    glosses = theme.glosses if (theme := themes_by_clue().get(clue)) else {}
    return {word: glosses[word] for word in words if word in glosses}
