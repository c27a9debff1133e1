"""Every game that the site offers, in the order that it offers them."""

from games.rules.classic import Classic
from games.rules.classic.table_mode import TableMode
from games.rules.duet import Duet
from games.rules.engine import Engine, Spec
from games.rules.express import Express
from games.rules.insider import Insider

_ENGINES: tuple[type[Engine], ...] = (Classic, Express, Duet, Insider, TableMode)
GAMES = {engine.spec.name: engine for engine in _ENGINES}


def all_specs() -> list[Spec]:
    return [engine.spec for engine in GAMES.values()]
