"""Accounts, the profile and the operator's pages, as people meet them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE, part, press
from tests.support.accounts import PASSWORD, mailed_link, sign_up
from tests.support.classic import CLUE, ClassicMatch

NEW_PASSWORD = "nine lanterns afloat"


@pytest.fixture
def inspect(devices):
    """With axe on the narrowest phone, and in pictures on the other screens too."""

    def inspect(page, name):
        page.set_viewport_size(SMALL_PHONE)
        devices.inspect(page, name)
        for viewport in (LAPTOP, PHONE):
            page.set_viewport_size(viewport)
            if devices.screenshots:
                file = devices.screenshots / f"{name}-{viewport['width']}.png"
                page.screenshot(path=file, full_page=True)

    return inspect


def follow(page, name):
    page.get_by_role("main").get_by_role("link", name=name, exact=True).click()


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def submit(page, button, **fields):
    for name, value in fields.items():
        page.locator(f"input[name={name}]").fill(value)
    press(page, button)


def test_a_spymaster_signs_up_and_plays_on_from_another_browser(devices, site, inspect):
    match = ClassicMatch(site.room())
    spymaster, guesser = match.spymaster, match.guesser
    room = devices.beside(spymaster)

    phone = room.context.new_page()
    phone.goto("/accounts/profile/")
    follow(phone, "Make an account")
    submit(phone, "Sign up", email="spy@example.org", password1="tiny")
    shows(phone, "too short")
    inspect(phone, "sign-up")
    submit(phone, "Sign up", password1=PASSWORD)
    shows(phone, "Not confirmed")
    inspect(phone, "profile")

    phone.goto(mailed_link("confirm-email"))
    inspect(phone, "confirm")
    press(phone, "Confirm")
    shows(phone, "You have confirmed")
    expect(phone.get_by_text("Not confirmed")).to_be_hidden()

    laptop = devices.open("/accounts/login/", viewport=LAPTOP)
    submit(laptop, "Sign in", login="spy@example.org", password="not this one")
    shows(laptop, "not correct")
    inspect(laptop, "sign-in")
    submit(laptop, "Sign in", password=PASSWORD)
    shows(laptop, "You are signed in")
    laptop.goto("/")
    shows(laptop, "Your turn")
    laptop.locator(f'a[href="/r/{spymaster.code}/"]').click()
    laptop.get_by_label("Your clue").fill(CLUE)
    laptop.get_by_label("How many cards").select_option("2")
    press(laptop, "Give clue")

    guesser.until(lambda: guesser.match["your_turn"])
    # The tab that was open all along has kept the seat too, and loses it on signing out.
    expect(part(room, "clue")).to_have_text(f"{CLUE.upper()} 2")
    press(phone, "Sign out")
    expect(room.get_by_role("button", name="Join", exact=True)).to_be_visible()
    expect(laptop.locator(".card[data-kind]")).to_have_count(25)


def test_a_forgotten_password_is_reset_by_mail(devices, site, inspect):
    sign_up(site.visitor("Asha"))
    page = devices.open("/accounts/login/")
    follow(page, "Forgot your password?")
    inspect(page, "reset")
    submit(page, "Send the link", email="asha@example.org")
    shows(page, "Check your e-mail")
    inspect(page, "reset-sent")

    page.goto(link := mailed_link("reset/key"))
    inspect(page, "reset-choose")
    submit(page, "Set the password", password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    shows(page, "asha@example.org")
    follow(page, "Password")
    inspect(page, "change-password")

    latecomer = devices.open(link)
    shows(latecomer, "This link no longer works")
    inspect(latecomer, "reset-gone")


def test_a_guest_moves_to_a_new_phone_by_link(devices, site, inspect):
    sockets = site.room()
    ClassicMatch(sockets).win("crimson")
    old = devices.open("/accounts/profile/", visitor=sockets[0].visitor)
    inspect(old, "guest-profile")
    press(old, "Move to another device")
    link = old.get_by_label("Your link").input_value()
    inspect(old, "device-link")

    new = devices.open(link)
    inspect(new, "device-link-use")
    press(new, "Move here")

    expect(new.locator(f'a[href="/r/{sockets[0].code}/"]')).to_be_visible()
    old.goto(link)
    shows(old, "This link no longer works")
    inspect(old, "device-link-gone")
    assert "410" in devices.errors.pop()


def test_an_account_holder_downloads_their_data_and_deletes_it(devices, site, inspect):
    asha = sign_up(site.visitor("Asha"))
    code = asha.create_room()
    page = devices.open("/accounts/profile/", visitor=asha)

    page.get_by_label("E-mail me when").check()
    press(page, "Save")
    shows(page, "Turn reminders are on")
    with page.expect_download() as download:
        follow(page, "Download my data")
    data = json.loads(download.value.path().read_text())
    assert (data["rooms"][0]["code"], data["account"]["turn_reminders"]) == (code, True)
    follow(page, "E-mail address")
    inspect(page, "address")
    page.go_back()
    follow(page, "privacy page")
    inspect(page, "privacy")
    page.go_back()

    follow(page, "Delete my account")
    shows(page, "This can't be undone")
    inspect(page, "delete")
    press(page, "Delete for good")
    shows(page, "Go on")
    inspect(page, "is-it-you")
    submit(page, "Go on", password=PASSWORD)
    shows(page, "Your data has been deleted")
    expect(page.get_by_text("Your games")).to_be_hidden()
