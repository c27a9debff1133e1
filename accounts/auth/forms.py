from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.auth.addresses import MAX_ADDRESS_LENGTH, address_prove_by_reset, validate_mailable
from accounts.models import User


class NewAddressForm(forms.Form):
    """It does not say whether another account has the address. Only its owner may learn that."""

    email = forms.EmailField(
        label=_("New address"),
        max_length=MAX_ADDRESS_LENGTH,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_email(self) -> str:
        address = str(self.cleaned_data["email"]).lower()
        validate_mailable(address)
        if address == self.user.email.lower():
            raise forms.ValidationError(gettext("That is your address already."))
        return address


class ResetPasswordKeyForm(allauth_forms.ResetPasswordKeyForm):
    @transaction.atomic
    def save(self) -> None:
        super().save()
        address_prove_by_reset(self.user)
