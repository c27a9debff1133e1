"""Text as the filter reads it: what each character may stand for, and where words may end."""

import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import regex

from games.words.names import latin_twin

MASK = "*"
"""Stands for any letter, as in f*ck."""

# No word has more. Normalising a longer pile would take quadratic time.
_PILE_OF_MARKS = regex.compile(r"(?<=[\p{M}\uff9e\uff9f]{4})[\p{M}\uff9e\uff9f]+")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u0640]+")
# Marks that no letter has absorbed, vowel points, and Hindi's nukta.
_DECORATION = regex.compile(r"[\p{Inherited}\u093c]|(?=\p{M})[\p{Hebrew}\p{Arabic}]")
_USUAL_FORMS = str.maketrans("أإآةىیکۀİёँ’ʼ", "اااهييكهIеं''")

_SIGN = r"[\p{Alphabetic}\p{M}\p{N}@$€]"
_ONE_SIGN = r"[\p{Alphabetic}\p{N}@$€!](?<!\p{M})\p{M}*+"
_SPELLED_OUT = regex.compile(
    rf"(?<!{_SIGN}|['*#!]){_ONE_SIGN}(?:[^\p{{Alphabetic}}\p{{M}}\p{{N}}@$€!']{{1,4}}+{_ONE_SIGN}"
    rf"(?!{_SIGN}|[*#!]{_SIGN}{{2}})){{2,}}"
)
_ONE_LETTER_WORD = regex.compile(r"(?i)(?<=^[aeiouy])|(?=u$)")
_WORD = regex.compile(rf"{_SIGN}++(?:(?:[!|]|[*#]{{1,3}}){_SIGN}++)*+")
_SPACE = regex.compile(r"[\s']")
_LETTER = regex.compile(r"[\p{Alphabetic}\p{M}]")
# These scripts have no spaces, so any character may begin or end a word.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
_SEAM = regex.compile(
    rf"(?<=\p{{Ll}})(?=\p{{Lu}})|(?<=[\p{{N}}@$€!|{UNSPACED}])|(?=[\p{{N}}@$€!|{UNSPACED}])"
)
_LATIN_BASE = regex.compile(r"LATIN (?:\w+ )*?LETTER (?:\w+ )*?([A-Z])\b")
_STANDS_FOR = {
    "0": "oо",
    "1": "il",
    "3": "eез",
    "4": "aа",
    "5": "s",
    "6": "gб",
    "7": "t",
    "8": "b",
    "9": "g",
    "@": "aа",
    "$": "s",
    "€": "e",
    "!": "i",
    "|": "il",
    "#": MASK,
    "и": "u",
    "μ": "u",
    "к": "k",
    "т": "t",
    "н": "h",
    "м": "m",
    "в": "b",
    **dict(zip("aceikopxy", "асеікорху", strict=True)),
}


class Gap(Enum):
    NONE = auto()
    # A word may end here, or go on: BigDog, dog42, d.og.
    SEAM = auto()
    SPACE = auto()


class Letter(NamedTuple):
    readings: str  # Itself first.
    unaccented: str  # Empty unless it is a variant of a Latin letter.
    is_stretched: bool  # One of three or more in a row, which no spelling has.
    before: Gap
    after: Gap


def plain(text: str) -> str:
    """Without decoration or variant forms, and with s p a c e d letters closed up."""
    text = _UNSEEN.sub("", text, concurrent=False)
    text = unicodedata.normalize("NFKC", _PILE_OF_MARKS.sub("", text, concurrent=False))
    text = _DECORATION.sub("", text.translate(_USUAL_FORMS), concurrent=False)
    return _SPELLED_OUT.sub(_closed_up, text, concurrent=False)


def _closed_up(spelled_out: regex.Match[str]) -> str:
    """Its first or last letter may be a word of its own: "a d o g"."""
    word = "".join(regex.findall(_ONE_SIGN, spelled_out[0], concurrent=False))
    return _ONE_LETTER_WORD.sub("-", word, concurrent=False)


def letters_of(text: str) -> list[Letter]:
    """Takes plain text."""
    signs = list(_signs(text))
    written = "".join(readings[0] for readings, _ in signs)
    gaps = [*(before for _, before in signs), Gap.SPACE]
    return [
        Letter(
            readings,
            _unaccented(readings[0]),
            is_stretched=readings[0] * 3 in written[max(place - 2, 0) : place + 2],
            before=before,
            after=gaps[place + 1],
        )
        for place, (readings, before) in enumerate(signs)
    ]


def _signs(text: str) -> Iterator[tuple[str, Gap]]:
    end = 0
    for word in _WORD.finditer(text, concurrent=False):
        is_apart = not end or _SPACE.search(text, end, word.start(), concurrent=False)
        gap, end = Gap.SPACE if is_apart else Gap.SEAM, word.end()
        last_letter = max(
            (each.start() for each in _LETTER.finditer(word[0], concurrent=False)), default=-1
        )
        seams = {each.start() for each in _SEAM.finditer(word[0], concurrent=False)}
        for place, character in enumerate(word[0]):
            if place:
                gap = Gap.SEAM if place in seams else Gap.NONE
            # A number is only a number, and so is the 1 of Ana1.
            is_number = last_letter < 0 or (character == "1" and place > last_letter)
            for sign in character.casefold():
                yield sign if is_number else _readings(sign, character), gap
                gap = Gap.NONE


@lru_cache(maxsize=4096)
def _readings(sign: str, as_typed: str) -> str:
    readings, name = sign + _STANDS_FOR.get(sign, ""), unicodedata.name(sign, "")
    if name.startswith("GREEK"):  # Its capitals have no accents, so the lists have none.
        readings += unicodedata.normalize("NFD", sign)[0]
    if " WITH " not in name and not sign.isascii():
        twins = (latin_twin(each).lower()[0] for each in (sign, as_typed))
        readings += _unaccented(sign) or "".join(twins)
    return "".join(dict.fromkeys(readings))


@lru_cache(maxsize=4096)
def _unaccented(sign: str) -> str:
    """By its name in Unicode, which also gives away small capitals and letters in boxes."""
    base = None if sign.isascii() else _LATIN_BASE.search(unicodedata.name(sign, ""))
    return base[1].lower() if base else ""
