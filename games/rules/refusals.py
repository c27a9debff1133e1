"""Refusals that read the same in every game that has them."""

from games.phrases import phrase
from games.rules.engine import Refusal


def game_over() -> Refusal:
    return Refusal("game_over", phrase("The match is over."))


def not_picked() -> Refusal:
    return Refusal("not_picked", phrase("Pick a card first, then press ✓."))


def no_guess_yet() -> Refusal:
    return Refusal("not_allowed", phrase("Make at least one guess before you end the turn."))
