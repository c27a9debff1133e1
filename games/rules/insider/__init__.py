from games.rules.insider.game import Insider

__all__ = ["Insider"]
