"""A player's turns as rows of symbols, which tell how it went and give nothing away."""

from dataclasses import dataclass

from daily.dealing import BOT, PLAYER
from games.phrases import phrase
from games.rules.express import Express
from games.rules.express.scoring import TARGET
from games.rules.express.turn import Turn


@dataclass(frozen=True, slots=True)
class Mark:
    letter: str  # How an Attempt stores it.
    emoji: str
    kind: str  # The kind of card whose colour it takes.
    meaning: str


# Each has a shape of its own, so that colour is never the only difference.
HIT = Mark("t", "⭐", "green", phrase("the clue's card"))
OWN = Mark("o", "🔶", PLAYER, phrase("another own card"))
ENEMY = Mark("e", "🔵", BOT, phrase("the bot's card"))
BLACK = Mark("b", "❌", "black", phrase("the Black Chit, which loses at once"))
FAKE = Mark("f", "❓", "bystander", phrase("a fake clue"))
PASS = Mark("p", "➖", "bystander", phrase("a pass"))
MARKS = {mark.letter: mark for mark in (HIT, OWN, ENEMY, BLACK, FAKE, PASS)}


def write_marks(game: Express) -> str:
    turns = (turn for turn in game.turns if turn.team == PLAYER)
    return " ".join("".join(mark.letter for mark in _row(turn, game)) for turn in turns)


def read_marks(written: str) -> list[list[Mark]]:
    return [[MARKS[letter] for letter in row] for row in written.split()]


def _row(turn: Turn, game: Express) -> list[Mark]:
    if not turn.taps:
        return [FAKE if turn.ending == "fake" else PASS]
    by_kind = {mark.kind: mark for mark in (OWN, ENEMY, BLACK)}
    return [HIT if tap.points == TARGET else by_kind[game.board.key[tap.card]] for tap in turn.taps]
