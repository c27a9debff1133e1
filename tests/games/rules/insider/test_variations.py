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
        match = hunting(in_order=True)
        for seat in (ANN, BEN, CAT, INSIDER, ANN):
            assert [each for each in PLAYERS if match.game.waits_for(each)] == [seat]
            match.play(seat, "pass")
        assert "not your turn" in match.refusal(ANN, "pass")
        assert "not your turn" in match.refusal(CAT, "propose", text="piano")

    @pytest.mark.parametrize("move", ["ask", "propose"])
    def test_master_answers_each_before_the_next(self, move):
        match = hunting(in_order=True)
        match.play(ANN, move, text="anvil")
        match.wait(45)
        assert match.public["on_turn"] == MASTER
        assert match.refusal(BEN, "ask", text="Is it big?") == "Wait for the Master to answer."
        match.play(MASTER, "answer", entry=0, reply="no")
        assert (match.public["on_turn"], match.game.deadline) == (BEN, match.now + 20)

    def test_turn_left_for_twenty_seconds_is_a_pass(self):
        match = hunting(in_order=True)
        hunt_ends_at = match.public["ends_at"]["hunt"]
        match.wait(19)
        assert (match.public["on_turn"], match.public["clock"]) == (ANN, "turn")
        match.wait(1)
        assert (match.public["on_turn"], match.public["ends_at"]["hunt"]) == (BEN, hunt_ends_at)

    def test_passing_turn_does_not_make_the_masters_move_stale(self):
        match = hunting(in_order=True)
        step = match.game.step
        match.wait(20)
        assert match.game.step == step

    def test_hunt_still_ends_on_time(self):
        match = hunting(in_order=True)
        match.wait(300)
        assert match.public["reveal"]["ending"] == "timeout"

    def test_outage_past_the_end_of_the_hunt_gives_no_further_turn(self):
        match = hunting(in_order=True)
        assert match.game.expire(match.now + 100).view(SPECTATOR)["on_turn"] == BEN
        assert match.game.expire(match.now + 400).view(SPECTATOR)["phase"] == "over"

    def test_without_it_there_is_no_turn_to_pass(self):
        assert "no turns" in hunting().refusal(ANN, "pass")


class TestOneFinalGuesser:
    def test_lot_falls_on_any_non_master_without_regard_to_role(self):
        games = [deal(seed, final_guesser=True).game for seed in range(400)]
        roles = [game.view(game.view(SPECTATOR)["guesser"])["you"]["role"] for game in games]
        assert set(roles) == {"insider", "commoner"}
        assert roles.count("insider") == pytest.approx(400 / 4, abs=30)

    def test_master_may_choose_another_until_ready(self):
        match = dealt(final_guesser=True)
        assert "Only the Master" in match.refusal(BEN, "choose_guesser", seat=BEN)
        assert "other than the Master" in match.refusal(MASTER, "choose_guesser", seat=MASTER)
        match.play(MASTER, "choose_guesser", seat=CAT)
        match.play(MASTER, "ready")
        assert "before saying" in match.refusal(MASTER, "choose_guesser", seat=BEN)
        assert match.public["guesser"] == CAT

    def test_all_may_ask_but_only_the_guesser_proposes_again_and_again(self):
        match = hunting(final_guesser=True)
        assert all("ask" in match.offered(seat) for seat in HUNTERS)
        assert "final guesser" in match.refusal(BEN, "propose", text="piano")
        for word in ("drum", "flute", "piano"):
            match.play(ANN, "propose", text=word)
        assert match.public["solve"] == {"seat": ANN, "entry": 2}

    def test_master_can_accept_the_word_from_nobody_else(self):
        match = hunting(final_guesser=True)
        match.play(BEN, "ask", text="Is it a piano?")
        assert "final guesser" in match.refusal(MASTER, "accept", entry=0)
        match.play(ANN, "ask", text="Is it a piano, then?")
        assert "final guesser" in match.refusal(MASTER, "accept", entry=0)
        assert "final guesser" in match.refusal(MASTER, "name_solver", seat=BEN)
        match.play(MASTER, "accept", entry=1)
        assert match.phase == "discussion"

    def test_without_it_nobody_is_singled_out(self):
        match = dealt()
        assert match.public["guesser"] is None
        assert "no final guesser" in match.refusal(MASTER, "choose_guesser", seat=BEN)


