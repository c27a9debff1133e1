"""Turning a guesser's beliefs into its next move."""

from collections.abc import Sequence

from games.bots.beliefs import Chances, Lead
from games.bots.bot import Bot
from games.bots.remarks import Decision, percent, why_card, why_stop
from games.rules.engine import Json

SURE_ENOUGH = 0.6


def next_tap(
    view: Json, bot: Bot, chances: Chances, needed: float = SURE_ENOUGH, leads: Sequence[Lead] = ()
) -> Json | None:
    """Pick the likeliest card, then lock it. If its chance is under `needed`, stop if allowed."""
    actions = view["actions"]
    best = max(actions["pick"]["card"], key=chances.__getitem__)
    picked = next((pick["card"] for pick in view["picks"] if pick["player"] == bot.number), None)
    wanted = None if chances[best] < needed and "end_turn" in actions else best
    word, chance = view["cards"][best]["word"], chances[best]
    if wanted is None and not bot.defers:
        return Decision({"type": "end_turn"}, why=why_stop(word, chance))
    why = why_card(word, _clue_behind(best, chances, leads), chance)
    if wanted == picked:
        return None if bot.defers else Decision({"type": "lock", "card": wanted}, why=why)
    pick = {"type": "pick", "card": wanted}
    # Beside a person, the pick is all that it does.
    return (
        Decision(pick, why=why, sure=percent(chance)) if bot.defers and wanted is not None else pick
    )


def _clue_behind(card: int, chances: Chances, leads: Sequence[Lead]) -> str:
    pointing = [lead for lead in leads if not lead.is_warning]
    return max(pointing, key=lambda lead: lead.meant(chances)[card]).clue if pointing else ""
