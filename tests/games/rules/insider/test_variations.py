from itertools import product

import pytest

from games.rules.engine import SPECTATOR
from tests.games.rules.insider.rounds import (
    ANN,
    BEN,
    CAT,
    HUNTERS,
    INSIDER,
    MASTER,
    PLAYERS,
    SWITCHES,
    deal,
    dealt,
    discussing,
    hunting,
    voting,
)


class TestQuestionsInOrder:
    def test_turns_go_round_in_seat_order_without_the_master(self):
        table = hunting(in_order=True)
        for seat in (ANN, BEN, CAT, INSIDER, ANN):
            assert [each for each in PLAYERS if table.game.waits_for(each)] == [seat]
            table.play(seat, "pass")
        assert "not your turn" in table.refusal(ANN, "pass")
        assert "not your turn" in table.refusal(CAT, "propose", text="piano")

    @pytest.mark.parametrize("move", ["ask", "propose"])
    def test_master_answers_each_before_the_next(self, move):
        table = hunting(in_order=True)
        table.play(ANN, move, text="anvil")
        table.wait(45)
        assert table.public["on_turn"] == MASTER
        assert table.refusal(BEN, "ask", text="Is it big?") == "Wait for the Master to answer."
        table.play(MASTER, "answer", entry=0, reply="no")
        assert (table.public["on_turn"], table.game.deadline) == (BEN, table.now + 20)

    def test_turn_left_for_twenty_seconds_is_a_pass(self):
        table = hunting(in_order=True)
        hunt_ends_at = table.public["ends_at"]["hunt"]
        table.wait(19)
        assert (table.public["on_turn"], table.public["clock"]) == (ANN, "turn")
        table.wait(1)
        assert (table.public["on_turn"], table.public["ends_at"]["hunt"]) == (BEN, hunt_ends_at)

    def test_passing_turn_does_not_make_the_masters_move_stale(self):
        table = hunting(in_order=True)
        step = table.game.step
        table.wait(20)
        assert table.game.step == step

    def test_hunt_still_ends_on_time(self):
        table = hunting(in_order=True)
        table.wait(300)
        assert table.public["reveal"]["ending"] == "timeout"

    def test_outage_past_the_end_of_the_hunt_gives_no_further_turn(self):
        table = hunting(in_order=True)
        assert table.game.expire(table.now + 100).view(SPECTATOR)["on_turn"] == BEN
        assert table.game.expire(table.now + 400).view(SPECTATOR)["phase"] == "over"

    def test_without_it_there_is_no_turn_to_pass(self):
        assert "no turns" in hunting().refusal(ANN, "pass")


class TestOneFinalGuesser:
    def test_lot_falls_on_any_non_master_without_regard_to_role(self):
        games = [deal(seed, final_guesser=True).game for seed in range(400)]
        roles = [game.view(game.view(SPECTATOR)["guesser"])["you"]["role"] for game in games]
        assert set(roles) == {"insider", "commoner"}
        assert roles.count("insider") == pytest.approx(400 / 4, abs=30)

    def test_master_may_choose_another_until_ready(self):
        table = dealt(final_guesser=True)
        assert "Only the Master" in table.refusal(BEN, "choose_guesser", seat=BEN)
        assert "other than the Master" in table.refusal(MASTER, "choose_guesser", seat=MASTER)
        table.play(MASTER, "choose_guesser", seat=CAT)
        table.play(MASTER, "ready")
        assert "before saying" in table.refusal(MASTER, "choose_guesser", seat=BEN)
        assert table.public["guesser"] == CAT

    def test_all_may_ask_but_only_the_guesser_proposes_again_and_again(self):
        table = hunting(final_guesser=True)
        assert all("ask" in table.offered(seat) for seat in HUNTERS)
        assert "final guesser" in table.refusal(BEN, "propose", text="piano")
        for word in ("drum", "flute", "piano"):
            table.play(ANN, "propose", text=word)
        assert table.public["solve"] == {"seat": ANN, "entry": 2}

    def test_master_can_accept_the_word_from_nobody_else(self):
        table = hunting(final_guesser=True)
        table.play(BEN, "ask", text="Is it a piano?")
        assert "final guesser" in table.refusal(MASTER, "accept", entry=0)
        table.play(ANN, "ask", text="Is it a piano, then?")
        assert "final guesser" in table.refusal(MASTER, "accept", entry=0)
        assert "final guesser" in table.refusal(MASTER, "name_solver", seat=BEN)
        table.play(MASTER, "accept", entry=1)
        assert table.phase == "discussion"

    def test_without_it_nobody_is_singled_out(self):
        table = dealt()
        assert table.public["guesser"] is None
        assert "no final guesser" in table.refusal(MASTER, "choose_guesser", seat=BEN)


