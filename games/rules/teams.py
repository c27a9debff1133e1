"""Crimson and Indigo."""

from random import Random
from typing import Literal

from games.phrases import Phrase, phrase
from games.rules.engine import Memory

Team = Literal["crimson", "indigo"]
TEAMS: tuple[Team, Team] = ("crimson", "indigo")
TEAM_NAMES: dict[str, Phrase] = {"crimson": phrase("Crimson"), "indigo": phrase("Indigo")}
LAST_START = "last-start"


def team_named(name: str) -> Team:
    return TEAMS[TEAMS.index(name)]


def opponent(team: str) -> Team:
    return "indigo" if team == "crimson" else "crimson"


def guesser(team: str) -> str:
    """The seat that a team's guessers share."""
    return f"{team}-guesser"


def won_by_black_chit(loser: Team) -> Phrase:
    return phrase(
        "%(winner)s wins: %(loser)s revealed the Black Chit.",
        winner=TEAM_NAMES[opponent(loser)],
        loser=TEAM_NAMES[loser],
    )


def starting_team(memory: Memory, rng: Random) -> Team:
    """Random in a room's first match, and then the other team each time."""
    if LAST_START in memory:
        return opponent(memory[LAST_START][0])
    return rng.choice(TEAMS)
