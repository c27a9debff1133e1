import pytest

pytest.register_assert_rewrite("tests.rooms.evenings.evening", "tests.rooms.evenings.witness")
