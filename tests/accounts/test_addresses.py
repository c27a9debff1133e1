"""What an e-mail address opens and reserves, in each of its states."""

from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.core import mail

from accounts.app_keys import key_make
from accounts.models import Player, Subscription, User
from rooms.models import Claim, Member
from tests.support.accounts import (
    PASSWORD,
    confirm_address,
    export,
    is_signed_in,
    mailed_link,
    reauthenticate,
    sign_up,
)

NEW_PASSWORD = "nine lanterns afloat"
ASHA, TYPO = "asha@example.org", "typo@example.org"


@pytest.fixture
def asha(browser):
    """An account whose address is not yet confirmed."""
    return sign_up(browser("Asha"))


@pytest.fixture
def opens(browser):
    """The address of the account that an address and a password open, if they open one."""

    def opened(address, password=PASSWORD):
        device = browser()
        device.post("/accounts/login/", login=address, password=password)
        return address_of_account(device)

    return opened


def address_of_account(visitor):
    account = export(visitor)["account"]
    return account and account["addresses"][0]["email"]


def addresses(visitor):
    return {each["email"]: each["verified"] for each in export(visitor)["account"]["addresses"]}


def ask_to_change(visitor, address):
    reauthenticate(visitor)
    return visitor.post("/accounts/email/", email=address, action_add="")


def ask_for_reset(visitor, address):
    """Returns the mail that it caused."""
    before = len(mail.outbox)
    visitor.post("/accounts/password/reset/", email=address)
    return mail.outbox[before:]


def reset_password(visitor, address):
    assert ask_for_reset(visitor, address)
    form = visitor.get(mailed_link("reset/key")).request["PATH_INFO"]
    return visitor.post(form, password1=NEW_PASSWORD, password2=NEW_PASSWORD)


@pytest.mark.parametrize("is_confirmed", [True, False])
class TestAPendingAddress:
    @pytest.fixture(autouse=True)
    def _pending(self, asha, is_confirmed):
        if is_confirmed:
            confirm_address(asha)
        ask_to_change(asha, TYPO)

    def test_gets_no_reset_link(self, browser):
        assert ask_for_reset(browser(), TYPO) == []

    def test_does_not_sign_in_and_the_old_one_still_does(self, opens):
        assert (opens(TYPO), opens(ASHA)) == (None, ASHA)

    def test_is_free_for_its_owner_to_sign_up_with(self, browser):
        assert address_of_account(sign_up(browser("Typo"))) == TYPO

    def test_is_not_confirmed_by_someone_who_only_got_the_link(self, browser, asha, is_confirmed):
        confirm_address(browser("Typo"))
        assert addresses(asha) == {ASHA: is_confirmed, TYPO: False}

    def test_replaces_the_old_one_once_confirmed(self, browser, asha, opens, is_confirmed):
        link = mailed_link("confirm-email")
        ask_for_reset(browser(), ASHA)
        mail_before = len(mail.outbox)

        asha.post(link)

        assert addresses(asha) == {TYPO: True}
        assert (opens(TYPO), opens(ASHA)) == (TYPO, None)
        assert "no longer works" in browser().get(mailed_link("reset/key")).text
        assert "has been used" in asha.get(link).text
        # An address that was never confirmed may be a stranger's, who need not learn the new one.
        assert [each.to for each in mail.outbox[mail_before:]] == [[ASHA]] * is_confirmed

    @pytest.mark.parametrize("action", ["action_remove", "action_add"])
    def test_loses_its_link_when_cancelled_or_replaced(self, asha, action, is_confirmed):
        link = mailed_link("confirm-email")
        address = TYPO if action == "action_remove" else "third@example.org"
        asha.post("/accounts/email/", email=address, **{action: ""})
        asha.post(link)
        assert TYPO not in addresses(asha)
        assert addresses(asha)[ASHA] == is_confirmed


def test_asking_for_another_accounts_address_changes_nothing_for_either(browser, asha, opens):
    confirm_address(sign_up(browser("Ben")))
    ask_to_change(asha, "ben@example.org")

    assert "Another account has this address" in asha.post(mailed_link("confirm-email")).text
    assert (opens(ASHA), opens("ben@example.org")) == (ASHA, "ben@example.org")
    assert [each.to for each in ask_for_reset(browser(), ASHA)] == [[ASHA]]


@pytest.mark.parametrize(
    ("address", "reason"), [("ASHA@example.org", "already"), ("asha", "valid email address")]
)
def test_a_refused_change_says_why(asha, address, reason):
    assert reason in ask_to_change(asha, address).text
    assert addresses(asha) == {ASHA: False}


@pytest.mark.parametrize(
    "address",
    [
        pytest.param("ben@example.org\u202c", id="pasted with a direction mark"),
        pytest.param("ben@exam\u200bple.org", id="pasted with a space of no width"),
        pytest.param("ben@ex\ufffdmple.org", id="no such domain can exist"),
        pytest.param("b" * 260 + "@example.org", id="too long to store"),
    ],
)
def test_an_address_that_no_mail_could_reach_is_refused(browser, asha, address):
    mail.outbox.clear()

    pages = [
        browser().post("/accounts/signup/", email=address, password1=PASSWORD),
        ask_to_change(asha, address),
    ]

    assert all("valid email address" in each.text or "at most 254" in each.text for each in pages)
    assert list(User.objects.values_list("email", "pending_email")) == [(ASHA, "")]
    assert mail.outbox == []


