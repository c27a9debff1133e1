"""O2, O5 and O6: nobody holds a table up, blocks and waits hold, and friends go on together."""

import pytest

from accounts.models import Player
from rooms.models import Member, Report, Room, Strike
from rooms.open_tables.regrouping import table_merge
from rooms.services.locking import room_locked
from tests.support.strangers import Stranger, let_pass, lose_the_match, playing

pytestmark = pytest.mark.slow


def why_out(stranger):
    return stranger.http.get(f"/r/{stranger.code}/").text


def test_someone_who_lets_two_turns_run_out_loses_the_seat_to_a_bot(clock):
    active, idler = playing(clock, 2, "duet")
    active.give_clue()
    let_pass(clock, seconds=90)
    assert idler.view["you"]["open_table"]["missed_turns"] == 1
    let_pass(clock, seconds=90)

    assert "two of your turns ran out" in why_out(idler)
    assert active.room.members.get(seat="indigo").bot
    assert active.view["you"]["open_table"]["missed_turns"] == 0


def test_a_seat_is_kept_for_a_short_absence_only(clock):
    _, leaver = playing(clock, 2, "duet")
    leaver.be_online(False)
    let_pass(clock, seconds=44)
    assert leaver.now.seat
    let_pass(clock, seconds=1)
    assert "because you were away" in why_out(leaver)


def test_after_an_outage_the_first_one_back_costs_nobody_their_seat(clock):
    people = playing(clock, 2, "duet")
    for each in people:
        each.be_online(False)
    clock.advance(seconds=80)
    assert all(each.be_online().now.seat for each in people)


def test_without_bots_an_empty_seat_stops_the_clock_for_the_next_visitor(clock):
    stayer, leaver = playing(clock, 2, "duet", language="de")
    stayer.give_clue()
    leaver.do("leave")
    assert stayer.view["match"]["deadline"] is None
    let_pass(clock, seconds=50)
    assert Stranger().ask_for("duet", language="de").is_on_turn
    assert stayer.view["match"]["deadline"] == clock.now().timestamp() + 90


def test_if_nobody_fills_that_seat_the_rest_are_dealt_afresh(clock):
    people = playing(clock, 5, language="de")
    leaver = next(each for each in people if each.is_on_turn)
    leaver.do("leave")
    let_pass(clock, seconds=65)
    assert leaver.room.match.number == 2
    assert leaver.room.members.exclude(seat="").count() == 4


def test_a_table_where_everyone_idles_closes(clock):
    playing(clock, 4)
    let_pass(clock, minutes=8)
    assert not Member.objects.filter(status="present").exists()
    assert Room.objects.get().due_at is None


def test_two_guessers_must_agree_and_only_the_silent_one_misses_the_turn(clock):
    people = playing(clock, 6)
    next(each for each in people if each.is_on_turn).give_clue()
    picker, silent = (each for each in people if each.is_on_turn)
    number, game = picker.game()
    card = game.key.index("bystander")
    clock.advance(seconds=1)
    picker.move("pick", card=card)
    lock = {"step": f"{number}.{game.step}", "action": {"type": "lock", "card": card}}
    assert picker.ask("move", **lock).code == "no_majority"

    let_pass(clock, seconds=89)
    missed = [each.view["you"]["open_table"]["missed_turns"] for each in (picker, silent)]
    assert missed == [0, 1]


def test_most_of_the_others_remove_a_wrecker_who_cannot_come_back(clock):
    wrecker, *others = playing(clock, 5)
    for voter in others[:2]:
        voter.do("vote_out", member=wrecker.number)
        voter.do("vote_out", member=wrecker.number)
    others[0].do("vote_out", member=wrecker.number, vote=False)
    others[2].do("vote_out", member=wrecker.number)
    assert wrecker.now.is_present
    others[3].do("vote_out", member=wrecker.number)

    assert "voted you out" in why_out(wrecker)
    assert wrecker.ask_for().code != others[0].code


def test_a_table_does_not_merge_into_that_of_someone_whom_it_voted_out(clock):
    wrecker, *others = playing(clock, 3, "express")
    for voter in others:
        voter.do("vote_out", member=wrecker.number)
    wrecker.ask_for("express")
    others[0].do("leave")
    with room_locked(others[1].room.pk) as locked:
        table_merge(locked)
    assert others[1].now.is_present


def test_leaving_and_coming_back_sheds_no_vote_and_no_missed_turn(clock):
    people = playing(clock, 4)
    wrecker = next(each for each in people if each.is_on_turn)
    voter = next(each for each in people if each is not wrecker)
    let_pass(clock, seconds=90)
    voter.do("vote_out", member=wrecker.number)
    wrecker.do("leave")
    wrecker.ask_for()
    assert voter.table["votes"][str(wrecker.number)] == 1
    assert wrecker.view["you"]["open_table"]["missed_turns"] == 1


