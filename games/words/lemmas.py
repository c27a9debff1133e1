"""Dictionary forms of words, from simplemma."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from threading import Lock

from simplemma.strategies.dictionaries import StreamDictionaryFactory
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from games.words.languages import language_of

# A tenth of the default factory's memory, for some microseconds a word, which callers cache.
# Its own cache would keep the last eight, whichever are in use.
_factory = StreamDictionaryFactory(cache_max_size=0)
_held: dict[str, Mapping[str, str]] = {}
_loading: defaultdict[str, Lock] = defaultdict(Lock)


def lemmas(word: str, language: str) -> set[str]:
    """What a lower-case word is an inflection of, or itself. Empty if it is not a known word."""
    known = dictionary(language)
    # Names and German nouns are listed with their capital.
    return {lemma.lower() for form in (word, word.capitalize()) if (lemma := known.get(form))}


def dictionary(language: str) -> Mapping[str, str]:
    """The first call can take seconds. It is empty for a language that simplemma lacks."""
    name = _name_of(language)
    if name not in SUPPORTED_LANGUAGES:
        return {}
    with _loading[name]:
        if (found := _held.get(name)) is None:
            found = _held[name] = _factory.get_dictionary(name)
    return found


def dictionaries_held() -> set[str]:
    return set(_held)


def dictionaries_keep(languages: Collection[str]) -> None:
    """Let go of all the others."""
    for name in dictionaries_held() - set(map(_name_of, languages)):
        _held.pop(name, None)


def _name_of(language: str) -> str:
    return language_of(language).dictionary or language
