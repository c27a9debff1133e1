"""Every game that the site offers, in the order that it offers them."""

from games.rules.classic import Classic
from games.rules.duet import Duet
from games.rules.engine import Engine

_ENGINES: tuple[type[Engine], ...] = (Classic, Duet)
GAMES = {engine.spec.name: engine for engine in _ENGINES}
