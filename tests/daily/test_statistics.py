"""Whom a day's statistics count, and when they show."""

import secrets

import pytest
from django.utils import timezone

from accounts.models import Player
from daily.models import Attempt
from daily.selectors import score_counts, solver_counts
from daily.services.attempts import attempts_note_returning
from daily.services.boards import board_ensure
from daily.services.merging import attempts_merge
from tests.daily.daily_player import add_returning_players

TODAY = 35


def guest_who_played(*numbers, **fields):
    guest = Player.objects.create(first_form=secrets.token_hex())
    fields = {"result": "lost", "score": 0, "solved": 0, "started_at": timezone.now(), **fields}
    for number in numbers:
        guest.attempts.create(board=board_ensure(number), **fields)
    return guest


def test_new_guests_move_no_figure(db):
    add_returning_players(TODAY, 10, score=100, solved=1)
    for _ in range(30):
        attempts_note_returning(guest_who_played(TODAY).pk)
    assert (score_counts(TODAY), solver_counts(TODAY)) == ({100: 10}, {1: 10})


@pytest.mark.slow
def test_nothing_shows_before_the_tenth_player(asha):
    add_returning_players(TODAY, 9)
    asha.win()
    assert "got it" not in asha.page()
    assert "You did better than" not in asha.page()
    assert "once 10 returning players have finished" in asha.page()

    add_returning_players(TODAY, 1)
    assert "0% got it" in asha.page()
    assert "<b>10 of 10</b> other players" in asha.page()


@pytest.mark.slow
def test_a_player_counts_from_their_second_day(asha, clock):
    asha.lose()
    clock.advance(days=1)
    add_returning_players(TODAY + 1, 9)
    asha.win()
    assert "10% got it" in asha.page()
    assert "<b>9 of 9</b> other players" in asha.page()


@pytest.mark.parametrize(
    "earlier", [{"is_practice": True}, {"result": "late", "score": None}], ids=["practice", "late"]
)
def test_only_a_finished_attempt_that_counts_makes_a_returning_player(db, earlier):
    guest = guest_who_played(TODAY - 1, **earlier)
    guest_who_played(TODAY).attempts.update(player=guest)
    attempts_note_returning(guest.pk)
    assert not Attempt.objects.filter(is_returning=True).exists()


def test_signing_in_brings_the_accounts_earlier_days(db):
    add_returning_players(TODAY, 9)
    attempts_merge(guest_who_played(TODAY), guest_who_played(TODAY - 1))
    assert score_counts(TODAY) == {0: 10}
