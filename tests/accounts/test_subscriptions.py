"""Which browsers take alerts, when, and what becomes of one that can't be delivered."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from accounts.models import OutgoingMessage, Subscription
from accounts.push.alerts import Alert, alert_enqueue
from accounts.push.service import is_known_service
from tests.support.accounts import PASSWORD, device_link, export, sign_in, sign_out, sign_up
from tests.support.push import let_news_out
from tests.support.push_service import SUBSCRIBE


def say(text="Hello", topic="test"):
    alert = Alert(topic, "/", lambda: ("Title", text), timezone.now() + timedelta(days=1))
    for subscription in Subscription.objects.all():
        alert_enqueue(subscription, alert)


def test_a_guest_is_sent_a_signed_and_encrypted_alert_once(site, push, clock):
    inbox = push.subscribe(site.visitor())
    say()
    for _ in range(2):
        let_news_out(clock, minutes=5)
    assert inbox.take() == [{"title": "Title", "body": "Hello", "path": "/", "badge": None}]


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://jmt17.google.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
    ],
)
def test_only_the_browsers_own_services_are_known(endpoint, is_known):
    assert is_known_service(endpoint) == is_known


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"endpoint": "https://example.org/a"}, "push service"),
        ({"p256dh": "B" * 87}, "key is not valid"),
        ({"time_zone": "../Mars"}, "time zone"),
        ({"time_zone": "Europe"}, "time zone"),
    ],
)
def test_a_bad_subscription_is_refused_with_its_cause(site, push, fault, cause):
    inbox = push.inbox("")
    fields = {"endpoint": inbox.endpoint, "time_zone": "UTC", **inbox.keys, **fault}
    answer = site.visitor().post(SUBSCRIBE, **fields)
    assert (answer.status_code, cause in answer.json()["problem"]) == (400, True)
    assert not Subscription.objects.exists()


def test_a_failing_service_is_tried_ever_more_rarely_until_it_accepts(site, push, clock):
    inbox = push.subscribe(site.visitor())
    inbox.answer = 503, {}
    say()
    tries = []
    for _ in range(8):
        let_news_out(clock, seconds=15)
        tries.append(inbox.tries)
    assert tries == [1, 2, 2, 3, 3, 3, 3, 4]

    inbox.answer = 429, {"Retry-After": 900}
    let_news_out(clock, minutes=2)
    inbox.answer = 201, {}
    let_news_out(clock, minutes=14)
    assert inbox.lines() == []
    let_news_out(clock, minutes=1)
    assert inbox.lines() == ["Hello"]


@pytest.mark.parametrize(("status", "is_expired"), [(404, True), (410, True), (400, False)])
def test_a_refused_alert_is_dropped(browser, push, clock, status, is_expired):
    phone = browser()
    inbox = push.subscribe(phone)
    inbox.answer = status, {}
    say()
    for _ in range(2):
        let_news_out(clock, minutes=1)
    assert (inbox.tries, OutgoingMessage.objects.count()) == (1, 0)
    assert phone.get(SUBSCRIBE).json()["is_expired"] == is_expired


def test_an_alert_that_windows_throttles_arrives_later(browser, push, clock):
    inbox = push.subscribe(browser())
    inbox.answer = 406, {}
    say()
    let_news_out(clock)
    inbox.answer = 201, {}
    let_news_out(clock, minutes=1)
    assert inbox.lines() == ["Hello"]


@pytest.mark.parametrize("status", [201, 404, 410])
def test_a_subscription_that_the_browser_replaces_keeps_its_hours(browser, push, clock, status):
    clock.set(clock.now().replace(hour=12, minute=0) + timedelta(days=1))
    phone = browser()
    old = push.subscribe(phone, quiet_from=1, quiet_until=6, daily_hour=9)
    old.answer = status, {}
    say()
    for _ in range(2):
        let_news_out(clock, minutes=1)

    new = push.inbox(old.site_key)
    phone.post(SUBSCRIBE, endpoint=new.endpoint, time_zone="UTC", **new.keys)
    let_news_out(clock, hours=21)

    hours = Subscription.objects.values_list("quiet_from", "quiet_until", "daily_hour")
    assert list(hours) == [(1, 6, 9)]
    assert (old.tries, new.lines()) == (1, ["Today's board is waiting for you."])


def test_news_of_one_room_has_one_topic_which_tells_the_service_nothing(browser, push, clock):
    asha, ben = push.subscribe(browser()), push.subscribe(browser())
    for topic in ("room 1", "room 1", "room 2"):
        say(topic=topic)
        let_news_out(clock)
    first, second, other_room = (headers["Topic"] for headers in asha.headers)
    assert re.fullmatch(r"[A-Za-z0-9_-]{32}", first or "")
    assert first == second
    assert first not in (other_room, ben.headers[0]["Topic"])


def test_a_service_is_shown_the_same_token_for_hours(browser, push, clock):
    asha, ben = push.subscribe(browser()), push.subscribe(browser())
    for _ in range(2):
        say()
        let_news_out(clock)
    assert len({headers["Authorization"] for headers in asha.headers + ben.headers}) == 1


def test_a_new_password_ends_the_alerts_of_other_browsers(browser, push):
    laptop, phone = sign_up(browser("Asha")), browser("Asha")
    sign_in(phone)
    kept, _ = push.subscribe(laptop), push.subscribe(phone)
    new = {"password1": "nine lanterns afloat", "password2": "nine lanterns afloat"}
    laptop.post("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert Subscription.objects.get().endpoint == kept.endpoint


def test_a_redirect_is_not_followed_and_the_alert_expires(site, push, clock):
    inbox, elsewhere = push.subscribe(site.visitor()), push.inbox("")
    elsewhere.site_key = inbox.site_key
    inbox.answer = 307, {"Location": elsewhere.endpoint}
    say()
    let_news_out(clock)
    let_news_out(clock, days=1)
    assert (inbox.tries, elsewhere.tries, OutgoingMessage.objects.count()) == (1, 0, 0)


def test_quiet_hours_are_the_subscribers_own_and_only_the_latest_news_waits(site, push, clock):
    clock.set(clock.now().replace(hour=17, minute=0) + timedelta(days=1))
    hours = {"quiet_from": 22, "quiet_until": 8}
    delhi, lagos = (
        push.subscribe(site.visitor(), z, **hours) for z in ("Asia/Kolkata", "Africa/Lagos")
    )
    for text in ("First", "Second"):
        say(text)
        let_news_out(clock)
    assert (delhi.lines(), lagos.lines()) == ([], ["First", "Second"])
    let_news_out(clock, hours=9, minutes=28)
    assert delhi.lines() == []
    let_news_out(clock, minutes=2)
    assert delhi.lines() == ["Second"]


def test_the_daily_board_is_announced_at_the_chosen_hour_unless_it_was_played(site, push, clock):
    # New York's clocks go forward on 14 March.
    clock.set(datetime(2027, 3, 13, 13, 59, tzinfo=UTC))
    visitor = site.visitor()
    inbox = push.subscribe(visitor, "America/New_York", daily_hour=9)
    heard = []
    for wait in ({"seconds": 30}, {"seconds": 30}, {"hours": 22}, {"hours": 1}, {"hours": 1}):
        let_news_out(clock, **wait)
        heard.append([message["title"] for message in inbox.take()])
    assert heard == [[], ["Daily Board #103"], [], ["Daily Board #104"], []]

    clock.advance(hours=22)
    visitor.post("/daily/play/")
    let_news_out(clock, hours=1)
    assert inbox.take() == []


def test_a_daily_hour_inside_the_quiet_hours_is_refused(site, push):
    visitor = site.visitor()
    push.subscribe(visitor)
    page = visitor.post("/accounts/alerts/", quiet_from=22, quiet_until=8, daily_hour=7)
    assert "That is in your quiet hours" in page.text
    assert Subscription.objects.get().daily_hour is None


def test_alerts_follow_a_guest_into_an_account_and_its_download(site, push):
    visitor = site.visitor()
    inbox = push.subscribe(visitor, "Europe/Oslo", daily_hour=7)
    sign_up(visitor)
    assert visitor.get(SUBSCRIBE).json()["endpoint"] == inbox.endpoint
    assert [(each["time_zone"], each["daily_hour"]) for each in export(visitor)["alerts"]] == [
        ("Europe/Oslo", 7)
    ]
    assert inbox.path not in str(export(visitor))


@pytest.mark.parametrize(
    "parting",
    [
        lambda visitor: visitor.post("/accounts/alerts/", off=""),
        lambda visitor: visitor.post("/accounts/delete/"),
        lambda visitor: sign_out(sign_up(visitor)),
        lambda visitor: visitor.site.visitor().post(device_link(visitor)),
    ],
    ids=["off", "deletion", "signing out", "moving"],
)
def test_a_browser_that_is_no_longer_the_players_hears_no_more(site, push, parting):
    visitor = site.visitor()
    push.subscribe(visitor)
    parting(visitor)
    assert not Subscription.objects.exists()
