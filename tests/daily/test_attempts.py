from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import IntegrityError

from accounts.models import Player
from daily import tasks
from daily.models import Attempt, DailyBoard
from rooms.live.protocol import Close
from rooms.models import GROUP_KINDS, Room, RoomKind
from tests.daily.daily_player import game_in, room_code, seed_boards
from tests.daily.players import average, perfect, reckless


@pytest.mark.usefixtures("live_site")
def test_the_first_requests_make_the_board_once(newcomer):
    visitors = [newcomer().visitor for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        responses = list(pool.map(lambda visitor: visitor.get("/daily/"), visitors))
    assert {response.status_code for response in responses} == {200}
    assert [board.number for board in DailyBoard.objects.all()] == [35]


@pytest.mark.slow
def test_before_play_the_page_is_the_same_whatever_the_board(asha):
    def page():
        return [line for line in asha.page("/daily/").splitlines() if "csrf" not in line]

    first = page()
    DailyBoard.objects.all().delete()
    seed_boards("another installation")
    assert page() == first
    assert not Player.objects.exists()


def test_everyone_gets_the_same_board_and_starts_without_a_clock_or_a_key(newcomer):
    one, other = newcomer().press(), newcomer().press()
    assert one.socket.code != other.socket.code
    assert game_in(one.socket.code).board == game_in(other.socket.code).board
    assert one.socket.match == other.socket.match
    assert one.socket.match["your_turn"]
    assert one.socket.match["deadline"] is None
    assert {card["kind"] for card in one.socket.view["cards"]} == {None}


@pytest.mark.slow
def test_the_bot_answers_the_same_moves_in_the_same_way(newcomer):
    assert newcomer().press().play(average).turns == newcomer().press().play(average).turns


def test_the_bot_waits_a_beat_before_each_move(asha, clock):
    asha.press().socket.move("pass")
    assert Room.objects.get().due_at > clock.now()
    assert asha.socket.sync().view["turns"][-1]["clue"] is None


def test_a_second_tab_resumes_the_first_attempt(asha):
    asha.press().play(perfect, turns=1)
    code = asha.socket.code
    assert room_code(asha.page("/daily/")) == code
    assert asha.press().socket.code == code
    assert asha.socket.view["scores"]["crimson"] == 45


@pytest.mark.usefixtures("live_site")
def test_play_pressed_in_many_tabs_at_once_starts_one_attempt(asha):
    token = asha.visitor.form_token()
    with ThreadPoolExecutor(5) as pool:
        presses = [
            pool.submit(asha.visitor.post, "/daily/play/", csrfmiddlewaretoken=token)
            for _ in range(5)
        ]
    assert {room_code(press.result().text) for press in presses} == {Room.objects.get().code}
    assert Attempt.objects.count() == 1


def test_the_database_refuses_a_second_attempt(asha, clock):
    asha.press()
    with pytest.raises(IntegrityError):
        Attempt.objects.create(player=Player.objects.get(), board_id=35, started_at=clock.now())


def test_play_after_the_game_shows_its_result(asha):
    asha.lose()
    assert "The bot won this one." in asha.visitor.post("/daily/play/").text


@pytest.mark.slow
def test_a_replay_is_practice_and_changes_nothing(asha):
    asha.lose()
    text = asha.share_text()
    for _ in range(2):
        asha.practise("2027-01-04")
        assert "Practice" in asha.page()
        asha.play(perfect)
        assert "This was practice" in asha.page()
        assert "data-share" not in asha.page()
    asha.address = "/daily/"
    assert asha.share_text() == text
    assert asha.streaks() == (0, 0, 1)


@pytest.mark.slow
def test_a_past_board_is_practice(asha):
    assert "as practice" in asha.page("/daily/2027-01-03/")
    asha.practise("2027-01-03").play(perfect)
    assert "This was practice" in asha.page()
    assert asha.streaks() == ()


def test_todays_board_cannot_be_practised_first(asha):
    assert "once you have played it" in asha.visitor.post("/daily/2027-01-04/practice/").text
    asha.press()
    assert "Finish your first try" in asha.visitor.post("/daily/2027-01-04/practice/").text
    assert Room.objects.count() == 1


def test_playing_leaves_the_nickname_alone(asha):
    asha.visitor.create_room()
    asha.press()
    assert Player.objects.get().nickname == "Asha"


def test_an_attempts_room_admits_nobody_else_and_has_no_public_recap(newcomer):
    asha, ben = newcomer().press(), newcomer("Ben").press()
    code = asha.socket.code
    asha.play(reckless)
    assert ben.visitor.join(code).status_code == 404
    assert ben.visitor.open_socket(code).close_code() == Close.NOT_A_MEMBER
    assert ben.visitor.get(asha.socket.sync().match["outcome"]["recap"]).status_code == 404


def test_only_those_who_have_finished_see_the_answers(newcomer):
    asha, ben = newcomer(), newcomer("Ben")
    asha.lose()
    assert '"targets"' in asha.page()
    assert '"targets"' not in ben.page(asha.address)
    assert '"targets"' not in ben.press().page()


def test_a_banned_player_is_told_so(asha):
    asha.visitor.create_room()
    Player.objects.update(is_banned=True)
    assert "banned" in asha.visitor.post("/daily/play/").text
    assert not Attempt.objects.exists()


@pytest.mark.slow
def test_pruning_clears_old_rooms_and_practice_and_costs_no_result(asha, clock):
    asha.visitor.create_room()
    asha.practise("2027-01-01").socket.close()
    asha.win()
    asha.socket.close()
    text, address = asha.share_text(), asha.address
    clock.advance(days=8)
    recent = asha.press().socket.code
    tasks.prune()
    assert Room.objects.get(kind=RoomKind.DAILY).code == recent
    assert Room.objects.filter(kind__in=GROUP_KINDS).exists()
    assert not Attempt.objects.filter(is_practice=True).exists()
    asha.address = address
    assert asha.share_text() == text
