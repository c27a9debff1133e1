"""A guest signs up or in, and keeps all that they had."""

import pytest

from accounts.models import Player
from rooms.models import CustomPack
from tests.support.accounts import (
    SHUT_OUT,
    export,
    is_shut_out,
    present,
    second_device,
    sign_in,
    sign_out,
    sign_up,
)
from tests.support.classic import ClassicMatch
from tests.support.packs import link_of, use_words


@pytest.fixture
def sockets(site):
    """Asha, who is host and Crimson's Spymaster, has an account. Ben guesses for her."""
    sockets = site.room()
    sockets[0] = sign_up(sockets[0].visitor).connect(sockets[0].code)
    return sockets


def signed_in(guest, account):
    """Sign a guest in to another socket's account, and connect again as its browser would."""
    sign_in(guest.visitor, account.visitor)
    assert guest.close_code() in SHUT_OUT
    return guest.visitor.connect(guest.code)


def sees_key(socket):
    return all(card["kind"] for card in socket.sync().view["cards"])


def test_signing_up_in_the_middle_of_a_match_keeps_the_seat(site):
    match = ClassicMatch(site.room())
    before = match.spymaster
    sign_up(before.visitor)

    after = second_device(before.visitor).connect(before.code)

    assert (after.number, after.seat, after.view) == (before.number, before.seat, before.view)
    after.move("clue", word="zebrawood", number=1)
    assert Player.objects.count() == 4


@pytest.mark.slow
def test_signing_in_adds_the_guests_rooms_results_and_packs_to_the_accounts(site):
    owner = sign_up(site.visitor("Owner"))
    own_room = owner.create_room()
    sockets = site.room()
    use_words(sockets[0], [f"WORD{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"])
    link = link_of(sockets[0])
    ClassicMatch(sockets).win("crimson")

    sign_in(sockets[0].visitor, owner)

    data = export(owner)
    assert data["nickname"] == "Owner"
    assert {room["code"] for room in data["rooms"]} == {own_room, sockets[0].code}
    assert [each["result"] for each in data["matches"]] == ["won"]
    assert [each["link"] for each in data["packs"]] == [link]
    assert "Withdraw the link" in owner.get(link).text
    assert owner.connect(sockets[0].code).room["host"] == sockets[0].number


def test_lists_of_one_name_can_be_told_apart_after_a_merge(sockets):
    asha, ben, *_ = sockets
    for socket, word in ((asha, "cat"), (ben, "dog")):
        use_words(socket, [word], mixed_with="en", only_save="on")

    sign_in(ben.visitor, asha.visitor)

    lists = {each["name"]: each["words"] for each in export(asha.visitor)["packs"]}
    assert lists == {"Ours": ["cat"], "Ours 2": ["dog"]}


def test_a_member_who_waits_for_a_merge_is_offered_no_strangers_packs(sockets):
    CustomPack.objects.create(owner=None, name="A stranger's", words=[])
    ClassicMatch(sockets)
    ben = signed_in(sockets[1], sockets[0])
    assert "Lists you have saved" not in ben.visitor.get(f"/r/{ben.code}/words/").text


def test_signing_out_does_not_bring_the_guest_back(sockets):
    sign_out(sockets[0].visitor)
    assert is_shut_out(sockets[0].visitor, sockets[0].code)


def test_two_members_of_one_lobby_become_one_who_keeps_the_place_and_the_room(site):
    guest, ben = site.room(2)
    owner = sign_up(site.visitor("Owner")).enter(guest.code, watch="")

    merged = signed_in(guest, owner)

    assert present(ben) == ["Ben", "Owner"]
    assert merged.number == owner.number == ben.room["host"]
    assert ben.room["seating"][0]["members"] == [owner.number]


@pytest.mark.slow
def test_the_results_and_recaps_of_both_members_are_kept(sockets):
    asha, _, cleo, dev = sockets
    ClassicMatch(sockets).win("crimson")
    signed_in(cleo, asha)
    assert sorted(each["result"] for each in export(asha.visitor)["matches"]) == ["lost", "won"]
    assert "Cleo" in dev.visitor.get(dev.match["outcome"]["recap"]).text


def test_a_watching_guest_takes_up_the_accounts_seat(site, sockets):
    ClassicMatch(sockets)
    merged = signed_in(site.visitor("Tablet").enter(sockets[0].code), sockets[0])
    assert merged.seat == "crimson-spymaster"
    assert present(merged) == ["Asha", "Ben", "Cleo", "Dev"]


def test_a_watching_account_takes_up_the_guests_seat(site):
    ben = ClassicMatch(site.room()).at("crimson-guesser")
    owner = sign_up(site.visitor("Owner")).enter(ben.code)
    assert signed_in(ben, owner).seat == "crimson-guesser"
    assert owner.visitor.connect(ben.code).number == ben.number


