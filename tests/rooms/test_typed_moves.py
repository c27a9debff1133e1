"""M1 and M3 for text that reaches the room as a move: clues, and Insider's questions."""

import pytest

from accounts.models import Player
from accounts.services import player_delete
from rooms.models import Move, Report
from rooms.moderation.bans import player_ban
from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound


def hunt(site, **options):
    """A round in its hunt, a host who only watches, and a player who may ask first."""
    host, *players = site.room(5, "insider", options=options)
    host.do("sit", seat="")
    game = InsiderRound([host])
    game.sockets = players
    game.everyone("ready")
    return game, host, next(each for each in players if "ask" in each.sync().view["actions"])


def texts(socket):
    return [entry["text"] for entry in socket.sync().view["log"]]


def ask(socket, text):
    """Returns the fields that name the question."""
    socket.move("ask", text=text)
    return {"member": socket.number, "at": socket.view["log"][-1]["at"]}


def test_a_muted_player_can_find_the_word_but_shows_the_room_no_other_text(site):
    game, host, pupil = hunt(site)
    host.do("mute", member=pupil.number, muted=True)
    assert pupil.try_move("ask", text="Is the teacher boring?")["code"] == "muted"
    pupil.move("propose", text="boring teacher")
    assert texts(host) == [""]
    assert game.master.view["actions"].keys() == {"name_solver"}
    pupil.move("propose", text=game.word)
    assert pupil.view["solve"]["player"] == pupil.number


def test_a_muted_players_suspicion_counts_without_its_text(site):
    game, host, pupil = hunt(site, suspicions=True)
    game.master.move("name_solver", seat=pupil.seat)
    host.do("mute", member=pupil.number, muted=True)
    suspect = pupil.sync().view["actions"]["suspect"]["seat"][0]
    pupil.move("suspect", seat=suspect, entry=None, text="The teacher is boring")
    note = pupil.view["you"]["suspicion"]
    assert (note["suspect"], note["text"]) == (suspect, "")


def test_a_muted_masters_word_is_one_ordinary_word(site):
    host, *players = site.room(5, "insider", options={"everyday_objects": True})
    host.do("sit", seat="")
    host.start()
    master = next(each for each in players if "set_word" in each.sync().view["actions"])
    host.do("mute", member=master.number, muted=True)
    assert master.try_move("set_word", text="Asha has no friends")["code"] == "unknown_word"
    master.move("set_word", text="Umbrella")


def test_a_muted_spymasters_clue_is_one_ordinary_word(site):
    host, *players = site.room(5)
    host.do("sit", seat="")
    players[-1].do("sit", seat="crimson-spymaster")
    spymaster = ClassicMatch([host, *players]).spymaster
    host.do("mute", member=spymaster.number, muted=True)
    assert spymaster.try_move("clue", word="miss-is-boring", number=1)["code"] == "unknown_word"
    assert spymaster.try_move("clue", word="shit", number=1)["code"] == "filtered"
    spymaster.move("clue", word="nevertheless", number=1)


def test_a_question_is_reported_with_those_around_it_and_deleted_like_a_message(site, clock):
    game, host, pupil = hunt(site)
    ask(pupil, "Is it alive?")
    clock.advance(seconds=1)
    rude = ask(pupil, "Is the teacher boring?")
    game.master.do("report", **rude)
    [report] = host.sync().you["order"]["reports"]
    assert report["messages"] == [{"at": rude["at"], "text": "Is the teacher boring?"}]

    host.do("delete_message", **rude)

    assert texts(game.master) == ["Is it alive?", ""]
    assert host.you["order"]["reports"] == []
    assert [line.text for line in Report.objects.get().lines.all()] == ["Is it alive?"]
    assert "boring" not in str(list(Move.objects.values_list("action")))
    assert host.ask("delete_message", **rude)["code"] == "no_such_message"


def test_with_questions_in_order_a_deleted_one_passes_the_turn_on(site):
    game, host, pupil = hunt(site, in_order=True)
    host.do("delete_message", **ask(pupil, "Is the teacher boring?"))
    assert host.view["on_turn"] not in (None, pupil.seat, game.master.seat)


@pytest.mark.parametrize("end", [None, player_ban, player_delete])
def test_removal_a_ban_or_deletion_takes_questions_out_of_recaps_too(site, clock, end):
    _, host, pupil = hunt(site)
    pupil.move("ask", text="Is the teacher boring?")
    clock.advance(minutes=5)
    host.until(lambda: host.match["outcome"])
    recap = host.match["outcome"]["recap"]
    host.start()
    assert "boring" in host.visitor.get(recap).text
    if end:
        end(Player.objects.get(memberships__number=pupil.number))
    else:
        host.do("remove", member=pupil.number, messages=True)
    assert "boring" not in host.visitor.get(recap).text
    assert "boring" not in str(list(Move.objects.values_list("action")))
