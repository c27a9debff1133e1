"""The Daily Board's bot. It knows the key, and errs only where the day's plan says so."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from games.rules.engine import Json
from games.rules.express import Express
from games.rules.express.turn import TAPS
from games.words.express_board import ClueCard

Slip = Literal["none", "stop", "decoy", "fake"]


@dataclass(frozen=True, slots=True)
class PlannedTurn:
    """Find so many of a clue's cards, then slip."""

    finds: int
    slip: Slip


CLEAN = PlannedTurn(TAPS, "none")


@dataclass(frozen=True, slots=True)
class Plan:
    turns: tuple[PlannedTurn, ...]  # Any after these are clean.
    favourites: tuple[int, ...]  # Every card, in the order that the bot notices them.


def draw_plan(turns: tuple[PlannedTurn, ...], cards: int, rng: Random) -> Plan:
    """The same mistakes as on any such day, at other moments."""
    return Plan(tuple(rng.sample(turns, len(turns))), tuple(rng.sample(range(cards), cards)))


def move(game: Express, plan: Plan) -> Json:
    """The next move of the team on turn. It depends on nothing but the game and the plan."""
    played = sum(turn.team == game.turn.team for turn in game.turns) - 1
    planned = plan.turns[played] if played < len(plan.turns) else CLEAN
    hand = game.board.hands[game.turn.team]
    if game.phase == "clue":
        return {"type": "broadcast", "card": hand.index(_clue_for(planned, game))}

    clue = next(card for card in hand if card.clue == game.turn.clue)
    wanted = _targets(clue, game) if len(game.turn.taps) < planned.finds else []
    if not wanted and planned.slip == "decoy":
        wanted = _decoys(clue, game)
    if not wanted:
        return {"type": "end_turn"}
    card = min(wanted, key=plan.favourites.index)
    return {"type": "lock" if game.picks else "pick", "card": card}


def _clue_for(planned: PlannedTurn, game: Express) -> ClueCard:
    hand = game.board.hands[game.turn.team]
    if planned.slip == "fake":
        fakes = [card for card in hand if not card.targets and game.state_of(card) == "fresh"]
        return max(fakes, key=lambda card: len(_decoys(card, game)))

    def appeal(card: ClueCard) -> tuple[bool, int]:
        return planned.slip == "decoy" and bool(_decoys(card, game)), len(_targets(card, game))

    return max((card for card in hand if _targets(card, game)), key=appeal)


def _targets(clue: ClueCard, game: Express) -> list[int]:
    return [card for card in clue.targets if card in game.unrevealed]


def _decoys(clue: ClueCard, game: Express) -> list[int]:
    decoys = game.board.decoys.get(clue.clue, ())
    return [card for card in decoys if card in game.unrevealed and game.board.key[card] != "black"]
