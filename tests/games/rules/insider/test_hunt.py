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
    dealt,
    discussing,
    hunting,
)


def test_questions_and_answers_form_a_public_log():
    match = hunting()
    match.play(ANN, "ask", text="Is it alive?")
    match.play(BEN, "ask", text="Is it heavy?")
    match.play(CAT, "ask", text="Is it old?")
    match.play(ANN, "propose", text="anvil")
    match.play(MASTER, "answer", entry=2, reply="unknown")
    match.play(MASTER, "answer", entry=0, reply="no")
    match.play(MASTER, "answer", entry=1, reply="yes")
    assert match.public["log"] == [
        {"seat": ANN, "kind": "question", "text": "Is it alive?", "reply": "no"},
        {"seat": BEN, "kind": "question", "text": "Is it heavy?", "reply": "yes"},
        {"seat": CAT, "kind": "question", "text": "Is it old?", "reply": "unknown"},
        {"seat": ANN, "kind": "proposal", "text": "anvil", "reply": None},
    ]
    assert match.offered(MASTER)["answer"]["entry"] == [3]


def test_questions_and_answers_sent_together_never_go_stale():
    match = hunting()
    step = match.game.step
    match.play(ANN, "ask", text="Is it alive?")
    match.play(BEN, "propose", text="anvil")
    match.play(MASTER, "answer", entry=0, reply="no")
    assert match.game.step == step


def test_master_has_three_answers_and_cannot_ask():
    match = hunting()
    match.play(ANN, "ask", text="Is it alive?")
    assert "not a move" in match.refusal(MASTER, "answer", entry=0, reply="warmer")
    assert "only answers" in match.refusal(MASTER, "ask", text="Has it keys?")
    assert "only answers" in match.refusal(MASTER, "propose", text="piano")


def test_only_the_master_answers_or_accepts():
    match = hunting()
    match.play(ANN, "ask", text="Is it alive?")
    assert "Only the Master" in match.refusal(INSIDER, "answer", entry=0, reply="no")
    assert "Only the Master" in match.refusal(ANN, "accept", entry=0)
    assert "Only the Master" in match.refusal(ANN, "name_solver", seat=ANN)


def test_answer_stands_once_given():
    match = hunting()
    match.play(ANN, "ask", text="Is it alive?")
    match.play(BEN, "ask", text="Is it heavy?")
    match.play(MASTER, "answer", entry=0, reply="no")
    assert "not waiting" in match.refusal(MASTER, "answer", entry=0, reply="yes")


@pytest.mark.parametrize("entry", [-1, 1])
def test_entry_outside_the_log_is_refused(entry):
    match = hunting()
    match.play(ANN, "ask", text="Is it alive?")
    assert "not waiting" in match.refusal(MASTER, "answer", entry=entry, reply="no")
    assert "not in the list" in match.refusal(MASTER, "accept", entry=entry)


def test_master_cannot_chat_until_the_word_is_found():
    for match in (dealt(everyday_objects=True), dealt(), hunting()):
        assert [seat for seat in (*PLAYERS, SPECTATOR) if not match.game.may_chat(seat)] == [MASTER]
    assert discussing().game.may_chat(MASTER)


@pytest.mark.parametrize(
    ("word", "proposal"),
    [("piano", " PIANO "), ("piano", "pianos"), ("café", "cafe"), ("mouse", "mice")],
)
def test_proposal_solves_it_whatever_its_case_accents_or_plural(word, proposal):
    match = hunting(word=word)
    match.play(BEN, "propose", text=proposal)
    assert match.phase == "discussion"
    assert (match.public["word"], match.public["solve"]) == (word, {"seat": BEN, "entry": 0})


@pytest.mark.parametrize(
    ("word", "proposal"), [("car", "carpet"), ("ice cream", "ice"), ("piano", "?"), ("🎹", "🐟")]
)
def test_wrong_proposal_leaves_the_hunt_running(word, proposal):
    match = hunting(word=word)
    match.play(BEN, "propose", text=proposal)
    assert (match.phase, match.public["word"]) == ("hunt", None)


def test_master_can_accept_a_logged_entry_even_after_answering_it():
    match = hunting()
    match.play(CAT, "ask", text="Is it a grand piano?")
    match.play(MASTER, "answer", entry=0, reply="yes")
    match.play(MASTER, "accept", entry=0)
    assert (match.phase, match.public["solve"]) == ("discussion", {"seat": CAT, "entry": 0})


