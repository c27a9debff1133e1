"""What a hand meant, for everyone to read once the game is over."""

from collections.abc import Sequence

from games.rules.engine import Json
from games.rules.express.turn import Turn
from games.rules.records import Record
from games.words.express_board import ClueCard, ExpressBoard


def answer(card: ClueCard, board: ExpressBoard, turns: Sequence[Turn]) -> Json:
    """A clue's cards and traps, explained if the board was stored with its explanations."""
    decoys = board.decoys.get(card.clue, ())
    plain = {"fake": not card.targets, "targets": list(card.targets), "decoys": list(decoys)}
    if card.kind is None:
        return plain
    owners = {
        position: each.clue
        for hand in board.hands.values()
        for each in hand
        for position in each.targets
    }
    tapped = {tap.card for turn in turns if turn.clue == card.clue for tap in turn.taps}

    def link(position: int) -> Json:
        gloss = card.glosses.get(board.words[position], "")
        return {"card": position, "gloss": gloss, "tapped": position in tapped}

    return plain | {
        "kind": card.kind.value,
        "grade": card.grade or None,
        "fits": [link(position) for position in card.targets],
        "traps": [
            link(position) | {"team": board.key[position], "clue": owners[position]}
            for position in decoys
        ],
    }


def record_of(board: ExpressBoard, turns: Sequence[Turn]) -> Record:
    """A clue is meant for those of its cards that were still in play."""
    targets = {card.clue: card.targets for hand in board.hands.values() for card in hand}
    revealed: set[int] = set()
    played = []
    for turn in turns:
        meant = [card for card in targets.get(turn.clue or "", ()) if card not in revealed]
        taps = [(tap.player, tap.card, board.key[tap.card] == turn.team) for tap in turn.taps]
        played.append((meant, taps))
        revealed |= {tap.card for tap in turn.taps}
    return Record.of_board(board.words, {}, played)
