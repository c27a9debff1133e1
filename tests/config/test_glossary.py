"""The English keeps to docs/glossary.md. test_translations.py ties the catalogues to the code."""

import re

import pytest

from tests.config.test_translations import catalogue

# What to say, and what not to say for it.
SYNONYMS = {
    "pick, guess, press or choose": r"tap(s|ped|ping)?|click\w*|select (a|an|the|one|your)",
    "match": (
        r"(this|the) game (is|was) (over|paused)|game over|(in|once) a (real |slow )?game"
        r"|(ends?|loses?|wins?|paused) the game(?! or)|game of"
    ),
    "game": r"(?<!one-screen )modes?",
    "board": r"grids?|on the table|(hide|show) the table",
    "standings": r"leaderboards?|league tables?|(share|top of) the table",
    "draw": r"level (score|against|game)",
    "try": r"(one|first|each|your) go|(one|an|this|the) attempt",
    "Chai Token": r"chai hint|(a|one) nudge",
    "vote": r"ballots?",
    "helper": r"moderators?",
    "watcher": r"spectators?|viewers?",
    "big screen": r"tvs?|television",
}
NOT_WORDS = re.compile(r"%\(\w+\)\w|<[^>]*>")


def messages_saying(pattern):
    saying = re.compile(rf"\b({pattern})\b", re.IGNORECASE)
    return [
        entry
        for domain in ("django", "djangojs")
        for entry in catalogue("de", domain)
        if saying.search(NOT_WORDS.sub("_", f"{entry.msgid}\n{entry.msgid_plural}"))
    ]


@pytest.mark.parametrize("word", SYNONYMS)
def test_no_message_uses_another_word_for(word):
    assert [entry.msgid for entry in messages_saying(SYNONYMS[word])] == []


def test_only_an_event_has_rounds():
    assert [
        entry.msgid
        for entry in messages_saying("rounds?")
        if not any("event" in path for path, _line in entry.occurrences)
    ] == []
