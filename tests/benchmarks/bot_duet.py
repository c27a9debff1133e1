"""How often a hard bot wins Duet, beside another or beside a partner that has only the model.

python -m tests.benchmarks.bot_duet [--partner P] [--games N] [--first-seed S]

The model-only partner takes as many cards as a clue's number, closest first. Its own clue is the
familiar word that is closer to most of its agents than to any other card, by a margin.
"""

import argparse
from collections import Counter
from random import Random

import numpy as np

from games.bots.embedding import load
from games.bots.fair_play import is_fair
from games.bots.lexicon import is_familiar
from games.bots.meaning import likeness
from games.bots.players import Bot, choose_action
from games.words.text import fold
from tests.games.bots.playing import act, deal

NUMBERS = {"crimson": 1, "indigo": 2}
MOST_CARDS = 3
MARGIN = 0.05
CLOSE_ENOUGH = 0.2


def hard(view, rng, model):
    return choose_action("duet", view, Bot(NUMBERS[view["side"]], "hard"), rng, model)


def model_only(view, rng, model):
    return closest_clue(view, model) if "clue" in view["actions"] else closest_card(view, model)


def closest_clue(view, model):
    cards = [c for c in view["cards"] if not c["found"] and view["side"] not in c["marks"]]
    cosines = model.cosines(model.vectors([fold(card["word"]) for card in cards]))
    is_agent = np.array([card["mine"] == "green" for card in cards])
    bar = np.maximum(CLOSE_ENOUGH, cosines[:, ~is_agent].max(axis=1) + MARGIN)
    leads = np.sort(cosines[:, is_agent] - bar[:, None])[:, ::-1][:, :MOST_CARDS]
    numbers = np.maximum(1, (leads > 0).sum(axis=1))
    weakest = leads[np.arange(len(leads)), numbers - 1]
    showing = [card["word"] for card in view["cards"] if not card["covered"]]
    earlier = [turn["clue"]["word"] for turn in view["turns"] if turn["clue"]]
    for row in np.lexsort((-weakest, -numbers)):
        word = model.vocabulary[row]
        if is_familiar(word) and is_fair(word, showing, earlier):
            return {"type": "clue", "word": word, "number": int(numbers[row])}
    raise AssertionError("No clue is left.")


def closest_card(view, model):
    """In sudden death it goes by the clues that it did not finish, or else by all of them."""
    turn = view["turns"][-1]
    if turn["clue"] and len(turn["guesses"]) >= turn["clue"]["number"]:
        return {"type": "end_turn"}
    heard = [each for each in view["turns"] if each["clue"] and each["giver"] != view["side"]]
    unfinished = [each for each in heard if each["ending"] == "miss"]
    clues = [each["clue"]["word"] for each in ([turn] if turn["clue"] else unfinished or heard)]
    cosines = likeness(clues, [card["word"] for card in view["cards"]], model).max(axis=0)
    card = max(view["actions"]["pick"]["card"], key=cosines.__getitem__)
    is_picked = {"player": NUMBERS[view["side"]], "card": card} in view["picks"]
    return {"type": "lock" if is_picked else "pick", "card": card}


PARTNERS = {"hard": hard, "model-only": model_only}


def ending(seed, partner, model):
    game, rng = deal("duet", seed).game, Random(seed)
    players = {"crimson": hard, "indigo": partner}
    while not game.outcome:
        seat = rng.choice([seat for seat in players if game.waits_for(seat)])
        game = act(game, seat, players[seat](game.view(seat), rng, model), NUMBERS[seat])
    if game.outcome.winners:
        return "won"
    return "lost in sudden death" if not game.turns_left else "lost to a Black Chit before it"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--partner", choices=PARTNERS, default="hard")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=0)
    options, model = parser.parse_args(), load()
    seeds = range(options.first_seed, options.first_seed + options.games)
    endings = Counter(ending(seed, PARTNERS[options.partner], model) for seed in seeds)
    print(", ".join(f"{how} {count / len(seeds):.1%}" for how, count in endings.most_common()))


if __name__ == "__main__":
    main()
