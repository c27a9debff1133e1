"""Holding the dictionaries of this process's rooms, so that no clue waits for one to load."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

from games.words.lemmas import dictionaries_keep, dictionary

# New rooms and bots are in English, so that one stays.
_ALWAYS = {"en"}
_loader = ThreadPoolExecutor(1, "dictionary")
_wanted = set(_ALWAYS)


def dictionary_want(language: str) -> None:
    if language not in _wanted:
        _wanted.add(language)
        _loader.submit(_load, language)


def dictionaries_want_only(languages: Collection[str]) -> None:
    _wanted.intersection_update({*languages, *_ALWAYS})
    dictionaries_keep(_wanted)


def _load(language: str) -> None:
    if language in _wanted:  # A host may have looked through many.
        dictionary(language)
