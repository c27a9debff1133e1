import pytest

from rooms.live.protocol import Close
from tests.support.classic import ClassicMatch


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("kick", {"member": 1}),
        ("lock_room", {"locked": True}),
        ("hand_over", {"member": 2}),
        ("assign", {"member": 1, "seat": ""}),
        ("configure", {"game": "duet"}),
        ("name_room", {"name": "Mine"}),
        ("abandon", {"match": 1}),
        ("add_bot", {"seat": "indigo-guesser"}),
        ("shuffle", {}),
        ("restart_series", {}),
    ],
)
def test_only_the_host_runs_the_room(site, command, fields):
    _, guest = site.room(2)
    assert guest.ask(command, **fields)["code"] == "host_only"


def test_a_kicked_player_hears_no_more_and_cannot_return(site):
    host, guest = site.room(2)
    guest.frames.clear()
    host.do("kick", member=guest.number)
    host.do("chat", text="Now that they are gone")
    assert guest.close_code() == Close.NOT_A_MEMBER
    assert guest.frames == []
    assert "The host removed you" in guest.visitor.join(host.code).text


def test_a_locked_room_admits_nobody_new_but_lets_members_back(site):
    host, guest = site.room(2)
    host.do("lock_room", locked=True)
    assert "This room is locked" in site.visitor().join(host.code).text
    assert len(guest.visitor.connect(host.code).room["members"]) == 2


def test_the_host_can_hand_over(site):
    host, guest = site.room(2)
    host.do("hand_over", member=guest.number)
    guest.do("name_room", name="  Friday   club ")
    assert guest.room["name"] == "Friday club"
    assert host.ask("shuffle")["code"] == "host_only"


def test_a_host_who_leaves_is_succeeded(site):
    host, guest = site.room(2)
    host.send("leave")
    guest.until(lambda: guest.room["host"] == guest.number)


def test_a_host_who_blinks_keeps_the_role(site, clock):
    host, guest = site.room(2)
    assert "still here" in guest.ask("take_over")["reason"]
    host.close()
    guest.until(lambda: guest.room["takeover_at"])
    clock.advance(seconds=59)
    assert "only just gone" in guest.ask("take_over")["reason"]


def test_a_game_outlives_its_host_and_a_spymaster(site, clock):
    host, heir, spymaster, guesser = site.room()
    host.start()
    host.close()
    spymaster.close()
    heir.until(lambda: heir.room["takeover_at"])
    clock.advance(seconds=60)
    heir.do("take_over")

    newcomers = [site.visitor(name).enter(heir.code) for name in ("Ewa", "Finn")]
    heir.do("assign", member=newcomers[0].number, seat="crimson-spymaster")
    heir.do("assign", member=newcomers[1].number, seat="indigo-spymaster")
    ClassicMatch([heir, guesser, *newcomers], deal=False).win("indigo")
    assert heir.match["outcome"]["team"] == "indigo"


def test_the_others_play_on_while_the_host_sleeps(site, clock):
    host, *others = site.room(5)
    host.do("assign", member=others[-1].number, seat="crimson-spymaster")
    host.close()
    match = ClassicMatch(others)
    clock.advance(minutes=5)
    match.give_clue()
    assert host.visitor.connect(host.code).view["phase"] == "guess"


def test_an_abandoned_match_clears_the_table(site):
    host, guest, *_ = site.room()
    host.start()
    host.do("abandon", match=1)
    assert guest.sync().match is None
    assert "Abandoned" in guest.visitor.get(f"/r/{host.code}/history/").text


def test_a_shuffle_keeps_everyone_seated(site):
    host, *_ = site.room(6)
    lineups = set()
    for _ in range(10):
        host.do("shuffle")
        seating = [position["members"] for position in host.room["seating"]]
        assert [len(members) for members in seating] == [1, 2, 1, 2]
        lineups.add(str(seating))
    assert len(lineups) > 1


def test_a_short_table_is_told_what_it_lacks(site):
    host, *_ = site.room(3)
    assert host.ask("start", after=0)["reason"] == "Indigo needs a guesser."
