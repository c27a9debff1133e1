"""The brain behind the bot's seat in a daily match."""

from daily.models import DailyBoard
from games.bots.daily import move
from games.rules.engine import Json
from games.rules.express import Express
from rooms.hooks import BotTurn

DAILY_BOT = "daily"


def think(turn: BotTurn) -> Json | None:
    board = DailyBoard.objects.filter(attempts__match=turn.match).first()
    # The attempt goes with its player, who may have deleted themselves in mid-game.
    return move(Express.load(turn.match.state), board.puzzle.plan) if board else None
