"""Every text for people crosses the socket in English, and as a phrase that can be translated."""

import ast
from pathlib import Path

import rooms
from games.phrases import Phrase
from tests.support.classic import ClassicMatch


def phrase_beside(fields, name):
    loaded = Phrase.load(fields[f"{name}_phrase"])
    assert loaded == fields[name]
    return loaded


def test_the_lobby_gives_its_labels_and_reasons_as_phrases(site):
    (host,) = site.room(1, "insider")
    room = host.sync().room
    for fields, name in [(room, "not_ready"), (room, "no_bots"), (room["seating"][0], "label")]:
        assert phrase_beside(fields, name).id != "%(text)s"


def test_an_empty_text_has_no_phrase(site):
    host = ClassicMatch(site.room()).sockets[0].sync()
    assert host.room["not_ready_phrase"] is host.room["no_bots_phrase"] is None
    assert host.match["bots_excuse_phrase"] is None


def test_an_outcome_names_its_winner_by_a_phrase(site):
    sockets = site.room()
    ClassicMatch(sockets).win("indigo")
    summary = phrase_beside(sockets[0].sync().match["outcome"], "summary")
    assert summary.params["winner"].id == "Indigo"


def test_a_refusal_keeps_a_players_text_out_of_its_message(site):
    host, guest = site.room(2)
    host.do("rename", name="100%(x)s")
    reason = phrase_beside(guest.ask("rename", name="100%(x)s"), "reason")
    assert reason.params == {"name": "100%(x)s"}


def test_no_refusal_is_written_as_plain_text():
    refusals = [
        (f"{path.name}:{node.lineno}", node.args[1])
        for path in Path(rooms.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal"
    ]
    assert refusals
    assert [at for at, reason in refusals if isinstance(reason, ast.Constant | ast.JoinedStr)] == []
