"""The words that a word may be a form of, in any language but English.

The dictionary answers first. It gives one reading of a word, lacks many, and knows nothing of
diminutives, so Snowball's stemmers and the rules in data/forms/affixes.toml add guesses.
"""

from collections.abc import Iterable
from functools import cache

import msgspec
import regex
import snowballstemmer

from games.words import japanese
from games.words.lemmas import lemmas
from games.words.packs import DATA, LANGUAGES, built_in_pack
from games.words.spellings import with_umlauts

_MOST_AFFIXES = 4
_SAME_GRAMMAR = {"bs": "hr", "sr": "hr", "ms": "id"}


class _Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A language's part of affixes.toml, which explains each field."""

    articles: str = ""
    stemmer: str = ""
    endings: str = ""
    suffixes: str = ""
    stem_changes: dict[str, str] = {}
    inflections: dict[str, str] = {}
    certain_inflections: dict[str, str] = {}
    derivations: dict[str, str] = {}
    look_alikes: str = ""


def without_article(phrase: str, language: str) -> str:
    articles = _grammar(language).articles
    return _pattern(rf"^(?:(?:{articles}) |l['’]|un['’])").sub("", phrase) if articles else phrase


def dictionary_forms(word: str, language: str) -> set[str]:
    """The word, and what the dictionary says that it is a form of, unless it is a headword too."""
    return {word} if _is_headword(word, language) else {word, *_lemmas(word, language)}


def uninflected(word: str, language: str) -> set[str]:
    """What the word may be without its plural, case, particles and the like."""
    if language == "ja":
        return {word, japanese.without_affixes(word)}
    found = newest = {word}
    for _ in range(_MOST_AFFIXES):
        newest = {form for each in newest for form in _one_inflection_less(each, language)} - found
        found = found | newest
    # The word itself is looked up even if it is a headword: ZAHLEN is a verb, and a plural too.
    inflected = {word, *(form for form in found if not _is_headword(form, language))}
    listed = {lemma for form in inflected for lemma in _lemmas(form, language)}
    if word in _headwords(language):  # AYI is a bear, and no form of the card AY.
        listed -= _headwords(language)
    return found | listed | _stemmed(word, language)


def underived(word: str, language: str) -> set[str]:
    """What the word may be built on: GATITO on GATO."""
    grammar = _grammar(language)
    if word in grammar.look_alikes.split():
        return set()
    cuts = range(3 if grammar.endings else 2, len(word))
    stems = {word[:cut] for cut in cuts if _pattern(grammar.suffixes).fullmatch(word, cut)}
    return _words_on(stems, grammar) | _rewritten([word], grammar.derivations)


def _one_inflection_less(word: str, language: str) -> set[str]:
    grammar = _grammar(language)
    found = _rewritten([word], grammar.certain_inflections)
    if _is_headword(word, language):
        return found
    return found | _rewritten([word], grammar.inflections)


def _stemmed(word: str, language: str) -> set[str]:
    """Only for a word that nothing else knows: CASOS, CASA and CASAR all have one stem."""
    grammar = _grammar(language)
    if not grammar.stemmer or _lemmas(word, language) or _is_headword(word, language):
        return set()
    # A stemmer holds the word that it is working on, so threads cannot share one.
    stem = snowballstemmer.stemmer(grammar.stemmer).stemWord(word)
    return _words_on({stem}, grammar) if len(word) - len(stem) > 1 else set()


def _words_on(stems: set[str], grammar: _Grammar) -> set[str]:
    stems = stems | _rewritten(stems, grammar.stem_changes)
    return {stem + ending for stem in stems for ending in ("", *grammar.endings.split())}


def _rewritten(words: Iterable[str], rules: dict[str, str]) -> set[str]:
    return {
        _pattern(old).sub(new, word, count=1)
        for word in words
        for old, choices in rules.items()
        if _pattern(old).search(word)
        for new in choices.split("|")
    }


def _lemmas(word: str, language: str) -> set[str]:
    return lemmas(word, language) or lemmas(with_umlauts(word), language)


def _is_headword(word: str, language: str) -> bool:
    return word in lemmas(word, language) or word in _headwords(language)


@cache
def _headwords(language: str) -> frozenset[str]:
    """Where there is no dictionary, or a small one, the deck knows some words that it does not."""
    cards = built_in_pack(language).cards if language in LANGUAGES else ()
    return frozenset([*_grammar(language).look_alikes.split(), *(c.word.lower() for c in cards)])


def _grammar(language: str) -> _Grammar:
    return _grammars().get(_SAME_GRAMMAR.get(language, language), _Grammar())


@cache
def _grammars() -> dict[str, _Grammar]:
    text = (DATA / "forms" / "affixes.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, _Grammar])


@cache
def _pattern(text: str) -> regex.Pattern[str]:
    return regex.compile(text)
