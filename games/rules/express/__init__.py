from games.rules.express.game import Express

__all__ = ["Express"]
