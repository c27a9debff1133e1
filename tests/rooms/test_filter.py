"""M2 in a room: no way of typing text gets round the filter."""

import json
from typing import get_args

import msgspec
import pytest

from games.rules.registry import GAMES
from rooms.commands import COMMANDS
from rooms.models import CustomPack, Move, Room, RoomKind
from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound
from tests.support.packs import use_words

RUDE, POLITE = "bullshit", "zebrawood"
# These hold one of the server's own keys. Any other string is taken to be typed by a person.
KEYS = {"avatar", "channel", "code", "game", "id", "options", "pack", "seat", "step"}
# The walk of the games' actions covers this one.
KEYS |= {"action"}
WORDS = [f"word{a}{b}" for a in "abcdef" for b in "ghijk"]


def text_fields(struct):
    return [
        field.name
        for field in msgspec.structs.fields(struct)
        if field.name not in KEYS and holds_text(field.type)
    ]


def holds_text(annotation):
    return annotation is str or any(map(holds_text, get_args(annotation)))


def tag_of(struct):
    return struct.__struct_config__.tag


def seen_by(sockets):
    return json.dumps([each.sync().frames for each in sockets])


@pytest.mark.parametrize(
    ("command", "field"), [(each, field) for each in COMMANDS for field in text_fields(each)]
)
def test_m2_every_command_that_takes_text_is_filtered(site, command, field):
    host, friend = sockets = site.room(2, "duet", filter=True)
    if RoomKind.PRIVATE not in command.allowed_in:
        host.do("split")
    required = {each.name for each in msgspec.structs.fields(command) if each.required}
    others = {"member": friend.number} if "member" in required else {}

    refusal = host.ask(tag_of(command), **others, **{field: RUDE})

    assert refusal.get("code") == "filtered", "Use clean_text, or list the field in KEYS."
    assert RUDE not in seen_by(sockets)
    host.do("configure", filter=False)
    host.do(tag_of(command), **others, **{field: RUDE})
    assert RUDE in seen_by(sockets)


def giving_a_clue(site, game):
    sockets = site.room(GAMES[game].spec.fewest_players, game, filter=True)
    sockets[0].start()
    giver = next(each for each in sockets if "clue" in each.sync().view["actions"])
    return sockets, giver, {"number": 1}


def choosing_the_word(site, game):
    dealt = InsiderRound(site.room(4, game, filter=True, options={"everyday_objects": True}))
    return dealt.sockets, dealt.master, {}


def hunting(site, game):
    dealt = InsiderRound(site.room(4, game, filter=True, options={"suspicions": True}))
    dealt.everyone("ready")
    return dealt.sockets, dealt.commoners[0], {}


def drafting_a_suspicion(site, game):
    sockets, commoner, _ = hunting(site, game)
    master = next(each for each in sockets if "name_solver" in each.sync().view["actions"])
    master.move("name_solver", seat=commoner.seat)
    suspect = commoner.sync().view["actions"]["suspect"]["seat"][0]
    return sockets, commoner, {"seat": suspect, "entry": None, "draft": True}


# How to reach each action that takes text: the room's sockets, who acts, and its other fields.
SCENES = {
    "clue": giving_a_clue,
    "set_word": choosing_the_word,
    "ask": hunting,
    "propose": hunting,
    "suspect": drafting_a_suspicion,
}
TYPED_ACTIONS = [
    (game, tag_of(action), field)
    for game, engine in GAMES.items()
    for action in get_args(engine.spec.actions)
    for field in text_fields(action)
]


def test_the_walk_finds_the_text_that_there_is():
    assert {action for _, action, _ in TYPED_ACTIONS} == set(SCENES)
    assert {tag_of(each) for each in COMMANDS if text_fields(each)} >= {"chat", "rename"}


@pytest.mark.slow(sample=1)
@pytest.mark.parametrize(("game", "action", "field"), TYPED_ACTIONS)
def test_m2_every_action_that_takes_text_is_filtered_and_costs_nothing(site, game, action, field):
    sockets, actor, others = SCENES[action](site, game)
    state, moves = Room.objects.get().match.state, Move.objects.count()

    refusal = actor.try_move(action, **others, **{field: RUDE})

    assert refusal.get("code") == "filtered"
    assert (Room.objects.get().match.state, Move.objects.count()) == (state, moves)
    assert RUDE not in seen_by(sockets)
    actor.move(action, **others, **{field: POLITE})


def test_m2_a_private_room_starts_without_the_filter(site):
    match = ClassicMatch(site.room(4))

    match.spymaster.move("clue", word=RUDE, number=1)

    assert RUDE in seen_by([match.guesser])


@pytest.mark.parametrize("admission", [False, True])
def test_a_rude_name_cannot_join_or_ask_to_and_is_told_why(site, admission):
    (host,) = site.room(1, filter=True, admission=admission)

    page = site.visitor().post(f"/r/{host.code}/", nickname=RUDE)

    assert "it looks rude" in page.text
    assert RUDE not in seen_by([host])


def test_a_list_with_a_rude_name_is_refused_and_not_kept(site):
    (host,) = site.room(1, filter=True)

    page = use_words(host, WORDS, name=RUDE)

    assert "it looks rude" in page.text
    assert not CustomPack.objects.exists()


@pytest.mark.slow
def test_m2_a_card_of_the_pack_passes_whether_or_not_it_was_dealt(site):
    """Or a refusal would tell an Insider's hunter what the word is not."""
    sockets = site.room(4, "insider", filter=True)
    use_words(sockets[0], [*WORDS, "cock", "ass"])
    dealt = InsiderRound(sockets)
    dealt.everyone("ready")
    hunter = dealt.commoners[0]

    assert hunter.try_move("propose", text=RUDE)["code"] == "filtered"
    for card in {"cock", "ass"} - {dealt.word}:
        hunter.move("propose", text=card)


def test_the_language_of_the_pack_settles_what_is_rude(site):
    (host,) = site.room(1, filter=True)

    assert host.ask("chat", text="slut")["code"] == "filtered"
    host.do("configure", pack="sv")
    host.do("chat", text="slut")


@pytest.mark.slow
def test_turning_the_filter_on_replaces_the_rude_names_that_are_there(site):
    host, rude, leaver, polite = site.room(4)
    host.do("name_room", name=RUDE)
    rude.do("rename", name=RUDE)
    polite.do("rename", name=f"Agent {rude.number}")
    leaver.do("rename", name=f"More {RUDE}")
    leaver.do("chat", text="Goodbye")
    leaver.send("leave")
    host.until(lambda: len(host.room["members"]) == 3)
    host.do("configure", admission=True)
    site.visitor().post(f"/r/{host.code}/", nickname=f"Yet more {RUDE}")
    assert f"Yet more {RUDE}" in seen_by([host])

    host.do("configure", filter=True)

    names = [each["name"] for each in host.sync().room["members"]]
    assert names[1:] == [f"Agent {rude.number} 2", f"Agent {rude.number}"]
    afresh = seen_by([host.visitor.connect(host.code)])
    assert "Goodbye" in afresh
    assert RUDE not in afresh
    rude.do("rename", name="Sorry")
