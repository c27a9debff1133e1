"""A finished board's answers: each clue's cards and traps, and how everyone fared on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from daily.dealing import PLAYER
from daily.marks import GRADES, Mark
from games.phrases import phrase
from games.rules.express import Express
from games.rules.express.turn import Turn
from games.words.express_board import ClueCard, ExpressBoard
from games.words.themes import Kind

KIND_NAMES: dict[Kind | None, str] = {
    Kind.SENSE: phrase("Each card fits by its second meaning"),
    Kind.CARD_FIRST: phrase("Put each card before the clue"),
    Kind.CLUE_FIRST: phrase("Put each card after the clue"),
    Kind.HAVE: phrase("Things that have this"),
    Kind.CAN_BE: phrase("Things that can be this"),
}


@dataclass(frozen=True, slots=True)
class Link:
    word: str
    gloss: str
    was_tapped: bool  # While this clue was on air.
    owner: str  # The clue that the card belongs to, if any does.


@dataclass(frozen=True, slots=True)
class Answer:
    clue: str
    kind: str
    grade: Mark | None
    cards: tuple[Link, ...]  # None for a fake.
    traps: tuple[Link, ...]
    was_broadcast: bool
    share: int | None  # The percentage of players who got all three of its cards.


def solved_bits(game: Express) -> int:
    """A bit for each place in the player's hand whose cards were all found under their own clue."""
    return sum(
        1 << place
        for place, card in enumerate(game.board.hands[PLAYER])
        if card.targets and _tapped(card, game.turns).issuperset(card.targets)
    )


def answers(
    board: ExpressBoard, team: str, turns: Sequence[Turn], solvers: Mapping[int, int]
) -> list[Answer]:
    """Easiest first, then the fakes. `solvers` counts players by their `solved_bits`."""
    players = sum(solvers.values())

    def share(place: int) -> int:
        return round(100 * sum(n for bits, n in solvers.items() if bits >> place & 1) / players)

    hand = sorted(
        enumerate(board.hands[team]), key=lambda each: (not each[1].targets, each[1].grade)
    )
    return [
        Answer(
            card.clue,
            KIND_NAMES.get(card.kind, ""),
            GRADES.get(card.grade),
            cards=_links(card.targets, card, board, turns),
            traps=_links(board.decoys.get(card.clue, ()), card, board, turns),
            was_broadcast=any(turn.clue == card.clue for turn in turns),
            share=share(place) if players and card.targets else None,
        )
        for place, card in hand
    ]


def _links(
    places: Sequence[int], card: ClueCard, board: ExpressBoard, turns: Sequence[Turn]
) -> tuple[Link, ...]:
    clues = [each for hand in board.hands.values() for each in hand]
    return tuple(
        Link(
            board.words[place],
            card.glosses.get(board.words[place], ""),
            was_tapped=place in _tapped(card, turns),
            owner=next((each.clue for each in clues if place in each.targets), ""),
        )
        for place in places
    )


def _tapped(card: ClueCard, turns: Sequence[Turn]) -> set[int]:
    return {tap.card for turn in turns if turn.clue == card.clue for tap in turn.taps}
