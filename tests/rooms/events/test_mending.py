"""Latecomers, dead phones, shared phones and other devices, none of which need the host."""

import pytest

from accounts.services import guest_merge, player_delete
from rooms.events.report import report_of
from rooms.models import Member
from rooms.services.claims import claim_ask
from rooms.services.locking import room_locked
from rooms.services.members import member_join
from rooms.services.screens import screen_join
from tests.support.classic import CLUE
from tests.support.events import Phone

pytestmark = pytest.mark.slow


def claim(event, phone, owner):
    """The host lets this phone in as the owner of another."""
    with room_locked(event.hall_id) as hall:
        claim_ask(hall, phone.player, owner.in_hall.name)
    [request] = event.host.hall_view()["you"]["claims"]
    event.host.do("answer_claim", **request, grant=True)


@pytest.mark.parametrize("game", ["classic", "express", "duet"])
def test_a_latecomer_is_seated_in_a_running_match(make_event, game):
    event = make_event(game, people=4).start()
    late = event.join()
    event.wait()
    assert late.seat
    assert not late.seat.endswith(("spymaster", "operator"))


def test_enough_latecomers_get_a_table_of_their_own(make_event):
    event = make_event(people=4).start()
    event.join(4)
    event.wait()
    event.wait(10)
    assert [len([e for e in each.members if e.seat]) for each in event.tables] == [4, 4]


def test_insider_deals_again_for_a_latecomer_until_its_clock_starts(make_event):
    event = make_event("insider", people=4).start()
    late = event.join()
    event.wait()
    event.wait(10)
    assert late.seat
    for phone in event.phones:
        phone.move("ready")
    later = event.join()
    event.wait()
    assert (later.seat, event.tables[0].game.state.phase) == ("", "hunt")


def test_someone_who_is_away_at_the_start_is_seated_when_they_wake(make_event):
    event = make_event(people=5)
    sleeper = event.phones[0]
    sleeper.switch(on=False)
    event.wait(61)
    event.start()
    assert sleeper.at_table is None
    sleeper.switch(on=True)
    event.wait()
    assert sleeper.seat


def test_a_spare_guesser_fills_in_for_a_spymaster_who_comes_back_and_cannot_guess(make_event):
    event = make_event(people=6, pack="de").start()
    [table] = event.tables
    gone, team = table.on_turn("spymaster"), table.game.turn.team
    teammates = table.at(f"{team}-guesser")
    gone.switch(on=False)
    event.wait(28)
    assert table.at(f"{team}-spymaster") == [gone]

    event.wait(4)

    [stand_in] = [each for each in teammates if "spymaster" in each.seat]
    stand_in.move("clue", word=CLUE, number=1)
    gone.switch(on=True)
    event.wait()
    assert gone.try_move("pick", card=0) == "not_your_turn"
    table.on_turn("guesser").move("pick", card=0)


def test_a_guesser_fills_in_for_an_operator_of_their_own_team(make_event):
    event = make_event("express", people=4).start()
    [table] = event.tables
    [teammate] = table.at(f"{table.game.turn.team}-guesser")
    table.on_turn("operator").switch(on=False)
    event.wait(32)
    teammate.move("pass")


def test_a_bot_fills_in_for_a_partner_until_they_are_back(make_event):
    event = make_event("duet", people=2).start()
    [table] = event.tables
    giver, partner = table.phones
    giver.move("clue", word=CLUE, number=1)
    partner.switch(on=False)
    event.wait(32)
    assert [each.seat for each in table.members if each.bot] == [partner.seat]
    partner.switch(on=True)
    event.wait()
    assert not any(each.bot for each in table.members)
    event.finish()
    assert sorted(each["member"] for each in event.row.standings) == [2, 3]


def test_with_no_bot_a_partner_who_is_left_alone_joins_another_table(make_event):
    event = make_event("duet", people=4, pack="de").start()
    broken, other = event.tables
    giver, partner = broken.phones
    giver.move("clue", word=CLUE, number=1)
    partner.switch(on=False)
    event.wait(56)
    event.wait()
    assert giver.at_table.room_id == other.room_id
    assert giver.seat


def test_the_last_two_tables_lose_a_partner_each_and_those_who_are_left_play_on(make_event):
    event = make_event("duet", people=4, pack="de").start()
    givers = []
    for giver, partner in [each.phones for each in event.tables]:
        giver.move("clue", word=CLUE, number=1)
        partner.switch(on=False)
        givers.append(giver)
    event.wait(56)
    event.wait()
    assert event.row.stage == "playing"
    [table] = event.tables
    assert {each.at_table.room_id for each in givers} == {table.room_id}
    assert {each.seat for each in givers} == {"crimson", "indigo"}


