from allauth.account.authentication import AUTHENTICATION_METHODS_SESSION_KEY

from tests.support.accounts import reauthenticate, sign_up


def test_giving_a_password_again_and_again_does_not_grow_the_session(browser, monkeypatch):
    monkeypatch.setattr("accounts.auth.records.RECORDS_KEPT", 2)
    asha = sign_up(browser("Asha"))
    for _ in range(3):
        reauthenticate(asha)
    assert len(asha.client.session[AUTHENTICATION_METHODS_SESSION_KEY]) == 2
