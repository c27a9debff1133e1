from daily.admin import boards, themes

__all__ = ["boards", "themes"]
