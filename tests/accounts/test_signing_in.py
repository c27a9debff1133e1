import re

import pytest
from django.core import mail

from tests.support.accounts import (
    PASSWORD,
    SHUT_OUT,
    confirm_address,
    export,
    is_shut_out,
    is_signed_in,
    mailed_link,
    reauthenticate,
    second_device,
    sign_in,
    sign_out,
    sign_up,
)

NEW_PASSWORD = "nine lanterns afloat"


@pytest.fixture
def asha(site):
    return sign_up(site.visitor("Asha"))


def addresses(visitor):
    return {each["email"]: each["verified"] for each in export(visitor)["account"]["addresses"]}


def test_an_address_is_confirmed_by_a_post_to_the_mailed_link(asha):
    (message,) = mail.outbox
    assert (message.subject, message.to) == (
        "Cluehouse: Confirm your address",
        ["asha@example.org"],
    )
    asha.get(mailed_link("confirm-email"))
    assert addresses(asha) == {"asha@example.org": False}

    confirm_address(asha)
    assert addresses(asha) == {"asha@example.org": True}


@pytest.mark.parametrize(
    ("email", "password", "reason"),
    [
        ("ben@example.org", "tiny", "too short"),
        ("ben@example.org", "password123", "too common"),
        ("ben", PASSWORD, "valid email address"),
        ("ASHA@example.org", PASSWORD, "already registered"),
    ],
)
def test_a_refused_sign_up_says_why(site, asha, email, password, reason):
    ben = site.visitor("Ben")
    assert reason in ben.post("/accounts/signup/", email=email, password1=password).text
    assert not is_signed_in(ben)


def test_guessing_a_password_is_cut_short(site, asha):
    device = site.visitor("Asha")
    for _ in range(5):
        assert "not correct" in sign_in(device, password="wrong").text
    assert "Too many failed" in sign_in(device).text
    assert not is_signed_in(device)


def test_asking_for_reset_after_reset_meets_the_sites_own_page(site):
    visitor = site.visitor()
    pages = [visitor.post("/accounts/password/reset/", email="x@example.org") for _ in range(6)]
    assert [page.status_code for page in pages] == [200] * 5 + [429]
    assert "Cluehouse" in pages[-1].text


def test_signing_out_closes_that_sessions_sockets_and_no_others(site, asha):
    code = asha.create_room()
    laptop = second_device(asha)
    tabs = [asha.connect(code), asha.connect(code, suffix="screen/")]
    others = [laptop.connect(code), site.visitor("Ben").enter(code)]

    sign_out(asha)

    assert all(tab.close_code() in SHUT_OUT for tab in tabs)
    assert is_shut_out(asha, code)
    for socket in others:
        socket.do("chat", text="Still here")


def test_a_password_reset_works_once_and_ends_the_other_sessions(site, asha):
    socket = asha.connect(asha.create_room())
    phone = site.visitor("Asha")
    phone.post("/accounts/password/reset/", email="asha@example.org")
    link = mailed_link("reset/key")

    phone.post(phone.get(link).url.path, password1=NEW_PASSWORD, password2=NEW_PASSWORD)

    assert socket.close_code() in SHUT_OUT
    assert is_signed_in(phone)
    assert not is_signed_in(asha)
    assert 'name="password1"' not in site.visitor().get(link).text


def test_changing_the_password_ends_the_other_sessions(asha):
    code = asha.create_room()
    socket = second_device(asha).connect(code)
    asha.post(
        "/accounts/password/change/",
        oldpassword=PASSWORD,
        password1=NEW_PASSWORD,
        password2=NEW_PASSWORD,
    )
    assert socket.close_code() in SHUT_OUT
    assert asha.connect(code).number == 1
    assert "If that was not you" in mail.outbox[-1].body


def test_a_new_address_needs_the_password_and_then_its_own_confirmation(asha):
    confirm_address(asha)
    page = asha.post("/accounts/email/", email="new@example.org", action_add="")
    assert page.url.path == "/accounts/reauthenticate/"
    assert addresses(asha) == {"asha@example.org": True}

    reauthenticate(asha, then="/accounts/email/")
    assert addresses(asha) == {"asha@example.org": True, "new@example.org": False}
    confirm_address(asha)
    assert addresses(asha) == {"new@example.org": True}


def test_an_address_that_is_refused_after_the_password_can_be_corrected(asha):
    asha.post("/accounts/email/", email="asha@example.org", action_add="")
    page = asha.post("/accounts/reauthenticate/", password=PASSWORD, next="/accounts/email/")
    assert "your address already" in page.text

    forms = re.findall(r'<form class="[^"]*stack" method="post"(?: action="(.*?)")?', page.text)

    assert [page.url.join(action).path for action in forms] == ["/accounts/email/"] * 2


def test_no_provider_is_offered_without_its_keys(site):
    visitor = site.visitor()
    page = visitor.get("/accounts/login/")
    assert "Continue with" not in page.text
    assert "form-action 'self'" in page.headers["Content-Security-Policy"].split("; ")
    assert visitor.get("/accounts/google/login/").status_code == 404


def test_a_mangled_page_to_go_on_to_is_ignored(site, asha):
    device = site.visitor()
    assert device.get("/accounts/login/", next="http://[x").is_success

    page = device.post(
        "/accounts/login/", login="asha@example.org", password=PASSWORD, next="http://[x"
    )

    assert page.url.path == "/accounts/profile/"
