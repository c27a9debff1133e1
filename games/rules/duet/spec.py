"""Duet's seats and moves."""

from games.rules.clue_giving import GiveClue
from games.rules.engine import Place, Seat, Spec
from games.rules.guessing import EndTurn, Lock, Pick
from games.rules.teams import TEAMS

SEATS = tuple(
    Seat(side, "Partner", side, side, secrets=frozenset({f"{side}-key"})) for side in TEAMS
)

SPEC = Spec(
    name="duet",
    title="Duet",
    summary="Two partners, each with half the secret, find 15 agents in nine turns.",
    players="2",
    places=tuple(
        Place(side, "Partner", f"{side.title()} needs one player.", side, 1, 1) for side in TEAMS
    ),
    actions=GiveClue | Pick | Lock | EndTurn,
    schema=1,
    note="Chat stays open, but keep the board out of it.",
)
