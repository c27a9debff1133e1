"""Whether a clue is one word, whether it is too close to a card, and whether a guess is right."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import regex

from games.words import english
from games.words.affixes import dictionary_forms, underived, uninflected, without_article
from games.words.lemmas import dictionary, lemmas
from games.words.packs import LANGUAGES, built_in_pack
from games.words.spellings import same_spelling, spelling_keys, ways_written, written

MAX_CLUE_LENGTH = 30

_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
_PART = rf"(?:(?!{_INVISIBLE})[\p{{L}}\p{{N}}]\p{{M}}*+[\u200c\u200d]?\p{{M}}*+)++"
# Hyphens and apostrophes, with their Hebrew, Catalan and Japanese kin. Hebrew's are often typed as
# quote marks, and one of them can end a word.
_JOINER = r"""(?:[-‐‑'’־׳״·・]|(?<=\p{Hebrew})["“”](?=\p{Hebrew}))"""
_ONE_WORD = regex.compile(rf"{_PART}(?:{_JOINER}{_PART})*(?:(?<=\p{{Hebrew}})['’׳])?")
_PARTS = regex.compile(_PART)
# The stubs of BAKER'S and L'EAU, which are not words that a clue could clash with.
_ELISION = regex.compile(r"(?<=\w)['’]\p{Latin}\b|\b\p{Latin}['’](?=\w\w)")
_NOTE = regex.compile(r"[(（\[][^()（）\[\]]*+[)）\]]")
# With no spaces to show where words meet, a change of script does.
_RUNS = regex.compile(r"\p{Han}+|\p{Hiragana}[\p{Hiragana}ー]*|\p{Katakana}[\p{Katakana}ー]*")
# These are seldom part of another word by chance, as one character or a few kana often are.
_UNMISTAKABLE = regex.compile(r"(?=.*\p{Han}).{2,}|\p{Thai}{4,}")
# Vietnamese puts a space between the syllables of one word. Persian and Urdu do between two parts.
_MOST_SPACES = {"vi": 2, "fa": 1, "ur": 1}


def is_one_word(text: str, language: str = "") -> bool:
    """Letters or digits of any script. A hyphen or apostrophe may stand inside."""
    parts = text.split(" ", _MOST_SPACES.get(language, 0))
    return all(map(_ONE_WORD.fullmatch, parts))


def clashing_card(clue: str, cards: Iterable[str], language: str) -> str | None:
    """The first card that the clue equals, or shares a simple form with."""
    language = language or "en"
    roots = _roots(clue, language)
    return next(
        (
            card
            for card in cards
            if _meet(roots, _roots(card, language), language) or _holds(clue, card, language)
        ),
        None,
    )


def _holds(clue: str, card: str, language: str) -> bool:
    """Whether the card is written whole inside a clue whose words are not set apart."""
    if language in ("vi", "zh"):
        clue, card = written(clue, language), written(card, language)
    if language == "vi":
        return " " in card and f" {card} " in f" {clue} "
    if card not in clue:
        return False
    return bool(_UNMISTAKABLE.fullmatch(card)) or card in _RUNS.findall(clue)


def same_word(answer: str, card: str, language: str) -> bool:
    """Whether they differ only in spelling, plural, spacing or a leading article.

    The answer may leave out the card's note in brackets, as in PERRO (M).
    """
    language = language or "en"
    given = _answers(answer, language)
    return any(
        _meet(given, _answers(each, language), language) for each in {card, _NOTE.sub("", card)}
    )


def warm_up(language: str) -> None:
    """Load all that the language needs and analyse its built-in cards, so that no move waits."""
    language = language or "en"
    dictionary(language)  # The analyses may have outlived it.
    cards = built_in_pack(language).cards if language in LANGUAGES else ()
    for word in ("warming", *(card.word for card in cards)):
        _roots(word, language)


class _Forms(NamedTuple):
    """The words that a text stands for, each filed under its spelling keys."""

    certain: dict[str, list[str]]
    possible: dict[str, list[str]]  # The certain ones, and guesses.


def _forms(certain: set[str], guesses: set[str], language: str) -> _Forms:
    filed = _by_key(certain, language)
    return _Forms(filed, filed if guesses <= certain else _by_key(certain | guesses, language))


def _by_key(words: set[str], language: str) -> dict[str, list[str]]:
    filed: dict[str, list[str]] = {}
    for word in words - {""}:
        for key in spelling_keys(word, language):
            filed.setdefault(key, []).append(word)
    return filed


def _meet(a: _Forms, b: _Forms, language: str) -> bool:
    """Two guesses that agree prove nothing: MARINO and MARITO could both be built on MARE."""
    if a.possible.keys().isdisjoint(b.possible):  # As most pairs are, which is quick to see.
        return False
    return any(
        same_spelling(x, y, language)
        for certain, possible in ((a.certain, b.possible), (b.certain, a.possible))
        for key in certain.keys() & possible.keys()
        for x, y in product(certain[key], possible[key])
    )


@lru_cache(maxsize=16_384)
def _roots(text: str, language: str) -> _Forms:
    words = {word for each in ways_written(text, language) for word in _words_in(each, language)}
    if language == "en":
        keys = (key for word in words for key in spelling_keys(word, language) | {word})
        return _forms({root for key in keys for root in english.roots(key)}, set(), language)
    certain = {form for word in words for form in dictionary_forms(word, language)}
    guesses = {form for word in words for form in uninflected(word, language)}
    guesses |= {base for form in guesses for base in underived(form, language)}
    return _forms(certain, guesses, language)


def _words_in(spelling: str, language: str) -> set[str]:
    if language == "vi":  # A syllable is not a word: HỒ SƠ has nothing to do with HỒ.
        spelling = " ".join(_PARTS.findall(spelling))
        return {spelling, without_article(spelling, language)}
    # Run together too, so that ICECREAM meets ICE CREAM and E-MAIL meets EMAIL.
    joined = "".join(_PARTS.findall(spelling))
    if language == "fa" and lemmas(joined, language):
        return {joined}
    return {joined, *_PARTS.findall(_ELISION.sub("", spelling))} - {""}


def _answers(text: str, language: str) -> _Forms:
    spellings = ways_written(text, language)
    certain, guesses = set(), set()
    for phrase in spellings | {without_article(each, language) for each in spellings}:
        *first, last = _PARTS.findall(phrase) or [phrase]  # An emoji has no letters.
        if language == "en":
            certain |= _phrases(first, english.singulars(last))
        else:
            certain |= _phrases(first, dictionary_forms(last, language))
            guesses |= _phrases(first, uninflected(last, language))
            guesses |= uninflected("".join([*first, last]), language)
    return _forms(certain, guesses, language)


def _phrases(first_words: list[str], last_words: set[str]) -> set[str]:
    """With spaces, and run together."""
    return {gap.join([*first_words, last]) for last in last_words for gap in (" ", "")}
