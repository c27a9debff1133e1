"""The same player in an app on an iPhone's Home Screen."""

import pytest

from tests.support.accounts import is_signed_in, room_codes, sign_out, sign_up

SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
CHROME = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"


def start_url(visitor, browser=SAFARI):
    return visitor.http.get("/site.webmanifest", headers={"User-Agent": browser}).json()[
        "start_url"
    ]


def launched(site, address):
    app = site.visitor()
    app.post(address)
    return app


@pytest.mark.slow
@pytest.mark.parametrize("has_account", [False, True])
def test_the_app_and_the_browser_are_one_player_and_the_key_works_once(site, has_account):
    browser = site.visitor()
    code = browser.create_room()
    if has_account:
        sign_up(browser)
    address = start_url(browser)
    app = launched(site, address)
    assert room_codes(app) == room_codes(browser) == {code}
    assert is_signed_in(app) == has_account
    assert app.get(address).url.path == "/"
    assert room_codes(launched(site, address)) == set()


@pytest.mark.slow
def test_fetching_the_address_or_posting_it_as_another_player_does_nothing(site):
    owner, stranger, other = site.visitor(), site.visitor(), site.visitor()
    code, others_code = owner.create_room(), other.create_room()
    address = start_url(owner)
    stranger.get(address)
    other.post(address)
    assert (room_codes(stranger), room_codes(other)) == (set(), {others_code})
    assert room_codes(launched(site, address)) == {code}


def test_a_key_stops_working_after_a_day_or_on_signing_out(site, clock):
    browser = sign_up(site.visitor())
    browser.create_room()
    address = start_url(browser)
    clock.advance(days=1, seconds=1)
    assert not is_signed_in(launched(site, address))
    address = start_url(browser)
    sign_out(browser)
    assert not is_signed_in(launched(site, address))


def test_only_safari_with_a_player_is_given_a_key(site):
    visitor = site.visitor()
    assert start_url(visitor) == "/"
    visitor.create_room()
    assert (start_url(visitor, CHROME), start_url(visitor)[:14]) == ("/", "/accounts/app/")