def test_three_minute_hunt_changes_only_the_hunts_clock():
    tables = [stage(short_hunt=True) for stage in (hunting, discussing, voting)]
    assert [table.game.deadline - table.now for table in tables] == [180, 120, 30]


class TestEverydayObjects:
    def test_what_the_master_types_becomes_the_word(self):
        table = dealt(everyday_objects=True)
        assert table.own(INSIDER)["word"] is None
        table.play(MASTER, "set_word", text=" tea  towel ")
        assert [seat for seat in PLAYERS if table.own(seat)["word"]] == [MASTER, INSIDER]
        table.everyone("ready")
        table.play(ANN, "propose", text="Tea towels")
        assert table.public["word"] == "tea towel"

    def test_everyone_waits_for_the_masters_word(self):
        table = dealt(everyday_objects=True)
        assert [seat for seat in PLAYERS if table.game.waits_for(seat)] == [MASTER]
        assert "Wait for the Master" in table.refusal(ANN, "ready")
        assert "Only the Master" in table.refusal(INSIDER, "set_word", text="mug")
        assert table.refusal(MASTER, "set_word", text=" ") == "A word can't be blank."

    def test_word_changes_only_with_a_new_deal(self):
        table = dealt(everyday_objects=True)
        table.play(MASTER, "set_word", text="mug")
        assert "already been chosen" in table.refusal(MASTER, "set_word", text="cup")
        table.play(BEN, "redeal")
        assert table.phase == "choosing"
        assert not any(table.own(seat)["word"] for seat in PLAYERS)

    def test_no_word_of_the_pack_is_used_up(self):
        assert deal(everyday_objects=True).memory == {}


class TestWrittenSuspicions:
    def test_notes_are_shown_with_the_roles_and_do_not_bind_the_vote(self):
        table = discussing(suspicions=True)
        table.play(ANN, "suspect", seat=INSIDER, entry=0)
        table.play(MASTER, "suspect", seat=BEN, entry=None, text=" Has it\nkeys? ")
        assert table.own(ANN)["suspicion"]["suspect"] == INSIDER
        table.wait(120)
        table.vote({ANN: CAT})
        table.wait(30)
        assert table.public["reveal"]["accused"] == CAT
        assert table.public["reveal"]["suspicions"] == [
            {"seat": ANN, "suspect": INSIDER, "entry": 0, "text": ""},
            {"seat": MASTER, "suspect": BEN, "entry": None, "text": "Has it keys?"},
        ]

    def test_each_player_notes_one_and_only_during_the_discussion(self):
        table = discussing(suspicions=True)
        table.play(ANN, "suspect", seat=BEN, entry=None)
        assert "one suspicion" in table.refusal(ANN, "suspect", seat=CAT, entry=None)
        table.wait(120)
        assert "during the discussion" in table.refusal(BEN, "suspect", seat=CAT, entry=None)

    def test_note_needs_a_real_suspect_and_a_real_question(self):
        table = discussing(suspicions=True)
        assert "other than" in table.refusal(ANN, "suspect", seat=MASTER, entry=0)
        assert "not in the log" in table.refusal(ANN, "suspect", seat=BEN, entry=2)
        assert "at most 120" in table.refusal(ANN, "suspect", seat=BEN, entry=None, text="x" * 121)

    def test_without_it_there_are_no_notes(self):
        assert "no written" in discussing().refusal(ANN, "suspect", seat=BEN, entry=0)


@pytest.mark.parametrize("switches", list(product([False, True], repeat=5)))
def test_round_can_be_played_aloud_with_any_variations(switches):
    options = dict(zip(SWITCHES, switches, strict=True))
    table = dealt(**options)
    if options["everyday_objects"]:
        table.play(MASTER, "set_word", text="mug")
    table.everyone("ready")
    table.wait(150)
    table.play(MASTER, "name_solver", seat=ANN)
    if options["suspicions"]:
        table.play(BEN, "suspect", seat=INSIDER, entry=None)
    table.everyone("call_vote")
    table.vote({**dict.fromkeys(PLAYERS, INSIDER), INSIDER: ANN})
    assert (table.public["reveal"]["ending"], table.public["log"]) == ("caught", [])