@pytest.mark.slow
def test_with_a_seat_each_the_merge_waits_for_the_match_to_end(sockets):
    asha, ben, cleo, _ = sockets
    match = ClassicMatch(sockets)

    ben = sockets[1] = signed_in(ben, asha)

    assert (asha.sync().seat, ben.seat) == ("crimson-spymaster", "crimson-guesser")
    assert not sees_key(ben)
    assert present(cleo) == ["Asha", "Ben", "Cleo", "Dev"]

    if match.team == "crimson":
        match.give_clue()
        ben.guess(match.cards("bystander")[0])
    match.give_clue()
    match.guesser.guess(match.cards("black")[0])

    assert present(cleo) == ["Asha", "Cleo", "Dev"]
    assert ben.close_code() in SHUT_OUT
    assert ben.visitor.connect(ben.code).number == asha.number
    assert [each["result"] for each in export(asha.visitor)["matches"]] == ["won", "won"]


def test_abandoning_the_match_ends_the_wait_too(sockets):
    asha, ben, *_ = sockets
    ClassicMatch(sockets)
    signed_in(ben, asha)
    asha.do("abandon", match=1)
    assert present(asha) == ["Asha", "Cleo", "Dev"]


def test_a_waiting_seat_closes_when_its_session_signs_out(sockets):
    asha, ben, *_ = sockets
    ClassicMatch(sockets)
    ben = signed_in(ben, asha)
    sign_out(ben.visitor)
    assert ben.close_code() in SHUT_OUT
    assert sees_key(asha)


def test_a_waiting_seat_that_is_kicked_is_not_handed_the_other(sockets):
    asha, ben, cleo, _ = sockets
    asha.do("hand_over", member=cleo.number)
    ClassicMatch(sockets)
    ben = signed_in(ben, asha)

    cleo.do("kick", member=ben.number)

    assert is_shut_out(ben.visitor, ben.code)
    assert "The host removed you" in ben.visitor.get(f"/r/{ben.code}/").text
    cleo.do("abandon", match=1)
    assert present(cleo) == ["Cleo", "Dev"]


@pytest.mark.slow
def test_having_seen_the_key_follows_a_player_who_left_and_came_back_as_a_guest(site, sockets):
    asha = sockets[0]
    ClassicMatch(sockets)
    asha.send("leave")
    asha.close_code()

    merged = signed_in(site.visitor("Fresh").enter(asha.code), asha)

    assert merged.ask("sit", seat="crimson-guesser")["code"] == "seen_secrets"
    assert present(merged) == ["Fresh", "Ben", "Cleo", "Dev"]


@pytest.mark.parametrize("kicked", ["guest", "account"])
@pytest.mark.parametrize("is_playing", [False, True])
def test_a_kick_of_either_holds_for_both(site, kicked, is_playing):
    sockets = asha, ben, cleo, _ = site.room()
    ben = sockets[1] = sign_up(ben.visitor).connect(ben.code)
    if is_playing:
        ClassicMatch(sockets)
    asha.do("kick", member=(cleo if kicked == "guest" else ben).number)

    sign_in(cleo.visitor, ben.visitor)

    assert present(asha) == ["Asha", "Dev"]
    for visitor in (ben.visitor, cleo.visitor):
        assert "The host removed you" in visitor.join(asha.code).text


def test_a_host_who_removed_their_own_other_device_stays_host(sockets):
    asha, ben, *_ = sockets
    asha.do("kick", member=ben.number)
    sign_in(ben.visitor, asha.visitor)
    assert ben.visitor.connect(asha.code).number == asha.sync().room["host"]


@pytest.mark.parametrize("banned", ["Guest", "Owner"])
def test_a_ban_of_either_holds_for_both(site, banned):
    guest, owner = site.visitor("Guest"), sign_up(site.visitor("Owner"))
    sockets = [visitor.connect(visitor.create_room()) for visitor in (guest, owner)]
    Player.objects.filter(nickname=banned).update(is_banned=True)

    sign_in(guest, owner)

    for socket in sockets:
        assert socket.close_code() in SHUT_OUT
        assert "banned" in guest.join(socket.code).text


def test_every_table_that_points_at_a_player_is_one_that_merging_knows():
    """A new one needs a handler in accounts.hooks, and a place in the download."""
    tables = {each.related_model._meta.label for each in Player._meta.related_objects}
    assert tables == {
        "accounts.DeviceLink",
        "accounts.Subscription",
        "challenges.Challenge",
        "challenges.Go",
        "challenges.LadderRecord",
        "daily.Attempt",
        "daily.ClueFlag",
        "rooms.Alias",
        "rooms.Block",
        "rooms.Claim",
        "rooms.CustomPack",
        "rooms.JoinRequest",
        "rooms.Member",
        "rooms.SeatAlert",
        "rooms.Strike",
    }
