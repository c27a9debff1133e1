"""P2: several players on one device."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.rules.classic import Classic
from games.rules.insider import Insider
from rooms.models import Member, Participant
from rooms.services.presence import presence_lapse, presence_renew
from tests.support.audience import Audience, who_can_tell
from tests.support.classic import CLUE
from tests.support.sharing import is_put_down, member_at, shared_room, take


def names(socket, **wanted):
    members = socket.sync().room["members"]
    return [each["name"] for each in members if each.items() >= wanted.items()]


def move_to(phone, device, name):
    phone.post(f"/r/{device.code}/me/", nickname=name)
    (claim,) = device.sync().you["claims"]
    device.do("answer_claim", **claim, grant=True)
    return phone.connect(device.code)


def test_classic_on_one_device_gives_each_player_a_seat_and_a_result(site):
    device = shared_room(site, 4)
    assert device.you["device"] == {"owner": 1, "players": [1, 2, 3, 4]}
    device.start()
    assert is_put_down(device)
    team = device.view["team"]

    key = [card["kind"] for card in take(device).view["cards"]]
    device.move("clue", word=CLUE, number="infinite")
    assert is_put_down(device)
    assert take(device).seat == f"{team}-guesser"
    guesser = device.number
    for card in (card for card, kind in enumerate(key) if kind == team):
        device.guess(card)

    assert {each["player"] for each in device.view["turns"][0]["guesses"]} == {guesser}
    assert device.number == 1
    results = dict(Participant.objects.values_list("seat", "result"))
    assert sorted(seat for seat in results if results[seat] == "won") == [
        f"{team}-guesser",
        f"{team}-spymaster",
    ]


def test_between_two_players_a_device_can_neither_move_nor_chat_but_can_host(site):
    device = shared_room(site, 4)
    device.start()
    assert device.try_move("clue", word=CLUE, number=1)["code"] == "no_holder"
    assert device.ask("chat", text="Hello")["code"] == "no_holder"
    device.do("abandon", match=1)
    assert device.number == 1


def test_a_device_acts_only_for_its_own_players(site):
    host, other = site.room(2)
    host.do("add_player", name="Gran")
    for command, member in [("pass_device", 3), ("pass_device", 1), ("drop_player", 3)]:
        assert other.ask(command, member=member)["code"] == "not_allowed"
    assert host.ask("pass_device", member=2)["code"] == "not_allowed"
    assert host.ask("hand_over", member=3)["code"] == "not_allowed"
    assert other.sync().room["shared_devices"] == [[1, 3]]


def test_the_holder_is_the_one_who_sits_speaks_and_is_renamed(site):
    device = shared_room(site, 2)
    device.do("pass_device", member=2)
    device.do("rename", name="Gran")
    device.do("sit", seat="")
    device.do("chat", text="Hello")
    assert device.chat[-1]["name"] == "Gran"
    assert [number for each in device.room["seating"] for number in each["members"]] == [1]
    assert 'value="Asha"' in device.visitor.get("/").text


def test_a_move_resent_after_the_device_has_passed_on_is_not_the_next_players(site):
    device = shared_room(site, 4, "insider")
    device.start()
    ready = take(device).send("move", **device.move_fields("ready"))
    device.answer()
    take(device).do(**ready)
    assert device.view["done"] == ["seat-1"]


def test_a_device_is_still_put_down_after_a_reload(site):
    device = shared_room(site, 4)
    device.start()
    device.close()
    assert is_put_down(device.visitor.connect(device.code))


def test_someone_who_takes_the_device_out_of_turn_keeps_it_until_another_is_needed(site):
    device = shared_room(site, 3)
    other = site.visitor("Dev").enter(device.code)
    device.do("assign", member=4, seat="")
    device.do("add_player", name="Ewa")
    device.start()
    team = device.view["team"]
    guesser, watcher = f"{team}-guesser", f"{team}-spymaster"
    other.do("sit", seat=guesser)
    take(device).move("clue", word=CLUE, number=1)
    take(device, watcher)
    other.guess([card["kind"] for card in device.view["cards"]].index(team))
    assert device.sync().seat == watcher
    other.move("end_turn")
    assert is_put_down(device)


def test_insider_goes_round_eight_players_in_seat_order_with_time_to_pass(site, clock):
    device = shared_room(site, 8, "insider")
    device.start()
    seats, master = device.view["players"], device.view["master"]
    roles, lap = {}, 7 * 20

    def seconds_left():
        return device.match["deadline"] - clock.now().timestamp()

    for seat in seats:
        assert is_put_down(device)
        assert take(device).seat == seat
        roles[device.view["you"]["role"]] = seat
        device.move("ready")
        assert seat == seats[-1] or device.match["deadline"] is None
    assert seconds_left() == 300 + 20

    assert take(device).seat == master
    device.move("name_solver", seat=roles["commoner"])
    assert device.seat == master
    device.do("move", **device.move_fields("call_vote"), together=True)
    assert (device.view["phase"], seconds_left()) == ("ballot", 30 + lap)

    for seat in seats:
        assert take(device).seat == seat
        vote = device.move_fields(
            "vote", seat=roles["commoner" if seat == roles["insider"] else "insider"]
        )
        assert device.ask("move", **vote, together=True)["code"] == "not_allowed"
        device.do("move", **vote)
    assert device.view["reveal"]["ending"] == "caught"


def test_a_duet_partner_keeps_the_device_from_guessing_to_giving_a_clue(site, clock):
    device = shared_room(site, 2, "duet", clue_seconds=60)
    device.start()
    assert device.match["deadline"] == clock.now().timestamp() + 60 + 20
    miss = [card["mine"] for card in take(device, "crimson").view["cards"]].index("bystander")
    device.move("clue", word=CLUE, number=1)
    assert is_put_down(device)
    assert {card["mine"] for card in device.view["cards"]} == {None}
    take(device).guess(miss)
    assert (device.seat, list(device.view["actions"])) == ("indigo", ["clue"])


def test_an_operators_hand_and_team_chat_are_put_away_for_the_guessing(site):
    device = shared_room(site, 4, "express")
    device.start()
    take(device).do("chat", text="Try the first", channel=device.view["team"])
    while device.view["phase"] == "clue":  # A fake passes the turn.
        take(device).move("broadcast", card=device.view["actions"]["broadcast"]["card"][0])
    assert is_put_down(device)
    assert (device.view["hand"], device.chat) == (None, [])
    assert take(device).seat == f"{device.view['team']}-guesser"


def test_players_are_online_for_as_long_as_their_device_is(site, clock):
    host, other = site.room(2)
    other.do("add_player", name="Gran")
    clock.advance(minutes=5)
    presence_renew(Member.objects.filter(device=None).values_list("pk", flat=True))
    presence_lapse()
    assert names(host, online=True) == ["Asha", "Ben", "Gran"]
    other.close()
    host.until(lambda: not host.room["members"][2]["online"])
    other.visitor.connect(other.code)
    assert names(host, online=True) == ["Asha", "Ben", "Gran"]


def test_a_devices_players_leave_with_it_and_come_back_as_themselves(site):
    host, other = site.room(2)
    host.do("add_player", name="Gran")
    host.send("leave")
    host.close_code()
    assert (names(other), other.room["host"]) == (["Ben"], 2)
    back = host.visitor.enter(host.code)
    back.do("add_player", name="gran")
    assert back.you["device"]["players"] == [1, 3]


def test_the_lock_a_removal_and_the_limit_all_hold_for_added_players(site):
    host, other = site.room(2)
    other.do("add_player", name="Gran")
    assert other.ask("add_player", name="Asha")["code"] == "name_taken"
    host.do("kick", member=3)
    assert "removed Gran" in other.ask("add_player", name="Gran")["reason"]
    host.do("lock_room", locked=True)
    assert "locked" in other.ask("add_player", name="Pop")["reason"]
    for letter in "CDEFGHJKMNP":
        host.do("add_player", name=letter * 3)
    assert "12 players" in host.ask("add_player", name="Pop")["reason"]


@pytest.mark.parametrize("has_been_here", [False, True])
def test_a_player_moves_to_their_own_phone_with_their_seat_and_results(site, has_been_here):
    device = shared_room(site, 2, "duet")
    phone = site.visitor()
    if has_been_here:
        visit = phone.enter(device.code, watch="")
        visit.send("leave")
        visit.close_code()
    device.start()
    key = take(device, "indigo").view["cards"]
    code = device.visitor.get(f"/r/{device.code}/me/qr.svg", nickname="Ben").text
    assert 'value="Ben"' in phone.get(re.search("<desc>(.*)</desc>", code)[1]).text

    moved = move_to(phone, device, "Ben")
    assert (moved.number, moved.view["cards"]) == (2, key)
    # Ben was holding it, so it must not open on Asha's key.
    assert is_put_down(device)
    assert device.ask("pass_device", member=2)["code"] == "not_allowed"
    assert "device" not in take(device, "crimson").you

    moved.move("clue", word=CLUE, number=1)
    device.guess([card["mine"] for card in key].index("black"))
    matches = phone.get("/accounts/export/").json()["matches"]
    assert [(each["seat"], each["result"]) for each in matches] == [("indigo", "lost")]


def test_the_names_on_a_device_are_in_its_owners_download_and_go_with_their_deletion(site):
    host, other = site.room(2)
    other.do("add_player", name="Gran")
    download = other.visitor.get("/accounts/export/").json()
    assert download["players_on_this_device"] == [{"room": host.code, "nickname": "Gran"}]
    other.visitor.post("/accounts/delete/")
    assert names(host) == ["Asha"]
    assert Member.objects.get(number=3).name == "Former player"


def recording(audience):
    """What everyone was sent since the last recording. The device is the first socket."""
    named = dict(zip(["device", "spectator", "screen"], audience.sockets, strict=True))
    sent = {name: [{**f, "id": None} for f in each.sync().frames] for name, each in named.items()}
    for each in named.values():
        each.frames.clear()
    return sent


def classic_recordings(site, monkeypatch, seed):
    rest = ["crimson"] * 8 + ["indigo"] * 8 + ["bystander"] * 6 + ["black"]
    key = ("crimson", "bystander", *Random(seed).sample(rest, len(rest)))
    device = shared_room(site, 4)
    audience = Audience(site, [device])
    audience.deal(monkeypatch, Classic, lambda game: replace(game, key=key))
    yield recording(audience)
    take(device)
    yield recording(audience)
    device.do(
        "move",
        step=device.match["step"],
        action={"type": "clue", "word": CLUE, "number": 1, "meant": [seed]},
    )
    yield recording(audience)
    take(device)
    yield recording(audience)
    for card in (0, 1):
        device.guess(card)
        yield recording(audience)


def test_the_key_reaches_a_shared_device_only_while_a_spymaster_holds_it(site, monkeypatch, clock):
    one, other = (list(classic_recordings(site, monkeypatch, seed)) for seed in (3, 4))
    told = [who_can_tell(*pair) for pair in zip(one, other, strict=True)]
    assert told == [set(), {"device"}, set(), set(), set(), set()]


def insider_recordings(site, monkeypatch, insider, word):
    def recast(game):
        cast = replace(game.state.cast, master="seat-1", insider=insider, word=word)
        return replace(game, state=replace(game.state, cast=cast))

    device = shared_room(site, 4, "insider")
    audience = Audience(site, [device])
    audience.deal(monkeypatch, Insider, recast)
    for seat in device.view["players"]:
        yield recording(audience)
        device.do("pass_device", member=member_at(device, seat))
        yield recording(audience)
        device.do("move", step=device.match["step"], action={"type": "ready"})
    yield recording(audience)


def test_a_role_and_the_word_reach_a_shared_device_only_in_their_own_hands(
    site, monkeypatch, clock
):
    casts = ("seat-2", "kettle"), ("seat-3", "ladder")
    one, other = (list(insider_recordings(site, monkeypatch, *cast)) for cast in casts)
    told = [who_can_tell(*pair) for pair in zip(one, other, strict=True)]
    assert told[0::2] == [set()] * 5
    assert told[1::2] == [{"device"}, {"device"}, {"device"}, set()]
