"""Dictionary forms of words, from simplemma."""

from collections.abc import Mapping

from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from games.words.languages import language_of


def lemmas(word: str, language: str) -> set[str]:
    """What a lower-case word is an inflection of, or itself. Empty if it is not a known word."""
    known = _dictionary(language)
    # Names and German nouns are listed with their capital.
    return {lemma.lower() for form in (word, word.capitalize()) if (lemma := known.get(form))}


def _dictionary(language: str) -> Mapping[str, str]:
    language = language_of(language).dictionary or language
    # A tenth of the default factory's memory, for some microseconds a word, which callers cache.
    if language in SUPPORTED_LANGUAGES:
        return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
    return {}
