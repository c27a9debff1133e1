"""The steps up from a first game with bots."""

import pytest

from rooms.models import Member


@pytest.mark.parametrize(
    ("step", "role", "rivals"),
    [("", "guesser", "medium"), ("lead", "spymaster", "medium"), ("hard", "spymaster", "hard")],
)
def test_each_step_seats_the_player_and_their_rivals(site, step, role, rivals):
    site.visitor().post("/new/", game="classic", bots=step)
    assert Member.objects.get(bot="").seat == f"crimson-{role}"
    assert {each.bot for each in Member.objects.filter(seat__startswith="indigo")} == {rivals}


def test_express_has_harder_rivals_too(site):
    site.visitor().post("/new/", game="express", bots="hard")
    assert Member.objects.exclude(bot="").get().bot == "hard"
