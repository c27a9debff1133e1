"""The ways in which Classic ends."""

from collections.abc import Mapping

from games.phrases import phrase
from games.rules.classic.spec import spymaster
from games.rules.engine import Outcome
from games.rules.teams import TEAM_NAMES, TEAMS, Team, guesser, opponent, won_by_black_chit


def by_black_chit(loser: Team) -> Outcome:
    return _win(opponent(loser), won_by_black_chit(loser))


def by_last_card(winner: Team) -> Outcome:
    summary = phrase("%(winner)s wins: all its cards are revealed.", winner=TEAM_NAMES[winner])
    return _win(winner, summary)


def by_time(left: Mapping[Team, int]) -> Outcome:
    if left["crimson"] == left["indigo"]:
        summary = phrase("A draw: time is up, and both teams have the same number of cards left.")
        return Outcome(summary, is_draw=True)
    winner = min(TEAMS, key=left.__getitem__)
    summary = phrase(
        "%(winner)s wins: time is up, and it has fewer cards left.", winner=TEAM_NAMES[winner]
    )
    return _win(winner, summary)


def _win(team: Team, summary: str) -> Outcome:
    return Outcome(summary, frozenset({spymaster(team), guesser(team)}), team)
