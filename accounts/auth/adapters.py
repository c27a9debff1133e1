"""How this site differs from allauth's defaults."""

import secrets
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailConfirmationHMAC
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.auth.addresses import confirmation_path, validate_mailable
from accounts.models import User
from accounts.players import player_of
from accounts.services import sessions_ended


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": _("That address or password is not correct."),
    }

    def clean_email(self, email: str) -> str:
        validate_mailable(email)
        return email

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

    def get_email_confirmation_url(
        self, request: HttpRequest, emailconfirmation: EmailConfirmationHMAC
    ) -> str:
        user = emailconfirmation.email_address.user
        return request.build_absolute_uri(confirmation_path(user, user.email))

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # allauth parses it unguarded.
            return False

    def logout(self, request: HttpRequest) -> None:
        # Django's own signal comes before the session ends, when a socket would still pass.
        player = player_of(request)
        super().logout(request)
        sessions_ended(player)

    def is_reauthentication_required(self, **context: Any) -> bool:
        """A session lasts a year, so a password is asked for again before any grave change."""
        return bool(self.request.user.has_usable_password())

    def reauthenticate(self, user: User, password: str) -> bool:
        """allauth finds the user again by their address, and an account may have none."""
        if not user.email:
            return user.check_password(password)
        return bool(super().reauthenticate(user, password))

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("profile")


class SocialAccountAdapter(DefaultSocialAccountAdapter):
    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> User:
        """An address that is typed into the form takes the place of the provider's."""
        if form:
            typed = form.cleaned_data["email"].lower()
            offered = sociallogin.email_addresses
            sociallogin.email_addresses = [each for each in offered if each.email.lower() == typed]
        user: User = super().save_user(request, sociallogin, form)
        return user
