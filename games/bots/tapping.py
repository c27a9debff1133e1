"""Turning a guesser's beliefs into its next move."""

from games.bots.beliefs import Chances
from games.bots.bot import Bot
from games.rules.engine import Json

SURE_ENOUGH = 0.6


def next_tap(view: Json, bot: Bot, chances: Chances, needed: float = SURE_ENOUGH) -> Json | None:
    """Pick the likeliest card, then lock it. If its chance is under `needed`, stop if allowed."""
    actions = view["actions"]
    best = max(actions["pick"]["card"], key=chances.__getitem__)
    picked = next((pick["card"] for pick in view["picks"] if pick["player"] == bot.number), None)
    wanted = None if chances[best] < needed and "end_turn" in actions else best
    if wanted is None and not bot.defers:
        return {"type": "end_turn"}
    if wanted != picked:
        return {"type": "pick", "card": wanted}
    return None if bot.defers else {"type": "lock", "card": wanted}
