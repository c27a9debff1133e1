"""What the site asks of the bots."""

from collections.abc import Callable
from pkgutil import resolve_name
from random import Random

from games.bots.bot import Bot, Strength
from games.bots.embedding import Model, has_runtime
from games.bots.lexicon import lexicon
from games.phrases import listed, phrase
from games.rules.engine import BotSupport, Json
from games.rules.registry import GAMES, all_specs
from games.words.languages import language_of
from games.words.lemmas import lemmas
from games.words.packs import Pack
from games.words.text import fold

__all__ = ["Bot", "Strength", "choose_action", "needs_model", "why_bots_cannot_play"]

Move = Callable[[Json, Bot, Random, Model | None], Json | None]
"""What a game's `BotSupport.move` names."""

ENGLISH_SHARE = 0.8
SAMPLED_CARDS = 100


def choose_action(game: str, view: Json, bot: Bot, rng: Random, model: Model | None) -> Json | None:
    """The bot's next action. None if it has nothing to do, or lacks the model that it needs."""
    if (support := _support(game)) is None:
        raise KeyError(game)
    if support.uses_model and model is None:
        return None
    move: Move = resolve_name(support.move)
    return move(view, bot, rng, model)


def needs_model(game: str) -> bool:
    return (support := _support(game)) is not None and support.uses_model


def why_bots_cannot_play(game: str, pack: Pack) -> str:
    """Empty if the bots can, or else the reason for the lobby to show."""
    if _support(game) is None:
        titles = listed([spec.title for spec in all_specs() if spec.bots])
        return phrase("Bots play %(games)s. This game needs people.", games=titles)
    if needs_model(game) and not has_runtime():
        return phrase(
            "Bots can't play %(game)s on this site, because its server lacks ONNX Runtime.",
            game=GAMES[game].spec.title,
        )
    if pack.key == "en":
        return ""
    spec = GAMES[game].spec
    if not spec.takes_any_pack:
        return phrase("Bots play %(game)s only with the built-in English pack.", game=spec.title)
    if pack.language not in ("", "en"):
        return phrase(
            "Bots know only English, and this pack is in %(language)s.",
            language=language_of(pack.language).name,
        )
    sample = pack.cards[:: 1 + len(pack.cards) // SAMPLED_CARDS]
    if sum(_is_english(card.word) for card in sample) < ENGLISH_SHARE * len(sample):
        return phrase(
            "Bots know only ordinary English words, and too many of this pack's are new to them."
        )
    return ""


def _support(game: str) -> BotSupport | None:
    return GAMES[game].spec.bots if game in GAMES else None


def _is_english(card: str) -> bool:
    parts = fold(card).replace("-", " ").split()
    return all(part in lexicon() or lemmas(part, "en") for part in parts)
