from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.models import Player
from tests.support.accounts import (
    SHUT_OUT,
    device_link,
    export,
    is_shut_out,
    second_device,
    sign_up,
)
from tests.support.classic import ClassicMatch


@pytest.fixture
def asha(site):
    guest = site.visitor("Asha")
    guest.code = guest.create_room()
    return guest


def codes(visitor):
    return {room["code"] for room in export(visitor).get("rooms", [])}


def test_a_seat_moves_to_the_new_device_and_leaves_the_old(site):
    match = ClassicMatch(site.room())
    old = match.spymaster
    phone = site.visitor()

    phone.post(device_link(old.visitor))

    new = phone.connect(old.code)
    assert (new.number, new.seat, new.view) == (old.number, old.seat, old.view)
    assert old.close_code() in SHUT_OUT
    assert is_shut_out(old.visitor, old.code)


def test_a_preview_does_not_use_the_link_up_but_a_move_does(site, asha):
    link = device_link(asha)
    preview = site.visitor()
    assert "Asha" in preview.get(link).text
    assert codes(preview) == set()

    phone, latecomer = site.visitor(), site.visitor()
    phone.post(link)
    assert latecomer.post(link).status_code == 410
    assert (codes(phone), codes(latecomer)) == ({asha.code}, set())


@pytest.mark.usefixtures("live_site")
def test_of_two_devices_at_once_one_gets_everything(site, asha):
    link = device_link(asha)
    phones = [site.visitor(), site.visitor()]
    with ThreadPoolExecutor() as pool:
        statuses = list(pool.map(lambda phone: phone.post(link).status_code, phones))
    assert sorted(statuses) == [200, 410]
    assert sorted(len(codes(phone)) for phone in phones) == [0, 1]


def test_a_link_expires_after_fifteen_minutes(site, asha, clock):
    link = device_link(asha)
    clock.advance(minutes=14, seconds=59)
    assert site.visitor().get(link).status_code == 200
    clock.advance(seconds=1)
    assert site.visitor().post(link).status_code == 410
    assert codes(asha) == {asha.code}


def test_a_new_link_cancels_the_last(site, asha):
    first, second = device_link(asha), device_link(asha)
    assert [site.visitor().get(link).status_code for link in (first, second)] == [410, 200]


def test_the_device_that_made_a_link_does_not_use_it_up(site, asha):
    link = device_link(asha)
    assert "here already" in asha.post(link).text
    assert site.visitor().get(link).status_code == 200


def test_what_the_new_device_had_is_kept_too(site, asha):
    phone = site.visitor("Ash")
    own = phone.create_room()
    phone.post(device_link(asha))
    assert codes(phone) == {asha.code, own}


def test_a_signed_in_device_takes_the_guest_into_its_account(site, asha):
    phone = sign_up(site.visitor("Asha"))
    phone.post(device_link(asha))
    assert codes(second_device(phone)) == {asha.code}


def test_a_link_never_leads_to_an_account(site, asha):
    link = device_link(asha)
    sign_up(asha)
    assert site.visitor().post(link).status_code == 410
    assert asha.post("/accounts/move/").url.path == "/accounts/profile/"


def test_a_banned_guest_can_not_pass_the_ban_on(site, asha):
    link = device_link(asha)
    Player.objects.update(is_banned=True)
    assert site.visitor().post(link).status_code == 410


def test_a_link_names_no_guest_who_has_no_nickname(browser):
    guest = browser()
    guest.post("/daily/play/")
    page = browser().get(device_link(guest)).text
    assert "Move here" in page
    assert "Player " not in page
