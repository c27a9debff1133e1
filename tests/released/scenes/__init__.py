"""A few days in the life of a site, which leave every kind of thing that it stores.

A release that stores something new gets a scene for it here before it is recorded.
"""

from tests.released.scenes import accounts, games, rooms

# These come first, so that the others keep their clocks running.
IN_WHICH_TIME_PASSES = [
    games.daily_boards,
    accounts.account,
    accounts.slow_game,
    games.bots_remarks,
    games.bots,
    games.timeouts,
]
SCENES = [
    *IN_WHICH_TIME_PASSES,
    rooms.lobbies,
    rooms.edited_list,
    rooms.league,
    rooms.shared_devices,
    rooms.comings_and_goings,
    rooms.claims,
    games.series,
    games.classic,
    games.express,
    games.duet,
    games.insider,
    games.table_mode,
    accounts.unfinished_accounts,
    accounts.installed_app,
    accounts.alerts,
    accounts.queued_mail,
]
