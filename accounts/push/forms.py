from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from django import forms
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.push.hours import HOURS, is_quiet
from accounts.push.service import is_known_service

_HOUR_CHOICES = [(hour, f"{hour:02}:00") for hour in HOURS]


class SubscriptionForm(forms.Form):
    """What a browser says of itself."""

    endpoint = forms.CharField(max_length=2000)
    p256dh = forms.RegexField(r"^[A-Za-z0-9_-]{87}=?\Z")
    auth = forms.RegexField(r"^[A-Za-z0-9_-]{22}(==)?\Z")
    time_zone = forms.CharField(max_length=64)

    def clean_endpoint(self) -> str:
        if not is_known_service(endpoint := str(self.cleaned_data["endpoint"])):
            raise forms.ValidationError(
                gettext("This site does not know your browser's push service.")
            )
        return endpoint

    def clean_p256dh(self) -> str:
        key = str(self.cleaned_data["p256dh"])
        try:
            EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_base64_decode(key))
        except ValueError:
            raise forms.ValidationError(gettext("Your browser's key is not valid.")) from None
        return key

    def clean_time_zone(self) -> str:
        try:
            return ZoneInfo(self.cleaned_data["time_zone"]).key
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise forms.ValidationError(
                gettext("This site does not know your time zone.")
            ) from None


class HoursForm(forms.Form):
    quiet_from = forms.TypedChoiceField(label=_("Quiet from"), choices=_HOUR_CHOICES, coerce=int)
    quiet_until = forms.TypedChoiceField(label=_("Quiet until"), choices=_HOUR_CHOICES, coerce=int)
    daily_hour = forms.TypedChoiceField(
        label=_("Remind me of the Daily Board at"),
        choices=[("", _("Never")), *_HOUR_CHOICES],
        coerce=int,
        empty_value=None,
        required=False,
    )

    def clean(self) -> dict[str, Any]:
        hours = self.cleaned_data
        daily = None if self.errors else hours["daily_hour"]
        if daily is not None and is_quiet(daily, hours["quiet_from"], hours["quiet_until"]):
            self.add_error(
                "daily_hour", gettext("That is in your quiet hours. Change one or the other.")
            )
        return hours
