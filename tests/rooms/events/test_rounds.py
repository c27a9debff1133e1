"""N1 to N4: rounds, their clock, points, and what the host can do."""

import json

import pytest

from rooms import db
from rooms.events import rounds, tables
from rooms.events.halls import event_repeat
from rooms.models import CustomPack, Match, Member, Room
from rooms.selectors.rooms import match_history
from rooms.snapshot.recaps import recap_of
from tests.support.classic import CLUE


def points(event):
    return {each["member"]: each["points"] for each in event.row.standings}


def test_people_are_shown_their_places_and_then_every_table_is_dealt_at_once(make_event):
    event = make_event(people=9)
    event.gather()
    shown = {each.number: each.place for table in event.tables for each in table.members}
    assert len(shown) == 9
    assert [table.match for table in event.tables] == [None, None]

    event.wait(10)

    one, other = event.tables
    assert {each.number: each.seat for each in one.members + other.members} == shown
    assert one.match.started_at == other.match.started_at
    assert set(one.game.words).isdisjoint(other.game.words)


def test_start_sent_twice_starts_one_round(make_event):
    event = make_event(people=4)
    assert [event.host.ask("start_round", after=0) for _ in range(2)] == [None, "stale"]
    assert event.phones[0].ask("end_round", round=1) == "host_only"


def test_at_the_limit_the_result_is_stored_and_history_recap_and_standings_agree(make_event):
    event = make_event(people=4, rounds=2).start()
    [table] = event.tables
    second = "indigo" if table.game.turn.team == "crimson" else "crimson"
    winners = [each.number for each in table.members if each.seat.startswith(second)]

    event.wait(599)
    assert table.match.ended_at is None
    event.wait(1)
    assert (table.match.winner, event.row.stage) == (second, "results")
    event.wait(12)

    assert (event.tables, event.row.stage) == ([], "standings")
    [match] = match_history(event.row.hall)
    assert sorted(each.member.number for each in match.players if each.result == "won") == winners
    assert {each.member.room_id for each in match.players} == {event.hall_id}
    recap = recap_of(match)["match"]
    assert (recap["outcome"]["team"], recap["view"]["phase"]) == (second, "over")
    assert points(event) == {each: 3 * (each in winners) for each in range(2, 6)}
    assert Room.objects.get().due_at is None


@pytest.mark.slow
def test_points_add_up_spymasters_go_round_and_a_podium_ends_it(make_event):
    event = make_event(people=4, rounds=2)
    expected, spymasters = dict.fromkeys(range(2, 6), 0), []
    for _ in range(2):
        [table] = event.start().tables
        spymasters += [each.number for each in table.members if "spymaster" in each.seat]
        for phone in table.lose():
            expected[phone.number] += 3
        event.wait()
        event.wait(12)
    assert (points(event), event.row.stage) == (expected, "podium")
    assert sorted(spymasters) == [2, 3, 4, 5]


@pytest.mark.slow
def test_someone_can_ask_not_to_be_spymaster(make_event):
    event = make_event(people=4)
    for phone in event.phones[:2]:
        phone.do("wish", turn="pass")
    event.start()
    assert ["spymaster" in each.seat for each in event.phones] == [False, False, True, True]


@pytest.mark.parametrize(("game", "people", "bots"), [("classic", 1, 3), ("express", 1, 1)])
@pytest.mark.slow
def test_bots_make_up_the_numbers(make_event, game, people, bots):
    event = make_event(game, people).start()
    assert sum(bool(each.bot) for each in event.tables[0].members) == bots
    event.finish()
    assert list(points(event)) == [2]
    assert len(match_history(event.row.hall).get().players) == people + bots


@pytest.mark.parametrize(("game", "pack"), [("insider", "en"), ("classic", "de")])
def test_three_people_are_told_when_bots_cannot_help(make_event, game, pack):
    event = make_event(game, people=3, pack=pack)
    assert event.host.ask("start_round", after=0) == "not_ready"
    assert "needs at least 4 people" in event.host.view()["room"]["event"]["not_ready"]


def test_two_who_share_a_seat_at_duet_both_play_it(make_event):
    [table] = make_event("duet", people=3).start().tables
    alone, pair = sorted((table.at("crimson"), table.at("indigo")), key=len)
    alone[0].move("clue", word=CLUE, number=1)
    pair[0].move("pick", card=0)
    pair[1].move("lock", card=0)
    assert len(table.game.guesses) == 1


