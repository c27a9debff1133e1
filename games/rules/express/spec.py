"""Express's seats, moves and options."""

from games.phrases import phrase
from games.rules.engine import Action, BotSupport, Option, Place, Seat, Spec
from games.rules.guessing import BOARD_SHAPE, BOARD_STYLESHEET, EndTurn, Lock, Pick
from games.rules.teams import TEAM_NAMES, TEAMS, guesser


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
        Seat(
            operator(team), phrase("Operator"), team, team, secrets=chat | hand, private_chat=team
        ),
        Seat(
            guesser(team),
            phrase("Guesser"),
            team,
            team,
            shared=True,
            secrets=chat,
            private_chat=team,
        ),
    )


SEATS = tuple(seat for team in TEAMS for seat in _seats(team))

DIFFICULTY = Option(
    key="difficulty",
    label=phrase("Difficulty"),
    explanation=phrase("Harder boards have more wordplay, and more cards that fit two clues."),
    choices={"standard": phrase("Medium"), "easy": phrase("Easy"), "hard": phrase("Hard")},
)

SPEC = Spec(
    name="express",
    title=phrase("Express"),
    summary=phrase(
        "Race to find the cards that fit ready-made clues. Some of the clues are fakes."
    ),
    players=phrase("2 or more"),
    places=tuple(
        Place(team, phrase("Team"), phrase("%(team)s needs a player.", team=name), team)
        for team, name in TEAM_NAMES.items()
    ),
    actions=Broadcast | Pass | Pick | Lock | EndTurn,
    schema=1,
    minutes=8,
    table_size=4,
    picture="art/game-express.svg",
    options=(DIFFICULTY,),
    note=phrase("One player of each team is chosen at random as its Operator."),
    counts_for_series=True,
    has_team_votes=True,
    takes_any_pack=False,
    board_shape=BOARD_SHAPE,
    stylesheets=(BOARD_STYLESHEET, "rooms/css/express.css"),
    bots=BotSupport("games.bots.express.move", uses_model=False),
)
