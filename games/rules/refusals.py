"""Refusals that read the same in every game that has them."""

from games.rules.engine import Refusal


def game_over() -> Refusal:
    return Refusal("game_over", "The game is over.")


def not_picked() -> Refusal:
    return Refusal("not_picked", "Pick a card first, then lock it in.")


def no_guess_yet() -> Refusal:
    return Refusal("not_allowed", "Make at least one guess before you end the turn.")
