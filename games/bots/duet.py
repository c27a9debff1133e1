"""A Duet partner, who gives clues and guesses by turns."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np

from games.bots.beliefs import Chances, chances, read_leads
from games.bots.bot import Bot
from games.bots.clue_giver import LAST_CLUE, Position, give_clue
from games.bots.embedding import Model
from games.bots.tapping import next_tap
from games.rules.duet.keys import OVERLAP
from games.rules.engine import Json
from games.rules.teams import opponent as partner

# Agents a turn. Safe clues keep up the first, and at the second only a stretch can still win.
EASY_PACE = 1.0
FRANTIC_PACE = 2.0
SURE_ENOUGH = 0.48  # Less than in Classic: a bystander costs no more than stopping does.


def move(view: Json, bot: Bot, rng: Random, model: Model | None) -> Json | None:
    if "clue" in view["actions"]:
        return give_clue(_position(view), bot.skill, rng, model)
    if "pick" in view["actions"] and model:
        # Nobody else can lock this seat's picks.
        return _guess(view, replace(bot, defers=False), model)
    return None


def _position(view: Json) -> Position:
    cards = view["cards"]
    return Position(
        words=[card["word"] for card in cards],
        roles={
            at: "own" if card["mine"] == "green" else card["mine"]
            for at, card in enumerate(cards)
            if not card["found"] and view["side"] not in card["marks"]
        },
        showing=[card["word"] for card in cards if not card["covered"]],
        earlier_clues=[turn["clue"]["word"] for turn in view["turns"] if turn["clue"]],
        hurry=_hurry(view),
    )


def _is_givers_last_turn(view: Json) -> bool:
    return bool(view["turns_left"] <= (1 if view["keys_done"] else 2))


def _hurry(view: Json) -> float:
    if _is_givers_last_turn(view):
        return LAST_CLUE
    pace = view["agents_left"] / view["turns_left"]
    return float(np.interp(pace, (EASY_PACE, FRANTIC_PACE), (0, LAST_CLUE)))


def _guess(view: Json, bot: Bot, model: Model) -> Json | None:
    words = [card["word"] for card in view["cards"]]
    found = {at for at, card in enumerate(view["cards"]) if card["found"]}
    giver = ("giver", partner(view["side"]))
    leads = read_leads(view["turns"], giver, found, words, model, bot.skill.clue_blur)
    # Leaving a card for sudden death only makes a miss on it fatal.
    needed = 0.0 if _is_givers_last_turn(view) else SURE_ENOUGH
    return next_tap(view, bot, chances(_prior(view), list(leads)), needed)


def _prior(view: Json) -> Chances:
    """The keys overlap in a fixed way, so our own says something about our partner's."""
    mine = [card["mine"] for card in view["cards"]]
    guesses = (guess for turn in view["turns"] for guess in turn["guesses"])
    judged = {guess["card"]: guess["kind"] for guess in guesses if guess["key"] != view["side"]}
    greens = Counter(mine[card] for card, kind in judged.items() if kind == "green")
    unjudged = Counter(kind for card, kind in enumerate(mine) if card not in judged)
    prior = np.zeros(len(mine))
    for card in view["actions"]["pick"]["card"]:
        kind = mine[card]
        prior[card] = (OVERLAP[kind, "green"] - greens[kind]) / unjudged[kind]
    return prior
