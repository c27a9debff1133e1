"""Games with a bot in every seat, played through the real engines."""

from dataclasses import dataclass, replace
from random import Random

from games.bots.players import Bot, choose_action
from games.rules.classic.game import Turn
from games.rules.engine import Actor, Engine, Json, Setup
from games.rules.guessing import BOARD_SIZE
from games.rules.registry import GAMES
from games.words.packs import built_in_pack

LINEUPS = {
    "classic": ("crimson-spymaster", "crimson-guesser", "indigo-spymaster", "indigo-guesser"),
    "express": ("crimson", "indigo"),
    "duet": ("crimson", "indigo"),
}
MOST_MOVES = 400
FILLER_WORDS = """
    ladder passport candle tractor glue calendar helmet magnet pillow chimney wallet envelope
    cement lawyer zipper elbow robot napkin attic taxi soap budget
"""


@dataclass(frozen=True)
class Move:
    before: Engine
    seat: str
    action: Json
    after: Engine


def deal(name, seed, pack=None, places=None):
    lineup = dict(enumerate(places or LINEUPS[name], start=1))
    return GAMES[name].deal(Setup(pack or built_in_pack("en"), lineup), Random(seed))


def act(game, seat, action, player=9):
    return game.apply(Actor(seat, player), game.read_action(action), 0.0)


def tap(game, seat, card):
    game = act(game, seat, {"type": "pick", "card": card})
    return act(game, seat, {"type": "lock", "card": card})


def bots_play(dealt, model, crimson="hard", indigo="hard"):
    """Each move, to the end of the game. A refused move or a stall raises."""
    game, rng = dealt.game, Random(0)
    for _ in range(MOST_MOVES):
        if game.outcome:
            return
        player, seat = rng.choice(
            [each for each in dealt.seating.items() if game.waits_for(each[1])]
        )
        bot = Bot(player, crimson if seat.startswith("crimson") else indigo)
        action = choose_action(game.spec.name, game.view(seat), bot, rng, model)
        assert action, f"The bot in {seat} has no move."
        before, game = game, act(game, seat, action, player)
        yield Move(before, seat, action, game)
    raise AssertionError("The game does not end.")


def classic(*, own, enemy, black, bystanders=""):
    """A board of the given words and unrelated bystanders, with Crimson to give a clue."""
    kinds = {"crimson": own, "indigo": enemy, "bystander": bystanders, "black": black}
    cards = [(word, kind) for kind, words in kinds.items() for word in words.split()]
    cards += [(word, "bystander") for word in FILLER_WORDS.split()[: BOARD_SIZE - len(cards)]]
    words, key = zip(*Random(0).sample(cards, BOARD_SIZE), strict=True)
    categories = {card.word: card.category for card in built_in_pack("en").cards}
    return replace(
        deal("classic", 0).game,
        words=words,
        key=key,
        categories=tuple(categories.get(word, "") for word in words),
        turns=(Turn("crimson"),),
    )


def take_turn(game, seat, bot, model):
    """Let one bot move until it has nothing to do. Returns the game, and the words it locked."""
    locked = []
    for _ in range(MOST_MOVES):
        view = game.view(seat)
        action = choose_action(game.spec.name, view, bot, Random(0), model)
        if action is None:
            return game, locked
        if action["type"] == "lock":
            locked.append(view["cards"][action["card"]]["word"])
        game = act(game, seat, action, bot.number)
    raise AssertionError("The bot never stops.")
