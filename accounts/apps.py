from django.apps import AppConfig
from django.db.models.signals import post_migrate


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from allauth.account import signals
        from django.contrib.auth.signals import user_logged_out

        from accounts.app_keys import keys_spend
        from accounts.auth.records import records_trim
        from accounts.hooks import ON_MERGE, ON_SIGN_OUT
        from accounts.push.subscriptions import (
            other_subscriptions_end,
            subscription_end,
            subscriptions_merge,
        )
        from accounts.services import other_sessions_ended, pending_merges_finish

        ON_MERGE.append(subscriptions_merge)
        ON_SIGN_OUT.append(keys_spend)
        user_logged_out.connect(subscription_end)
        signals.authentication_step_completed.connect(records_trim)
        post_migrate.connect(pending_merges_finish, sender=self)
        for signal in (signals.password_changed, signals.password_reset, signals.password_set):
            signal.connect(other_sessions_ended)
            signal.connect(other_subscriptions_end)
