from games.rules.classic.game import Classic

__all__ = ["Classic"]
