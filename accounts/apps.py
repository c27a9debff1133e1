from django.apps import AppConfig
from django.db.models.signals import post_migrate


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from allauth.account import signals

        from accounts.services import other_sessions_ended, pending_merges_finish

        post_migrate.connect(pending_merges_finish, sender=self)
        for signal in (signals.password_changed, signals.password_reset, signals.password_set):
            signal.connect(other_sessions_ended)
