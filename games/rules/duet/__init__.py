from games.rules.duet.game import Duet

__all__ = ["Duet"]
