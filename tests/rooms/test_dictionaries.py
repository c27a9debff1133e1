"""A clue that comes before its language's dictionary."""

import threading

from simplemma.strategies.dictionaries import StreamDictionaryFactory

from rooms.live.dictionaries import dictionaries_want_only
from tests.support.classic import ClassicMatch


def test_the_room_goes_on_while_a_clue_waits_for_its_dictionary(live_site, monkeypatch):
    released, load = threading.Event(), StreamDictionaryFactory.get_dictionary

    def load_when_released(factory, language):
        if language == "lv":
            released.wait(60)
        return load(factory, language)

    monkeypatch.setattr(StreamDictionaryFactory, "get_dictionary", load_when_released)
    dictionaries_want_only([])
    try:
        match = ClassicMatch(live_site.room(4, pack="lv"))
        giver, guesser = match.spymaster, match.guesser
        giver.send("move", **giver.move_fields("clue", word="nedzirdētvārds", number=1))
        for text in ("Are you there?", "Hello?"):
            guesser.do("chat", text=text)
    finally:
        released.set()
    assert giver.answer()["type"] == "ack"
