"""What a tap is worth, and who wins."""

from collections.abc import Mapping, Sequence

from games.rules.engine import Outcome
from games.rules.express.spec import operator
from games.rules.express.turn import Turn
from games.rules.teams import TEAMS, Team, guesser, opponent
from games.words.express_board import ExpressBoard

TARGET = 15
OWN_CARD = 10
ENEMY_CARD = -5
FINISHING = 15


def points_for(card: int, board: ExpressBoard, turns: Sequence[Turn]) -> int:
    """What the card scores in the last of these turns."""
    owner, turn = board.key[card], turns[-1]
    if owner not in TEAMS:
        return 0
    clue = next(each.clue for each in board.hands[owner] if card in each.targets)
    if owner == turn.team:
        return TARGET if clue == turn.clue else OWN_CARD
    return 0 if any(earlier.clue == clue for earlier in turns) else ENEMY_CARD


def scores(turns: Sequence[Turn], finisher: Team | None) -> dict[Team, int]:
    totals = {team: FINISHING if team == finisher else 0 for team in TEAMS}
    for turn in turns:
        totals[turn.team] += sum(tap.points for tap in turn.taps)
    return totals


def by_black_chit(loser: Team) -> Outcome:
    winner = opponent(loser)
    return _win(winner, f"{winner.title()} wins: {loser.title()} revealed the Black Chit.")


def by_finishing(totals: Mapping[Team, int], finisher: Team) -> Outcome:
    """A level score goes to the finisher."""
    winner = max(finisher, opponent(finisher), key=totals.__getitem__)
    return _on_points(winner, totals, f"all of {finisher.title()}'s cards are revealed")


def by_standstill(totals: Mapping[Team, int]) -> Outcome:
    how = "four turns in a row went by without a tap"
    if totals["crimson"] == totals["indigo"]:
        return Outcome(f"A draw at {_signed(totals['crimson'])} each: {how}.", is_draw=True)
    return _on_points(max(TEAMS, key=totals.__getitem__), totals, how)


def _on_points(winner: Team, totals: Mapping[Team, int], how: str) -> Outcome:
    score = f"{_signed(totals[winner])} to {_signed(totals[opponent(winner)])}"
    return _win(winner, f"{winner.title()} wins {score}: {how}.")


def _win(team: Team, summary: str) -> Outcome:
    return Outcome(summary, frozenset({operator(team), guesser(team)}), team)


def _signed(points: int) -> str:
    return str(points).replace("-", "−")
