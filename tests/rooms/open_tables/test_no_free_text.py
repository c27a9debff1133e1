"""O3: by no command, move, form or name does one stranger's text reach another."""

import json

import msgspec
import pytest
from django.urls import reverse
from msgspec import inspect

from accounts.models import Player
from games.rules.registry import GAMES
from games.words.packs import LANGUAGES, built_in_pack
from rooms import urls
from rooms.commands import COMMANDS
from rooms.models import Member, Room, RoomKind
from rooms.open_tables.pools import OPEN_GAMES
from rooms.open_tables.speech import PHRASES, REACTIONS
from tests.support.strangers import Stranger, lose_the_match, playing

RUDE = "zqxrudezqx"
# Whoever allows another command at open tables must first be sure that it carries no text.
ALLOWED = {
    *("accept_bot", "block", "chat", "first_clue", "leave", "move", "pause"),
    *("play_together", "ready", "report", "resume", "vote_out", "wish"),
}


def value_for(kind, number):
    match kind:
        case inspect.UnionType(types=types):
            return value_for(min(types, key=lambda each: each != inspect.StrType()), number)
        case inspect.LiteralType(values=values):
            return values[0]
        case inspect.StrType():
            return RUDE
        case inspect.BoolType():
            return True
        case inspect.IntType() | inspect.FloatType():
            return number
        case inspect.DictType():
            return {RUDE: RUDE}
    return []


def fields_for(struct, number):
    fields = inspect.type_info(struct).fields
    return {each.name: value_for(each.type, number) for each in fields if each.name != "id"}


def assert_has_read_nothing(reader):
    assert RUDE not in json.dumps(reader.view) + reader.http.get(f"/r/{reader.code}/").text


def test_only_these_commands_reach_an_open_table():
    allowed = (each for each in COMMANDS if RoomKind.OPEN in each.allowed_in)
    assert {each.__struct_config__.tag for each in allowed} == ALLOWED


@pytest.mark.slow(sample=1)
@pytest.mark.parametrize("is_playing", [True, False])
def test_no_command_carries_text(clock, is_playing):
    rude, reader = playing(clock, 2, "duet")
    if not is_playing:
        lose_the_match([rude, reader])
    for command in sorted(COMMANDS, key=lambda each: each.is_departure):
        for number in rude.number, reader.number:
            try:
                rude.ask(command.__struct_config__.tag, **fields_for(command, number))
            except msgspec.ValidationError:
                break
    assert_has_read_nothing(reader)
    assert not rude.now.is_present


@pytest.mark.parametrize("game", OPEN_GAMES)
def test_a_clues_word_is_the_only_text_that_a_move_can_hold(game):
    actions = inspect.type_info(GAMES[game].spec.actions).types
    texts = {
        (each.tag, name)
        for each in actions
        for name, value in fields_for(each.cls, 1).items()
        if RUDE in str(value)
    }
    assert texts <= {("clue", "word")}


@pytest.mark.slow
def test_no_page_or_form_of_a_room_lets_anyone_in_or_carries_text(clock):
    rude, reader = playing(clock, 2, "duet")
    outsider, members = Stranger(), Member.objects.count()
    posted = dict.fromkeys(["nickname", "name", "text", "cards", "watch"], RUDE)
    routes = [each for each in urls.urlpatterns if "code" in each.pattern.converters]
    assert len(routes) > 10
    paths = [
        reverse(each.name, kwargs=dict.fromkeys(each.pattern.converters, 1) | {"code": rude.code})
        for each in routes
    ]
    for path in [*paths, f"/daily/room/{rude.code}/"]:
        for visitor in rude, outsider:
            if path == f"/r/{rude.code}/":
                visitor.post(path, **posted)
                continue
            for response in visitor.http.get(path), visitor.post(path, **posted):
                assert response.status_code in (302, 404, 405), path
    assert "No room has that code" in outsider.post("/tv/", code=rude.code).text

    assert "Nobody can join this table" in outsider.http.get(f"/r/{rude.code}/").text
    assert Member.objects.count() == members
    assert Room.objects.get().custom_pack is None
    assert_has_read_nothing(reader)


@pytest.mark.slow
def test_a_players_own_name_is_neither_shown_nor_replaced(clock):
    rude = Stranger().create_room()
    player = Player.objects.filter(pk=rude.member.player_id)
    player.update(nickname=RUDE)
    reader = Stranger().ask_for("duet")
    rude.ask_for("duet", nickname=RUDE)
    playing(clock, 0)
    lose_the_match([rude, reader])
    assert RUDE not in reader.http.get(reader.room.match.get_absolute_url()).text
    assert_has_read_nothing(reader)

    for each in rude, reader:
        each.do("play_together")
    assert_has_read_nothing(reader.follow())
    assert player.get().nickname == RUDE


def test_chat_is_set_phrases_and_reactions(clock):
    speaker, reader = playing(clock, 2, "duet")
    assert "ready-made phrases" in speaker.ask("chat", text="Good clue, you fool").reason
    for text in (*PHRASES, *REACTIONS):
        clock.advance(seconds=1)
        speaker.do("chat", text=str(text))
    assert [each["text"] for each in reader.view["chat"]] == reader.table["phrases"]


@pytest.mark.parametrize(
    ("language", "word", "code"),
    [
        ("en", "youaresostupid", "unknown_word"),
        ("en", "you-are-stupid", "unknown_word"),
        ("en", "call07700900123", "unknown_word"),
        ("en", "fuck", "filtered"),
        ("en", "STUPID", "filtered"),
        ("en", "idiots", "filtered"),
        ("en", "stu-pid", "filtered"),
        pytest.param("de", "Idioten", "filtered", marks=pytest.mark.slow),
        pytest.param("zh", "我想和你见面", "unknown_word", marks=pytest.mark.slow),
        pytest.param("ja", "あなたに会いたい", "unknown_word", marks=pytest.mark.slow),
    ],
)
def test_a_clue_is_one_polite_word_of_the_dictionary(language, word, code):
    giver = Stranger().ask_for("duet", pace="slow", language=language)
    clue = {"type": "clue", "word": word, "number": 1}
    assert giver.ask("move", step="1.0", action=clue).code == code
    giver.give_clue()


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_slow_duet_can_begin_in_every_language(language):
    giver = Stranger().ask_for("duet", pace="slow", language=language)
    board = giver.game()[1].words
    words = (card.word for card in built_in_pack(language).cards if card.word not in board)
    clues = ({"type": "clue", "word": word, "number": 1} for word in words)
    assert any(giver.ask("move", step="1.0", action=clue) is None for clue in clues)
    assert Stranger().ask_for("duet", pace="slow", language=language).is_on_turn
