"""A bot's turn: claimed under the room's lock, thought about outside it, then played as usual."""

from datetime import timedelta

from rooms.hooks import BRAINS, BotTurn
from rooms.services.locking import room_locked
from rooms.services.play import game_move
from rooms.table import Table

# If the process that claimed a turn dies, another takes it up after this long.
LEASE = timedelta(seconds=5)


def bots_claim_turn(table: Table) -> list[BotTurn]:
    match = table.room.match
    if match is None or match.bots_due_at is None or match.bots_due_at > table.now:
        return []
    _, game = table.in_play()
    match.bots_due_at = table.now + LEASE
    match.save(update_fields=["bots_due_at"])

    seats = table.seats
    playing = [member for member in table.members if member.seat in match.waiting_for]
    human_teams = {seats[member.seat].team for member in playing if not member.bot}
    return [
        BotTurn(match, bot, game.view(bot.seat), seats[bot.seat].team in human_teams)
        for bot in playing
        if bot.bot
    ]


def bots_play(claimed: Table, turns: list[BotTurn]) -> None:
    """Play the move of the first bot that has one."""
    if not turns:
        return
    thoughts = ((turn.bot, BRAINS[turn.bot.bot](turn)) for turn in turns)
    bot, action = next((each for each in thoughts if each[1]), (None, None))

    with room_locked(claimed.room.pk) as table:
        match = table.room.match
        # Any move since the claim has replaced the lease, and the bots will think again.
        if match is None or match.bots_due_at != turns[0].match.bots_due_at:
            return
        if bot and action:
            game_move(table, table.member(bot.number), step=claimed.step, action=action)
        else:
            match.bots_due_at = None
            match.save(update_fields=["bots_due_at"])
