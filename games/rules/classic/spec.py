"""Classic's seats and moves."""

from games.rules.clue_giving import GiveClue
from games.rules.engine import Action, Place, Seat, Spec
from games.rules.guessing import EndTurn, Lock, Pick
from games.rules.teams import TEAMS, guesser


class SpendChai(Action, frozen=True, tag="chai"):
    pass


class Resume(Action, frozen=True, tag="resume"):
    pass


def spymaster(team: str) -> str:
    return f"{team}-spymaster"


SPYMASTERS = frozenset(spymaster(team) for team in TEAMS)
KEY = frozenset({"key"})

SEATS = tuple(
    seat
    for team in TEAMS
    for seat in (
        Seat(spymaster(team), "Spymaster", spymaster(team), team, secrets=KEY),
        Seat(guesser(team), "Guesser", guesser(team), team, shared=True),
    )
)

SPEC = Spec(
    name="classic",
    title="Classic",
    summary="Two Spymasters lead their teams across the board with one-word clues.",
    players="4 or more",
    places=tuple(
        place
        for team in TEAMS
        for place in (
            Place(spymaster(team), "Spymaster", f"{team.title()} needs one Spymaster.", team, 1, 1),
            Place(guesser(team), "Guessers", f"{team.title()} needs a guesser.", team),
        )
    ),
    actions=GiveClue | Pick | Lock | EndTurn | SpendChai | Resume,
    schema=1,
    counts_for_series=True,
)
