"""What a bot has to say for a move. A reason may give away its key, so it waits for the recap."""

from collections.abc import Sequence
from typing import Any

from games.phrases import Phrase, listed, phrase
from games.rules.engine import Json

FAIR_CHANCE = 0.5


class Decision(dict[str, Any]):
    """An action like any other, with the bot's thoughts beside it."""

    def __init__(self, action: Json, *, why: Phrase | None = None, sure: int | None = None) -> None:
        super().__init__(action)
        self.why = why
        self.sure = sure  # In per cent, for a teammate.


def percent(chance: float) -> int:
    """In steps of five, and never certain: it is only an estimate."""
    return min(95, max(5, 5 * round(20 * float(chance))))


def why_clue(clue: str, meant: Sequence[str], *, is_clear: bool, is_safe: bool) -> Phrase:
    about = {"clue": clue.upper(), "cards": listed([card.upper() for card in meant])}
    if not is_safe:
        return phrase("%(clue)s for %(cards)s: near a Black Chit, but worth the risk.", **about)
    if not is_clear:
        return phrase("%(clue)s for %(cards)s: a stretch, but my best chance.", **about)
    if len(meant) == 1:
        return phrase("%(clue)s for %(cards)s: one sure card suited my plan best.", **about)
    return phrase("%(clue)s for %(cards)s: a clear link, and a safe one.", **about)


def why_broadcast(clue: str, cards: Sequence[str], *, is_proved: bool) -> Phrase:
    about = {"clue": clue.upper(), "cards": listed([card.upper() for card in cards])}
    if is_proved:
        return phrase("%(clue)s again: it had proved real, and had cards left.", clue=about["clue"])
    return phrase("%(clue)s: it seemed to fit %(cards)s.", **about)


def why_card(card: str, clue: str, chance: float, *, is_hinted: bool) -> Phrase:
    """`clue` is the one that points at the card, if any does."""
    card, sure = card.upper(), percent(chance)
    if is_hinted and not clue:
        return phrase(
            "%(card)s: it fitted the Chai Token's hint. I was %(sure)s%% sure.",
            card=card,
            sure=sure,
        )
    if chance < FAIR_CHANCE:
        return phrase("%(card)s: a long shot, at %(sure)s%%.", card=card, sure=sure)
    if not clue:
        return phrase("%(card)s: the likeliest card left, at %(sure)s%%.", card=card, sure=sure)
    return phrase(
        "%(card)s: it fitted %(clue)s. I was %(sure)s%% sure.",
        card=card,
        clue=clue.upper(),
        sure=sure,
    )


def why_stop(card: str, chance: float) -> Phrase:
    return phrase(
        "I stopped: %(card)s was next, at only %(sure)s%%.", card=card.upper(), sure=percent(chance)
    )
