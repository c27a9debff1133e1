from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from accounts.hooks import (
            IS_STILL_NEWS,
            ON_DELETE,
            ON_MERGE,
            ON_SIGN_OUT,
            ON_TAKEOVER,
            REWORD,
        )
        from rooms.bots.brain import STRENGTHS, think
        from rooms.events.hooks import events_register
        from rooms.hooks import AFTER_MATCH, BRAINS
        from rooms.moderation.admission import requests_erase, requests_merge
        from rooms.moderation.bans import bans_merge
        from rooms.open_tables.hooks import open_tables_register
        from rooms.services.alerts import is_still_news, reminder_reworded
        from rooms.services.claims import claims_revoke
        from rooms.services.erasing import rooms_erase
        from rooms.services.members import access_recheck
        from rooms.services.merging import merges_finish, rooms_merge
        from rooms.services.turns import turns_go_round

        BRAINS.update(dict.fromkeys(STRENGTHS, think))
        AFTER_MATCH.extend([merges_finish, turns_go_round])
        IS_STILL_NEWS.append(is_still_news)
        REWORD.append(reminder_reworded)
        ON_MERGE.extend([rooms_merge, bans_merge, requests_merge])
        ON_DELETE.extend([rooms_erase, requests_erase])
        ON_TAKEOVER.append(claims_revoke)
        ON_SIGN_OUT.append(lambda player: access_recheck(player.pk))
        open_tables_register()
        events_register()