def test_three_minute_hunt_changes_only_the_hunts_clock():
    matches = [stage(short_hunt=True) for stage in (hunting, discussing, voting)]
    assert [match.game.deadline - match.now for match in matches] == [180, 120, 30]


class TestEverydayObjects:
    def test_what_the_master_types_becomes_the_word(self):
        match = dealt(everyday_objects=True)
        assert match.own(INSIDER)["word"] is None
        match.play(MASTER, "set_word", text=" tea  towel ")
        assert [seat for seat in PLAYERS if match.own(seat)["word"]] == [MASTER, INSIDER]
        match.everyone("ready")
        match.play(ANN, "propose", text="Tea towels")
        assert match.public["word"] == "tea towel"

    def test_everyone_waits_for_the_masters_word(self):
        match = dealt(everyday_objects=True)
        assert [seat for seat in PLAYERS if match.game.waits_for(seat)] == [MASTER]
        assert "Wait for the Master" in match.refusal(ANN, "ready")
        assert "Only the Master" in match.refusal(INSIDER, "set_word", text="mug")
        assert match.refusal(MASTER, "set_word", text=" ") == "A word can't be blank."

    def test_word_changes_only_with_a_new_deal(self):
        match = dealt(everyday_objects=True)
        match.play(MASTER, "set_word", text="mug")
        assert "already been chosen" in match.refusal(MASTER, "set_word", text="cup")
        match.play(BEN, "redeal")
        assert match.phase == "choosing"
        assert not any(match.own(seat)["word"] for seat in PLAYERS)

    def test_no_word_of_the_pack_is_used_up(self):
        assert deal(everyday_objects=True).memory == {}


class TestWrittenSuspicions:
    def test_notes_are_shown_with_the_roles_and_do_not_bind_the_vote(self):
        match = discussing(suspicions=True)
        match.play(ANN, "suspect", seat=INSIDER, entry=0)
        match.play(MASTER, "suspect", seat=BEN, entry=None, text=" Has it\nkeys? ")
        assert match.own(ANN)["suspicion"]["suspect"] == INSIDER
        match.wait(120)
        match.vote({ANN: CAT})
        match.wait(30)
        assert match.public["reveal"]["accused"] == CAT
        assert match.public["reveal"]["suspicions"] == [
            {"seat": ANN, "suspect": INSIDER, "entry": 0, "text": ""},
            {"seat": MASTER, "suspect": BEN, "entry": None, "text": "Has it keys?"},
        ]

    def test_each_player_notes_one_and_only_during_the_discussion(self):
        match = discussing(suspicions=True)
        match.play(ANN, "suspect", seat=BEN, entry=None)
        assert "one suspicion" in match.refusal(ANN, "suspect", seat=CAT, entry=None)
        match.wait(120)
        assert "during the discussion" in match.refusal(BEN, "suspect", seat=CAT, entry=None)

    def test_note_needs_a_real_suspect_and_a_real_question(self):
        match = discussing(suspicions=True)
        assert "other than" in match.refusal(ANN, "suspect", seat=MASTER, entry=0)
        assert "not in the list" in match.refusal(ANN, "suspect", seat=BEN, entry=2)
        assert "at most 120" in match.refusal(ANN, "suspect", seat=BEN, entry=None, text="x" * 121)

    def test_without_it_there_are_no_notes(self):
        assert "no written" in discussing().refusal(ANN, "suspect", seat=BEN, entry=0)


@pytest.mark.parametrize("switches", list(product([False, True], repeat=5)))
def test_round_can_be_played_aloud_with_any_variations(switches):
    options = dict(zip(SWITCHES, switches, strict=True))
    match = dealt(**options)
    if options["everyday_objects"]:
        match.play(MASTER, "set_word", text="mug")
    match.everyone("ready")
    match.wait(150)
    match.play(MASTER, "name_solver", seat=ANN)
    if options["suspicions"]:
        match.play(BEN, "suspect", seat=INSIDER, entry=None)
    match.everyone("call_vote")
    match.vote({**dict.fromkeys(PLAYERS, INSIDER), INSIDER: ANN})
    assert (match.public["reveal"]["ending"], match.public["log"]) == ("caught", [])
