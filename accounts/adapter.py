"""How this site differs from allauth's defaults."""

import secrets
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.players import player_of
from accounts.services import sessions_ended


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": _("That address or password is not correct."),
    }

    def populate_username(self, request: HttpRequest, user: User) -> None:
        """Nobody sees it. allauth's own, made from the address, can be taken twice at once."""
        user.username = user.username or secrets.token_hex(16)

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        try:
            with transaction.atomic():
                super().save_user(request, user, form, commit)
        except IntegrityError:  # Another form took the address after this one was checked.
            messages.error(request, self.error_messages["email_taken"])
            raise ImmediateHttpResponse(redirect("account_login")) from None
        return user

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """allauth would let two accounts have an address, if only one had confirmed it."""
        others = User.objects.exclude(pk=email_address.user_id)
        if others.filter(email__iexact=email_address.email).exists():
            notice = _(
                "Another account has this address. If it is not one that you want, reset its"
                " password, delete it, and open this link again."
            )
            messages.error(request, notice)
            return False
        return bool(super().confirm_email(request, email_address))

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
