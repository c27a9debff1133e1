"""The clues that a bot holds back, which are more than the rules forbid."""

from collections.abc import Sequence

from games.words.classroom import is_unfit_for_class
from games.words.clues import MAX_CLUE_LENGTH, clashing_card, is_one_word
from games.words.lemmas import lemmas
from games.words.text import fold

SHORTEST_PART = 3


def is_fair(clue: str, showing: Sequence[str], earlier_clues: Sequence[str]) -> bool:
    """Whether it is legal, fit for a class, no compound of a card and no form of a past clue."""
    parts = [part for card in showing for part in fold(card).replace("-", " ").split()]
    return (
        is_one_word(clue)
        and len(clue) <= MAX_CLUE_LENGTH
        and not is_unfit_for_class(clue)
        and not any(_are_compounded(form, part) for form in _forms(clue) for part in parts)
        and not clashing_card(clue, [*showing, *earlier_clues], "en")
    )


def _forms(word: str) -> set[str]:
    return {word, *lemmas(word, "en")}


def _are_compounded(one: str, other: str) -> bool:
    """SNOWMAN and SNOW, whichever is the card. It rules out CARPET for CAR too, at little cost."""
    short, long = sorted((one, other), key=len)
    return len(short) >= SHORTEST_PART and short in long
