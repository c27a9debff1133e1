"""A custom word list, read the way people type, save and export one.

Every list becomes a sheet. A layout says where its cards are, and is all that decides them.
Guessing only fills in what the person has not chosen, and asks when it is not sure.
"""

from games.words.lists.cards import WordList, card_lines, check_enough, read_cards
from games.words.lists.layout import EVERY_COLUMN, NO_COLUMN, Choice, Layout
from games.words.lists.limits import MAX_BYTES, MAX_CARD_LENGTH, MAX_WORDS, MIN_WORDS, ListProblem
from games.words.lists.reading import Preview, preview_list, read_list
from games.words.lists.sheets import Separator
from games.words.lists.sources import is_slow_to_read

__all__ = [
    "EVERY_COLUMN",
    "MAX_BYTES",
    "MAX_CARD_LENGTH",
    "MAX_WORDS",
    "MIN_WORDS",
    "NO_COLUMN",
    "Choice",
    "Layout",
    "ListProblem",
    "Preview",
    "Separator",
    "WordList",
    "card_lines",
    "check_enough",
    "is_slow_to_read",
    "preview_list",
    "read_cards",
    "read_list",
]