def test_master_can_name_who_said_the_word_aloud():
    match = hunting()
    assert "other than the Master" in match.refusal(MASTER, "name_solver", seat=MASTER)
    assert "other than the Master" in match.refusal(MASTER, "name_solver", seat="seat-9")
    match.play(MASTER, "name_solver", seat=BEN)
    assert (match.phase, match.public["solve"]) == ("discussion", {"seat": BEN, "entry": None})


def test_after_five_minutes_everyone_loses_and_there_is_no_vote():
    match = hunting()
    match.wait(299)
    assert match.game.outcome is None
    match.wait(1)
    assert (match.game.outcome.winners, match.game.outcome.is_draw) == (frozenset(), False)
    reveal = match.public["reveal"]
    assert (reveal["ending"], reveal["votes"]) == ("timeout", {})
    assert (match.public["word"], reveal["roles"][INSIDER]) == ("piano", "insider")
    assert match.game.deadline is None
    assert match.refusal(ANN, "propose", text="piano") == "The match is over."


def test_typed_text_is_tidied():
    match = hunting()
    match.play(ANN, "ask", text="  Is it\n<b>big</b>\0\u202e? ")
    assert match.public["log"][0]["text"] == "Is it <b>big</b>?"


@pytest.mark.parametrize(
    ("move", "text", "reason"),
    [
        ("ask", " \u200d ", "A question can't be blank."),
        ("ask", "x" * 121, "A question can have at most 120 characters, not 121."),
        ("propose", "", "A word can't be blank."),
        ("propose", "x" * 41, "A word can have at most 40 characters, not 41."),
    ],
)
def test_blank_or_overlong_text_is_refused(move, text, reason):
    assert hunting().refusal(ANN, move, text=text) == reason


def test_player_who_floods_the_log_silences_only_themselves():
    match = hunting()
    for _ in range(60):
        match.play(ANN, "ask", text="Is it?")
    assert "60 questions and words" in match.refusal(ANN, "ask", text="Is it?")
    match.play(BEN, "propose", text="piano")
    assert match.phase == "discussion"


def test_master_gone_for_a_minute_voids_the_round():
    match = hunting()
    match.absent(MASTER)
    match.wait(59)
    match.absent(MASTER, ANN)
    assert match.game.outcome is None
    match.wait(1)
    assert match.game.outcome.is_draw
    assert match.public["reveal"]["ending"] == "void"


def test_hunt_clock_stays_on_show_while_the_master_is_away():
    match = hunting()
    match.absent(MASTER)
    assert match.public["ends_at"] == {"hunt": match.now + 300, "master_away": match.now + 60}
    assert (match.public["clock"], match.game.deadline) == ("master_away", match.now + 60)


def test_master_who_comes_back_in_time_saves_the_round():
    match = hunting()
    for _ in range(2):
        match.absent(MASTER)
        match.wait(59)
        match.absent()
    match.wait(100)
    assert match.phase == match.public["clock"] == "hunt"


def test_absence_that_began_in_the_briefing_counts_from_the_start_of_the_hunt():
    match = dealt()
    match.play(MASTER, "ready")
    match.absent(MASTER)
    match.wait(30 + 59)
    assert match.phase == "hunt"
    match.wait(1)
    assert match.game.outcome.is_draw


def test_absence_of_the_last_master_is_forgotten_in_a_new_deal():
    match = dealt()
    match.absent(MASTER)
    match.play(ANN, "redeal")
    match.everyone("ready")
    assert match.public["clock"] == "hunt"


def test_hunt_that_ends_before_the_masters_minute_is_lost_not_void():
    match = hunting()
    match.wait(250)
    match.absent(MASTER)
    match.wait(60)
    assert match.public["reveal"]["ending"] == "timeout"


def test_nothing_reacts_to_anyone_elses_absence():
    match = hunting()
    before = match.game
    match.absent(*HUNTERS)
    assert match.game == before


def test_every_clock_stands_still_while_everyone_is_away():
    match = hunting(in_order=True)
    match.absent(MASTER)
    match.wait(5)
    match.absent(*PLAYERS)
    match.wait(3600)
    assert (match.public["paused"], match.game.deadline) == (True, None)
    match.absent(MASTER)
    left = {clock: at - match.now for clock, at in match.public["ends_at"].items()}
    assert left == {"hunt": 295, "master_away": 55, "turn": 15}


def test_master_may_leave_once_the_word_is_found():
    match = hunting()
    match.absent(MASTER)
    match.play(ANN, "propose", text="piano")
    match.wait(119)
    assert match.phase == "discussion"


def test_resumed_round_starts_its_clocks_afresh():
    match = hunting()
    match.absent(*PLAYERS)
    resumed = match.game.start(9000)
    assert resumed.view(SPECTATOR)["ends_at"] == {"hunt": 9300, "master_away": 9060}