def test_insider_deals_again_without_a_master_who_has_gone(make_event):
    event = make_event("insider", people=5).start()
    [table] = event.tables
    for phone in table.phones:
        phone.move("ready")
    [master] = table.at(table.game.state.cast.master)
    master.switch(on=False)
    event.wait(56)
    event.wait(10)
    assert (len(table.game.seats), table.game.state.phase) == (4, "briefing")
    assert event.row.tables.get().match == table.match


def test_someone_who_leaves_in_the_first_round_and_joins_again_keeps_their_points(make_event):
    event = make_event(people=8).start()
    winner, new = event.tables[0].lose()[0], Phone(event)
    name = winner.in_hall.name
    winner.do("leave")
    with room_locked(event.hall_id) as hall:
        member_join(hall, new.player, name)
    event.finish()
    theirs = [each for each in report_of(event.row).people if each.member.name == name]
    assert [(each.member.number, each.points) for each in theirs] == [(new.number, 3)]


def test_a_void_round_of_insider_counts_for_nothing(make_event):
    event = make_event("insider", people=4).start()
    [table] = event.tables
    for phone in table.phones:
        phone.move("ready")
    table.at(table.game.state.cast.master)[0].switch(on=False)
    event.wait(61)
    assert table.game.state.ending == "void"
    event.finish()
    report = report_of(event.row)
    assert (event.row.standings, report.matches, report.words) == ([], 0, [])


def test_a_table_that_loses_someone_before_the_deal_is_lined_up_again(make_event):
    event = make_event(people=5, pack="de")
    event.gather()
    next(each for each in event.phones if "spymaster" in each.at_table.place).do("leave")
    event.wait(10)
    assert len({each.seat for each in event.tables[0].members}) == 4


def test_those_who_share_a_phone_go_to_one_table_and_pass_it(make_event):
    event = make_event(people=7)
    owner = event.phones[0]
    owner.do("add_player", name="Gran")
    event.start()
    assert owner.view()["you"]["device"]["players"] == [2, 9]
    owner.do("pass_device", to=owner.at_table, member=9)
    assert owner.view()["you"]["seat"]

    owner.do("add_player", name="Grandpa")
    event.wait()
    assert owner.view()["you"]["device"]["players"] == [2, 9, 10]


@pytest.mark.parametrize("is_to_own_table", [False, True])
def test_moving_a_player_who_was_just_added_moves_their_whole_device(make_event, is_to_own_table):
    event = make_event(people=8).start()
    own, other = event.tables
    owner, chosen = own.on_turn("spymaster"), own if is_to_own_table else other
    owner.do("add_player", name="Gran")
    event.host.do("assign", member=10, seat=chosen.key)
    both = Member.objects.filter(room__hall=event.hall_id, number__in=[owner.number, 10])
    assert [each.room_id for each in both if each.is_present] == [chosen.room_id] * 2
    assert owner.seat.endswith("spymaster") == is_to_own_table


def test_a_pupil_comes_back_on_another_device_to_the_same_seat(make_event):
    event = make_event(people=4).start()
    old, new = event.tables[0].on_turn("spymaster"), Phone(event)
    claim(event, new, old)
    new.move("clue", word=CLUE, number=1)


def test_a_browser_that_has_seen_the_key_cannot_come_back_as_a_guesser(make_event):
    event = make_event(people=4).start()
    [table] = event.tables
    spymaster, guesser = table.on_turn("spymaster"), table.on_turn("guesser")
    spymaster.do("leave")
    claim(event, spymaster, guesser)
    assert (spymaster.in_hall, spymaster.at_table) == (guesser.in_hall, None)


def test_a_guest_who_signs_in_keeps_their_seat_and_points(make_event):
    event = make_event(people=4).start()
    phone, account = event.tables[0].on_turn("guesser"), Phone(event).player
    number, seat = phone.number, phone.seat
    guest_merge(phone.player.pk, account)
    phone.player = account
    assert (phone.number, phone.seat) == (number, seat)
    event.finish()
    assert number in [each["member"] for each in event.row.standings]


def test_two_phones_that_turn_out_to_be_one_person_are_one_in_the_standings(make_event):
    event = make_event(people=5).start()
    guest_merge(event.phones[0].player.pk, event.phones[1].player)
    del event.phones[0]
    event.wait()
    event.finish()
    assert sorted(each["member"] for each in event.row.standings) == [3, 4, 5, 6]


def test_a_pupil_who_deletes_their_data_leaves_no_name_anywhere(make_event):
    event = make_event(people=5).start()
    player_delete(event.phones.pop().player)
    assert not Member.objects.filter(name="Pupil 5").exists()
    event.finish()
    assert "Pupil 5" not in str(event.host.view())


