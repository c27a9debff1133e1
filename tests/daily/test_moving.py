"""Attempts follow their player: into an account, to a new phone, and out of the database."""

from urllib.parse import urlsplit

import pytest

from daily.models import Attempt
from daily.services.attempts import attempts_close_overdue
from daily.tasks import prune
from tests.daily.daily_player import room_code
from tests.daily.players import perfect, reckless
from tests.support.accounts import device_link, export, sign_in, sign_up


@pytest.fixture
def laptop(newcomer):
    """Asha, signed in on another device."""
    player = newcomer()
    sign_up(player.visitor)
    return player


@pytest.mark.slow
def test_signing_in_halfway_keeps_the_game_and_either_device_can_finish_it(asha, laptop):
    asha.press().play(perfect, turns=1)
    sign_in(asha.visitor, laptop.visitor)
    assert room_code(asha.page("/daily/")) == asha.socket.code
    assert laptop.press().socket.code == asha.socket.code
    laptop.play(perfect)
    assert asha.streaks() == (1, 1, 1)


def hang_up(*players):
    for player in players:
        player.socket.close()


def attempts(player):
    return [(each["result"], each["practice"]) for each in export(player.visitor)["daily_attempts"]]


@pytest.mark.slow
@pytest.mark.parametrize("is_guest_first", [True, False])
def test_the_attempt_with_the_first_move_counts_and_the_other_is_practice(
    asha, laptop, clock, is_guest_first
):
    first, second = (asha, laptop) if is_guest_first else (laptop, asha)
    second.press()
    clock.advance(minutes=1)
    first.lose()
    clock.advance(minutes=1)
    second.play(perfect)

    page = sign_in(asha.visitor, laptop.visitor).text

    assert "You played Daily Board #35 on two devices" in page
    assert attempts(asha) == [("won", True), ("lost", False)]
    assert asha.streaks() == laptop.streaks() == (0, 0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("days_later", [0, 9])
def test_an_attempt_with_no_move_displaces_nothing(asha, laptop, clock, days_later):
    asha.press()
    clock.advance(minutes=1)
    laptop.win()
    clock.advance(days=days_later)
    hang_up(asha, laptop)
    attempts_close_overdue()
    prune()
    sign_in(asha.visitor, laptop.visitor)
    assert laptop.streaks()[1] == 1


@pytest.mark.slow
def test_a_displaced_result_keeps_its_link_through_later_practice_and_pruning(asha, laptop, clock):
    laptop.lose()
    hang_up(laptop)
    laptop.practise("2027-01-04").play(reckless)
    hang_up(laptop)
    asha.win()
    asha.visitor.post(f"{asha.address}name/", name="Asha B")
    link = asha.share_link()
    sign_in(asha.visitor, laptop.visitor)

    laptop.practise("2027-01-04")
    hang_up(asha, laptop)
    clock.advance(days=9)
    prune()

    assert "Asha B" in asha.page(link)
    assert urlsplit(link).path in asha.page("/daily/2027-01-04/")
    assert attempts(asha) == [("lost", False), ("won", True)]
    asha.visitor.post(f"{asha.address}name/", name="")
    assert "Asha B" not in asha.page(link)


@pytest.mark.slow
def test_a_displaced_game_is_played_on_as_practice(asha, laptop, clock):
    laptop.lose()
    clock.advance(minutes=1)
    code = asha.press().socket.code
    asha.play(perfect, turns=1)
    sign_in(asha.visitor, laptop.visitor)
    assert laptop.practise("2027-01-04").socket.code == code
    laptop.play(perfect)
    assert attempts(asha) == [("lost", False), ("won", True)]


@pytest.mark.slow
def test_a_device_link_tells_of_a_displaced_attempt_too(asha, newcomer):
    phone = newcomer()
    asha.win()
    phone.lose()
    assert "on two devices" in phone.visitor.post(device_link(asha.visitor)).text


def test_a_later_attempt_still_in_play_is_stopped(asha, laptop, clock):
    asha.lose()
    clock.advance(minutes=1)
    laptop.press()
    sign_in(asha.visitor, laptop.visitor)
    laptop.socket.until(lambda: laptop.socket.match is None)
    assert "The bot won this one." in laptop.page()


@pytest.mark.slow
def test_days_played_on_either_side_join_into_one_streak(asha, laptop, clock):
    asha.win()
    clock.advance(days=1)
    laptop.win()
    sign_in(asha.visitor, laptop.visitor)
    assert laptop.streaks() == (2, 2, 2)


@pytest.mark.slow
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
