"""What the ladder serves, and how it stays clean and fair."""

import json
from io import StringIO
from random import Random

import pytest
from django.contrib.admin import AdminSite
from django.core.management import call_command
from django.http import HttpRequest
from msgspec.structs import replace

from accounts.models import Player
from daily.challenges.admin import ChallengeAdmin
from daily.challenges.ladder import next_offer
from daily.challenges.models import Challenge, LadderRecord
from daily.challenges.selectors import record_of
from daily.challenges.services.giving import clue_offer
from daily.challenges.services.moderation import vote_cast
from daily.challenges.services.solving import go_make
from daily.models import RetiredTheme
from games.challenges.dealing import deal
from games.challenges.ratings import Rating, middle_of
from tests.benchmarks import challenge_choice, challenge_ratings
from tests.challenges.people import (
    BOARD,
    FRUIT,
    MISSES,
    WORDS,
    climb,
    clue_by,
    give,
    guest,
    ladder_go,
    regular,
    text_of,
)
from tests.rooms.test_loops import database_steps
from tests.support.accounts import operator

pytestmark = pytest.mark.usefixtures("db", "clock")


def status_of(challenge):
    challenge.refresh_from_db()
    return challenge.status


def next_for(player, language="en"):
    offer = next_offer(record_of(player), language)
    return offer and offer.challenge


def test_peoples_clues_come_first_then_bots_and_none_comes_twice(clock):
    player, giver = guest(), guest()
    peoples = {clue_by(giver, level=level) for level in (0, 2, 2, 4)}
    own, by_link = clue_by(player), clue_by(giver)
    go_make(player, by_link, FRUIT)
    clue_by(giver, reply_to=own)
    served = []
    for _ in range(12):
        clock.advance(seconds=30)
        served.append(climb(player).challenge)
    assert set(served[:4]) == peoples
    assert all(each.is_bots for each in served[4:])
    assert len({own, by_link, *served}) == 14
    newest = clue_by(giver)
    assert next_for(player) == newest


def test_a_reload_skips_nothing():
    player = guest()
    assert next_for(player).question == next_for(player).question


@pytest.mark.parametrize("level", [0, 2, 4])
def test_it_serves_the_level_nearest_the_players_strength(level):
    player, giver = regular(solver_mu=middle_of(level).mu), guest()
    assert next_for(player).level == level
    clues = [clue_by(giver, level=each) for each in range(5)]
    assert next_for(player) == clues[level]


def test_a_new_clue_is_tried_soon_however_long_the_queue():
    giver, player = guest(), guest()
    for _ in range(5):
        clue_by(giver, counted_goes=10, counted_score=25)
    new = clue_by(giver)
    assert new in [climb(player).challenge for _ in range(2)]


def test_new_clues_take_turns_so_that_each_is_tried():
    giver = guest()
    clues = [clue_by(giver) for _ in range(3)]
    assert [climb(regular(goes=11)).challenge for _ in range(6)] == clues * 2


def test_goes_by_link_do_not_cost_a_clue_its_turn():
    popular, other = clue_by(guest()), clue_by(guest())
    for _ in range(3):
        go_make(guest(), popular, FRUIT)
    assert [climb(regular(goes=11)).challenge for _ in range(2)] == [other, popular]


def test_a_banned_givers_clues_hold_up_nobodys_trial(monkeypatch):
    monkeypatch.setattr("daily.challenges.ladder.SHORTLIST", 2)
    giver, banned = guest(), guest()
    clue_by(giver, counted_goes=10, counted_score=25)
    new = clue_by(giver)
    for _ in range(2):
        clue_by(banned)
    Player.objects.filter(pk=banned.pk).update(is_banned=True)
    assert next_for(regular(goes=11)) == new


def test_newcomers_are_spared_a_clue_while_regulars_are_failing_it():
    challenge, judge = clue_by(guest()), regular(is_established=True)
    for _ in range(3):
        assert next_for(guest()) == challenge
        ladder_go(regular(), challenge, MISSES)
    assert next_for(guest()).is_bots
    assert next_for(regular(goes=1)).is_bots
    assert next_for(judge) == challenge
    for _ in range(2):
        ladder_go(regular(), challenge, FRUIT)
    assert next_for(guest()) == challenge


