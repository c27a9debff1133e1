"""The pages about an account's address, on a phone and on a laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, press
from tests.support.accounts import PASSWORD, mailed_link, reauthenticate, sign_up


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_new_address_is_confirmed_on_another_device(devices, viewport):
    asha = sign_up(devices.site.visitor("Asha"))
    reauthenticate(asha)
    page = devices.open("/accounts/email/", visitor=asha, viewport=viewport)
    page.get_by_label("New address").fill("new@example.org")
    press(page, "Change to this address")
    expect(page.get_by_role("button", name="Cancel the change")).to_be_visible()
    devices.inspect(page, "pending")

    other = devices.open(mailed_link("confirm-email"), viewport=viewport)
    devices.inspect(other, "sign-in-first")
    other.get_by_role("main").get_by_role("link", name="Sign in").click()
    other.locator("[name=login]").fill("asha@example.org")
    other.locator("[name=password]").fill(PASSWORD)
    press(other, "Sign in")
    press(other, "Confirm")
    expect(other.get_by_text("You have confirmed new@example.org.")).to_be_visible()


def test_a_sign_up_with_a_taken_address_leads_to_a_reset(devices):
    sign_up(devices.site.visitor("Asha"))
    page = devices.open("/accounts/signup/")
    page.locator("[name=email]").fill("asha@example.org")
    page.locator("[name=password1]").fill(PASSWORD)
    press(page, "Sign up")
    link = page.get_by_role("link", name="reset the password")
    expect(link).to_be_visible()
    devices.inspect(page, "taken")
    link.click()
    expect(page.get_by_role("button", name="Send the link")).to_be_visible()
