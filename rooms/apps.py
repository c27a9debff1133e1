from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from rooms.bots.brain import STRENGTHS, think
        from rooms.hooks import BRAINS

        BRAINS.update(dict.fromkeys(STRENGTHS, think))
