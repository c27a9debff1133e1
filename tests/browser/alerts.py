"""A phone that takes alerts. Only the subscribing is faked: a browser would ask its maker."""

import json

from playwright.sync_api import expect

from tests.browser.devices import part
from tests.support.push_service import SUBSCRIBE
from tests.support.waiting import wait_until

SUBSCRIBES_TO = """
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""
# Asking Chromium for its notifications can drop one that it is just showing.
AWAIT_SHOWING = """() => {
  const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
  self.shown = new Promise((resolve) => {
    registration.showNotification = (title, options) =>
      show(title, options).then(() => resolve(options));
  });
}"""
# No test can tap a notification, and without a real tap no window opens.
TAP = """async () => {
  const notification = { ...(await shown), close() {} };
  return new Promise((opened) => {
    clients.openWindow = async (path) => opened([notification.body, path]);
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  });
}"""


class Phone:
    def __init__(self, devices, push, path, time_zone):
        self.devices = devices
        self.inbox = push.inbox(devices.site.visitor().get(SUBSCRIBE).json()["key"])
        subscription = json.dumps({"endpoint": self.inbox.endpoint, "keys": self.inbox.keys})
        self.page = devices.open(
            path,
            timezone_id=time_zone,
            permissions=["notifications"],
            before=lambda page: page.context.add_init_script(SUBSCRIBES_TO % subscription),
        )
        self.context = self.page.context

    def close(self):
        self.page.close()

    def open(self, path):
        self.page = self.devices.watched(self.context.new_page())
        self.page.goto(path)
        expect(part(self.page, "loading")).to_be_hidden()
        return self.page

    def follow(self, message):
        """Hand the site's own service worker a message, and tap what it shows."""
        blank = self.context.new_page()
        session = self.context.new_cdp_session(blank)
        found = []
        session.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
        )
        session.send("ServiceWorker.enable")
        wait_until(lambda: blank.title() or found)
        (worker,) = self.context.service_workers
        worker.evaluate(AWAIT_SHOWING)
        delivery = {"origin": self.devices.site.url, "registrationId": found[0]["registrationId"]}
        session.send("ServiceWorker.deliverPushMessage", {**delivery, "data": json.dumps(message)})
        body, path = worker.evaluate(TAP)
        assert body == message["body"]
        blank.close()
        return self.open(path)
