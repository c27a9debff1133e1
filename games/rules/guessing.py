"""Guessing on a board of cards: pick one, then lock it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from games.phrases import phrase
from games.rules.engine import Action, BoardShape, Chit, Json, Refusal
from games.rules.refusals import not_picked
from games.words.packs import Pack

BOARD_SHAPE = BoardShape(columns=5, rows=5)
BOARD_SIZE = BOARD_SHAPE.size
BOARD_STYLESHEET = "rooms/css/board.css"


class Pick(Action, frozen=True, tag="pick"):
    is_spoken = True

    card: int | None  # None takes a pick back.


class Lock(Action, frozen=True, tag="lock"):
    card: int


class EndTurn(Action, frozen=True, tag="end_turn"):
    is_spoken = True


@dataclass(frozen=True, slots=True)
class Mark:
    """A player's finger on a card: a pick, or a guess once it is locked."""

    player: int
    card: int

    def view(self) -> Json:
        return {"player": self.player, "card": self.card}


Picks = tuple[Mark, ...]


def check_fills_board(pack: Pack) -> None:
    if len(pack.cards) < BOARD_SIZE:
        reason = phrase(
            "A board needs %(needed)s words, and this pack has %(held)s.",
            needed=BOARD_SIZE,
            held=len(pack.cards),
        )
        raise Refusal("bad_pack", reason)


def card_views(
    words: Sequence[str], key: Sequence[str], unrevealed: Collection[int], *, sees_key: bool
) -> list[Json]:
    return [
        {
            "word": word,
            "revealed": card not in unrevealed,
            "kind": key[card] if sees_key or card not in unrevealed else None,
        }
        for card, word in enumerate(words)
    ]


def with_pictures(cards: list[Json], pictures: Mapping[int, str]) -> list[Json]:
    return [
        {**card, "picture": pictures[place]} if place in pictures else card
        for place, card in enumerate(cards)
    ]


def chits_of(words: Sequence[str], key: Sequence[str], unrevealed: Collection[int]) -> list[Chit]:
    return [Chit(word, key[card], card not in unrevealed) for card, word in enumerate(words)]


def with_pick(picks: Picks, player: int, card: int | None, open_cards: Collection[int]) -> Picks:
    others = tuple(pick for pick in picks if pick.player != player)
    if card is None:
        return others
    if card not in open_cards:
        raise Refusal("bad_card", phrase("That card is not in play."))
    return (*others, Mark(player, card))


def without_card(picks: Picks, card: int) -> Picks:
    """The picks that remain once a card is locked, which it can be only after a pick."""
    remaining = tuple(pick for pick in picks if pick.card != card)
    if remaining == picks:
        raise not_picked()
    return remaining


def guessing_actions(picks: Picks, open_cards: Collection[int]) -> Json:
    actions: Json = {"pick": {"card": list(open_cards)}}
    if picks:
        actions["lock"] = {"card": sorted({pick.card for pick in picks})}
    return actions
