"""Holding the dictionaries of this process's rooms, so that none loads under a room's lock."""

import asyncio
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from time import monotonic

from games.words.clues import warm_up
from games.words.lemmas import dictionaries_keep

# New rooms and bots are in English, so that one is loaded at start-up and stays.
_ALWAYS = "en"
_loader = ThreadPoolExecutor(1, "dictionary")
_loads: dict[str, Future[None]] = {}
_HELD_SECONDS = 10 * 60
_held_until: dict[str, float] = {}


def dictionary_hold(language: str) -> None:
    """For a page that checks a clue with no room, so that the next clue need not load it again."""
    _held_until[language] = monotonic() + _HELD_SECONDS


def dictionary_want(language: str) -> None:
    if language != _ALWAYS and language not in _loads:
        _loads[language] = _loader.submit(warm_up, language)


async def dictionary_wait(language: str) -> None:
    """Return once it is loaded, if it is on its way."""
    if (load := _loads.get(language)) and not load.done():
        await asyncio.wait([asyncio.wrap_future(load)])


def dictionaries_want_only(languages: Collection[str]) -> None:
    for language in _loads.keys() - languages:
        _loads.pop(language).cancel()  # A host may have looked through many.
    held = (language for language, until in _held_until.copy().items() if until > monotonic())
    dictionaries_keep({*_loads, *held, _ALWAYS})
