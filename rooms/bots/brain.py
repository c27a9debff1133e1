"""The bots that players add to a room."""

from random import SystemRandom
from typing import cast

from games.bots.bot import SKILLS
from games.bots.players import Bot, Strength, choose_action, needs_model
from games.rules.engine import Json
from rooms.bots.model import model
from rooms.hooks import BotDelayed, BotTurn
from rooms.packs import room_pack

STRENGTHS = tuple(SKILLS)


def think(turn: BotTurn) -> Json | None:
    game, member = turn.match.game, turn.bot
    # A seat that can do without the model still plays better with it, if its game has a use for it.
    loaded = model.get() if needs_model(game, seat="") else None
    if loaded is None and needs_model(game, member.seat, room_pack(turn.match.room)):
        raise BotDelayed(model.excuse)
    bot = Bot(member.number, cast(Strength, member.bot), defers=turn.has_human_teammate)
    return choose_action(game, turn.view, bot, SystemRandom(), loaded)
