from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "daily.challenges"

    def ready(self) -> None:
        from accounts.hooks import ON_DELETE, ON_MERGE
        from daily.challenges.services.deleting import challenges_lock
        from daily.challenges.services.merging import challenges_merge

        ON_MERGE.append(challenges_merge)
        ON_DELETE.append(challenges_lock)
