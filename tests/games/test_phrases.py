"""A phrase is English to programs, and data to whoever translates it."""

import json
from copy import deepcopy

from games.phrases import Phrase, as_phrase, listed, phrase, plural_phrase


def turns_left(count):
    return plural_phrase(
        "%(team)s has %(count)s turn.",
        "%(team)s has %(count)s turns.",
        count,
        team=phrase("Indigo"),
    )


def test_a_phrase_reads_as_its_english():
    assert [turns_left(1), turns_left(0)] == ["Indigo has 1 turn.", "Indigo has 0 turns."]


def test_a_phrase_survives_json_and_copying_with_the_phrases_inside_it():
    dumped = turns_left(2).dump()
    assert dumped["params"] == {"count": 2, "team": {"id": "Indigo"}}
    assert Phrase.load(json.loads(json.dumps(dumped))).dump() == dumped
    assert deepcopy(turns_left(2)).dump() == dumped


def test_a_players_text_is_never_read_as_a_message():
    assert Phrase.load(as_phrase("100% %(name)s").dump()) == "100% %(name)s"


def test_a_list_of_any_length_reads_as_english():
    lists = [listed("ABCD"[:length]) for length in range(1, 5)]
    assert lists == ["A", "A and B", "A, B and C", "A, B, C and D"]