def test_a_link_that_is_opened_on_another_device_works_after_signing_in(browser, asha):
    phone, link = browser(), mailed_link("confirm-email")
    assert f"/accounts/login/?next={link}" in phone.get(link).text.replace("%3A", ":")

    phone.post("/accounts/login/", login=ASHA, password=PASSWORD)
    phone.post(link)

    assert addresses(asha) == {ASHA: True}


def test_a_link_works_for_three_days(asha, clock):
    asha.post("/accounts/email/", email=ASHA, action_send="")
    clock.advance(seconds=timedelta(days=3, minutes=1).total_seconds())
    assert "has expired" in asha.post(mailed_link("confirm-email")).text
    assert addresses(asha) == {ASHA: False}


def test_send_it_again_either_sends_it_or_says_why_not(asha):
    outcomes = []
    for _ in range(7):
        before = len(mail.outbox)
        page = asha.post("/accounts/email/", email=ASHA, action_send="").text
        outcomes.append(
            (len(mail.outbox) - before, "have sent a link" in page, "Try again" in page)
        )
    assert outcomes == [(1, True, False)] * 3 + [(0, False, True)] * 4


def test_a_reset_writes_to_no_address_without_an_account_and_does_not_say_so(browser, asha):
    pages = [browser().post("/accounts/password/reset/", email=each) for each in (TYPO, ASHA)]
    assert [each.to for each in mail.outbox[1:]] == [[ASHA]]
    assert all("If an account has that address" in page.text for page in pages)


class TestAnAccountThatAStrangerMadeWithMyAddress:
    @pytest.fixture
    def stranger(self, asha):
        user = User.objects.get()
        SocialAccount.objects.create(user=user, provider="discord", uid="stranger")
        player = Player.objects.create(user=user)
        Subscription.objects.create(player=player, endpoint="https://push.example.org/stranger")
        return asha

    def test_sign_up_tells_me_how_to_take_it_over(self, browser, stranger):
        page = browser().post("/accounts/signup/", email=ASHA, password1=NEW_PASSWORD)
        assert 'href="/accounts/password/reset/"' in page.text

    def test_is_not_confirmed_for_them_by_my_opening_the_link(self, browser, stranger):
        confirm_address(browser())
        assert addresses(stranger) == {ASHA: False}

    def test_is_mine_alone_after_a_reset(self, browser, stranger, opens):
        app_key = key_make(Player.objects.get())
        ask_to_change(stranger, "stranger@example.org")
        their_link = mailed_link("confirm-email")
        me, their_app = browser(), browser()

        reset_password(me, ASHA)
        their_app.post(f"/accounts/app/{app_key}/")
        stranger.post(their_link)

        assert addresses(me) == {ASHA: True}
        assert (opens(ASHA), opens(ASHA, NEW_PASSWORD)) == (None, ASHA)
        assert not is_signed_in(stranger)
        assert not is_signed_in(their_app)
        assert not SocialAccount.objects.exists()
        assert not Subscription.objects.exists()

    def test_keeps_no_browser_that_they_let_into_its_rooms(self, browser, stranger):
        stranger.post("/new/", nickname="Asha", game="classic")
        member, their_guest = Member.objects.get(), Player.objects.create(first_form="theirs")
        Claim.objects.create(room=member.room, member=member, player=their_guest)
        reset_password(browser(), ASHA)
        assert not Claim.objects.exists()


def test_a_reset_leaves_a_confirmed_account_its_providers(browser, asha):
    confirm_address(asha)
    SocialAccount.objects.create(user=User.objects.get(), provider="discord", uid="asha")
    reset_password(browser(), ASHA)
    assert SocialAccount.objects.exists()


def test_an_operator_made_on_the_command_line_can_confirm_their_address(browser):
    User.objects.create_superuser("operator", "operator@example.org", PASSWORD)
    operator = browser()
    operator.post("/accounts/login/", login="operator@example.org", password=PASSWORD)
    operator.post("/accounts/email/", email="operator@example.org", action_send="")
    confirm_address(operator)
    assert addresses(operator) == {"operator@example.org": True}


def test_an_account_with_no_address_can_take_one(asha):
    User.objects.update(email="")
    EmailAddress.objects.all().delete()
    ask_to_change(asha, TYPO)
    confirm_address(asha)
    assert addresses(asha) == {TYPO: True}


def test_the_admin_shows_whether_an_address_is_confirmed(asha, client):
    client.force_login(User.objects.create(username="operator", is_staff=True, is_superuser=True))
    page = f"/admin/accounts/user/{User.objects.get(email=ASHA).pk}/change/"
    assert 'alt="False"' in client.get(page).text
    confirm_address(asha)
    assert 'alt="True"' in client.get(page).text
