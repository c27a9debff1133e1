"""What the site asks of the bots."""

from random import Random

from games.bots import classic, duet, express
from games.bots.bot import Bot, Strength
from games.bots.embedding import Model
from games.bots.lexicon import lexicon
from games.phrases import phrase
from games.rules.classic.spec import SPYMASTERS
from games.rules.engine import Json
from games.words.lemmas import lemmas
from games.words.packs import LANGUAGES, Pack
from games.words.text import fold

__all__ = ["Bot", "Strength", "can_play", "choose_action", "needs_model", "why_bots_cannot_play"]

_MOVES = {"classic": classic.move, "duet": duet.move, "express": express.move}
ENGLISH_SHARE = 0.8
SAMPLED_CARDS = 100


def choose_action(game: str, view: Json, bot: Bot, rng: Random, model: Model | None) -> Json | None:
    """The bot's next action. None if it has nothing to do, or can't do it without a model."""
    return _MOVES[game](view, bot, rng, model)


def needs_model(game: str, seat: str, pack: Pack | None = None) -> bool:
    """Whether a bot in this seat must have the model. The pack defaults to the English deck."""
    if game == "classic" and seat in SPYMASTERS:
        return pack is not None and pack.key != "en"
    return game != "express"


def why_bots_cannot_play(game: str, pack: Pack) -> str:
    """Empty if the bots can, or else the reason for the lobby to show."""
    if game not in _MOVES:
        return phrase("Bots play Classic, Express and Duet. This game needs people.")
    if pack.key == "en":
        return ""
    if game == "express":
        return phrase("Bots play Express only with the built-in English pack.")
    if pack.language not in ("", "en"):
        return phrase(
            "Bots know only English, and this pack is in %(language)s.",
            language=LANGUAGES[pack.language],
        )
    sample = pack.cards[:: 1 + len(pack.cards) // SAMPLED_CARDS]
    if sum(_is_english(card.word) for card in sample) < ENGLISH_SHARE * len(sample):
        return phrase(
            "Bots know only ordinary English words, and too many of this pack's are new to them."
        )
    return ""


can_play = why_bots_cannot_play  # Its released name, which reads as the opposite.


def _is_english(card: str) -> bool:
    parts = fold(card).replace("-", " ").split()
    return all(part in lexicon() or lemmas(part, "en") for part in parts)
