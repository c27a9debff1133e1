"""The Daily Board's bot. It knows the key, and errs only where the day's plan says so."""

from dataclasses import dataclass, replace
from itertools import permutations
from random import Random
from typing import Literal

from games.rules.engine import Json
from games.rules.express import Express
from games.rules.express.scoring import TARGET
from games.rules.express.turn import TAPS
from games.words.express_board import ClueCard, ExpressBoard
from games.words.obviousness import obscurity
from games.words.themes import themes_by_clue

Slip = Literal["none", "stop", "decoy", "fake"]
# Nobody overlooks a card whose obscurity is below this.
OBVIOUS = 0.4


@dataclass(frozen=True, slots=True)
class PlannedTurn:
    """Find so many of a clue's cards, then slip."""

    finds: int
    slip: Slip
    clue: str = ""  # What to broadcast. The oldest plans leave that to the moment.


CLEAN = PlannedTurn(TAPS, "none")


@dataclass(frozen=True, slots=True)
class Plan:
    turns: tuple[PlannedTurn, ...]  # Any after these are clean.
    favourites: tuple[int, ...]  # Every card, in the order that the bot notices them.


def draw_plan(turns: tuple[PlannedTurn, ...], cards: int, rng: Random) -> Plan:
    """The same mistakes as on any such day, at other moments."""
    return Plan(tuple(rng.sample(turns, len(turns))), tuple(rng.sample(range(cards), cards)))


def plan_for(board: ExpressBoard, team: str, turns: tuple[PlannedTurn, ...], rng: Random) -> Plan:
    """Give each turn the clue on which its slip is easiest to believe.

    `turns` holds one for each real clue, and up to two fakes.
    """
    real = [card for card in board.hands[team] if card.targets]
    fakes = [card for card in board.hands[team] if not card.targets]
    unseen = {
        position: obscurity(themes_by_clue()[card.clue], board.words[position])
        for card in real
        for position in card.targets
    }

    def believability(turn: PlannedTurn, card: ClueCard) -> float:
        missed = sorted(map(unseen.__getitem__, card.targets))[turn.finds :]
        return min(missed, default=0) + (turn.slip == "decoy" and bool(board.decoys[card.clue]))

    def fitted(turn: PlannedTurn, card: ClueCard) -> PlannedTurn:
        obvious = sum(unseen[position] < OBVIOUS for position in card.targets)
        return replace(turn, finds=max(turn.finds, obvious), clue=card.clue)

    faking = [turn for turn in turns if turn.slip == "fake"]
    orders = permutations(turn for turn in turns if turn.slip != "fake")
    best = max(orders, key=lambda order: sum(map(believability, order, real)))
    planned = (*map(fitted, best, real), *map(fitted, faking, fakes))
    plan = draw_plan(planned, len(board.words), rng)
    obvious_first = sorted(plan.favourites, key=lambda position: unseen.get(position, 0))
    return replace(plan, favourites=tuple(obvious_first))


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
        # Taking one of the player's cards would put a perfect score out of their reach.
        if planned.clue and _is_enemy_perfect(game):
            wanted = [card for card in wanted if game.board.key[card] == game.turn.team]
    if not wanted:
        return {"type": "end_turn"}
    card = min(wanted, key=plan.favourites.index)
    return {"type": "lock" if game.picks else "pick", "card": card}


def _clue_for(planned: PlannedTurn, game: Express) -> ClueCard:
    hand = game.board.hands[game.turn.team]
    for card in hand:
        if card.clue == planned.clue and (_targets(card, game) or not card.targets):
            return card
    if planned.slip == "fake":
        fakes = [card for card in hand if not card.targets and game.state_of(card) == "fresh"]
        return max(fakes, key=lambda card: len(_decoys(card, game)))

    def appeal(card: ClueCard) -> tuple[bool, int]:
        return planned.slip == "decoy" and bool(_decoys(card, game)), len(_targets(card, game))

    return max((card for card in hand if _targets(card, game)), key=appeal)


def _is_enemy_perfect(game: Express) -> bool:
    theirs = (turn for turn in game.turns if turn.team != game.turn.team)
    return all([tap.points for tap in turn.taps] == [TARGET] * TAPS for turn in theirs)


def _targets(clue: ClueCard, game: Express) -> list[int]:
    return [card for card in clue.targets if card in game.unrevealed]


def _decoys(clue: ClueCard, game: Express) -> list[int]:
    decoys = game.board.decoys.get(clue.clue, ())
    return [card for card in decoys if card in game.unrevealed and game.board.key[card] != "black"]
