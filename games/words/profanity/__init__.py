"""Whether text holds a slur or an obscenity, in any language of the packs. See docs/filter.md."""

from collections.abc import Iterable

import regex

from games.words.profanity.letters import letters_of, plain
from games.words.profanity.lists import innocent_words, pattern_of, rude_words


def is_offensive(text: str, spared: Iterable[str] = (), language: str = "") -> bool:
    """`spared` holds the cards of the pack in play, which are never refused.

    `language` is the pack's. It settles words that are rude in one language and not in another.
    """
    pieces = innocent_words(language).split(plain(text), concurrent=False)
    rude = [piece for piece in pieces if _is_rude(piece, language)]
    if rude and (cards := _rude_cards_in(" ".join(rude), spared, language)):
        return any(_is_rude(part, language) for piece in rude for part in cards.split(piece))
    return bool(rude)


def _is_rude(text: str, language: str) -> bool:
    return rude_words().found_in(letters_of(text), language)


def _rude_cards_in(text: str, cards: Iterable[str], language: str) -> regex.Pattern[str] | None:
    """Only these are set aside, or the card JOB would excuse every phrase that holds it."""
    text = text.casefold()
    held = [card for card in map(plain, cards) if card.casefold() in text]
    rude = [card for card in held if _is_rude(card, language)]
    return pattern_of(rude) if rude else None
