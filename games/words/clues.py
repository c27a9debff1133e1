"""Whether a clue is one word, whether it is too close to a card, and whether a guess is right."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex

from games.words import english
from games.words.lemmas import lemmas
from games.words.packs import LANGUAGES, built_in_pack
from games.words.text import fold, tidy

MAX_CLUE_LENGTH = 30

_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
_PART = rf"(?:(?!{_INVISIBLE})[\p{{L}}\p{{N}}]\p{{M}}*+[\u200c\u200d]?\p{{M}}*+)++"
# Hyphens and apostrophes, with their Hebrew, Catalan and Japanese kin.
_ONE_WORD = regex.compile(rf"{_PART}(?:[-‐‑'’־׳״·・]{_PART})*׳?")
_PARTS = regex.compile(_PART)
_INVISIBLES = regex.compile(_INVISIBLE)
# The stubs of BAKER'S and L'EAU, which are not words that a clue could clash with.
_ELISION = regex.compile(r"(?<=\w)['’]\p{Latin}\b|\b\p{Latin}['’](?=\w\w)")
# Marks that people often leave out. Hindi's vowel signs and Japanese voicing marks are letters.
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Hebrew}\p{Arabic}])\p{M}+|\u093c")
_SAME_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "\u0901": "\u0902"})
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
    return next((card for card in cards if not roots.isdisjoint(_roots(card, language))), None)


def same_word(a: str, b: str, language: str) -> bool:
    """Whether two answers differ only in case, accents, plural, spacing or a leading article."""
    language = language or "en"
    return not _readings(a, language).isdisjoint(_readings(b, language))


def warm_up(language: str) -> None:
    """Load the dictionary and analyse the built-in cards, so that no move waits for either."""
    language = language or "en"
    cards = built_in_pack(language).cards if language in LANGUAGES else ()
    for word in ("warming", *(card.word for card in cards)):
        _roots(word, language)


@lru_cache(maxsize=16_384)
def _roots(text: str, language: str) -> frozenset[str]:
    spelling = _spelling(text)
    # Run together too, so that ICECREAM meets ICE CREAM and E-MAIL meets EMAIL.
    words = {*_PARTS.findall(_ELISION.sub("", spelling)), "".join(_PARTS.findall(spelling))} - {""}
    if language == "en":
        return frozenset(root for word in words for root in english.roots(_plain(word)))
    return frozenset(_plain(form) for word in words for form in _dictionary_forms(word, language))


def _readings(text: str, language: str) -> set[str]:
    spelling = _spelling(text)
    readings = set()
    for phrase in (spelling, _without_article(spelling, language)):
        *first, last = _PARTS.findall(phrase) or [phrase]  # An emoji has no letters.
        if language == "en":
            singulars = english.singulars(_plain(last))
        else:
            singulars = _dictionary_forms(last, language)
        readings |= {_plain("".join([*first, singular])) for singular in singulars}
    return readings - {""}


def _dictionary_forms(word: str, language: str) -> set[str]:
    """A word that the dictionary lacks, such as one typed without its accent, may be a plural."""
    guesses = {word.removesuffix("s"), word.removesuffix("es")} - {""}
    return {word, *(lemmas(word, language) or guesses)}


def _without_article(phrase: str, language: str) -> str:
    if language not in _ARTICLES:
        return phrase
    return regex.sub(rf"^(?:(?:{_ARTICLES[language]}) |l['’])", "", phrase)


def _spelling(text: str) -> str:
    """As a dictionary has it: lower case, but with its accents and its ß."""
    return unicodedata.normalize("NFKC", _INVISIBLES.sub("", tidy(text))).lower()


def _plain(word: str) -> str:
    if word.isascii():
        return word
    return _ACCENTS.sub("", unicodedata.normalize("NFD", fold(word))).translate(_SAME_LETTERS)
