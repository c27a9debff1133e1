"""Attempts follow their player: into an account, to a new phone, and out of the database."""

import pytest

from daily.models import Attempt
from tests.daily.daily_player import room_code
from tests.daily.players import perfect
from tests.support.accounts import device_link, export, sign_in, sign_up


@pytest.fixture
def laptop(newcomer):
    """Asha, signed in on another device."""
    player = newcomer()
    sign_up(player.visitor)
    return player


def test_signing_in_halfway_keeps_the_game_and_either_device_can_finish_it(asha, laptop):
    asha.press().play(perfect, turns=1)
    sign_in(asha.visitor, laptop.visitor)
    assert room_code(asha.page("/daily/")) == asha.socket.code
    assert laptop.press().socket.code == asha.socket.code
    laptop.play(perfect)
    assert asha.streaks() == (1, 1, 1)


@pytest.mark.parametrize("guest_started_first", [True, False])
def test_the_attempt_that_started_first_counts(asha, laptop, clock, guest_started_first):
    first, second = (asha, laptop) if guest_started_first else (laptop, asha)
    first.lose()
    clock.advance(minutes=1)
    second.win()
    sign_in(asha.visitor, laptop.visitor)
    assert Attempt.objects.get().result == "lost"
    assert asha.streaks() == laptop.streaks() == (0, 0, 1)


def test_a_later_attempt_still_in_play_is_stopped(asha, laptop, clock):
    asha.lose()
    clock.advance(minutes=1)
    laptop.press()
    sign_in(asha.visitor, laptop.visitor)
    laptop.socket.until(lambda: laptop.socket.match is None)
    assert "The bot won this one." in laptop.page()


def test_days_played_on_either_side_join_into_one_streak(asha, laptop, clock):
    asha.win()
    clock.advance(days=1)
    laptop.win()
    sign_in(asha.visitor, laptop.visitor)
    assert laptop.streaks() == (2, 2, 2)


def test_a_guests_streak_moves_to_a_new_phone_with_todays_used_attempt(asha, newcomer):
    asha.win()
    phone = newcomer()
    phone.visitor.post(device_link(asha.visitor))
    assert phone.streaks() == (1, 1, 1)
    assert "You beat the bot!" in phone.visitor.post("/daily/play/").text


def test_attempts_are_in_the_download_and_go_with_their_player(asha):
    asha.lose()
    link = asha.share_link()
    [attempt] = export(asha.visitor)["daily_attempts"]
    assert (attempt["date"], attempt["result"]) == ("2027-01-04", "lost")
    asha.visitor.post("/accounts/delete/")
    assert not Attempt.objects.exists()
    gone = asha.visitor.get(link)
    assert gone.status_code == 404
    assert "/daily/play/" in gone.text
