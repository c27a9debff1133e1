"""How this site differs from allauth's defaults."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.players import player_of
from accounts.services import sessions_ended


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": _("That address or password is not correct."),
    }

    def logout(self, request: HttpRequest) -> None:
        # Django's own signal comes before the session ends, when a socket would still pass.
        player = player_of(request)
        super().logout(request)
        sessions_ended(player)

    def is_reauthentication_required(self, **context: Any) -> bool:
        """A session lasts a year, so a password is asked for again before any grave change."""
        return bool(self.request.user.has_usable_password())

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("profile")
