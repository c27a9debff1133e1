"""A room's next board, and who holds the hands."""

from collections.abc import Mapping
from random import Random

from games.rules.engine import Memory, Setup
from games.rules.express.spec import DIFFICULTY, operator
from games.rules.teams import TEAMS, guesser
from games.words.express_board import ExpressBoard, deal_board
from games.words.recipes import Recipe

# No lures: people broadcast in any order, so a hand must be solvable without the enemy's help.
RECIPES = {
    "easy": Recipe(wordplay=0, overlaps=0),
    "standard": Recipe(wordplay=2, overlaps=1),
    "hard": Recipe(wordplay=3, overlaps=3),
}
RECENT_THEMES = "express-themes"
RECENT_WORDS = "express-words"
BOARDS_OF_THEMES = 10
BOARDS_OF_WORDS = 3


def fresh_board(setup: Setup, rng: Random) -> tuple[ExpressBoard, Memory]:
    """A board unlike the room's last few, and what to remember now."""
    old_themes = setup.memory.get(RECENT_THEMES, ())
    old_words = setup.memory.get(RECENT_WORDS, ())
    recipe = RECIPES[str(setup.options.get(DIFFICULTY.key, DIFFICULTY.default))]
    board = deal_board(rng, recipe, avoid_themes=old_themes, avoid_words=old_words)
    themes = [card.clue for team in TEAMS for card in board.hands[team]]
    return board, {
        RECENT_THEMES: (*old_themes, *themes)[-BOARDS_OF_THEMES * len(themes) :],
        RECENT_WORDS: (*old_words, *board.words)[-BOARDS_OF_WORDS * len(board.words) :],
    }


def draw_operators(lineup: Mapping[int, str], rng: Random) -> dict[int, str]:
    """Each player's seat: one of each team is its Operator, and the rest guess."""
    seating = {player: guesser(team) for player, team in lineup.items()}
    for team in TEAMS:
        drawn = rng.choice([player for player, place in lineup.items() if place == team])
        seating[drawn] = operator(team)
    return seating
