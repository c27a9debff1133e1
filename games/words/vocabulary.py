"""Whether a word is in a published dictionary or frequency list. See docs/filter.md."""

import gzip
import unicodedata
from array import array
from bisect import bisect_left
from functools import cache
from itertools import chain, islice

import msgpack
import regex

from games.words import japanese
from games.words.affixes import uninflected
from games.words.clues import MAX_CLUE_LENGTH, is_one_word
from games.words.languages import INTERFACE_LANGUAGES
from games.words.lemmas import lemmas
from games.words.packs import LANGUAGES, PICTURES, built_in_pack
from games.words.spellings import written
from games.words.text import tidy

# wordfreq files words in bands, each a centibel rarer than the last. These reach down to once in
# four million words. Below that are mostly misspellings, handles and words run together.
_BANDS = 660
_LIST_NAMES = {"bs": "sh", "hr": "sh", "sr": "sh"}
# These have no dictionary of forms, and their lists hold few of the forms that a word takes.
_BY_AFFIXES = {"bn", "ko", "ta", "ur"}
_NO_WORD = regex.compile(
    r"\p{Nd}|^[\p{Latin}\p{Cyrillic}\p{Greek}\p{Arabic}\p{Hebrew}]$|^(?:https?|www)$"
)
# Frequency lists have these, as abbreviations and noises, so a dictionary must vouch for them.
_DOUBTFUL = regex.compile(r"^\p{Ll}\p{Ll}$|(\p{Ll})\1\1")
_ACCENTS = regex.compile(r"[\u0300-\u036f]")


def is_known_word(word: str, language: str) -> bool:
    """Whether it is published, or is a card of the language's deck.

    For PICTURES, which have no language, it may be in any language of the interface.
    """
    if language == PICTURES:
        return any(_is_frequent(_spelling(word, each), each) for each in INTERFACE_LANGUAGES)
    language = language or "en"
    return _spelling(word, language) in _cards(language) or is_published_word(word, language)


def is_published_word(word: str, language: str) -> bool:
    spelling = _spelling(word, language)
    if language == "vi":  # Its list holds syllables, of which most words have one or two.
        syllables = spelling.split()
        return len(syllables) in (1, 2) and all(_is_listed(each, "vi") for each in syllables)
    forms = {spelling}
    if len(parts := regex.split("[- ]", spelling)) == 2:  # Spider-Man is listed as spiderman.
        forms.add("".join(parts))
    if spelling and language in _BY_AFFIXES:
        forms |= uninflected(spelling, language)
    return any(_is_frequent(each, language) or _is_in_dictionary(each, language) for each in forms)


def _spelling(word: str, language: str) -> str:
    """Empty for what can't be a word, whatever a list says."""
    if len(word) > 4 * MAX_CLUE_LENGTH or not is_one_word(tidy(word), language):
        return ""
    spelling = written(word, language).replace("’", "'").replace("ʼ", "'")
    return "" if _NO_WORD.search(spelling) else spelling


def _is_in_dictionary(spelling: str, language: str) -> bool:
    if language == "ja":
        return not spelling.isascii() and japanese.is_word(spelling)
    return bool(spelling and lemmas(spelling, language))


def _is_frequent(spelling: str, language: str) -> bool:
    return not _DOUBTFUL.search(spelling) and _is_listed(spelling, language)


def _is_listed(spelling: str, language: str) -> bool:
    hashes, wanted = _frequent_words(_LIST_NAMES.get(language, language)), hash(spelling.casefold())
    place = bisect_left(hashes, wanted)
    return place < len(hashes) and hashes[place] == wanted


@cache
def _frequent_words(name: str) -> "array[int]":
    """Their sorted hashes, with and without accents: a tenth of the memory of a set of words."""
    import wordfreq  # Slow to import, and most processes never need it.

    path = wordfreq.available_languages().get(name)
    if path is None:
        return array("q")
    # wordfreq's own reader would unpack, and keep for ever, up to ten times as many.
    with gzip.open(path) as file:
        bands = msgpack.Unpacker(file)
        bands.read_array_header()
        bands.skip()  # The format's name and version.
        words = "\n".join(chain.from_iterable(islice(bands, _BANDS))).replace("\u200c", "")
    bare = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", words)))
    return array("q", sorted({hash(word) for word in chain(words.split(), bare.split())}))


@cache
def _cards(language: str) -> frozenset[str]:
    cards = built_in_pack(language).cards if language in LANGUAGES else ()
    return frozenset(_spelling(card.word, language) for card in cards) - {""}
