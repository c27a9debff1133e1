"""Games on boards that are drawn as text: 25 cells of `word:letters`, the letters being its key."""

from games.rules.classic import Classic
from games.rules.classic.game import Turn
from games.rules.duet import Duet
from games.rules.engine import Timers
from games.rules.express import Express
from games.rules.teams import TEAMS
from games.words.express_board import ClueCard, ExpressBoard
from tests.games.rules.playing import Match

KINDS = {"C": "crimson", "I": "indigo", "G": "green", "-": "bystander", "X": "black"}
UNTIMED = Timers()


def classic(drawing, *, categories=None, timers=UNTIMED):
    """Crimson starts. A word with no category is a custom one."""
    words, (key,) = _read(drawing)
    game = Classic(
        words=words,
        categories=tuple((categories or {}).get(word, "") for word in words),
        key=key,
        hint_order=tuple(range(len(words))),
        language="en",
        timers=timers,
        turns=(Turn("crimson"),),
    )
    return Match(game)


def duet(drawing, *, timers=UNTIMED):
    """Each cell has two letters: Crimson's key, then Indigo's."""
    words, keys = _read(drawing)
    return Match(Duet(words, dict(zip(TEAMS, keys, strict=True)), "en", timers))


def express(drawing, hands, *, timers=UNTIMED):
    """Crimson starts. `hands` maps each team's clues to the words that they point at."""
    words, (key,) = _read(drawing)
    cards = {
        team: tuple(
            ClueCard(clue, tuple(map(words.index, targets.split())))
            for clue, targets in hand.items()
        )
        for team, hand in hands.items()
    }
    return Match(Express.from_board(ExpressBoard(words, key, cards, {}), "crimson", timers))


def _read(drawing):
    words, letters = zip(*(cell.split(":") for cell in drawing.split()), strict=True)
    keys = [tuple(KINDS[letter] for letter in key) for key in zip(*letters, strict=True)]
    return tuple(word.replace("_", " ") for word in words), keys