def test_someone_who_lost_the_seat_by_idling_can_ask_for_it_again(clock):
    active, idler = playing(clock, 2, "duet")
    active.give_clue()
    let_pass(clock, seconds=180)
    assert idler.ask_for("duet").code == active.code
    assert idler.now.seat


def test_one_person_can_remove_nobody(clock):
    first, second = playing(clock, 2)
    assert "two people" in first.ask("vote_out", member=second.number).reason
    third = Stranger().ask_for()
    first.do("vote_out", member=second.number)
    third.do("leave")
    assert second.now.is_present


def test_a_block_is_secret_and_parts_the_two_for_good(clock):
    blocker, blocked = playing(clock, 2, "duet")
    before = blocked.view
    blocker.do("block", member=blocked.number)
    assert blocked.view == before
    lose_the_match([blocker, blocked])
    assert blocker.ask("play_together").code == "not_allowed"
    let_pass(clock, seconds=30)
    assert blocker.follow().code != blocked.code
    let_pass(clock, seconds=5)

    for one, other in (blocker, blocked), (blocked, blocker):
        one.do("leave")
        assert one.ask_for("duet").code != other.code
        let_pass(clock, seconds=5)
        assert one.now.seat


def test_a_block_can_be_taken_back_and_can_follow_someone_who_has_left(clock):
    first, second = playing(clock, 2, "duet")
    first.do("block", member=second.number)
    first.do("block", member=second.number, blocked=False)
    assert first.view["you"]["open_table"]["blocked"] == []
    second.do("leave")
    first.do("block", member=second.number)
    assert first.view["you"]["open_table"]["blocked"] == [second.number]
    assert second.ask_for("duet").code != first.code


def test_a_report_shows_the_operator_the_clues_even_of_someone_who_has_left(clock):
    first, second = playing(clock, 2, "duet")
    second.give_clue()
    second.do("leave")
    first.do("report", member=second.number)
    assert [each.text for each in Report.objects.get().lines.all()] == ["nevertheless"]


def test_someone_who_keeps_walking_out_on_people_waits(clock):
    playing(clock, 1, "duet")
    hopper = Stranger()
    for _ in range(3):
        hopper.ask_for("duet").do("leave")
    assert "again in 5 minutes" in hopper.post("/open/", game="express").text
    clock.advance(minutes=5)
    assert hopper.ask_for("express").now.is_present


def test_leaving_bots_or_a_finished_match_costs_nothing(clock):
    (alone,) = playing(clock, 1)
    alone.do("leave")
    people = playing(clock, 2, "duet")
    lose_the_match(people)
    people[0].do("leave")
    people[1].be_online(False)
    let_pass(clock, minutes=3)
    assert not Strike.objects.exists()


def test_giving_up_on_a_partner_who_has_gone_costs_nothing(clock):
    gone, patient = playing(clock, 2, "duet")
    gone.be_online(False)
    let_pass(clock, seconds=30)
    patient.do("leave")
    assert not Strike.objects.exists()


def test_someone_who_is_removed_twice_waits(clock):
    wrecker = Stranger()
    for game in ("classic", "express"):
        voters = playing(clock, 2, game)
        wrecker.ask_for(game)
        for voter in voters:
            voter.do("vote_out", member=wrecker.number)
    assert "again in 10 minutes" in wrecker.post("/open/", game="duet").text


def test_a_banned_player_gets_no_seat():
    Stranger().ask_for()
    visitor = Stranger().create_room()
    Player.objects.filter(pk=visitor.member.player_id).update(is_banned=True)
    assert "banned" in visitor.post("/open/", game="classic").text
    assert Room.objects.filter(kind="open").count() == 1


def test_when_all_say_so_they_go_on_in_a_private_room_with_a_league(clock):
    people = playing(clock, 2, "duet")
    assert people[0].ask("play_together").code == "not_allowed"
    lose_the_match(people)
    for each in people:
        each.do("play_together")

    host, friend = (each.follow() for each in people)
    assert (host.code, host.room.kind, host.room.host) == (friend.code, "private", host.member)
    host.do("chat", text="Where are you from?")
    host.start()
    lose_the_match(people)
    assert friend.member.name in host.http.get(f"/r/{host.code}/league/").text


def test_those_who_say_so_go_when_the_next_match_is_due_and_the_rest_play_on(clock):
    people = playing(clock, 4)
    lose_the_match(people)
    for each in people[:2]:
        each.do("play_together")
    let_pass(clock, seconds=29)
    assert people[0].now.is_present
    let_pass(clock, seconds=6)

    assert people[0].follow().code == people[1].follow().code != people[2].code
    assert people[0].room.members.count() == 2
    assert all(each.now.seat and each.room.match.number == 2 for each in people[2:])
