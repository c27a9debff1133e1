"""Crimson and Indigo."""

from random import Random
from typing import Literal

from games.rules.engine import Memory

Team = Literal["crimson", "indigo"]
TEAMS: tuple[Team, Team] = ("crimson", "indigo")
LAST_START = "last-start"


def team_named(name: str) -> Team:
    return TEAMS[TEAMS.index(name)]


def opponent(team: str) -> Team:
    return "indigo" if team == "crimson" else "crimson"


def guesser(team: str) -> str:
    """The seat that a team's guessers share."""
    return f"{team}-guesser"


def starting_team(memory: Memory, rng: Random) -> Team:
    """Random in a room's first match, and then the other team each time."""
    if LAST_START in memory:
        return opponent(memory[LAST_START][0])
    return rng.choice(TEAMS)
