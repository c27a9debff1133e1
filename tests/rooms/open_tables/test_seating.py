"""O1: a visitor joins a table that has a person at it, or starts one, and bots fill in."""

import pytest

from rooms.bots.model import UNAVAILABLE
from rooms.hooks import BRAINS, BotDelayed
from rooms.models import Member, OpenTable, Room
from rooms.open_tables.pairing import MOST_TABLES_A_NETWORK
from tests.support.strangers import Stranger, let_pass, lose_the_match, playing

pytestmark = pytest.mark.slow


def seats_at(stranger):
    present = stranger.room.members.filter(status="present")
    return sorted((each.seat, bool(each.bot)) for each in present)


@pytest.mark.parametrize(("game", "bots"), [("classic", 3), ("duet", 1), ("express", 1)])
def test_bots_fill_the_other_seats_within_fifteen_seconds(clock, game, bots):
    (visitor,) = playing(clock, 1, game)
    room = visitor.view["room"]
    assert room["playing"]
    assert room["host"] is None
    assert visitor.view["match"]["deadline"]
    assert sum(bool(each["bot"]) for each in room["members"]) == bots


def test_newcomers_take_over_from_bots_until_the_table_is_full(clock):
    first, *_ = playing(clock, 1)
    others = [Stranger().ask_for() for _ in range(5)]
    let_pass(clock, seconds=10)
    assert {each.code for each in others} == {first.code}
    assert seats_at(first) == [
        (f"{team}-{role}", False)
        for team in ("crimson", "indigo")
        for role in ("guesser", "guesser", "spymaster")
    ]
    assert Stranger().ask_for().code != first.code


def test_a_bot_that_is_on_turn_finishes_it_first_and_its_key_stays_hidden_until_then(clock):
    (first,) = playing(clock, 1, "duet")
    first.give_clue()
    clock.advance(seconds=0.1)
    second = Stranger().ask_for("duet")
    assert second.view["you"]["seat"] == ""
    assert not any(card["mine"] for card in second.view["match"]["view"]["cards"])

    let_pass(clock, seconds=3)
    assert "clue" in second.view["match"]["view"]["actions"]
    assert first.game()[1].turns[0].guesses


def test_a_bot_that_waits_for_the_first_clue_gives_way_at_once(clock):
    playing(clock, 1, "duet")
    assert Stranger().ask_for("duet").now.seat == "indigo"


def test_where_the_model_is_missing_the_table_says_so_and_a_person_gets_the_seat(
    clock, monkeypatch
):
    def cannot_think(turn):
        raise BotDelayed(UNAVAILABLE)

    monkeypatch.setitem(BRAINS, "hard", cannot_think)
    (first,) = playing(clock, 1, "duet")
    first.give_clue()
    let_pass(clock, seconds=2)
    assert first.view["match"]["bots_excuse"] == UNAVAILABLE
    assert Stranger().ask_for("duet").is_on_turn


def test_without_the_bots_runtime_nothing_promises_bots(clock, monkeypatch):
    monkeypatch.setattr("games.bots.players.has_runtime", lambda: False)
    (visitor,) = playing(clock, 1, "duet")
    assert (visitor.table["people_needed"], visitor.table["bots_fill_in"]) == (1, False)
    assert Stranger().ask_for("").room.game == "duet"
    assert Stranger().ask_for("").room.game == "express"


def test_someone_who_has_seen_the_key_never_comes_back_as_a_guesser(clock):
    people = playing(clock, 4)
    spymaster = next(each for each in people if each.now.seat == "crimson-spymaster")
    table = spymaster.code
    spymaster.do("leave")
    heir = Stranger().ask_for()
    let_pass(clock, seconds=5)
    assert heir.now.seat == "crimson-spymaster"
    assert spymaster.ask_for().code != table


def test_a_partner_who_comes_back_gets_their_own_key_again(clock):
    first, second = playing(clock, 2, "duet")
    second.do("leave")
    assert second.ask_for("duet").code == first.code
    assert second.now.seat == "indigo"


def test_a_newcomer_is_not_taken_for_someone_who_had_their_name(clock):
    playing(clock, 1, "duet")
    for _ in range(13):
        visitor = Stranger().ask_for("duet")
        assert (visitor.now.seat, visitor.now.same_as) == ("indigo", None)
        visitor.do("leave")


def test_asking_twice_gives_one_seat_and_another_game_takes_its_place():
    visitor = Stranger().ask_for("duet")
    duet = visitor.code
    assert visitor.ask_for("duet").code == visitor.ask_for("").code == duet
    visitor.ask_for("express")
    assert [each.room.game for each in Member.objects.filter(status="present")] == ["express"]


