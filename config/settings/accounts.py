"""Signing in, through django-allauth. Nobody needs to: docs/accounts.md says what it adds."""

import os
from operator import attrgetter

import environ

from config.settings.deployment import fallback_keys

_env = environ.Env()

# Former values of SECRET_KEY. What they signed still works.
SECRET_KEY_FALLBACKS = fallback_keys(os.environ)

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "profile"
PASSWORD_RESET_TIMEOUT = 60 * 60

ACCOUNT_ADAPTER = "accounts.auth.adapters.AccountAdapter"
SOCIALACCOUNT_ADAPTER = "accounts.auth.adapters.SocialAccountAdapter"
ACCOUNT_FORMS = {"reset_password_from_key": "accounts.auth.forms.ResetPasswordKeyForm"}
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_DISPLAY = attrgetter("email")
# Signing up must not hold up a game, and embedded, only the operator sees the mail.
ACCOUNT_EMAIL_VERIFICATION = "optional"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_NOTIFICATIONS = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Cluehouse: "
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True
# A hall of 200 shares one address. The limits on one account are allauth's own.
ACCOUNT_RATE_LIMITS = {
    "signup": "400/10m/ip",
    "login": "400/5m/ip",
    "login_failed": "300/15m/ip,5/5m/key",
    "reset_password": "100/5m/ip,5/m/key",
    "reset_password_from_key": "100/5m/ip",
    "send_confirmation": "3/10m/key,5/10m/user",
}

# Each provider's keys, and where its sign-in form sends the browser.
_ORIGINS = {"google": "https://accounts.google.com", "discord": "https://discord.com"}
SOCIALACCOUNT_PROVIDERS = {
    name: {"APPS": [{"client_id": client_id, "secret": secret}], "OAUTH_PKCE_ENABLED": True}
    for name in _ORIGINS
    if (client_id := _env.str(f"{name.upper()}_CLIENT_ID", ""))
    and (secret := _env.str(f"{name.upper()}_CLIENT_SECRET", ""))
}
SIGN_IN_ORIGINS = [_ORIGINS[name] for name in SOCIALACCOUNT_PROVIDERS]

ALLAUTH_APPS = [
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    *(f"allauth.socialaccount.providers.{name}" for name in SOCIALACCOUNT_PROVIDERS),
]
