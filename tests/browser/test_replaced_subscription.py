"""A browser's address at its push service changes. Only the subscribing is faked."""

import json

import pytest
from playwright.sync_api import expect

from accounts.models import Subscription
from tests.browser.alerts import SUBSCRIBES_TO, Phone
from tests.browser.devices import part, press
from tests.support.waiting import wait_until

CHANGE = """async () => {
  let work;
  const waitUntil = (promise) => { work = promise; };
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
  await work;
}"""
# A browser gives its old address again until it is told to unsubscribe.
UNTIL_UNSUBSCRIBED = """
PushManager.prototype.getSubscription = async () => ({ async unsubscribe() { %s } });
"""


@pytest.fixture
def phone(devices, push):
    phone = Phone(devices, push, "/accounts/alerts/", "Europe/Oslo")
    press(phone.page, "Turn on alerts")
    phone.page.get_by_label("Remind me of the Daily Board at").select_option("9")
    press(phone.page, "Save")
    expect(phone.page.get_by_text("Saved.")).to_be_visible()
    return phone


def subscribes_to(inbox):
    return SUBSCRIBES_TO % json.dumps({"endpoint": inbox.endpoint, "keys": inbox.keys})


def held():
    return Subscription.objects.values_list("endpoint", "is_expired", "daily_hour").get()


def test_the_service_worker_sends_the_new_address_with_no_page_open(phone, push):
    new = push.inbox(phone.inbox.site_key)
    (worker,) = phone.context.service_workers
    phone.close()
    worker.evaluate(f"() => {{ {subscribes_to(new)} }}")

    worker.evaluate(CHANGE)

    assert held() == (new.endpoint, False, 9)


def test_a_page_replaces_an_expired_subscription_without_asking(phone, push):
    new = push.inbox(phone.inbox.site_key)
    Subscription.objects.update(is_expired=True)
    phone.context.add_init_script(UNTIL_UNSUBSCRIBED % subscribes_to(new))

    phone.page.reload()

    wait_until(lambda: held() == (new.endpoint, False, 9))
    expect(part(phone.page, "alerts-offer")).to_be_hidden()
