"""I3, I12 and P2: Insider where a phone is shared."""

from dataclasses import replace

from games.rules.insider import Insider
from tests.support.audience import Audience
from tests.support.sharing import is_put_down, shared_room, take
from tests.support.slow import go_away, let_time_pass


def with_a_shared_phone(site, monkeypatch):
    """The Master and one other have a phone each. The third and fourth seats share one."""
    master, other, phone = site.room(3, "insider")
    phone.do("add_player", name="Gran")

    def recast(game):
        cast = replace(game.state.cast, master="seat-1", insider="seat-2")
        return replace(game, state=replace(game.state, cast=cast))

    Audience(site, [master, other, phone]).deal(monkeypatch, Insider, recast)
    return master, other, phone


def test_a_round_pauses_while_the_one_phone_sleeps(site, clock):
    phone = shared_room(site, 4, "insider")
    phone.start()
    for _ in range(4):
        take(phone).move("ready")
    clock.advance(seconds=100)
    left = phone.match["deadline"] - clock.now().timestamp()
    go_away(phone)
    let_time_pass(clock, minutes=30)
    woken = phone.visitor.connect(phone.code)
    assert (woken.view["phase"], woken.view["clock"]) == ("hunt", "hunt")
    assert woken.match["deadline"] - clock.now().timestamp() == left


def test_the_hunt_waits_for_everyone_on_a_shared_phone_to_see_their_role(site, clock, monkeypatch):
    master, _, phone = with_a_shared_phone(site, monkeypatch)
    master.move("ready")
    for seat in ("seat-3", "seat-4"):
        let_time_pass(clock, minutes=5)
        assert (master.sync().view["phase"], master.match["deadline"]) == ("briefing", None)
        take(phone, seat).move("ready")
    assert master.sync().view["phase"] == "hunt"


def test_a_shared_phone_that_has_gone_holds_nothing_up_but_may_reload(site, clock, monkeypatch):
    master, _, phone = with_a_shared_phone(site, monkeypatch)
    master.move("ready")
    let_time_pass(clock, minutes=5)
    go_away(phone)
    let_time_pass(clock, seconds=20)
    assert master.sync().view["phase"] == "briefing"
    let_time_pass(clock, seconds=10)
    assert master.sync().view["phase"] == "hunt"


def test_those_who_share_a_phone_without_the_master_are_needed_in_the_hunt(site, monkeypatch):
    master, other, phone = with_a_shared_phone(site, monkeypatch)
    for socket in (master, other):
        socket.move("ready")
    for seat in ("seat-3", "seat-4"):
        take(phone, seat).move("ready")
    assert is_put_down(phone)
    assert phone.match["passing_order"] == ["seat-1", "seat-2", "seat-3", "seat-4"]
    take(phone, "seat-4").move("ask", text="Is it red?")
    master.move("answer", entry=0, reply="no")
    assert phone.sync().seat == "seat-4"
