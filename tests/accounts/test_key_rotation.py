"""A new SECRET_KEY, with the old one as a fallback, cuts nobody off."""

import os
import subprocess
import sys

import pytest
from allauth.account.models import EmailAddress
from django.core import mail

from accounts.app_keys import key_make
from accounts.mail.reminders import reminder_send
from accounts.models import Player
from rooms.models import Room
from tests.support.accounts import (
    confirm_address,
    export,
    is_signed_in,
    mailed_link,
    room_codes,
    sign_up,
)


@pytest.fixture
def rotate(settings):
    def rotate():
        settings.SECRET_KEY_FALLBACKS = [settings.SECRET_KEY]
        settings.SECRET_KEY = "the key that came after"

    return rotate


def test_fallback_keys_come_from_the_environment(tmp_path):
    script = "import config.settings as each; print(each.SECRET_KEY_FALLBACKS)"
    given = {"SECRET_KEY_FALLBACKS": "$older, oldest,", "CLUEHOUSE_DATA_DIR": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=os.environ | given)
    assert printed.strip() == b"['$older', 'oldest']"


@pytest.mark.parametrize("has_account", [False, True])
def test_a_socket_that_reconnects_first_leaves_the_session_working(site, rotate, has_account):
    asha = sign_up(site.visitor("Asha")) if has_account else site.visitor("Asha")
    code = asha.create_room()
    rotate()
    assert [asha.connect(code).number for _ in range(2)] == [1, 1]
    assert room_codes(asha) == {code}


@pytest.mark.parametrize("has_account", [False, True])
def test_after_one_visit_a_session_no_longer_needs_the_old_key(
    browser, rotate, settings, has_account
):
    asha = sign_up(browser("Asha")) if has_account else browser()
    asha.post("/new/", nickname="Asha", game="classic")
    rotate()
    asha.get("/")
    settings.SECRET_KEY_FALLBACKS = []
    assert room_codes(asha) == {Room.objects.get().code}


def test_a_session_from_before_a_new_password_stays_ended(browser, rotate):
    asha = sign_up(browser("Asha"))
    user = EmailAddress.objects.get().user
    user.set_password("nine lanterns afloat")
    user.save()
    rotate()
    assert not is_signed_in(asha)


@pytest.mark.parametrize("has_account", [False, True])
def test_an_installed_apps_key_still_works(browser, rotate, has_account):
    asha = sign_up(browser("Asha")) if has_account else browser()
    asha.post("/new/", nickname="Asha", game="classic")
    key, app = key_make(Player.objects.get()), browser()
    rotate()
    app.post(f"/accounts/app/{key}/")
    assert room_codes(app) == {Room.objects.get().code}


def test_mailed_links_still_work(browser, rotate):
    asha = sign_up(browser("Asha"))
    browser().post("/accounts/password/reset/", email="asha@example.org")
    reminder_send(EmailAddress.objects.get(), "mail/your_turn", {})
    assert len(mail.outbox) == 3
    rotate()

    assert 'name="password1"' in browser().get(mailed_link("reset/key")).text
    assert browser().post(mailed_link("unsubscribe")).status_code == 200
    confirm_address(asha)
    assert export(asha)["account"]["addresses"][0]["verified"]


def test_a_form_that_is_sent_again_after_the_restart_is_carried_out_once(browser, rotate):
    asha = browser()
    token = asha.get("/").context["csrf_token"]
    form = {"nickname": "Asha", "game": "classic", "csrfmiddlewaretoken": token, "showing": "1"}
    asha.client.post("/new/", form)
    rotate()
    asha.client.post("/new/", form)
    assert Room.objects.count() == 1
