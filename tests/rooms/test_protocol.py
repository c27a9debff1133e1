import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus

from rooms.commands import command_run
from rooms.commands.people import Chat
from rooms.live.protocol import MAX_FRAME_BYTES
from rooms.models import Match, Member, Room
from tests.support.classic import CLUE, ClassicMatch


def stored():
    return list(Room.objects.values("revision")), list(Match.objects.values("state"))


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_open_a_socket(site, origin):
    (host,) = site.room(1)
    with pytest.raises(InvalidStatus, match="403"):
        host.visitor.open_socket(host.code, origin=origin)


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("not json", "malformed"),
        (b'{"type": "ping"}', "malformed"),
        ("[]", "malformed"),
        ('{"type": "dance", "id": "a"}', "malformed"),
        ('{"type": "chat", "text": "no id"}', "malformed"),
        ('{"type": "chat", "id": "a", "text": 7}', "malformed"),
        ('{"type": "chat", "id": "a", "text": "\\ud800"}', "malformed"),
        ('{"type": "move", "id": "a", "step": "1.1", "action": {"type": "fly"}}', "malformed"),
        (json.dumps({"type": "chat", "id": "a", "text": "x" * MAX_FRAME_BYTES}), "too_large"),
        ('{"type": "move", "id": "a", "action": {"a": ' + "[" * 2000, "too_large"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_frame_gets_a_reason_and_changes_nothing(site, frame, code):
    host, *_ = site.room()
    host.start()
    before = stored()
    host.connection.send(frame)
    answer = host.answer()
    assert (answer["code"], bool(answer["reason"])) == (code, True)
    assert stored() == before


def test_a_refusal_names_its_command_even_when_the_text_is_broken(site):
    (host,) = site.room(1)
    command = host.send("chat", text="Half an emoji: \ud83d")
    assert host.answer()["id"] == command["id"]


def test_half_an_emoji_is_named_as_the_fault(site):
    (host,) = site.room(1)
    assert "half of an emoji" in host.ask("chat", text="\ud83d")["reason"]


@pytest.mark.parametrize(
    "frame", [{"type": "chat", "id": "a" * 50_000}, {"type": "a" * 4000}], ids=["id", "type"]
)
def test_a_refusal_repeats_little_of_its_frame(site, frame):
    (host,) = site.room(1)
    host.connection.send(json.dumps(frame))
    assert len(json.dumps(host.answer())) < 1000


def test_a_resent_command_has_one_effect(site):
    host, guest = site.room(2)
    command = host.send("chat", text="Once")
    host.answer()
    again = host.visitor.connect(host.code)
    again.connection.send(json.dumps(command))
    assert again.answer() == {"type": "ack", "id": command["id"]}
    assert [message["text"] for message in guest.sync().chat] == ["Once"]


def test_a_move_chosen_before_the_game_moved_on_is_stale(site):
    match = ClassicMatch(site.room())
    match.give_clue()
    guesser = match.guesser
    first, second = match.cards(match.team)[:2]
    late = guesser.move_fields("pick", card=second)
    guesser.guess(first)
    assert guesser.ask("move", **late)["code"] == "stale"


def test_only_the_guessers_on_turn_can_touch_the_cards(site):
    match = ClassicMatch(site.room())
    spectator = site.visitor().enter(match.sockets[0].code)
    match.give_clue()
    guesser = match.guesser
    assert guesser.try_move("lock", card=0)["code"] == "not_picked"
    guesser.move("pick", card=0)
    before = stored()
    for socket in {spectator, *match.sockets} - {guesser}:
        for action in ("pick", "lock"):
            assert socket.try_move(action, card=0)["code"] in ("not_seated", "not_your_turn")
    assert stored() == before
    assert not guesser.view["cards"][0]["revealed"]


def test_what_is_pushed_equals_a_fresh_fetch(site):
    match = ClassicMatch(site.room())
    match.spymaster.move("clue", word=CLUE, number=2, meant=[0, 1])
    match.guesser.do("chat", text="Hm")
    match.guesser.guess(match.cards(match.team)[0])
    for socket in match.sockets:
        socket.until(lambda socket=socket: socket.view["guesses_left"] == 2)
    pushed = [(each.you, each.match, each.chat) for each in match.sockets]

    for socket in match.sockets:
        socket.close()
    fresh = [socket.visitor.connect(socket.code) for socket in match.sockets]
    assert [(each.you, each.match, each.chat) for each in fresh] == pushed


def test_a_lost_broadcast_is_made_good(site, monkeypatch):
    host, guest = site.room(2)
    with monkeypatch.context() as patch:
        patch.setattr(site.hub, "_deliver", lambda snapshot: None)
        host.do("chat", text="Lost on the way")
    guest.until(lambda: guest.chat)


def test_an_ack_follows_its_view_though_a_broadcast_was_lost(site, monkeypatch):
    host, guest = site.room(2)
    with monkeypatch.context() as patch:
        patch.setattr(site.hub, "_deliver", lambda snapshot: None)
        chat = Chat(id="a", text="Lost on the way")
        command_run(Room.objects.get().pk, Member.objects.get(number=guest.number).pk, chat, "")

    host.do("chat", text="After the gap")

    assert [line["text"] for line in host.chat] == ["Lost on the way", "After the gap"]


def test_a_pong_carries_the_version_of_the_last_view(site, clock):
    (host,) = site.room(1)
    view, pong = host.sync().frames[-2:]
    assert pong == {"type": "pong", "version": view["version"], "now": clock.now().timestamp()}


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
FIELDS = {
    "sit": ["seat"],
    "start": ["after"],
    "chat": ["text", "channel"],
    "rename": ["name"],
    "assign": ["member", "seat"],
    "add_bot": ["seat", "strength"],
    "hand_over": ["member"],
    "abandon": ["match"],
    "name_room": ["name"],
    "configure": ["game", "pack", "options", "clue_seconds", "series_target"],
}
ACTIONS = {"clue": ["word", "number", "meant"], "pick": ["card"], "lock": ["card"], "chai": []}


def tagged(shapes):
    return st.one_of(
        st.fixed_dictionaries({"type": st.just(tag)}, optional=dict.fromkeys(fields, VALUES))
        for tag, fields in shapes.items()
    )


@pytest.mark.slow
@pytest.mark.parametrize("is_playing", [False, True])
def test_no_frame_kills_the_socket_and_no_refused_one_changes_anything(site, is_playing):
    sockets = site.room()
    if is_playing:
        sockets[0].start()
    ids = map(str, range(10**6))

    @settings(
        max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(st.sampled_from(sockets), tagged(FIELDS) | tagged(ACTIONS) | VALUES)
    def check(socket, frame):
        if isinstance(frame, dict) and frame.get("type") in ACTIONS:
            frame = {"type": "move", "step": (socket.match or {}).get("step", ""), "action": frame}
        before = stored()
        socket.connection.send(
            json.dumps({**frame, "id": next(ids)} if isinstance(frame, dict) else frame)
        )
        assert socket.answer()["type"] == "ack" or stored() == before

    check()
