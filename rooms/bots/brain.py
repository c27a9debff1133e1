"""The bots that players add to a room."""

from random import SystemRandom
from typing import cast

from games.bots.bot import SKILLS
from games.bots.players import Bot, Strength, choose_action, needs_model
from games.rules.engine import Json
from rooms.bots.model import model
from rooms.hooks import BotDelayed, BotTurn

STRENGTHS = tuple(SKILLS)


def think(turn: BotTurn) -> Json | None:
    game, member = turn.match.game, turn.bot
    loaded = None
    if needs_model(game) and (loaded := model.get()) is None:
        raise BotDelayed(model.excuse)
    bot = Bot(member.number, cast(Strength, member.bot), defers=turn.has_human_teammate)
    return choose_action(game, turn.view, bot, SystemRandom(), loaded)
