"""Players of known skill, each choosing one move of a game of Express."""

from daily.dealing import PLAYER
from games.bots import daily as bot
from games.rules.engine import Actor
from games.rules.express.spec import operator


def targets_left(game, card):
    return [target for target in card.targets if target in game.unrevealed]


def best_clue(game):
    hand = game.board.hands[PLAYER]
    place = max(range(len(hand)), key=lambda place: len(targets_left(game, hand[place])))
    return [{"type": "broadcast", "card": place}]


def clue_in_play(game):
    return next(card for card in game.board.hands[PLAYER] if card.clue == game.turn.clue)


def tap(card):
    return [{"type": "pick", "card": card}, {"type": "lock", "card": card}]


def harmless(game):
    return [card for card in game.unrevealed if game.board.key[card] != "black"]


def with_accuracy(accuracy):
    """Never broadcasts a fake, and stops when the clue's cards are all found."""

    def player(game, rng):
        if game.phase == "clue":
            return best_clue(game)
        targets = targets_left(game, clue_in_play(game))
        if not targets:
            return [{"type": "end_turn"}]
        others = [card for card in harmless(game) if card not in targets]
        return tap(rng.choice(targets if rng.random() < accuracy or not others else others))

    return player


perfect = with_accuracy(1)
average = with_accuracy(0.75)


def random_tapper(game, rng):
    if game.phase == "clue":
        playable = game.view(operator(PLAYER))["actions"]["broadcast"]["card"]
        return [{"type": "broadcast", "card": rng.choice(playable)}]
    return tap(rng.choice(game.unrevealed))


def passer(game, rng):
    return [{"type": "pass"}]


def reckless(game, rng):
    """Goes straight for the Black Chit."""
    return best_clue(game) if game.phase == "clue" else tap(game.board.key.index("black"))


def play_out(puzzle, player, rng):
    game = puzzle.new_game()
    while not game.outcome:
        team = game.turn.team
        for action in player(game, rng) if team == PLAYER else [bot.move(game, puzzle.plan)]:
            actor = Actor(operator(team), int(team == PLAYER))
            game = game.apply(actor, game.read_action(action), 0)
    return game
