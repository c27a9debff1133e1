import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def dealt(*arguments):
    printed = StringIO()
    call_command("deal", "insider", *arguments, stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


@pytest.mark.parametrize(
    ("arguments", "commoners"), [((), 3), (("--players", "4"), 2), (("--players", "8"), 6)]
)
def test_each_line_has_a_word_and_a_role_for_every_player(arguments, commoners):
    deals = dealt("--count", "20", "--seed", "1", *arguments)
    assert len(deals) == 20
    for deal in deals:
        assert list(deal) == ["word", "roles"]
        assert sorted(deal["roles"]) == [*["commoner"] * commoners, "insider", "master"]
    assert len({deal["word"] for deal in deals}) > 10


def test_the_seed_decides_the_deals():
    first, again, other = (dealt("--count", "5", "--seed", seed) for seed in "112")
    assert first == again != other


@pytest.mark.parametrize("players", ["-1", "0", "3", "9"])
def test_too_few_or_too_many_players_get_a_reason(players):
    with pytest.raises(CommandError, match="4 to 8"):
        dealt("--players", players)
