"""Express's seats, moves and options."""

from games.rules.engine import Action, Option, Place, Seat, Spec
from games.rules.guessing import EndTurn, Lock, Pick
from games.rules.teams import TEAMS, guesser


class Broadcast(Action, frozen=True, tag="broadcast"):
    card: int  # Its place in the hand.


class Pass(Action, frozen=True, tag="pass"):
    pass


def operator(team: str) -> str:
    return f"{team}-operator"


def _seats(team: str) -> tuple[Seat, Seat]:
    # The chat counts as a secret, or changing sides would be a way to read both.
    chat = frozenset({f"{team}-chat"})
    hand = frozenset({f"{team}-hand"})
    return (
        Seat(operator(team), "Operator", team, team, secrets=chat | hand, private_chat=team),
        Seat(guesser(team), "Guesser", team, team, shared=True, secrets=chat, private_chat=team),
    )


SEATS = tuple(seat for team in TEAMS for seat in _seats(team))

DIFFICULTY = Option(
    key="difficulty",
    label="Difficulty",
    explanation="Harder boards hold more decoys: cards that nearly fit a clue.",
    choices={"standard": "Standard", "easy": "Easy", "hard": "Hard"},
)

SPEC = Spec(
    name="express",
    title="Express",
    summary="Race for points on ready-made clues. Two in each hand are fakes.",
    players="2 or more",
    places=tuple(Place(team, "Team", f"{team.title()} needs a player.", team) for team in TEAMS),
    actions=Broadcast | Pass | Pick | Lock | EndTurn,
    schema=1,
    options=(DIFFICULTY,),
    note="The deal draws one player of each team as its Operator.",
    counts_for_series=True,
)