@pytest.mark.slow
def test_insider_plays_on_past_the_limit_while_its_own_clock_runs(make_event):
    event = make_event("insider", people=8, minutes=1).start()
    hunting, never_ready = event.tables
    for phone in hunting.phones:
        phone.move("ready")

    event.wait(60)

    assert (hunting.match.ended_at, never_ready.match, event.row.stage) == (None, None, "playing")
    event.wait(240)
    assert (hunting.match.summary[:14], event.row.stage) == ("Everyone loses", "results")


@pytest.mark.parametrize("game", ["classic", "insider"])
@pytest.mark.slow
def test_a_pause_stops_the_rounds_clock_and_the_tables(make_event, game):
    event = make_event(game, people=4, clue_seconds=60).start()
    [table] = event.tables
    for phone in table.phones if game == "insider" else ():
        phone.move("ready")
    event.wait(20)
    deadline, ends_at = table.game.deadline, event.row.ends_at

    event.host.do("pause_round", paused=True)
    event.wait(3000)
    view = table.phones[0].view()
    assert (view["match"]["deadline"], view["room"]["event"]["paused"]) == (None, True)
    assert table.phones[0].try_move("end_turn" if game == "classic" else "ready") == "paused"
    event.host.do("pause_round", paused=False)

    assert table.game.deadline == deadline + 3000
    assert (event.row.ends_at - ends_at).total_seconds() == 3000


@pytest.mark.slow
def test_more_time_and_a_message_reach_the_tables(make_event):
    event = make_event(people=4).start()
    before = event.phones[0].view()["room"]["event"]["ends_at"]
    revision = Room.objects.get(hall=event.hall_id).revision
    event.host.do("add_minute")
    event.host.do("announce", text="Two minutes!")
    told = event.phones[0].view()["room"]["event"]
    assert (told["ends_at"], told["announcement"]) == (before + 60, "Two minutes!")
    assert Room.objects.get(hall=event.hall_id).revision > revision


def test_a_round_that_is_cancelled_before_the_deal_is_given_back(make_event):
    event = make_event(people=4)
    event.gather()
    event.host.do("end_round", round=1)
    assert (event.row.round, event.row.stage, event.row.tables.count()) == (0, "lobby", 0)


@pytest.mark.slow
def test_a_table_that_finishes_early_can_play_again_for_no_points(make_event):
    event = make_event(people=8).start()
    early, _ = event.tables
    phone = early.phones[0]
    assert phone.ask("play_for_fun", to=phone.at_table) == "stale"
    winners = {each.number for each in early.lose()}
    everyone = {each.number for each in early.members}

    phone.do("play_for_fun", to=phone.at_table)
    assert phone.view()["room"]["event"]["counts"] is False
    early.lose()
    event.finish()

    assert {each: points(event)[each] for each in everyone} == {
        each: 3 * (each in winners) for each in everyone
    }
    assert Match.objects.count() == 2


@pytest.mark.parametrize("game", ["classic", "express", "duet", "insider"])
@pytest.mark.slow(sample=1)
def test_the_host_sees_how_tables_stand_and_no_secret_even_on_a_visit(make_event, game):
    event = make_event(game, people=4).start()
    table = event.tables[0]
    in_hall = event.host.hall_view()
    assert in_hall["room"]["event"]["tables"][0]["sides"]
    assert in_hall["match"] is None

    event.host.do("assign", member=1, seat=table.key)
    event.wait()

    assert event.host.view()["match"]["view"] == json.loads(json.dumps(table.game.view("")))
    assert event.host.ask("sit", to=event.host.at_table, seat="crimson") == "not_allowed"


def test_insiders_word_never_reaches_the_hall_or_a_host_who_watches(make_event):
    words = CustomPack.objects.create(words=[f"secret{n}x" for n in range(30)])
    event = make_event("insider", people=4, pack="custom", custom_pack=words).start()
    event.host.do("assign", member=1, seat=event.tables[0].key)
    event.wait()
    word = event.tables[0].game.state.cast.word
    assert word not in json.dumps([event.host.view(), event.host.hall_view()])
    assert sum(word in json.dumps(each.view()) for each in event.phones) == 2


