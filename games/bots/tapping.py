"""Turning a guesser's beliefs into its next move."""

from collections.abc import Collection, Sequence

import numpy as np

from games.bots.beliefs import Chances, Lead
from games.bots.bot import Bot
from games.bots.remarks import Decision, percent, why_card, why_stop
from games.rules.engine import Json

SURE_ENOUGH = 0.6
POINTS_AT = 0.4  # The chance that a clue meant a card, for the clue to get the credit.


def next_tap(
    view: Json,
    bot: Bot,
    chances: Chances,
    needed: float,
    leads: Sequence[Lead],
    hinted: Collection[int] = (),
) -> Json | None:
    """Pick the likeliest card, then lock it. If its chance is under `needed`, stop if allowed."""
    actions = view["actions"]
    best = max(actions["pick"]["card"], key=chances.__getitem__)
    picked = next((pick["card"] for pick in view["picks"] if pick["player"] == bot.number), None)
    wanted = None if chances[best] < needed and "end_turn" in actions else best
    word, chance = view["cards"][best]["word"], chances[best]
    if wanted is None and not bot.defers:
        return Decision({"type": "end_turn"}, why=why_stop(word, chance))
    why = why_card(word, _clue_behind(best, chances, leads), chance, is_hinted=best in hinted)
    if wanted == picked:
        return None if bot.defers else Decision({"type": "lock", "card": wanted}, why=why)
    pick = {"type": "pick", "card": wanted}
    # Beside a person, the pick is all that it does.
    return (
        Decision(pick, why=why, sure=percent(chance)) if bot.defers and wanted is not None else pick
    )


def _clue_behind(card: int, chances: Chances, leads: Sequence[Lead]) -> str:
    """Judged at even odds, or a card that a hint singles out would seem to fit any clue."""
    in_play = (chances > 0).astype(np.float64)
    meant = {lead.clue: lead.meant(in_play)[card] for lead in leads if not lead.is_warning}
    pointing = (clue for clue, chance in meant.items() if chance >= POINTS_AT)
    return max(pointing, key=meant.__getitem__, default="")
