"""P1: Classic on one screen."""

from dataclasses import replace
from random import Random

import pytest

from games.rules.classic.table_mode import TableMode
from rooms.models import Participant
from rooms.services.schedule import room_advance, rooms_due
from tests.support.audience import Audience, who_can_tell
from tests.support.slow import go_away, paced


def open_table(site, **fields):
    visitor = site.visitor()
    return visitor.connect(visitor.post("/table/", **fields).url.path.split("/")[2])


def scan_key(site, table):
    phone = site.visitor()
    phone.post(f"/r/{table.code}/key/")
    return phone.connect(table.code)


def kinds(socket):
    return [card["kind"] for card in socket.sync().view["cards"]]


def own_cards(key):
    cards, team = key.sync().view["cards"], key.view["team"]
    return [n for n, card in enumerate(cards) if card["kind"] == team and not card["revealed"]]


def test_one_post_deals_a_board_and_remembers_no_nickname(site):
    table = open_table(site)
    assert (table.seat, kinds(table)) == ("table", [None] * 25)
    assert 'value="Screen"' not in table.visitor.get("/").text


def test_a_table_can_start_gently_with_pictures(site):
    cards = open_table(site, pack="pictures", is_gentle="on").view["cards"]
    assert [bool(card["picture"]) for card in cards] == [True] * 16


def test_guesses_are_counted_only_if_the_number_was_tapped(site):
    table = open_table(site)
    key = scan_key(site, table)
    first = table.view["team"]
    for card in own_cards(key)[:4]:
        table.guess(card)
    assert (table.view["team"], table.view["guesses_left"]) == (first, None)
    assert "after a guess" in table.try_move("say", number=1)["reason"]
    table.move("end_turn")

    table.move("say", number=3)
    key.move("say", number=1)
    for card in own_cards(key)[:2]:
        table.guess(card)
    assert table.view["turns"][1]["ending"] == "limit"


def test_a_lock_sent_on_the_heels_of_a_turns_first_pick_counts(site):
    table = open_table(site)
    for name in ("pick", "lock"):
        table.do("move", step="1.1", action={"type": name, "card": 3})
    assert table.view["cards"][3]["revealed"]


def test_two_spymasters_get_the_key_with_no_name_and_are_asked_again_in_the_rematch(site):
    table = open_table(site)
    keys = [scan_key(site, table) for _ in range(2)]
    assert [each["name"] for each in table.sync().room["members"]][1:] == [
        "Spymaster",
        "Spymaster 2",
    ]
    assert keys[0].try_move("pick", card=0)["code"] == "not_allowed"
    assert keys[0].ask("chat", text="Top left")["code"] == "muted"
    table.guess(kinds(keys[0]).index("black"))
    keys[0].start()
    assert [set(kinds(each)) for each in (table, *keys)] == [{None}] * 3
    keys[1].do("sit", seat="key")
    assert [None in kinds(each) for each in (table, *keys)] == [True, True, False]


def after_a_match(site):
    table = open_table(site)
    key = scan_key(site, table)
    table.guess(kinds(key).index("black"))
    return table, key


def test_a_rematch_from_a_phone_leaves_the_shared_screen_where_it_was(site):
    table, key = after_a_match(site)
    site.visitor("Latecomer").enter(table.code)
    go_away(table)
    assert [(each["without"], each["not_ready"]) for each in key.sync().room["deals"]] == [([], "")]
    key.do("deal", after=1, without=[table.number])
    assert key.room["roster"]["table"] == [table.number]


def test_no_shuffle_moves_the_shared_screen(site):
    table, key = after_a_match(site)
    for _ in range(6):
        table.ask("shuffle")
        assert [each["members"] for each in table.sync().room["seating"]] == [[1], [key.number]]


def test_nobody_gets_the_key_without_asking_for_it(site):
    table = open_table(site)
    table.do("abandon", match=1)
    friend = site.visitor().enter(table.code)
    friend.visitor.get(f"/r/{table.code}/key/")
    table.do("deal", after=1)
    assert set(kinds(friend)) == {None}
    assert "This device is the shared screen" in table.visitor.post(f"/r/{table.code}/key/").text


def test_an_old_code_gives_no_seat_in_another_game(site):
    (host,) = site.room(1)
    assert "no longer in one-screen mode" in site.visitor().post(f"/r/{host.code}/key/").text


def test_a_peek_ends_with_the_next_move_a_timeout_or_the_connection(site, clock):
    (table,) = site.room(1, "table", clue_seconds=60, guess_seconds=60)
    table.start()
    watcher = site.visitor().enter(table.code)

    def time_out():
        clock.advance(seconds=60)
        for room_id in rooms_due():
            room_advance(room_id)

    for ending in (lambda: table.move("pick", card=0), time_out, table.close):
        table.move("peek", open=True)
        assert (None in kinds(table), watcher.sync().view["peeking"]) == (False, True)
        ending()
        watcher.until(lambda: not watcher.view["peeking"])
    assert set(kinds(table.visitor.connect(table.code))) == {None}


def test_a_pause_ends_a_peek(site):
    (table,) = site.room(1, "table", **paced(8))
    table.start()
    table.move("peek", open=True)
    table.do("pause")
    assert set(kinds(table)) == {None}


def test_the_guessing_clock_starts_once(site, clock):
    (table,) = site.room(1, "table", clue_seconds=30, guess_seconds=90)
    table.start()
    began = clock.now().timestamp()
    assert table.match["deadline"] == began + 30
    for number in (2, 3):
        clock.advance(seconds=10)
        table.move("say", number=number)
        assert table.match["deadline"] == began + 10 + 90


def test_a_win_counts_for_the_colour_and_in_nobodys_record(site):
    (table,) = site.room(1, "table", series_target=2)
    table.start()
    key = scan_key(site, table)
    team = table.view["team"]
    table.move("chai")
    assert table.view["turns"][0]["hint"]["kind"] == "category"
    for card in own_cards(key):
        table.guess(card)
    assert table.room["series"]["wins"][team] == 1
    assert set(Participant.objects.values_list("result", flat=True)) == {""}
    assert "all its cards are revealed" in table.visitor.get(table.match["outcome"]["recap"]).text


def played_with(site, monkeypatch, seed, *, peeks):
    rest = ["crimson"] * 8 + ["indigo"] * 8 + ["bystander"] * 7 + ["black"]
    key = ("crimson", *Random(seed).sample(rest, len(rest)))
    (table,) = site.room(1, "table")
    audience = Audience(site, [table, scan_key(site, table)])
    audience.deal(monkeypatch, TableMode, lambda game: replace(game, key=key))
    audience.sockets[1].do("sit", seat="key")
    audience.move("table", "peek", open=peeks)
    audience.guess("table", 0)
    return audience.received()


@pytest.mark.slow
def test_the_key_reaches_only_the_spymasters_phone_and_a_peek(site, monkeypatch):
    for peeks, told in [(False, {"key"}), (True, {"key", "table"})]:
        one, other = (played_with(site, monkeypatch, seed, peeks=peeks) for seed in (1, 2))
        assert who_can_tell(one, other) == told
