"""Who is paired with whom, and at what cost. tests.benchmarks.open_tables gives the figures."""

import pytest

from games.rules.classic.spec import SPEC as CLASSIC
from rooms.open_tables.lineups import lineup_with
from rooms.open_tables.pairing import Party, Table, choose_table, rank_of
from tests.benchmarks.open_tables.pairing_cost import add_tables, newcomer
from tests.benchmarks.open_tables.simulation import Simulation
from tests.rooms.test_loops import database_steps

VISITOR = Party(frozenset([99]), ("home",), avoids=frozenset([66]))


def table(key, *players, is_held_up=False, is_reserved=False):
    rank, networks = rank_of(len(players), is_held_up=is_held_up), tuple(map(str, players))
    return Table(key, rank, 6 - len(players), frozenset(players), networks, is_reserved)


def test_a_visitor_goes_where_play_is_held_up_then_to_the_loneliest_then_the_oldest():
    tables = [table(1, 1, 2), table(3, 3), table(2, 4)]
    assert choose_table(CLASSIC, VISITOR, tables).key == 2
    tables += [table(4, 5, is_held_up=True), table(5, 6, 7, is_held_up=True)]
    assert choose_table(CLASSIC, VISITOR, tables).key == 5


def test_a_table_that_is_full_reserved_or_holds_someone_blocked_is_passed_over():
    tables = [table(1, *range(6)), table(2, 7, is_reserved=True), table(3, 66)]
    assert choose_table(CLASSIC, VISITOR, tables) is None


def test_the_first_two_are_partners_and_a_spare_guesser_fills_a_gap():
    assert lineup_with(CLASSIC.places, {}, [1, 2]) == {1: "crimson-guesser", 2: "crimson-spymaster"}
    five = lineup_with(CLASSIC.places, {}, range(1, 6))
    del five[2]
    assert lineup_with(CLASSIC.places, five, []) == five | {5: "crimson-spymaster"}


def test_seating_a_visitor_costs_the_same_however_many_tables_there_are():
    add_tables(20)
    newcomer()()
    few = database_steps(newcomer())
    add_tables(300)
    assert database_steps(newcomer()) <= 1.1 * few


@pytest.mark.slow
@pytest.mark.parametrize(("rate", "meeting"), [(100, 80), (10_000, 99)])
def test_visitors_wait_little_and_nearly_all_meet_a_person(rate, meeting):
    figures = Simulation(rate, visitors=3000).figures()
    assert figures["longest wait"] <= 15
    assert figures["met a person"] >= meeting
