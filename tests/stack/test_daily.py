import json
from concurrent.futures import ThreadPoolExecutor

from daily import days
from tests.daily.daily_player import room_code
from tests.support.waiting import wait_until


def test_beat_and_a_worker_store_the_boards_that_the_command_prints(stack):
    def tomorrows():
        return stack.query(
            "SELECT dealt FROM daily_dailyboard WHERE number = %s", days.todays_number() + 1
        )

    [(dealt,)] = wait_until(tomorrows, patience=120)
    printed = stack.manage("deal", "daily", "--count", "2").splitlines()
    assert dealt["board"]["words"] == json.loads(printed[1])["words"]

    stack.query("DELETE FROM daily_dailyboard WHERE number > %s", days.todays_number())
    assert wait_until(tomorrows, patience=120) == [(dealt,)]


def test_presses_at_once_start_one_attempt_and_a_worker_plays_the_bot(site):
    visitor = site.visitor()
    visitor.create_room()
    token = visitor.form_token()
    with ThreadPoolExecutor(6) as pool:
        presses = [
            pool.submit(visitor.post, "/daily/play/", csrfmiddlewaretoken=token) for _ in range(6)
        ]
    (code,) = {room_code(press.result().text) for press in presses}
    socket = visitor.connect(code)
    socket.move("pass")
    socket.until(lambda: socket.view["turns"][1]["clue"])


def test_beat_closes_an_attempt_whose_time_is_up(stack, site):
    visitor = site.visitor()
    code = room_code(visitor.post("/daily/play/").text)
    socket = visitor.connect(code)
    # Real clocks can't be moved, so the attempt is put back two days.
    today = days.todays_number()
    stack.query(
        "INSERT INTO daily_dailyboard SELECT %s, dealt FROM daily_dailyboard LIMIT 1", today - 2
    )
    stack.query(
        "UPDATE daily_attempt SET board_id = %s"
        " WHERE match_id = (SELECT match_id FROM rooms_room WHERE code = %s)",
        today - 2,
        code,
    )
    socket.until(lambda: socket.match is None)
    results = stack.query("SELECT result FROM daily_attempt WHERE board_id = %s", today - 2)
    assert results == [("late",)]
