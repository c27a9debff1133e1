from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from allauth.account import signals

        from accounts.services import other_sessions_ended

        for signal in (signals.password_changed, signals.password_reset, signals.password_set):
            signal.connect(other_sessions_ended)
