import pytest

from rooms.models import Match, Move, Room
from rooms.services.schedule import room_advance
from tests.support.classic import ClassicMatch
from tests.support.waiting import wait_until


def timeouts():
    return Move.objects.filter(member_number=None).count()


@pytest.fixture
def timed(site):
    return ClassicMatch(site.room(clue_seconds=30, guess_seconds=60))


@pytest.mark.parametrize("seconds", [14, 0, -1, 72 * 3600 + 1])
def test_a_timer_is_between_fifteen_seconds_and_three_days(site, seconds):
    (host,) = site.room(1)
    assert "15 seconds to 3 days" in host.ask("configure", clue_seconds=seconds)["reason"]


def test_the_clue_and_the_guessing_have_a_countdown_each(timed, clock):
    watcher = timed.sockets[0]
    assert watcher.match["deadline"] == clock.now().timestamp() + 30
    clock.advance(seconds=10)
    timed.give_clue()
    deadline = clock.now().timestamp() + 60
    clock.advance(seconds=10)
    timed.guesser.guess(timed.cards(timed.team)[0])
    assert watcher.sync().match["deadline"] == deadline


def test_the_turn_passes_before_a_watchers_eyes(timed, clock):
    watcher, waiting = timed.sockets[0], timed.other_team
    clock.advance(seconds=30)
    watcher.until(lambda: watcher.view["team"] == waiting)
    assert timeouts() == 1


def test_in_a_third_game_with_every_tab_closed_the_turn_still_passes(timed, clock):
    for _ in range(2):
        timed.win("crimson")
        timed = ClassicMatch(timed.sockets)
    timed.give_clue()
    guesser = timed.guesser
    guesser.move("pick", card=0)
    late = guesser.move_fields("lock", card=0)
    for socket in timed.sockets:
        socket.close()

    clock.advance(seconds=60)
    wait_until(timeouts)
    back = guesser.visitor.connect(guesser.code)
    assert back.ask("move", **late)["code"] == "stale"
    assert not back.view["cards"][0]["revealed"]


def test_after_an_outage_a_turn_expires_once_and_the_clock_starts_afresh(timed, clock):
    clock.advance(hours=5)
    for _ in range(3):
        room_advance(Room.objects.get().pk)
    assert timeouts() == 1
    watcher = timed.sockets[0]
    watcher.until(lambda: watcher.match["deadline"] == clock.now().timestamp() + 30)


def test_a_room_that_breaks_is_put_off_and_holds_up_no_other(site, timed, clock):
    for socket in timed.sockets:
        socket.close()
    broken = Room.objects.get()
    wait_until(lambda: not broken.members.filter(is_online=True).exists())
    Match.objects.update(state={"schema": 0})
    ClassicMatch(site.room(clue_seconds=30))

    clock.advance(seconds=30)
    wait_until(timeouts)
    wait_until(lambda: Room.objects.get(pk=broken.pk).due_at > clock.now())
