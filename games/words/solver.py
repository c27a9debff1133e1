"""What reasoning alone can tell of an Express board, given which cards suit which clues."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations

from games.words.express_board import ExpressBoard
from games.words.recipes import REAL_CLUES, TARGETS

Suits = Mapping[str, Collection[int]]  # By clue, the positions that suit it.
Sharing = dict[str, frozenset[int]]


def certain_clues(hand: Suits, broadcast: Suits) -> Sharing:
    """The clues of a hand that get the same cards however the board is shared out.

    `broadcast` holds the enemy's real clues so far. Each needs three cards of its own too.
    """
    sharings = [
        sharing
        for real in combinations(hand, REAL_CLUES)
        for sharing in _sharings([*((clue, hand[clue]) for clue in real), *broadcast.items()])
    ]
    return {
        clue: sharings[0][clue]
        for clue in hand
        if sharings and all(clue in each and each[clue] == sharings[0][clue] for each in sharings)
    }


def needs_no_guess(board: ExpressBoard, team: str, enemy_clues: Sequence[str]) -> bool:
    """Whether the team that starts can find its twelve in four turns, sure of every tap.

    `enemy_clues` are the enemy's broadcasts, one a turn. Only three come before the team's last
    turn, and a fake claims nothing. Finding a certain clue's cards teaches nothing new, so the
    order among certain clues does not matter.
    """
    real = {card.clue for hand in board.hands.values() for card in hand if card.targets}
    suits = board.suits()
    hand = {card.clue: suits[card.clue] for card in board.hands[team]}
    return all(
        len(certain_clues(hand, {clue: suits[clue] for clue in enemy_clues[:turn] if clue in real}))
        > turn
        for turn in range(REAL_CLUES)
    )


def _sharings(
    clues: Sequence[tuple[str, Collection[int]]], taken: frozenset[int] = frozenset()
) -> Iterator[Sharing]:
    if not clues:
        yield {}
        return
    (clue, suits), *rest = clues
    for cards in map(frozenset, combinations(set(suits) - taken, TARGETS)):
        for sharing in _sharings(rest, taken | cards):
            yield {clue: cards, **sharing}
