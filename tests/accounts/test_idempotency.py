"""Where a copy of a form does not get the first one's answer."""

import socket
from threading import Event

import pytest

from accounts import idempotency
from accounts.auth.adapters import AccountAdapter
from accounts.models import IdempotencyRecord, User
from accounts.tasks import prune
from rooms.models import Room
from tests.support.accounts import PASSWORD, device_link, is_signed_in, room_codes, sign_up
from tests.support.forms import Form
from tests.support.waiting import PATIENCE, wait_until


@pytest.fixture
def asha(site):
    guest = site.visitor("Asha")
    guest.code = guest.create_room()
    return guest


@pytest.fixture
def signing_up(asha):
    return Form(asha, "/accounts/signup/", email="asha@example.org", password1=PASSWORD)


def holding(site, **cookies):
    visitor = site.visitor()
    for name, value in cookies.items():
        visitor.http.cookies.set(name, value, domain="127.0.0.1")
    return visitor


@pytest.mark.parametrize("token_from", ["page", "cookie"])
def test_a_program_makes_room_after_room_with_one_token(site, token_from):
    program = site.visitor()
    tokens = {"page": program.form_token(), "cookie": program.http.cookies["csrftoken"]}
    for _ in range(3):
        program.post("/new/", nickname="Bot", csrfmiddlewaretoken=tokens[token_from])

    assert len(room_codes(program)) == 3


def test_a_program_that_lost_its_answer_gets_it_again(asha):
    form = Form(asha, "/", "/new/", nickname="Asha")
    del form.fields["showing"]

    form.send_again_after_a_lost_answer()

    assert Room.objects.count() == 2


def test_a_refused_form_is_judged_anew(site, asha):
    host = asha.connect(asha.code)
    form = Form(site.visitor(), f"/r/{asha.code}/", nickname="Asha")
    assert "already called" in form.send().text

    host.do("rename", name="Ash")

    assert 'data-part="lobby"' in form.send().text


def test_the_cookies_from_before_signing_up_lead_nowhere_afterwards(site, asha, signing_up):
    before = dict(asha.http.cookies)
    signing_up.send()

    planter = holding(site, **before)
    assert asha.http.cookies["sessionid"] != before["sessionid"]
    assert asha.http.cookies["csrftoken"] != before["csrftoken"]
    assert (is_signed_in(planter), room_codes(planter)) == (False, set())


def test_only_the_same_form_from_the_same_browser_is_given_the_session(site, asha, signing_up):
    stranger = site.visitor()
    stranger.get("/")
    session = signing_up.lose_answer().cookies["sessionid"]

    assert signing_up.lose_answer(dict(stranger.http.cookies)).status_code == 403
    assert signing_up.lose_answer({}).status_code == 403
    assert signing_up.lose_answer(Origin="http://localhost:1").status_code == 403
    assert not signing_up.lose_answer({"csrftoken": asha.http.cookies["csrftoken"]}).cookies
    assert signing_up.lose_answer().cookies["sessionid"] == session
    signing_up.fields["password1"] += "!"
    assert "already registered" in signing_up.lose_answer().text


def test_the_csrf_cookie_is_no_key_to_a_guest_whose_session_has_arrived(site, asha):
    assert room_codes(holding(site, csrftoken=asha.http.cookies["csrftoken"])) == set()


def test_stored_responses_can_not_be_read_and_do_not_last(asha, clock):
    link = device_link(asha)
    stored = b"".join(bytes(each.response) for each in IdempotencyRecord.objects.all())
    assert stored
    assert link.encode() not in stored

    clock.advance(minutes=10)
    prune()
    assert not IdempotencyRecord.objects.exists()


def test_a_form_whose_process_died_is_carried_out_by_its_copy(asha, clock, monkeypatch):
    form = Form(asha, "/", "/new/", nickname="Asha")
    with monkeypatch.context() as dying:
        dying.setattr("rooms.views.entering.room_create", lambda *args, **kwargs: "/")
        dying.setattr(idempotency.Submission, "settle", lambda *args: None)
        form.lose_answer()

    clock.advance(seconds=30)
    form.send()

    assert Room.objects.count() == 2


@pytest.mark.usefixtures("live_site")
def test_a_form_is_finished_though_its_sender_hangs_up(asha, signing_up, monkeypatch):
    has_begun, may_go_on = Event(), Event()
    save_user = AccountAdapter.save_user

    def slowly(*args, **kwargs):
        has_begun.set()
        may_go_on.wait(PATIENCE)
        return save_user(*args, **kwargs)

    monkeypatch.setattr(AccountAdapter, "save_user", slowly)
    request = asha.http.build_request("POST", signing_up.url, data=signing_up.fields)
    head = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    with socket.create_connection((request.url.host, request.url.port), PATIENCE) as raw:
        raw.sendall(f"POST {request.url.path} HTTP/1.1\r\n{head}\r\n".encode() + request.read())
        assert has_begun.wait(PATIENCE)
    asha.get("/")  # By its answer, the server has heard the hang-up.
    may_go_on.set()

    wait_until(
        lambda: (
            User.objects.exists() and not IdempotencyRecord.objects.filter(response=b"").exists()
        )
    )
    assert "Sign out" in signing_up.send().text


def test_two_forms_at_once_can_not_both_take_an_address(site, asha, monkeypatch):
    sign_up(asha)
    monkeypatch.setattr("allauth.account.forms.SignupForm.validate_unique_email", lambda _, it: it)

    page = site.visitor().post("/accounts/signup/", email="ASHA@example.org", password1=PASSWORD)

    assert "already registered" in page.text
    assert User.objects.count() == 1
