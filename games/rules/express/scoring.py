"""What a tap is worth, and who wins."""

from collections.abc import Mapping, Sequence

from games.phrases import phrase
from games.rules.engine import Outcome
from games.rules.express.spec import operator
from games.rules.express.turn import Turn
from games.rules.teams import TEAM_NAMES, TEAMS, Team, guesser, opponent, won_by_black_chit
from games.words.express_board import ExpressBoard

TARGET = 15
OWN_CARD = 10
ENEMY_CARD = -5
FINISHING = 15
PERFECT = 12 * TARGET + FINISHING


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
    return _win(opponent(loser), won_by_black_chit(loser))


def by_finishing(totals: Mapping[Team, int], finisher: Team) -> Outcome:
    """A level score goes to the finisher."""
    winner = max(finisher, opponent(finisher), key=totals.__getitem__)
    summary = phrase(
        "%(winner)s wins %(high)s to %(low)s: all of %(finisher)s's cards are revealed.",
        finisher=TEAM_NAMES[finisher],
        **_standing(winner, totals),
    )
    return _win(winner, summary)


def by_standstill(totals: Mapping[Team, int]) -> Outcome:
    if totals["crimson"] == totals["indigo"]:
        summary = phrase(
            "A draw at %(score)s each: four turns in a row went by without a guess.",
            score=_signed(totals["crimson"]),
        )
        return Outcome(summary, is_draw=True)
    winner = max(TEAMS, key=totals.__getitem__)
    summary = phrase(
        "%(winner)s wins %(high)s to %(low)s: four turns in a row went by without a guess.",
        **_standing(winner, totals),
    )
    return _win(winner, summary)


def by_time(totals: Mapping[Team, int]) -> Outcome:
    if totals["crimson"] == totals["indigo"]:
        summary = phrase("A draw at %(score)s each: time is up.", score=_signed(totals["crimson"]))
        return Outcome(summary, is_draw=True)
    winner = max(TEAMS, key=totals.__getitem__)
    summary = phrase(
        "%(winner)s wins %(high)s to %(low)s: time is up.", **_standing(winner, totals)
    )
    return _win(winner, summary)


def _standing(winner: Team, totals: Mapping[Team, int]) -> dict[str, str]:
    high, low = totals[winner], totals[opponent(winner)]
    return {"winner": TEAM_NAMES[winner], "high": _signed(high), "low": _signed(low)}


def _win(team: Team, summary: str) -> Outcome:
    return Outcome(summary, frozenset({operator(team), guesser(team)}), team)


def _signed(points: int) -> str:
    return str(points).replace("-", "−")
