"""A form that is sent twice, in any of the ways that it can be, does what one would."""

import re

import pytest
from django.core import mail

from accounts.models import Player, User
from daily import days
from daily.models import Attempt
from rooms.models import CustomPack, Room
from tests.support.accounts import (
    PASSWORD,
    device_link,
    export,
    is_signed_in,
    mailed_link,
    reauthenticate,
    room_codes,
    sign_in,
    sign_up,
)
from tests.support.forms import TWICE, Form
from tests.support.packs import cards_on

NEW_PASSWORD = "nine lanterns afloat"
NEW_PASSWORDS = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


@pytest.fixture(params=TWICE)
def twice(request):
    def send(*form, **fields):
        page = request.param(Form(*form, **fields))
        assert page.status_code == 200
        assert "errorlist" not in page.text
        return page

    return send


@pytest.fixture
def asha(site):
    guest = site.visitor("Asha")
    guest.code = guest.create_room()
    return guest


def test_sign_up(asha, twice):
    page = twice(asha, "/accounts/signup/", email="asha@example.org", password1=PASSWORD)

    assert "Sign out" in page.text
    assert (User.objects.count(), len(mail.outbox), room_codes(asha)) == (1, 1, {asha.code})


def test_sign_in(site, asha, twice):
    laptop = sign_up(site.visitor("Asha"))

    twice(asha, "/accounts/login/", login="asha@example.org", password=PASSWORD)

    assert room_codes(asha) == room_codes(laptop) == {asha.code}


def test_sign_out(asha, twice):
    twice(sign_up(asha), "/accounts/logout/")

    assert not is_signed_in(asha)


def test_offering_and_using_a_device_link(site, asha, twice):
    page = twice(asha, "/accounts/profile/", "/accounts/move/")
    phone = site.visitor()

    twice(phone, re.search(r"/accounts/move/[\w-]+/", page.text)[0])

    assert (room_codes(phone), room_codes(asha)) == ({asha.code}, set())


@pytest.mark.parametrize("button", [{}, {"bots": ""}], ids=["create", "quick start"])
def test_a_newcomer_and_then_a_regular_makes_one_room(site, twice, button):
    visitor = site.visitor()
    pages = [twice(visitor, "/", "/new/", nickname="Asha", game="duet", **button) for _ in range(2)]

    assert room_codes(visitor) == {page.url.path.split("/")[2] for page in pages}
    assert (Room.objects.count(), Player.objects.count()) == (2, 1)


def test_join(site, asha, twice):
    page = twice(site.visitor(), f"/r/{asha.code}/", nickname="Ben")

    assert 'data-part="lobby"' in page.text
    assert Room.objects.get().members.count() == 2


@pytest.mark.slow
def test_play_and_practise(site, twice, clock):
    clock.set(days.opens_at(days.todays_number() + 40))
    visitor = site.visitor()
    yesterday = days.day_of(days.todays_number() - 1)

    twice(visitor, "/daily/", "/daily/play/")
    twice(visitor, "/", f"/daily/{yesterday}/practice/")

    assert (Attempt.objects.count(), Room.objects.count(), Player.objects.count()) == (2, 2, 1)


@pytest.mark.slow
def test_reading_saving_and_forgetting_a_list(asha, twice):
    words = f"/r/{asha.code}/words/"
    cards = "\n".join(f"{a}{b}word" for a in "bcdfgh" for b in "aeiou")

    preview = twice(asha, words, files={"file": ("ours.txt", cards.encode())})
    shown = cards_on(preview.text)
    twice(asha, words, name="Ours", cards=shown, mixed_with="")
    twice(asha, words, forget=CustomPack.objects.get().pk)

    assert CustomPack.objects.get().owner is None


def test_delete(asha, twice):
    reauthenticate(sign_up(asha))

    assert twice(asha, "/accounts/delete/").url.path == "/"
    assert (User.objects.count(), Player.objects.count()) == (0, 0)


def test_changing_the_password(asha, twice):
    twice(sign_up(asha), "/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORDS)

    assert is_signed_in(asha)
    assert User.objects.get().check_password(NEW_PASSWORD)


def test_resetting_the_password(site, asha, twice):
    sign_up(site.visitor("Asha"))
    mail.outbox.clear()

    twice(asha, "/accounts/password/reset/", email="asha@example.org")
    assert len(mail.outbox) == 1
    twice(asha, mailed_link("reset/key"), **NEW_PASSWORDS)

    assert is_signed_in(asha)
    assert room_codes(asha) == {asha.code}


def test_confirming_an_address(asha, twice):
    twice(sign_up(asha), mailed_link("confirm-email"))

    assert export(asha)["account"]["addresses"][0]["verified"]


def test_a_guest_whose_sign_up_is_never_answered_plays_on_and_signs_in_later(asha):
    Form(asha, "/accounts/signup/", email="asha@example.org", password1=PASSWORD).lose_answer()
    assert (is_signed_in(asha), room_codes(asha)) == (False, {asha.code})

    sign_in(asha)
    assert (is_signed_in(asha), room_codes(asha)) == (True, {asha.code})


def test_a_move_that_is_never_answered_is_there_on_the_next_page(site, asha):
    phone = site.visitor()
    Form(phone, device_link(asha)).lose_answer()

    assert room_codes(phone) == {asha.code}


def test_a_newcomer_whose_join_is_never_answered_is_in_the_room(site, asha):
    ben = site.visitor()
    Form(ben, f"/r/{asha.code}/", nickname="Ben").lose_answer()

    assert 'data-part="lobby"' in ben.get(f"/r/{asha.code}/").text
