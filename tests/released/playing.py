"""Playing any game by the actions that it offers."""

from tests.support.classic import CLUE
from tests.support.sharing import member_at
from tests.support.waiting import wait_until

# Each leads towards the end of a game, and the first that anyone is offered is played.
ONWARD = [
    *("resume", "lock", "pick", "clue", "broadcast"),
    *("set_word", "ready", "accept", "propose", "name_solver", "vote", "call_vote"),
]


def latest(sockets):
    """The match, once every socket has been told of its latest step."""

    def agreed():
        steps = {socket.sync().match and socket.match["step"] for socket in sockets}
        return len(steps) == 1

    wait_until(agreed)
    return sockets[0].match


def offered(sockets, name):
    """The first socket that may make this move."""
    latest(sockets)
    return next(socket for socket in sockets if name in socket.view["actions"])


def make(socket, name, **fields):
    """The move, with the first choice for every field that is not given."""
    choices = socket.view["actions"][name]
    first = {field: CLUE if each == "text" else each[0] for field, each in choices.items()}
    if name == "clue":
        first["number"] = 2
    socket.do("move", step=socket.match["step"], action={"type": name, **first, **fields})


def play(sockets, name, **fields):
    make(offered(sockets, name), name, **fields)


def pass_time(sockets, clock):
    """Let time pass until a bot or a clock has done something."""
    before = sockets[0].view

    def has_moved():
        clock.advance(seconds=1)
        return sockets[0].sync().view != before

    wait_until(has_moved)


def play_until(sockets, clock, phase="over"):
    while (match := latest(sockets))["view"]["phase"] != phase:
        assert not match["outcome"], f"The game ended before its {phase} phase."
        moves = (
            (each, name) for name in ONWARD for each in sockets if name in each.view["actions"]
        )
        if move := next(moves, None):
            make(*move)
        elif not _pass_a_device(sockets):
            pass_time(sockets, clock)


def _pass_a_device(sockets):
    """To the first player who is due, unless they have it."""
    for device in (each for each in sockets if "device" in each.you):
        due = (member_at(device, seat) for seat in device.match["passing_order"])
        player = next((each for each in due if each in device.you["device"]["players"]), None)
        if player and player != device.number:
            device.do("pass_device", member=player)
            return True
    return False
