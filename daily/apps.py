from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "daily"

    def ready(self) -> None:
        from accounts.hooks import ON_MERGE
        from daily.bot import DAILY_BOT, think
        from daily.flags.services import flags_merge
        from daily.services.attempts import attempt_record
        from daily.services.merging import attempts_merge
        from rooms.hooks import AFTER_MATCH, BRAINS

        BRAINS[DAILY_BOT] = think
        AFTER_MATCH.append(attempt_record)
        ON_MERGE.extend([attempts_merge, flags_merge])
