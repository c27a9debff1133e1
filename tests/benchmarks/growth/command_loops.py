"""Every command in a loop. A loop sets itself up, and then yields before each repeat."""

from itertools import count, cycle

from daily.models import Attempt
from rooms.avatars import AVATARS
from tests.support.classic import CLUE
from tests.support.direct import DirectVisitor, direct_room, on_turn

# The longest message, in characters of four bytes that do not compress well.
WIDE = "".join(chr(0x20000 + 7919 * n % 40_000) for n in range(490))


def _playing(players=4):
    room = direct_room(players)
    room[0].start()
    return room


def add_and_drop_a_player():
    (host,) = direct_room(1)
    for n in count():
        yield
        host.do("add_player", name=f"Player {n}")
        host.do("drop_player", member=host.newest_member())


def seat_and_drop_a_player_in_a_match():
    host, *_ = _playing()
    for n in count():
        yield
        host.do("add_player", name=f"Player {n}")
        added = host.newest_member()
        host.do("pass_device", member=added)
        host.ask("sit", seat="crimson-guesser")
        host.do("drop_player", member=added)


def add_and_kick_bots():
    (host,) = direct_room(1)
    while True:
        yield
        host.do("add_bot", seat="indigo-guesser")
        host.do("fill_with_bots")
        last = host.newest_member()
        for number in range(last - 2, last + 1):
            host.do("kick", member=number)


def add_and_kick_a_bot_in_a_match():
    host, *_ = _playing()
    while True:
        yield
        if not host.ask("add_bot", seat="indigo-guesser"):
            host.do("kick", member=host.newest_member())


def change_seats_in_a_match():
    host, *_, guesser = _playing(5)
    while True:
        yield
        guesser.do("sit", seat="")
        host.do("assign", member=guesser.member.number, seat="crimson-guesser")


def start_and_abandon():
    host, *_ = direct_room()
    host.do("configure", series_target=3)
    for command in cycle(["start", "deal"]):
        yield
        host.start(command)
        host.abandon()


def play_a_move_and_abandon():
    players = direct_room()
    players[0].do("configure", series_target=3)
    while True:
        yield
        players[0].start()
        on_turn(players, "spymaster").move("clue", word=CLUE, number=1)
        players[0].abandon()


def start_a_new_series():
    host, *_ = direct_room()
    host.do("configure", series_target=3)
    while True:
        yield
        host.start()
        host.abandon()
        host.do("restart_series")


def pick():
    players = _playing()
    on_turn(players, "spymaster").move("clue", word=CLUE, number=1)
    guesser = on_turn(players, "guesser")
    for card in cycle(range(25)):
        yield
        guesser.move("pick", card=card)


def chat():
    (host,) = direct_room(1)
    for _ in range(60):  # A view holds this many.
        host.do("chat", text=WIDE)
    while True:
        yield
        host.do("chat", text=WIDE)


def chat_and_report():
    host, friend = direct_room(2)
    for _ in range(60):
        friend.do("chat", text="Hello")
    for n in count():
        yield
        friend.do("chat", text=f"Hello {n}")
        at = friend.member.messages.latest("pk").sent_at.timestamp()
        host.ask("report", member=friend.member.number, at=at)


def change_names_and_settings():
    host, *_ = direct_room()
    for n, avatar in enumerate(cycle(AVATARS)):
        yield
        host.do("rename", name=f"Name {n}")
        host.do("dress", avatar=avatar)
        host.do("name_room", name=f"Room {n}")
        host.do("lock_room", locked=bool(n % 2))
        host.do("pace_bots", quick=bool(n % 2))
        host.do("configure", clue_seconds=60 + n)
        host.do("shuffle")


def change_hosts():
    host, friend = direct_room(2)
    while True:
        yield
        host.do("hand_over", member=friend.member.number)
        host.ask("take_over")
        friend.do("hand_over", member=host.member.number)


def wish_and_suggest():
    host, friend, *_ = direct_room()
    for turn in cycle(["next", "pass", ""]):
        yield
        friend.ask("wish", turn=turn)
        friend.do("suggest", game="duet" if turn else None)
        host.do("step_up")
        host.ask("review_claim", keep=True)


def hurry_others():
    host, *_ = _playing()
    solo = DirectVisitor()
    solo.submit("/daily/play/")
    solo.now_in(Attempt.objects.latest("pk").match.room.code)
    while True:
        yield
        host.ask("nudge")
        host.ask("first_clue", by="me")
        solo.ask("hurry")


def pause_and_resume():
    host, *_ = direct_room()
    host.do("configure", clue_seconds=8 * 3600, guess_seconds=8 * 3600)
    host.start()
    while True:
        yield
        host.do("pause")
        host.do("resume")


def invite_a_television():
    (host,) = direct_room(1)
    host.do("lock_room", locked=True)
    while True:
        yield
        host.do("invite_screen")


def keep_order():
    host, friend = direct_room(2)
    member = friend.member.number
    for n in count():
        yield
        friend.do("chat", text="Hello")
        at = friend.member.messages.latest("pk").sent_at.timestamp()
        host.do("delete_message", member=member, at=at)
        host.do("mute", member=member, muted=True)
        host.do("rename_member", member=member, name=f"Player {n}")
        host.do("dismiss_reports", member=member)
        host.do("appoint_helper", member=member, helper=True)


def admit_and_remove():
    (host,) = direct_room(1)
    host.do("configure", admission=True)
    for n in count():
        yield
        DirectVisitor(f"Guest {n}").join(host.code)
        host.do("admit", code=host.room.join_requests.get().code, grant=True)
        host.do("remove", member=host.newest_member(), messages=True, admission=True)
        host.do("decline_all")


def keep_order_among_strangers():
    first, second, _ = (DirectVisitor().sit_with_strangers("classic") for _ in range(3))
    for n in count():
        yield
        first.do("block", member=second.member.number, blocked=bool(n % 2))
        first.do("vote_out", member=second.member.number, vote=bool(n % 2))
        first.do("play_together", wanted=False)
        first.do("ready")
        first.ask("accept_bot")


def change_codes_and_watch_links():
    (host,) = direct_room(1)
    for hidden in cycle([True, False]):
        yield
        host.do("hide_code", hidden=hidden)
        host.do("new_code")
        host.do("new_watch_link")
        host.do("end_watch_link")
