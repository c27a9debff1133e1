import asyncio

from tests.stack.events import start_through_two_crashes


def test_crashes_in_the_middle_of_a_rounds_start_leave_each_person_at_one_table(stack):
    tables_of_each, matches_of_each = asyncio.run(start_through_two_crashes(stack, people=8))
    assert (tables_of_each, matches_of_each) == ([1] * 8, [1, 1])