@pytest.mark.slow
def test_the_host_is_told_which_table_is_stuck(make_event):
    event = make_event(people=8).start()
    event.wait(100)
    event.tables[1].on_turn("spymaster").move("clue", word=CLUE, number=1)
    event.wait(30)
    shown = event.host.view()["room"]["event"]["tables"]
    assert [bool(each["stuck"]) for each in shown] == [True, False]


@pytest.mark.slow
def test_someone_who_is_moved_scores_once_at_the_table_where_they_played(make_event):
    event = make_event(people=10).start()
    old, new = event.tables
    phone = old.phones[0]
    event.host.do("assign", member=phone.number, seat=new.key)
    assert (phone.at_table.room_id, "guesser" in phone.seat) == (new.room_id, True)
    event.finish()
    assert points(event)[phone.number] in (0, 3)
    assert len(points(event)) == 10


@pytest.mark.slow
@pytest.mark.parametrize("order", [1, -1])
def test_a_result_stands_when_its_player_goes_on_to_another_table(make_event, order):
    event = make_event(people=8).start()
    first, last = event.tables[::order]
    phone = first.lose()[0]
    event.wait()
    event.host.do("assign", member=phone.number, seat=last.key)
    last.on_turn("spymaster").move("clue", word=CLUE, number=1)
    if not phone.seat.startswith(last.game.turn.team):
        last.on_turn("guesser").guess(last.cards("bystander")[0])
        last.on_turn("spymaster").move("clue", word=CLUE, number=1)
    phone.guess(last.cards("black")[0])
    event.finish()
    assert points(event)[phone.number] == 3


def test_a_move_that_ends_a_match_takes_no_lock_but_its_tables(make_event, monkeypatch):
    [table] = make_event(people=4).start().tables
    locks, lock = set(), db.room_lock
    monkeypatch.setattr(db, "room_lock", lambda room, *rest: locks.add(room) or lock(room, *rest))
    table.lose()
    assert locks == {table.room_id}


@pytest.mark.slow
def test_a_crash_while_seating_or_dealing_leaves_nothing_half_done(make_event, monkeypatch):
    event = make_event(people=8)

    def crashing_the_second_time(function):
        calls = iter([function])
        return lambda *arguments: next(calls)(*arguments)

    with monkeypatch.context() as crash:
        crash.setattr(tables, "people_seat", crashing_the_second_time(tables.people_seat))
        with pytest.raises(StopIteration):
            event.gather()
    assert (Room.objects.count(), event.row.round) == (1, 0)

    event.gather()
    with monkeypatch.context() as crash:
        crash.setattr(rounds, "table_deal", crashing_the_second_time(rounds.table_deal))
        crash.setattr("rooms.services.schedule.logger.exception", lambda *_: None)
        event.wait(10)
    assert not Match.objects.exists()
    event.wait(5)
    seated = Member.objects.filter(room__hall=event.hall_id).exclude(seat="")
    assert sorted(seated.values_list("number", flat=True)) == list(range(2, 10))


@pytest.mark.slow
def test_in_a_crowd_a_newcomer_changes_nothing_that_the_others_are_sent(make_event):
    event = make_event(people=41)
    before = event.phones[0].view()
    event.join()
    assert event.phones[0].view() == before
    assert [each["name"] for each in before["room"]["members"]] == ["Teacher", "Pupil 1"]
    assert before["room"].keys() == event.host.view()["room"].keys()
    assert len(event.host.view()["room"]["members"]) == 43


def test_an_event_that_is_ended_early_is_run_again_with_all_its_rounds(make_event):
    event = make_event(people=4, rounds=3).start()
    assert event.host.ask("end_event") == "stale"
    event.finish()
    event.host.do("end_event")
    assert event.host.view()["room"]["event"]["stage"] == "podium"
    assert event_repeat(event.row, event.host.player, "Asha", to_play=False).event.rounds == 3


def test_cancelling_one_more_round_brings_the_podium_back(make_event):
    event = make_event(people=4, rounds=1).start()
    event.finish()
    event.gather()
    assert event.host.view()["room"]["event"]["rounds"] == 2
    event.finish()
    shown = event.host.view()["room"]["event"]
    assert (shown["stage"], shown["rounds"]) == ("podium", 1)
