"""The two keys, and how they overlap."""

from random import Random
from typing import Literal

from games.rules.guessing import BOARD_SIZE
from games.rules.teams import Team

Kind = Literal["green", "bystander", "black"]
Keys = dict[Team, tuple[Kind, ...]]

# How many cards are each kind on Crimson's key, and then on Indigo's.
OVERLAP: dict[tuple[Kind, Kind], int] = {
    ("green", "green"): 3,
    ("green", "bystander"): 5,
    ("green", "black"): 1,
    ("bystander", "green"): 5,
    ("bystander", "bystander"): 7,
    ("bystander", "black"): 1,
    ("black", "green"): 1,
    ("black", "bystander"): 1,
    ("black", "black"): 1,
}
AGENTS = sum(count for kinds, count in OVERLAP.items() if "green" in kinds)


def deal_keys(rng: Random) -> Keys:
    cards = rng.sample(list(OVERLAP), BOARD_SIZE, counts=OVERLAP.values())
    crimson, indigo = zip(*cards, strict=True)
    return {"crimson": crimson, "indigo": indigo}
