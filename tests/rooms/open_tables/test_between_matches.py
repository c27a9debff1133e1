"""When a table deals: nobody waits long for it, puts it off, or loses a seat to a reload."""

from datetime import timedelta

import pytest

from rooms.models import Strike
from rooms.open_tables import timing
from rooms.services.schedule import room_advance
from tests.support.strangers import Stranger, let_pass, lose_the_match, playing

pytestmark = pytest.mark.slow


def spymaster_of_three(people):
    """Of five people, the Spymaster whose team has a guesser to spare."""
    teams = [each.now.place.split("-")[0] for each in people]
    return next(
        each for each in people if each.now.place == f"{max(teams, key=teams.count)}-spymaster"
    )


def test_someone_who_comes_and_goes_cannot_put_off_the_deal(clock):
    first, hopper = Stranger().ask_for(), Stranger()
    for _ in range(2):
        let_pass(clock, seconds=2)
        hopper.ask_for().do("leave")
    let_pass(clock, seconds=1)
    assert first.now.seat


def test_a_newcomer_waits_under_fifteen_seconds_though_a_spymaster_must_be_replaced(clock):
    people = playing(clock, 5)
    lose_the_match(people)
    spymaster_of_three(people).be_online(False)
    newcomer = Stranger().ask_for()
    let_pass(clock, seconds=10)
    assert not newcomer.now.seat  # The new Spymaster is shown their place first.
    let_pass(clock, seconds=4)
    assert newcomer.now.seat


def test_a_bot_that_keeps_a_newcomer_waiting_moves_at_every_sweep(clock):
    (first,) = playing(clock, 1, "duet")
    first.give_clue()
    clock.advance(seconds=0.1)
    newcomer = Stranger().ask_for("duet")
    for _ in "pick", "lock", "end_turn":
        room_advance(first.room.pk)
    assert newcomer.now.seat


def test_a_reload_at_the_moment_of_the_deal_costs_no_seat(clock):
    people = playing(clock, 2, "duet")
    lose_the_match(people)
    let_pass(clock, seconds=29)
    people[0].be_online(False)
    let_pass(clock, seconds=2)
    assert people[0].now.seat
    assert people[0].room.match.number == 2


def test_someone_who_went_just_before_the_deal_has_walked_out_on_nobody(clock):
    people = playing(clock, 2, "duet")
    lose_the_match(people)
    let_pass(clock, seconds=29)
    people[0].be_online(False)
    let_pass(clock, seconds=45)
    assert "because you were away" in people[0].http.get(f"/r/{people[0].code}/").text
    assert not Strike.objects.exists()


def test_after_a_restart_the_first_one_back_is_not_dealt_in_alone(clock):
    people = playing(clock, 2, "duet")
    lose_the_match(people)
    for each in people:
        each.be_online(False)
    let_pass(clock, seconds=40)
    people[0].be_online()
    let_pass(clock, seconds=6)
    assert people[1].be_online().now.seat


def test_a_table_that_cannot_deal_yet_keeps_a_seat_for_the_usual_time(clock):
    _, sleeper = playing(clock, 2, language="de")
    sleeper.be_online(False)
    let_pass(clock, seconds=timing.AWAY.seconds - 1)
    assert sleeper.now.is_present


def test_nobody_waits_for_someone_who_has_left_to_be_ready(clock):
    stayer, leaver = (Stranger().ask_for("duet", pace="slow") for _ in range(2))
    lose_the_match([stayer, leaver])
    stayer.do("ready")
    leaver.do("leave")
    let_pass(clock, seconds=0)
    assert stayer.room.match.number == 2


def test_being_ready_does_not_hurry_a_table_that_is_short_of_people(clock):
    waiting = Stranger().ask_for("duet", language="de")
    waiting.do("ready")
    let_pass(clock, seconds=5)
    assert waiting.room.due_at >= clock.now() + timedelta(seconds=10)