@pytest.mark.parametrize("seconds", [None, 120])
def test_phones_that_slept_through_a_pause_have_time_to_wake(make_event, seconds):
    event = make_event("duet", people=4, pack="de", guess_seconds=seconds).start()
    table = event.tables[0]
    giver, partner = table.phones
    giver.move("clue", word=CLUE, number=1)
    event.host.do("pause_round", paused=True)
    partner.switch(on=False)
    event.wait(180)
    event.host.do("pause_round", paused=False)
    event.wait(20)
    partner.switch(on=True)
    partner.move("pick", card=0)


def test_a_phone_that_slept_through_anothers_turn_has_time_to_wake(make_event):
    event = make_event("duet", people=4, pack="de").start()
    giver, partner = event.tables[0].phones
    partner.switch(on=False)
    event.wait(90)
    giver.move("clue", word=CLUE, number=1)
    event.wait(20)
    partner.switch(on=True)
    partner.move("pick", card=0)


def test_someone_who_is_sent_to_the_other_team_scores_with_it(make_event):
    event = make_event(people=5, pack="de").start()
    [table] = event.tables
    alone, pair = sorted((table.at(f"{team}-guesser") for team in ("crimson", "indigo")), key=len)
    seat = alone[0].seat
    alone[0].do("leave")
    if not seat.startswith(table.game.turn.team):
        table.on_turn("spymaster").move("clue", word=CLUE, number=1)
        pair[0].guess(table.cards("bystander")[0])
    table.on_turn("spymaster").move("clue", word=CLUE, number=1)
    event.wait()
    [helper] = table.at(seat)
    for card in table.cards(table.game.turn.team)[:2]:
        helper.guess(card)
    event.finish()
    points = {each["member"]: each["points"] for each in event.row.standings}
    assert {each: points[each.number] for each in pair} == {
        each: 3 * (each is helper) for each in pair
    }


def test_points_follow_a_pupil_who_takes_their_own_name_back(make_event):
    event = make_event(people=4, rounds=1)
    dead = event.phones[0]
    dead.switch(on=False)
    event.wait(61)
    borrowed = event.join()
    event.start().finish()
    [before] = borrowed.view()["you"]["event"]["standings"]
    claim(event, borrowed, dead)
    [after] = borrowed.view()["you"]["event"]["standings"]
    assert (after["name"], after["points"]) == ("Pupil 1", before["points"])


def test_a_muted_pupils_second_device_leaves_no_stray_member_at_a_table(make_event):
    event = make_event(people=4).start()
    rude = event.tables[0].on_turn("guesser")
    claim(event, Phone(event), rude)
    event.host.do("mute", member=rude.number, muted=True)
    rude.do("sit", seat="")
    late = event.join()
    event.wait()
    assert late.at_table.player == late.player


def test_the_hall_goes_on_when_someone_in_its_standings_was_last_a_big_screen(make_event):
    event = make_event(people=4).start()
    event.finish()
    leaver = event.phones.pop()
    leaver.do("leave")
    with room_locked(event.hall_id) as hall:
        screen_join(hall, leaver.player)
    event.host.do("kick", member=leaver.number)


def test_a_table_that_everyone_has_left_holds_up_no_round_and_takes_no_latecomer(make_event):
    event = make_event(people=8).start()
    emptied, other = event.tables
    for phone in emptied.phones:
        event.host.do("assign", member=phone.number, seat=other.key)
    event.wait()
    late = event.join()
    event.wait(16)
    assert late.at_table.room_id == other.room_id
    other.lose()
    event.wait()
    assert event.row.stage == "results"


def join_again(event, old):
    """Leave, and come back under the same name on another phone."""
    name, new = old.in_hall.name, Phone(event)
    old.do("leave")
    with room_locked(event.hall_id) as hall:
        member_join(hall, new.player, name)
    event.phones[event.phones.index(old)] = new
    event.follow()
    return new


def test_a_spymaster_who_joins_again_on_another_phone_has_their_seat_back(make_event):
    event = make_event(people=6).start()
    old = event.tables[0].on_turn("spymaster")
    new = join_again(event, old)
    event.wait()
    new.move("clue", word=CLUE, number=1)


def test_a_turn_as_spymaster_still_counts_for_someone_who_joins_again(make_event):
    event = make_event(people=4).start()
    led = [each for each in event.phones if each.seat.endswith("spymaster")]
    event.finish()
    led = [join_again(event, each) for each in led]
    for phone in led:
        phone.do("wish", turn="next")  # It wins only a tie.
    event.start()
    assert not any(each.seat.endswith("spymaster") for each in led)
