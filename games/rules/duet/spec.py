"""Duet's seats and moves."""

from games.phrases import as_phrase, phrase
from games.rules.clue_giving import GiveClue
from games.rules.engine import BotSupport, Place, Seat, Spec
from games.rules.guessing import BOARD_SHAPE, BOARD_STYLESHEET, EndTurn, Lock, Pick
from games.rules.teams import TEAMS

SEATS = tuple(
    Seat(side, phrase("Partner"), side, side, secrets=frozenset({f"{side}-key"})) for side in TEAMS
)

SPEC = Spec(
    name="duet",
    title=phrase("Duet"),
    summary=phrase("Two partners trade one-word clues to find 15 hidden cards together."),
    players=as_phrase("2"),
    places=tuple(
        Place(side, phrase("Partner"), phrase("Duet needs two partners."), side, 1, 1)
        for side in TEAMS
    ),
    actions=GiveClue | Pick | Lock | EndTurn,
    schema=1,
    minutes=15,
    table_size=2,
    picture="art/game-duet.svg",
    note=phrase("Don't discuss the board."),
    is_cooperative=True,
    board_shape=BOARD_SHAPE,
    stylesheets=(BOARD_STYLESHEET, "rooms/css/duet.css"),
    bots=BotSupport("games.bots.duet.move"),
)
