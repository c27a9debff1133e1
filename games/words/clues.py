"""Whether a clue is one word, whether it is too close to a card, and whether a guess is right."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import regex

from games.words import english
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
_ARTICLES = {
    "en": "the|an?",
    "es": "el|l[ao]s|la|un[ao]s|una?",
    "fr": "les?|la|une?|des|du",
    "de": "der|die|das|eine?",
    "hi": "एक",
}


def is_one_word(text: str) -> bool:
    """Letters or digits of any script. A hyphen or apostrophe may stand inside."""
    return _ONE_WORD.fullmatch(text) is not None


def clashing_card(clue: str, cards: Iterable[str], language: str) -> str | None:
    """The first card that the clue equals, or shares a simple form with."""
    language = language or "en"
    roots = _roots(clue, language)
    return next((card for card in cards if _meet(roots, _roots(card, language), language)), None)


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
    words = {*_PARTS.findall(_ELISION.sub("", spelling)), "".join(_PARTS.findall(spelling))} - {""}
    bases = (base for word in words for base in _bases(word, language, english.roots))
    return _forms(bases, language)


def _readings(text: str, language: str) -> _Forms:
    spelling = written(text, language)
    readings = set()
    for phrase in (spelling, _without_article(spelling, language)):
        *first, last = _PARTS.findall(phrase) or [phrase]  # An emoji has no letters.
        singulars = _bases(last, language, english.singulars)
        readings |= {"".join([*first, singular]) for singular in singulars}
    return _forms(readings, language)


def _bases(word: str, language: str, in_english: Callable[[str], Iterable[str]]) -> set[str]:
    if language == "en":
        return {base for key in spelling_keys(word, language) for base in in_english(key)}
    # A word that the dictionary lacks, such as one typed without its accent, may be a plural.
    guesses = {word.removesuffix("s"), word.removesuffix("es")} - {""}
    return {word, *(lemmas(word, language) or lemmas(with_umlauts(word), language) or guesses)}


def _without_article(phrase: str, language: str) -> str:
    if language not in _ARTICLES:
        return phrase
    return regex.sub(rf"^(?:(?:{_ARTICLES[language]}) |l['’])", "", phrase)
