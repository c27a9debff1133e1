"""Anki's text export, whose first lines say how to read the rest."""

import html
from itertools import count

import regex

from games.words.lists.separators import records
from games.words.lists.sheets import Sheet, rows_of

_SETTING = regex.compile(
    r"\G\s*+#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):([^\n]*+)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SOUND = regex.compile(r"\[sound:[^\[\]]*+\]")
_TAG = regex.compile(r"<[a-zA-Z/!][^<>]*+>")
_BREAK = regex.compile(r"<(?:br|div|p|li)\b[^<>]*+>")
_LONGEST_FIELD = 2000


def anki_sheets(text: str) -> list[Sheet] | None:
    lines = list(_SETTING.finditer(text))
    if not lines:
        return None
    settings = {line[1]: line[2].strip().lower() for line in lines}
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named, named if named in _SEPARATORS.values() else "\t")
    read = _without_markup if settings.get("html") == "true" else str
    notes = records(text[lines[-1].end() :], separator)
    # The front of a note is the first column that is not its deck, type, tags or id.
    taken = {value for name, value in settings.items() if name.endswith(" column")}
    front = next(number for number in count(1) if str(number) not in taken)
    grid = ([read(_SOUND.sub("", field, concurrent=False)) for field in note] for _, note in notes)
    return [Sheet(rows_of(grid), has_header=False, word_column=front)]


def _without_markup(field: str) -> str:
    spaced = _BREAK.sub(" ", field, concurrent=False)
    return html.unescape(_TAG.sub("", spaced, concurrent=False)[:_LONGEST_FIELD])
