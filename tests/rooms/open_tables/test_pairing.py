"""Pairing at scale. tests.benchmarks.open_tables gives the figures."""

import pytest

from tests.benchmarks.open_tables.pairing_cost import add_tables, newcomer
from tests.benchmarks.open_tables.simulation import Simulation
from tests.rooms.test_loops import database_steps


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
    assert figures["99th percentile"] <= 15
    assert figures["met a person"] >= meeting