@pytest.mark.slow
def test_only_a_known_word_that_its_giver_offers_reaches_strangers(site):
    asha, stranger = site.visitor(), guest()
    unknown = give(asha, "zzyzxq")
    assert "not in our dictionary" in text_of(unknown)
    private = give(asha, private="").url.path
    asha.post(f"{unknown.url.path}ladder/", for_ladder="")
    assert site.visitor().post(f"{private}ladder/", for_ladder="").status_code == 404
    assert next_for(stranger).is_bots
    asha.post(f"{private}ladder/", for_ladder="")
    assert next_for(stranger).get_absolute_url() == private
    assert next_for(stranger, "de") is None
    asha.post(f"{private}ladder/")
    assert next_for(stranger).is_bots


def test_a_regulars_go_rates_the_solver_the_clue_and_the_giver():
    giver, solver = guest(), regular()
    challenge = ladder_go(solver, clue_by(giver), FRUIT).challenge
    assert record_of(solver).as_solver.points > 1000 > challenge.rating.points
    assert record_of(giver).as_giver.points > 1000


def test_a_clue_goes_to_the_level_of_its_rating_once_its_trial_is_over():
    challenge = clue_by(guest())
    levels = [ladder_go(regular(), challenge, FRUIT).challenge.level for _ in range(10)]
    assert levels[:9] == [2] * 9
    assert levels[9] < 2


def test_a_clue_that_has_had_its_trial_no_longer_rates_its_giver():
    giver = guest()
    go = ladder_go(regular(), clue_by(giver, counted_goes=10, counted_score=25), FRUIT)
    assert go.clue_gain < 0
    assert record_of(giver).as_giver == Rating()


def test_a_go_by_link_rates_nobody():
    giver, solver = guest(), regular()
    challenge = go_make(solver, clue_by(giver), FRUIT).challenge
    assert record_of(solver).as_solver == record_of(giver).as_giver == challenge.rating == Rating()


@pytest.mark.parametrize("picks", [FRUIT, MISSES])
def test_throwaway_guests_neither_lift_nor_sink_a_clue_or_its_giver(picks):
    giver = guest()
    challenge = clue_by(giver)
    for _ in range(12):
        go = ladder_go(guest(), challenge, picks)
        vote_cast(go, "flag")
    assert go.solver_gain
    assert status_of(challenge) == "ladder"
    assert challenge.rating == record_of(giver).as_giver == Rating()


@pytest.mark.slow
def test_a_player_is_established_by_a_day_ten_goes_and_some_skill(clock):
    def miss(challenge):
        return [place for place in range(12) if place not in challenge.meant][: challenge.number]

    keen, idle, careless = guest(), guest(), guest()
    climb(idle)
    for _ in range(11):
        assert not climb(keen).is_counted
        climb(careless, miss)
    clock.advance(days=1)
    assert [climb(each).is_counted for each in (keen, idle, careless)] == [True, False, False]


def test_three_regulars_flags_retire_a_clue_and_its_link_works_on(site):
    challenge = clue_by(guest())
    first, second, third = (ladder_go(regular(), challenge, FRUIT) for _ in range(3))
    for go, vote in ((first, "flag"), (first, "flag"), (second, "flag"), (third, "praise")):
        vote_cast(go, vote)
    assert status_of(challenge) == "ladder"
    vote_cast(third, "flag")
    assert status_of(challenge) == "flagged"
    assert next_for(guest()).is_bots
    assert site.visitor().get(challenge.get_absolute_url()).status_code == 200


def test_a_clue_that_was_flagged_while_off_the_ladder_cannot_join_it():
    challenge = clue_by(guest(), status="private")
    for _ in range(3):
        vote_cast(go_make(regular(), challenge, FRUIT), "flag")
    clue_offer(challenge, for_ladder=True)
    assert status_of(challenge) == "flagged"


@pytest.mark.slow
def test_only_a_solver_can_vote_and_the_giver_sees_the_praise(site):
    asha, ben = site.visitor(), site.visitor()
    link = give(asha).url.path
    for visitor in (asha, ben):
        assert visitor.post(f"{link}vote/", vote="praise").status_code == 404
    ben.post(link, card=FRUIT)
    for vote in ("praise", "praise", "nonsense"):
        ben.post(f"{link}vote/", vote=vote)
    assert "♥ 1" in asha.get(link).text
    ben.post(f"{link}vote/", vote="")
    assert "♥" not in asha.get(link).text


