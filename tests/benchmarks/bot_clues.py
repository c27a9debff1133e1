"""The clue-giver, with a guesser that has the embedding model and none of the associations.

python -m tests.benchmarks.bot_clues [--games N] [--first-seed S] [--strength S]

One team plays Classic for its 9 cards, and the other team always passes. The guesser takes as many
cards as the clue's number, closest first, until it misses.
"""

import argparse
from random import Random
from statistics import mean

from games.bots.bot import SKILLS
from games.bots.embedding import load
from games.bots.meaning import likeness
from games.bots.players import Bot, choose_action
from tests.games.bots.playing import act, deal, tap


def one_team_game(seed, strength, model):
    """Whether it was won, whether it was lost to the Black Chit, and its turns."""
    game, rng, turns = deal("classic", seed).game, Random(seed), 0
    team = game.turn.team
    spymaster, guesser = f"{team}-spymaster", f"{team}-guesser"
    while not game.outcome:
        if game.turn.team != team:
            game = game.expire(0.0)
        turns += 1
        clue = choose_action("classic", game.view(spymaster), Bot(1, strength), rng, model)
        game = act(game, spymaster, clue)
        cosines = likeness([clue["word"]], game.words, model)[0]
        for card in sorted(game.unrevealed, key=lambda card: -cosines[card])[: clue["number"]]:
            if game.waits_for(guesser):
                game = tap(game, guesser, card)
        if game.waits_for(guesser):
            game = act(game, guesser, {"type": "end_turn"})
    return game.outcome.team == team, not game.cards_left("black"), turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--strength", choices=SKILLS, default="hard")
    options, model = parser.parse_args(), load()
    seeds = range(options.first_seed, options.first_seed + options.games)
    games = (one_team_game(seed, options.strength, model) for seed in seeds)
    won, black, turns = map(mean, zip(*games, strict=True))
    print(f"won {won:.1%}, lost to the Black Chit {black:.1%}, {turns:.2f} turns a game")


if __name__ == "__main__":
    main()
