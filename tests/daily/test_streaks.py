import re
from datetime import timedelta

import pytest
from django.utils.html import strip_tags

from accounts.models import Player
from daily.models import Attempt
from daily.services.boards import board_ensure
from tests.daily.daily_player import MONDAY
from tests.daily.players import perfect

RESULTS = {"W": "won", "L": "lost", "D": "drawn", "O": "open"}


def with_history(player, history, clock):
    """One letter a day up to today, and a dot for a missed day."""
    player.visitor.create_room()
    for number, letter in enumerate(history, start=36 - len(history)):
        if letter != ".":
            Attempt.objects.create(
                player=Player.objects.get(nickname=player.visitor.name),
                board=board_ensure(number),
                result=RESULTS[letter],
                started_at=clock.now(),
            )
    return player


@pytest.mark.parametrize(
    ("history", "current", "best", "played"),
    [
        ("WWW", 3, 3, 3),
        ("WWW.", 3, 3, 3),
        ("WWWO", 3, 3, 4),
        ("WWWL", 0, 3, 4),
        ("WWWD", 0, 3, 4),
        ("WWW..", 0, 3, 0),
        ("WWWO.", 0, 3, 4),
        ("WWW.W", 1, 3, 1),
        ("WWWLWW", 2, 3, 6),
    ],
)
def test_streaks_follow_the_days(asha, clock, history, current, best, played):
    assert with_history(asha, history, clock).streaks() == (current, best, played)


def test_yesterdays_open_attempt_holds_the_streak_until_one_oclock(asha, clock):
    with_history(asha, "WWO.", clock)
    clock.set(MONDAY + timedelta(minutes=59))
    assert asha.streaks() == (2, 2, 3)
    clock.advance(minutes=1)
    assert asha.streaks() == (0, 2, 3)


@pytest.mark.slow
def test_a_month_of_play(asha, clock):
    clock.set(MONDAY.replace(month=3, day=1, hour=9))
    month = "WWWLW.WWWWWLL..LWWLLL.LLLLLL.WW"
    current = best = played = 0
    for letter in month:
        if letter != ".":
            (asha.win if letter == "W" else asha.lose)()
            asha.socket.close()
        current = current + 1 if letter == "W" else 0
        played = 0 if letter == "." else played + 1
        best = max(best, current)
        clock.advance(days=1)
        assert asha.streaks() == (current, best, played)
    calendar = re.findall(r'aria-label="\d+ March: ([\w ]+)"', asha.page("/daily/2027-03-31/"))
    assert calendar == [{"W": "Won", "L": "Lost", ".": "Not played"}[letter] for letter in month]


@pytest.mark.slow
def test_the_home_page_shows_todays_state_and_the_streak(asha, clock):
    with_history(asha, "WW.", clock)
    assert "Streak 2" in asha.page("/")
    asha.press()
    assert "You have not finished it yet." in asha.page("/")
    game = asha.play(perfect)
    assert f"Won {game.scores['crimson']} to {game.scores['indigo']}." in asha.page("/")
    assert "Streak 3" in asha.page("/")


@pytest.mark.slow
def test_a_room_shows_its_members_results_and_streaks(newcomer, clock):
    asha, ben, cleo, outsider = map(newcomer, ["Asha", "Ben", "Cleo", "Dev"])
    with_history(asha, "W.", clock)
    with_history(cleo, "WW.", clock)
    code = asha.visitor.create_room()
    for friend in (ben, cleo):
        friend.visitor.join(code)
    assert "Nobody here has played" in asha.page(f"/r/{code}/")
    ben.lose()
    outsider.lose()
    scores = cleo.win().scores
    table = asha.page(f"/r/{code}/").partition("daily-table")[2].partition("</table>")[0]
    cells = [strip_tags(cell.replace("<br>", " ")) for cell in re.findall("<td>(.*?)</td>", table)]
    assert cells == [
        *("Cleo", f"Won {scores['crimson']} to {scores['indigo']} Streak 3"),
        *("Ben", "Lost by guessing the Black Chit Streak 0"),
    ]
    assert table in ben.page(f"/daily/room/{code}/")
    assert f'href="/r/{code}/">Back to' in ben.page("/daily/")
    for stranger in (outsider, newcomer()):
        assert stranger.visitor.get(f"/daily/room/{code}/").status_code == 404
