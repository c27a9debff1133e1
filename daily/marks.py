"""A player's turns as rows of symbols, which tell how it went and give nothing away."""

from dataclasses import dataclass

from daily.dealing import BOT, PLAYER
from games.phrases import phrase
from games.rules.express import Express
from games.rules.express.scoring import TARGET
from games.rules.express.turn import Tap, Turn


@dataclass(frozen=True, slots=True)
class Mark:
    letter: str  # How an Attempt stores it.
    emoji: str
    meaning: str
    kind: str = ""  # The kind of card or clue that it stands for, if it is one.

    @property
    def picture(self) -> str:
        """The emoji's code in OpenMoji, since not every device has a font for it."""
        return f"{ord(self.emoji):X}"


# The page, the text and the picture all show these. Each has a shape of its own.
GRADES = {
    1: Mark("1", "🌱", phrase("a card of the easiest clue"), "grade-1"),
    2: Mark("2", "🌼", phrase("a card of the second clue"), "grade-2"),
    3: Mark("3", "🔥", phrase("a card of the third clue"), "grade-3"),
    4: Mark("4", "💎", phrase("a card of the hardest clue"), "grade-4"),
}
HIT = Mark("t", "⭐", phrase("the clue's card"))  # On a board that has no grades.
TRAP = Mark("x", "🪤", phrase("a trap: it fits, but belongs to another clue"))
OWN = Mark("o", "🔶", phrase("another of your cards"), PLAYER)
ENEMY = Mark("e", "🔵", phrase("the bot's card"), BOT)
BLACK = Mark("b", "❌", phrase("the Black Chit, which loses at once"), "black")
FAKE = Mark("f", "❓", phrase("a fake clue"))
PASS = Mark("p", "➖", phrase("a pass"))
MARKS = {mark.letter: mark for mark in (*GRADES.values(), HIT, TRAP, OWN, ENEMY, BLACK, FAKE, PASS)}


def write_marks(game: Express) -> str:
    turns = (turn for turn in game.turns if turn.team == PLAYER)
    return " ".join("".join(mark.letter for mark in _row(turn, game)) for turn in turns)


def read_marks(written: str) -> list[list[Mark]]:
    return [[MARKS[letter] for letter in row] for row in written.split()]


def _row(turn: Turn, game: Express) -> list[Mark]:
    if not turn.taps:
        return [FAKE if turn.ending == "fake" else PASS]
    return [_mark(tap, turn, game) for tap in turn.taps]


def _mark(tap: Tap, turn: Turn, game: Express) -> Mark:
    clue = next(card for card in game.board.hands[PLAYER] if card.clue == turn.clue)
    if tap.points == TARGET:
        return GRADES.get(clue.grade, HIT)
    if clue.grade and tap.card in game.board.decoys[clue.clue]:
        return TRAP
    return {mark.kind: mark for mark in (OWN, ENEMY, BLACK)}[game.board.key[tap.card]]