def test_a_clue_that_is_hardly_ever_solved_retires_and_a_hard_one_stays():
    hopeless, hard = clue_by(guest()), clue_by(guest())
    for turn in range(10):
        assert status_of(hopeless) == "ladder"
        solver = regular()
        ladder_go(solver, hopeless, [0, 4, 5])
        ladder_go(solver, hard, [0, 1, 4] if turn % 2 else [0, 4, 5])
    assert (status_of(hopeless), status_of(hard)) == ("hopeless", "ladder")


def test_a_bots_clue_that_has_retired_is_passed_over():
    first = climb(guest()).challenge
    assert next_for(guest()) == first
    Challenge.objects.update(status="flagged")
    second = next_for(guest())
    assert second.clue != first.clue
    RetiredTheme.objects.create(clue=second.clue)
    assert next_for(guest()).clue not in (first.clue, second.clue)


def test_a_banned_players_clues_reach_nobody(site):
    asha = site.visitor()
    link = give(asha).url.path
    Player.objects.update(is_banned=True)
    assert next_for(guest()).is_bots
    assert site.visitor().get(link).status_code == 404
    assert "banned" in text_of(give(asha))


def test_the_operator_sees_removes_and_brings_back_any_clue(site):
    challenge, admin, page = clue_by(guest()), operator(site), "/admin/challenges/challenge/"
    clue_by(guest(), "orchard", status="private")
    link = challenge.get_absolute_url()
    vote_cast(go_make(guest(), challenge, FRUIT), "flag")
    for query in ({"flagged": "yes"}, {"q": site.url + link}):
        found = admin.get(page, **query).text
        assert "apple, lemon, cherry" in found
        assert "orchard" not in found
    assert ", ".join(WORDS) in admin.get(f"{page}{challenge.pk}/change/").text

    admin.post(page, action="remove", _selected_action=challenge.pk)
    assert next_for(guest()).is_bots
    for path in (link, f"{link}picture.png"):
        assert site.visitor().get(path).status_code == 404
    admin.post(page, action="restore", _selected_action=challenge.pk)
    assert status_of(challenge) == "private"
    assert "fruit" not in admin.get(page, flagged="yes").text


def test_an_unflagged_clue_sorts_as_zero_in_the_admin():
    """PostgreSQL would put a NULL above the most flagged."""
    flagged, _ = clue_by(guest()), clue_by(guest())
    vote_cast(go_make(guest(), flagged, FRUIT), "flag")
    listed = ChallengeAdmin(Challenge, AdminSite()).get_queryset(HttpRequest())
    assert [each.flag_count for each in listed.order_by("-flag_count")] == [1, 0]


def test_the_export_holds_the_ladders_clues_and_no_person():
    giver = guest()
    clue_by(giver)
    clue_by(giver, "orchard", status="private")
    clue_by(giver, "picture", deal("pictures", Random(1)))
    clue_by(giver, "Obst", replace(BOARD, language="de"), status="ladder")
    climb(giver)

    def exported(*arguments):
        call_command("export_clues", *arguments, stdout=(printed := StringIO()))
        return list(map(json.loads, printed.getvalue().splitlines()))

    assert exported() == [{"board": WORDS, "clue": "fruit", "targets": WORDS[:3]}]
    assert [each["clue"] for each in exported("--language", "de")] == ["Obst"]


@pytest.mark.parametrize("goes", [0, 1], ids=["from a queue", "a new clue"])
def test_choosing_costs_the_same_among_many_clues_and_after_many_goes(goes):
    def steps(seen):
        record = challenge_choice.player_who_has_seen(seen)
        LadderRecord.objects.update(goes=goes)
        record.goes = goes
        return database_steps(lambda: next_offer(record, "en"))

    challenge_choice.fill_to(200)
    few = steps(seen=10)
    challenge_choice.fill_to(4000)
    assert steps(seen=600) <= 1.2 * few


@pytest.mark.slow
def test_ratings_find_solvers_true_order_and_bad_clues_go(clock):
    found = challenge_ratings.simulate(clock, seed=1, solvers=12, givers=3, rounds=20)
    assert found.solvers >= 0.8
    assert found.bad_tried > 0 == found.bad_lasting
