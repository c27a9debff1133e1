"""Whether a clue is one word, whether it is too close to a card, and whether a guess is right."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import regex

from games.words import english
from games.words.affixes import REGULAR_PLURALS, plain_forms, without_article
from games.words.lemmas import lemmas
from games.words.packs import LANGUAGES, built_in_pack
from games.words.spellings import same_spelling, spelling_keys, with_umlauts, written

MAX_CLUE_LENGTH = 30

_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
_PART = rf"(?:(?!{_INVISIBLE})[\p{{L}}\p{{N}}]\p{{M}}*+[\u200c\u200d]?\p{{M}}*+)++"
# Hyphens and apostrophes, with their Hebrew, Catalan and Japanese kin.
_ONE_WORD = regex.compile(rf"{_PART}(?:[-‐‑'’־׳״·・]{_PART})*׳?")
_PARTS = regex.compile(_PART)
# The stubs of BAKER'S and L'EAU, which are not words that a clue could clash with.
_ELISION = regex.compile(r"(?<=\w)['’]\p{Latin}\b|\b\p{Latin}['’](?=\w\w)")
# With no spaces to show where words meet, a change of script does.
_RUNS = regex.compile(r"\p{Han}+|\p{Hiragana}[\p{Hiragana}ー]*|\p{Katakana}[\p{Katakana}ー]*")
# These are seldom part of another word by chance, as one character or a few kana often are.
_UNMISTAKABLE = regex.compile(r"(?=.*\p{Han}).{2,}|\p{Thai}{4,}")
# Vietnamese puts a space between the syllables of one word.
_MOST_SYLLABLES = {"vi": 3}


def is_one_word(text: str, language: str = "") -> bool:
    """Letters or digits of any script. A hyphen or apostrophe may stand inside."""
    parts = text.split(" ", _MOST_SYLLABLES.get(language, 1) - 1)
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
    if language in _MOST_SYLLABLES:
        return f" {written(card, language)} " in f" {written(clue, language)} "
    if card not in clue:
        return False
    return bool(_UNMISTAKABLE.fullmatch(card)) or card in _RUNS.findall(clue)


def same_word(a: str, b: str, language: str) -> bool:
    """Whether two answers differ only in spelling, plural, spacing or a leading article."""
    language = language or "en"
    return _meet(_readings(a, language), _readings(b, language), language)


def warm_up(language: str) -> None:
    """Load the dictionary and analyse the built-in cards, so that no move waits for either."""
    language = language or "en"
    cards = built_in_pack(language).cards if language in LANGUAGES else ()
    for word in ("warming", *(card.word for card in cards)):
        _roots(word, language)


class _Forms(NamedTuple):
    spellings: frozenset[str]
    keys: frozenset[str]  # Most pairs share none, which is quick to see.


def _forms(spellings: Iterable[str], language: str) -> _Forms:
    found = frozenset(spellings) - {""}
    return _Forms(found, frozenset(key for each in found for key in spelling_keys(each, language)))


def _meet(a: _Forms, b: _Forms, language: str) -> bool:
    return not a.keys.isdisjoint(b.keys) and any(
        same_spelling(x, y, language) for x, y in product(a.spellings, b.spellings)
    )


@lru_cache(maxsize=16_384)
def _roots(text: str, language: str) -> _Forms:
    spelling = written(text, language)
    # Run together too, so that ICECREAM meets ICE CREAM and E-MAIL meets EMAIL.
    parts = [] if language in _MOST_SYLLABLES else _PARTS.findall(_ELISION.sub("", spelling))
    words = {*parts, "".join(_PARTS.findall(spelling))} - {""}
    bases = (base for word in words for base in _bases(word, language, english.roots))
    return _forms(bases, language)


def _readings(text: str, language: str) -> _Forms:
    spelling = written(text, language)
    readings = set()
    for phrase in (spelling, without_article(spelling, language)):
        *first, last = _PARTS.findall(phrase) or [phrase]  # An emoji has no letters.
        singulars = _bases(last, language, english.singulars)
        readings |= {"".join([*first, singular]) for singular in singulars}
    return _forms(readings, language)


def _bases(word: str, language: str, in_english: Callable[[str], Iterable[str]]) -> set[str]:
    if language == "en":
        return {base for key in spelling_keys(word, language) for base in in_english(key)}
    known = lemmas(word, language) or lemmas(with_umlauts(word), language)
    if word in known and language not in REGULAR_PLURALS:
        return known
    # The dictionary may lack it, or miss a reading: it has FLORES only as a verb and a name.
    plain = plain_forms(word, language)
    guesses = {word.removesuffix("s"), word.removesuffix("es")}
    return known | plain | guesses | {base for form in plain for base in lemmas(form, language)}
