"""Drawing words so that a room meets none twice until it has met them all."""

from collections.abc import Sequence
from random import Random

from games.rules.engine import Memory
from games.rules.guessing import BOARD_SIZE
from games.words.packs import Card, Pack


def draw_cards(pack: Pack, count: int, memory: Memory, rng: Random) -> tuple[list[Card], Memory]:
    """Return a board and the memory that changed. A pack of both gives half pictures."""
    cards, pictures = pack.by_word, pack.pictured_words
    if own := pack.dealt_first:
        aside, taken = f"{pack.key} own", set(own)
        # Whoever mixes a list that could fill a board by itself wants some other words too.
        most = count if len(own) < BOARD_SIZE else count - count // 5
        first, own_seen = draw(own, min(most, len(own)), memory.get(aside, ()), rng)
        others = [word for word in cards if word not in taken]
        words, seen = draw(others, count - len(first), memory.get(pack.key, ()), rng)
        board = [cards[word] for word in rng.sample(first + words, count)]
        return board, {pack.key: seen, aside: own_seen}

    if len(pictures) in (0, len(cards)):
        words, seen = draw(list(cards), count, memory.get(pack.key, ()), rng)
        return [cards[word] for word in words], {pack.key: seen}

    written = [card.word for card in pack.cards if not card.picture]
    aside = f"{pack.key} pictures"
    names, pictures_seen = draw(pictures, count // 2, memory.get(aside, ()), rng)
    words, seen = draw(written, count - len(names), memory.get(pack.key, ()), rng)
    board = [cards[word] for word in rng.sample(names + words, count)]
    return board, {pack.key: seen, aside: pictures_seen}


def pictures_on(board: Sequence[Card]) -> dict[int, str]:
    return {place: card.picture for place, card in enumerate(board) if card.picture}


def languages_on(board: Sequence[Card]) -> dict[int, str]:
    return {place: card.language for place, card in enumerate(board) if card.language}


def draw(
    words: Sequence[str], count: int, seen: tuple[str, ...], rng: Random
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return `count` words, and the new list of those seen, oldest first."""
    used = set(seen)
    fresh = [word for word in words if word not in used]
    if len(fresh) >= count:
        drawn = tuple(rng.sample(fresh, count))
        return drawn, seen + drawn

    # The pack is used up. Go round again, taking from the last deal only if there is no choice.
    last_deal = set(seen[-count:])
    reusable = [word for word in words if word in used]
    rng.shuffle(reusable)
    reusable.sort(key=last_deal.__contains__)
    drawn = tuple(rng.sample(fresh + reusable[: count - len(fresh)], count))
    return drawn, drawn
