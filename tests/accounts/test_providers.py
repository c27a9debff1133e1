"""Signing in with Discord, played here by a server on loopback. Google takes the same path."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import httpx
import pytest
from allauth.socialaccount.providers import registry
from allauth.socialaccount.providers.discord.provider import DiscordProvider
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter
from django.urls import include, path

from accounts.models import User
from tests.support.accounts import (
    PASSWORD,
    export,
    is_signed_in,
    mailed_link,
    reauthenticate,
    sign_up,
)
from tests.support.classic import ClassicMatch

urlpatterns = [
    path("accounts/", include("allauth.socialaccount.providers.discord.urls")),
    path("", include("config.urls")),
]


class Discord(BaseHTTPRequestHandler):
    is_verified = True

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(access_token="granted")

    def do_GET(self):
        self.answer(id="42", username="asha", email="asha@example.org", verified=self.is_verified)

    def answer(self, **fields):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(fields).encode())


@pytest.fixture(autouse=True)
def discord(settings, monkeypatch):
    """What setting the keys does as the site starts, with the stand-in for Discord itself."""
    registry.load()
    monkeypatch.setitem(registry.provider_map, "discord", DiscordProvider)
    settings.SOCIALACCOUNT_PROVIDERS = {"discord": {"APPS": [{"client_id": "a", "secret": "b"}]}}
    settings.ROOT_URLCONF = __name__
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Discord) as server:
        for url in ("authorize_url", "access_token_url", "profile_url"):
            monkeypatch.setattr(DiscordOAuth2Adapter, url, f"http://127.0.0.1:{server.server_port}")
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield
        server.shutdown()


def continue_with_discord(visitor):
    assert "Continue with Discord" in visitor.get("/accounts/login/").text
    query = visitor.post("/accounts/discord/login/").url.params
    callback = httpx.URL(query["redirect_uri"]).path
    return visitor.get(callback, code="agreed", state=query["state"])


@pytest.mark.slow
def test_a_guest_who_signs_in_keeps_their_seat_on_every_device(site):
    before = ClassicMatch(site.room()).spymaster
    laptop = site.visitor()

    for device in (before.visitor, laptop):
        continue_with_discord(device)

    assert laptop.connect(before.code).seat == before.seat
    account = export(laptop)["account"]
    assert account["addresses"][0]["email"] == "asha@example.org"
    assert [each["provider"] for each in account["connections"]] == ["discord"]


def test_a_provider_does_not_open_an_account_that_has_the_same_address(site):
    sign_up(site.visitor("Asha"))
    stranger = site.visitor()

    page = continue_with_discord(stranger).text
    assert "If it has an account here already" in page
    assert "reset the password" in page
    assert not is_signed_in(stranger)


def test_the_owner_of_an_address_takes_it_back_from_a_stranger_with_a_provider(site, monkeypatch):
    stranger, owner = site.visitor(), site.visitor()
    monkeypatch.setattr(Discord, "is_verified", False)
    continue_with_discord(stranger)
    assert is_signed_in(stranger)

    owner.post("/accounts/password/reset/", email="asha@example.org")
    form = owner.get(mailed_link("reset/key")).url.path
    owner.post(form, password1=PASSWORD, password2=PASSWORD)
    continue_with_discord(stranger)

    assert (is_signed_in(owner), is_signed_in(stranger)) == (True, False)


def test_a_provider_signs_up_the_owner_of_an_address_that_another_account_asked_for(site):
    ben, asha = sign_up(site.visitor("Ben")), site.visitor()
    reauthenticate(ben)
    ben.post("/accounts/email/", email="asha@example.org", action_add="")

    continue_with_discord(asha)

    assert export(asha)["account"]["addresses"] == [
        {"email": "asha@example.org", "verified": True, "primary": True}
    ]


def test_an_address_that_is_typed_at_sign_up_is_the_accounts_only_one(site):
    first, second = sign_up(site.visitor("Asha")), site.visitor()
    continue_with_discord(second)
    reauthenticate(first)
    first.post("/accounts/delete/")

    second.post("/accounts/3rdparty/signup/", email="other@example.org")

    assert export(second)["account"]["addresses"] == [
        {"email": "other@example.org", "verified": False, "primary": True}
    ]


def test_an_account_without_a_password_can_be_deleted(site):
    visitor = site.visitor()
    continue_with_discord(visitor)

    assert "has been deleted" in visitor.post("/accounts/delete/").text
    assert not User.objects.exists()
