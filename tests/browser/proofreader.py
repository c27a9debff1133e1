"""Reads pages in the pseudo-language, and finds whatever is still English."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from games.words.languages import KNOWN_LANGUAGES
from rooms.models import Room
from tests.browser.devices import part
from tests.support.pseudo_language import LANGUAGE
from tests.support.site import NAMES

SCRIPT = Path(__file__).with_suffix(".js")
ADDRESS = re.compile(r"https?://\S+|\S+@\S+")
# Where a view holds cards, clues and people's names.
CONTENT_KEYS = {"word", "clue", "name"}
# Each language goes by its own name, and allauth's Russian for "Email" is in Latin letters.
NEVER_TRANSLATED = {"Cluehouse", "E-mail", *(each.name for each in KNOWN_LANGUAGES.values())}


class Proofreader:
    """Opens pages as `Devices` does, and keeps every text that they hold from then on."""

    def __init__(self, devices):
        self.devices = devices
        self.pages = []
        self.texts = {}
        self.allowed = {*NEVER_TRANSLATED, *NAMES}

    def allow(self, *texts):
        """What a player typed, or a card that no socket of these pages carried."""
        self.allowed.update(texts)

    def open(self, path="/", visitor=None):
        return self.devices.open(path, visitor=visitor, locale=LANGUAGE, before=self._watch)

    def beside(self, socket, page=""):
        """The room's page, or one below it, for the player behind a test's socket."""
        self.allow_code(socket.code)
        opened = self.open(f"/r/{socket.code}/{page}", socket.visitor)
        expect(part(opened, "loading")).to_be_hidden()
        return opened

    def allow_code(self, code):
        self.allow(code, Room(code=code).spaced_code)

    def visit(self, page, *paths):
        for path in paths:
            page.evaluate("allTextNoted()")
            assert page.goto(path).ok, path
            self.devices.check_layout(page, path)

    def look(self, name, *pages):
        """Check the layout of a state that the test has waited for."""
        for page in pages:
            self.devices.check_layout(page, name)

    def unmarked(self):
        """Each text with English in it, and the page that it was first seen on."""
        for page in self.pages:
            page.evaluate("allTextNoted()")
        longest_first = sorted(filter(None, self.allowed), key=len, reverse=True)
        choices = "|".join(map(re.escape, longest_first))
        allowed = re.compile(rf"(?<![a-z])(?:{choices})(?![a-z])", re.IGNORECASE)
        return {
            text: url
            for text, url in self.texts.items()
            if re.search("[A-Za-z]", allowed.sub("", ADDRESS.sub("", text)))
        }

    def _watch(self, page):
        def note(text):
            self.texts.setdefault(text, page.url)

        self.pages.append(page)
        page.expose_function("noteText", note)
        page.add_init_script(path=SCRIPT)
        page.on("dialog", lambda dialog: note(dialog.message))
        page.on("websocket", lambda socket: socket.on("framereceived", self._allow_content))

    def _allow_content(self, frame):
        self.allow(*_content_of(json.loads(frame)))


def _content_of(value, key=""):
    if isinstance(value, str) and key in CONTENT_KEYS:
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _content_of(each)
    elif isinstance(value, dict) and key != "params":  # A phrase's parameters may be unmarked.
        for name, each in value.items():
            yield from _content_of(each, name)