def test_people_are_paired_by_language_and_wait_where_bots_cannot_play(clock):
    english = Stranger().ask_for("duet")
    (german,) = playing(clock, 1, "duet", language="de")
    assert german.code != english.code
    assert (german.table["people_needed"], german.table["deals_at"]) == (1, None)
    let_pass(clock, seconds=40)

    (partner,) = playing(clock, 1, "duet", language="de")
    assert partner.code == german.code
    assert partner.view["match"]["language"] == "de"
    assert Stranger().ask_for("express", language="de").room.pack == "en"


def test_a_table_whose_only_person_has_gone_gets_nobody(clock):
    (first,) = playing(clock, 1)
    first.be_online(False)
    assert Stranger().ask_for().code != first.code


def test_the_home_page_counts_people_who_are_there_and_never_bots(clock):
    first, _ = playing(clock, 2)
    Stranger().ask_for("express", stay=False)
    page = Stranger().http.get("/").text
    assert ">2 people here<" in page
    assert page.count(" here</small>") == 1
    first.be_online(False)
    assert ">1 person here<" in Stranger().http.get("/").text


def test_a_visitor_who_names_no_game_goes_where_someone_is():
    waiting = Stranger().ask_for("express")
    assert Stranger().ask_for("").code == waiting.code


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"game": "insider"}, "Strangers can play Classic, Duet or Express."),
        ({"game": "classic", "pace": "slow"}, "Only Duet can be played slowly"),
        ({"game": "duet", "language": "xx"}, "There are no cards in that language."),
    ],
)
def test_a_table_that_does_not_exist_is_refused_with_a_reason(fields, reason):
    assert reason in Stranger().post("/open/", **fields).text
    assert not Room.objects.exists()


def test_one_address_holds_only_a_few_tables_but_a_class_behind_it_all_play(clock):
    pupils = [Stranger("192.0.2.7").ask_for("duet") for _ in range(10)]
    assert len({each.code for each in pupils}) == 5
    for pupil in pupils[::2]:
        pupil.do("leave")

    outsiders = [Stranger().ask_for("duet") for _ in range(6)]
    at_school = {each.code for each in pupils}
    assert sum(each.code in at_school for each in outsiders) == MOST_TABLES_A_NETWORK


def test_one_address_takes_at_most_half_of_a_strangers_table():
    stranger = Stranger().ask_for()
    crowd = [Stranger("192.0.2.7").ask_for() for _ in range(5)]
    assert [each.code == stranger.code for each in crowd] == [True] * 3 + [False] * 2


def test_the_table_deals_again_and_turns_go_round(clock):
    people = playing(clock, 4)
    before = {each.number for each in people if each.now.seat.endswith("spymaster")}
    lose_the_match(people)
    let_pass(clock, seconds=29)
    shown = {each["member"] for each in people[0].view["room"]["next_up"]["leads"]}
    let_pass(clock, seconds=1)
    assert people[0].room.match.number == 2
    assert {each.number for each in people if each.now.seat.endswith("spymaster")} == shown
    assert shown.isdisjoint(before)


def test_the_pause_ends_when_all_are_ready_or_soon_after_a_newcomer_comes(clock):
    people = playing(clock, 4)
    lose_the_match(people)
    for each in people:
        let_pass(clock, seconds=0)
        assert not each.view["room"]["playing"]
        each.do("ready")
    let_pass(clock, seconds=0)
    lose_the_match(people)

    newcomer = Stranger().ask_for()
    let_pass(clock, seconds=10)
    assert newcomer.room.match.number == 3
    assert newcomer.now.seat


def test_tables_that_have_thinned_out_merge_between_matches(clock):
    stayer, leaver, other, others_partner = playing(clock, 4, "duet")
    lose_the_match([stayer, leaver])
    leaver.be_online(False)
    others_partner.do("leave")
    old = stayer.room
    let_pass(clock, seconds=30)

    assert stayer.follow().code == other.code
    assert stayer.now.seat == "indigo"
    assert Room.objects.get(pk=old.pk).due_at is None


def test_a_table_with_nobody_at_it_deals_no_more_and_costs_nothing(clock):
    people = playing(clock, 2, "duet")
    lose_the_match(people)
    for each in people:
        each.be_online(False)
    let_pass(clock, minutes=2)
    room = Room.objects.get()
    assert (room.matches.count(), room.due_at) == (1, None)
    assert not room.members.filter(status="present").exists()
    assert OpenTable.objects.get().free_seats == 0
