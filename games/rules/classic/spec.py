"""Classic's seats and moves."""

from games.phrases import phrase
from games.rules.clue_giving import GiveClue
from games.rules.engine import Action, BoardShape, BotSupport, Option, Place, Seat, Spec
from games.rules.guessing import BOARD_SHAPE, BOARD_STYLESHEET, EndTurn, Lock, Pick
from games.rules.teams import TEAM_NAMES, TEAMS, guesser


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
        Seat(spymaster(team), phrase("Spymaster"), spymaster(team), team, secrets=KEY),
        Seat(guesser(team), phrase("Guesser"), guesser(team), team, shared=True),
    )
)

GENTLE = Option(
    "gentle",
    phrase("Gentle"),
    phrase("A smaller board of 16 cards, with no Black Chit. Good with children."),
)
GENTLE_SHAPE = BoardShape(columns=4, rows=4)

SPEC = Spec(
    name="classic",
    title=phrase("Classic"),
    summary=phrase("Two Spymasters lead their teams across the board with one-word clues."),
    players=phrase("4 or more"),
    places=tuple(
        place
        for team, name in TEAM_NAMES.items()
        for place in (
            Place(
                spymaster(team),
                phrase("Spymaster"),
                phrase("%(team)s needs one Spymaster.", team=name),
                team,
                1,
                1,
                is_lead=True,
            ),
            Place(
                guesser(team),
                phrase("Guessers"),
                phrase("%(team)s needs a guesser.", team=name),
                team,
            ),
        )
    ),
    actions=GiveClue | Pick | Lock | EndTurn | SpendChai | Resume,
    schema=1,
    options=(GENTLE,),
    minutes=20,
    table_size=6,
    picture="art/game-classic.svg",
    counts_for_series=True,
    has_team_votes=True,
    board_shape=BOARD_SHAPE,
    stylesheets=(BOARD_STYLESHEET,),
    bots=BotSupport("games.bots.classic.move"),
)
