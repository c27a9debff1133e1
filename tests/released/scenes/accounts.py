"""Accounts, and the mail and alerts that are sent to people."""

import re

from tests.released.playing import offered
from tests.released.push import remembered
from tests.released.scenes.stage import ACCOUNT_HOLDER
from tests.support.accounts import (
    PASSWORD,
    address_of,
    device_link,
    export,
    reauthenticate,
    sign_in,
    sign_up,
)
from tests.support.waiting import wait_until

A_DAY = 24 * 60 * 60
IPHONE = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Safari/604.1"


def account(stage):
    """Asha signs up, then signs in on a tablet that was a guest in the same room."""
    asha, tablet = stage.people[ACCOUNT_HOLDER], stage.site.visitor("Tablet")
    with stage.room("lobby, after a merge", "duet", players=2) as sockets:
        tablet.join(sockets[0].code, watch="")
    sign_up(asha)
    asha.post(re.findall(r"/accounts/confirm-email/\S+", stage.server.daphnes[0].log)[-1])
    asha.post("/accounts/reminders/", wants_reminders="on")
    sign_in(tablet, asha)
    reauthenticate(asha)
    # She never confirms this one.
    asha.post("/accounts/email/", email="asha@example.net", action_add="")
    assert len(export(asha)["account"]["addresses"]) == 2


def unfinished_accounts(stage):
    """An account whose address is not confirmed, and a device link that is not used."""
    fleur = stage.newcomer("Fleur")
    fleur.get("/language/fr/")
    fleur.create_room()
    fleur.post("/accounts/signup/", email=address_of(fleur), password1=PASSWORD)
    device_link(stage.people["Cleo"])


def installed_app(stage):
    manifest = stage.people["Zoë"].http.get("/site.webmanifest", headers={"User-Agent": IPHONE})
    stage.newcomer("Zoë's app").post(manifest.json()["start_url"])


def slow_game(stage):
    """Asha's turn has waited long enough for an e-mail."""
    timers = {"clue_seconds": A_DAY, "guess_seconds": A_DAY}
    with stage.match("duet, slow", "duet", players=2, **timers):
        pass
    stage.clock.advance(minutes=11)
    stage.run("from rooms.tasks import remind; remind()")


def alerts(stage):
    """A Spymaster is away, is alerted, and is nudged while their push service is failing."""
    stage.push.subscribe(
        stage.people["Ewa"], "Asia/Kolkata", quiet_from=23, quiet_until=7, daily_hour=9
    )
    title, timers = "classic, slow", {"clue_seconds": A_DAY, "guess_seconds": A_DAY}
    with stage.match(title, "classic", **timers) as sockets:
        spymaster = offered(sockets, "clue")
        inbox = stage.push.subscribe(spymaster.visitor)
        stage.run("from rooms.tasks import tell_news; tell_news()")
        inbox.answer = 503, {}
        spymaster.close()
        waiting = next(each for each in sockets if each is not spymaster)
        wait_until(lambda: waiting.ask("nudge")["type"] == "ack")
        wait_until(lambda: inbox.tries)
    stage.pending["alert"] = {"room": title, "browser": remembered(inbox)}


def queued_mail(stage):
    """Only production queues its mail, so a reset is asked for with that backend."""
    address = address_of(stage.people[ACCOUNT_HOLDER])
    stage.run(f"""
from django.test import Client, override_settings
with override_settings(EMAIL_BACKEND="accounts.mail.CeleryBackend"):
    browser = Client(headers={{"host": "localhost"}})
    browser.post("/accounts/password/reset/", {{"email": "{address}"}})
""")
    stage.pending["mail"] = {"to": address, "containing": "/accounts/password/reset/key/"}
