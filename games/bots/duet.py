"""A Duet partner, who gives clues and guesses by turns."""

from collections import Counter
from dataclasses import replace
from math import ceil
from random import Random

import numpy as np

from games.bots.beliefs import Chances, Lead, chances, read_leads
from games.bots.bot import Bot
from games.bots.clue_giver import LAST_CLUE, Position, give_clue
from games.bots.embedding import Model
from games.bots.planning import LUCK, USUAL_PACE, Outlook, chance_to_finish
from games.bots.tapping import next_tap
from games.rules.duet.keys import OVERLAP
from games.rules.engine import Json
from games.rules.teams import opponent as partner

# Agents a turn. Safe clues keep up the first, and the second calls for some risk.
EASY_PACE = 1.0
FRANTIC_PACE = 2.0
SURE_ENOUGH = 0.42  # Less than in Classic: a bystander costs no more than stopping does.
SURE_BEYOND_THE_NUMBER = 0.6
PRESUMED_CLUES = 3  # How many of a partner's clues it takes to count as much as the usual pace.
SECOND_LOOK = 0.35  # The chance that a card which was meant and missed is found later.
LEFT_TO_PARTNER = 0.5  # The chance that an agent on both keys is found by their clue, not ours.


def move(view: Json, bot: Bot, rng: Random, model: Model) -> Json | None:
    if "clue" in view["actions"]:
        return give_clue(_position(view, bot, model), bot.skill, rng, model)
    if "pick" in view["actions"]:
        # Nobody else can lock this seat's picks.
        return _guess(view, replace(bot, defers=False), model)
    return None


def _position(view: Json, bot: Bot, model: Model) -> Position:
    cards = view["cards"]
    showing = [card["word"] for card in cards if not card["covered"]]
    return Position(
        words=[card["word"] for card in cards],
        roles={
            at: "own" if card["mine"] == "green" else card["mine"]
            for at, card in enumerate(cards)
            if not card["found"] and view["side"] not in card["marks"]
        },
        showing=[*showing, *view.get("barred_clues", ())],
        earlier_clues=[turn["clue"]["word"] for turn in view["turns"] if turn["clue"]],
        hurry=_hurry(view),
        outlook=_outlook(view, bot, model),
    )


def _outlook(view: Json, bot: Bot, model: Model) -> Outlook:
    """The turns are shared, so each clue that we need is one that our partner can't have."""
    turns, only_theirs = view["turns_left"], view["agents_left"] - view["my_agents_left"]
    pace = _partners_pace(view)
    return Outlook(
        wins=[chance_to_finish(only_theirs, turns - ours, pace) for ours in range(1, turns + 1)],
        assured_clues=turns if view["keys_done"] else ceil(turns / 2),
        unaided=_unaided(view, bot, model),
    )


def _partners_pace(view: Json) -> float:
    theirs = [turn for turn in view["turns"] if turn["giver"] == partner(view["side"])]
    found = sum(guess["kind"] == "green" for turn in theirs for guess in turn["guesses"])
    return (found + USUAL_PACE * PRESUMED_CLUES) / (len(theirs) + PRESUMED_CLUES)


def _unaided(view: Json, bot: Bot, model: Model) -> dict[int, float]:
    """Our partner may go back to a clue of ours, and a card may be an agent on their key too."""
    missed = np.full(len(view["cards"]), 1 - LUCK)
    for turn in view["turns"]:
        if turn["giver"] == view["side"] and turn["clue"]:
            missed[turn["clue"]["meant"]] = 1 - SECOND_LOOK
    if not view["keys_done"] and view["turns_left"] > 1:
        theirs = chances(_prior(view), _leads(view, bot, model))
        missed *= 1 - LEFT_TO_PARTNER * theirs
    return dict(enumerate(1 - missed))


def _is_givers_last_turn(view: Json) -> bool:
    return bool(view["turns_left"] <= (1 if view["keys_done"] else 2))


def _hurry(view: Json) -> float:
    if _is_givers_last_turn(view):
        return LAST_CLUE
    pace = view["agents_left"] / view["turns_left"]
    return float(np.interp(pace, (EASY_PACE, FRANTIC_PACE), (0, 1)))


def _guess(view: Json, bot: Bot, model: Model) -> Json | None:
    leads = _leads(view, bot, model)
    return next_tap(view, bot, chances(_prior(view), leads), _needed(view), leads)


def _needed(view: Json) -> float:
    """The chance that a card must have to be worth a guess."""
    if _is_givers_last_turn(view):
        return 0.0  # Leaving a card for sudden death only makes a miss on it fatal.
    turn = view["turns"][-1]
    number = turn["clue"]["number"]
    is_unfinished = not isinstance(number, int) or len(turn["guesses"]) < number
    return SURE_ENOUGH if is_unfinished else SURE_BEYOND_THE_NUMBER


def _leads(view: Json, bot: Bot, model: Model) -> list[Lead]:
    """Our partner's clues."""
    words = [card["word"] for card in view["cards"]]
    found = {at for at, card in enumerate(view["cards"]) if card["found"]}
    giver = ("giver", partner(view["side"]))
    return list(read_leads(view["turns"], giver, found, words, model, bot.skill.clue_blur))


def _prior(view: Json) -> Chances:
    """The keys overlap in a fixed way, so our own says something about our partner's."""
    mine = [card["mine"] for card in view["cards"]]
    guesses = (guess for turn in view["turns"] for guess in turn["guesses"])
    judged = {guess["card"]: guess["kind"] for guess in guesses if guess["key"] != view["side"]}
    greens = Counter(mine[card] for card, kind in judged.items() if kind == "green")
    unjudged = Counter(kind for card, kind in enumerate(mine) if card not in judged)
    prior = np.zeros(len(mine))
    for card, kind in enumerate(mine):
        if card not in judged and not view["cards"][card]["found"]:
            prior[card] = (OVERLAP[kind, "green"] - greens[kind]) / unjudged[kind]
    return prior
