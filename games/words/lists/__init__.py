"""A custom word list, read the way people type, save and export one."""

from games.words.lists.limits import MAX_BYTES, MAX_CARD_LENGTH, MAX_WORDS, MIN_WORDS, ListProblem
from games.words.lists.reading import WordList, check_enough, preview_list, read_cards, read_list
from games.words.lists.sheets import Row
from games.words.lists.sources import is_slow_to_read
from games.words.lists.tables import EVERY_COLUMN, Choice

__all__ = [
    "EVERY_COLUMN",
    "MAX_BYTES",
    "MAX_CARD_LENGTH",
    "MAX_WORDS",
    "MIN_WORDS",
    "Choice",
    "ListProblem",
    "Row",
    "WordList",
    "check_enough",
    "is_slow_to_read",
    "preview_list",
    "read_cards",
    "read_list",
]
