"""From entries to cards: no repeats, none too long, and enough of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from games.phrases import Phrase, phrase
from games.words.lists.cells import clean, is_empty
from games.words.lists.limits import (
    MAX_CARD_LENGTH,
    MAX_MEANING_LENGTH,
    MAX_WORDS,
    ListProblem,
    excerpt,
    too_many,
)
from games.words.spellings import Spellings


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    meanings: Mapping[str, str]  # By word, for those that have one.
    duplicates: tuple[str, ...] = ()  # The repeats that were dropped, each spelling once.
    set_aside: tuple[str, ...] = ()  # Entries too long for a card.


def read_cards(entries: Iterable[tuple[str, str]], language: str) -> WordList:
    """Each entry is one card, whatever it holds, and its meaning."""
    words, repeats, too_long = [], [], []
    meanings: dict[str, str] = {}
    seen = Spellings(language)
    for count, (entry, meaning) in enumerate(entries, start=1):
        if count > MAX_WORDS:
            raise too_many()
        if is_empty(card := clean(entry)):
            continue
        if len(card) > MAX_CARD_LENGTH:
            too_long.append(card)
        elif card in seen:
            repeats.append(card)
            continue
        else:
            words.append(card)
            seen.add(card)
        if meaning and (meaning := clean(meaning)):
            is_short = len(meaning) <= MAX_MEANING_LENGTH
            meanings[card] = meaning if is_short else excerpt(meaning, MAX_MEANING_LENGTH - 1)
    duplicates, set_aside = tuple(dict.fromkeys(repeats)), tuple(dict.fromkeys(too_long))
    return WordList(tuple(words), meanings, duplicates, set_aside)


def card_lines(words: Iterable[str], meanings: Mapping[str, str]) -> str:
    """One card a line, with any meaning after a tab."""
    return "\n".join(f"{word}\t{meanings[word]}" if word in meanings else word for word in words)


def check_enough(found: WordList, minimum: int, cause: Phrase | None = None) -> None:
    if len(found.words) >= minimum:
        return
    reason = phrase(
        "A list needs at least %(minimum)s different words, and this one has %(count)s.",
        minimum=minimum,
        count=len(found.words),
    )
    if cause := cause or _why_so_few(found, minimum):
        reason = phrase("%(problem)s %(cause)s", problem=reason, cause=cause)
    raise ListProblem(reason)


def _why_so_few(found: WordList, minimum: int) -> Phrase | None:
    if found.set_aside:
        return phrase(
            "“%(text)s” is too long. A card can have at most %(limit)s characters. If it is "
            "several cards, put commas or line breaks between them.",
            text=excerpt(found.set_aside[0]),
            limit=MAX_CARD_LENGTH,
        )
    if found.duplicates:
        return phrase("Repeats count once: %(words)s.", words=excerpt(", ".join(found.duplicates)))
    if sum(len(card.split()) for card in found.words) >= max(minimum, 2 * len(found.words)):
        return phrase("Spaces do not separate cards: use commas or line breaks.")
    return None
