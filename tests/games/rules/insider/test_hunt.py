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
    table = hunting()
    table.play(ANN, "ask", text="Is it alive?")
    table.play(BEN, "ask", text="Is it heavy?")
    table.play(CAT, "ask", text="Is it old?")
    table.play(ANN, "propose", text="anvil")
    table.play(MASTER, "answer", entry=2, reply="unknown")
    table.play(MASTER, "answer", entry=0, reply="no")
    table.play(MASTER, "answer", entry=1, reply="yes")
    assert table.public["log"] == [
        {"seat": ANN, "kind": "question", "text": "Is it alive?", "reply": "no"},
        {"seat": BEN, "kind": "question", "text": "Is it heavy?", "reply": "yes"},
        {"seat": CAT, "kind": "question", "text": "Is it old?", "reply": "unknown"},
        {"seat": ANN, "kind": "proposal", "text": "anvil", "reply": None},
    ]
    assert table.offered(MASTER)["answer"]["entry"] == [3]


def test_questions_and_answers_sent_together_never_go_stale():
    table = hunting()
    step = table.game.step
    table.play(ANN, "ask", text="Is it alive?")
    table.play(BEN, "propose", text="anvil")
    table.play(MASTER, "answer", entry=0, reply="no")
    assert table.game.step == step


def test_master_has_three_answers_and_cannot_ask():
    table = hunting()
    table.play(ANN, "ask", text="Is it alive?")
    assert "not a move" in table.refusal(MASTER, "answer", entry=0, reply="warmer")
    assert "only answers" in table.refusal(MASTER, "ask", text="Has it keys?")
    assert "only answers" in table.refusal(MASTER, "propose", text="piano")


def test_only_the_master_answers_or_accepts():
    table = hunting()
    table.play(ANN, "ask", text="Is it alive?")
    assert "Only the Master" in table.refusal(INSIDER, "answer", entry=0, reply="no")
    assert "Only the Master" in table.refusal(ANN, "accept", entry=0)
    assert "Only the Master" in table.refusal(ANN, "name_solver", seat=ANN)


def test_answer_stands_once_given():
    table = hunting()
    table.play(ANN, "ask", text="Is it alive?")
    table.play(BEN, "ask", text="Is it heavy?")
    table.play(MASTER, "answer", entry=0, reply="no")
    assert "not waiting" in table.refusal(MASTER, "answer", entry=0, reply="yes")


@pytest.mark.parametrize("entry", [-1, 1])
def test_entry_outside_the_log_is_refused(entry):
    table = hunting()
    table.play(ANN, "ask", text="Is it alive?")
    assert "not waiting" in table.refusal(MASTER, "answer", entry=entry, reply="no")
    assert "not in the log" in table.refusal(MASTER, "accept", entry=entry)


def test_master_cannot_chat_until_the_word_is_found():
    for table in (dealt(everyday_objects=True), dealt(), hunting()):
        assert [seat for seat in (*PLAYERS, SPECTATOR) if not table.game.may_chat(seat)] == [MASTER]
    assert discussing().game.may_chat(MASTER)


@pytest.mark.parametrize(
    ("word", "proposal"),
    [("piano", " PIANO "), ("piano", "pianos"), ("café", "cafe"), ("mouse", "mice")],
)
def test_proposal_solves_it_whatever_its_case_accents_or_plural(word, proposal):
    table = hunting(word=word)
    table.play(BEN, "propose", text=proposal)
    assert table.phase == "discussion"
    assert (table.public["word"], table.public["solve"]) == (word, {"seat": BEN, "entry": 0})


@pytest.mark.parametrize(
    ("word", "proposal"), [("car", "carpet"), ("ice cream", "ice"), ("piano", "?"), ("🎹", "🐟")]
)
def test_wrong_proposal_leaves_the_hunt_running(word, proposal):
    table = hunting(word=word)
    table.play(BEN, "propose", text=proposal)
    assert (table.phase, table.public["word"]) == ("hunt", None)


def test_master_can_accept_a_logged_entry_even_after_answering_it():
    table = hunting()
    table.play(CAT, "ask", text="Is it a grand piano?")
    table.play(MASTER, "answer", entry=0, reply="yes")
    table.play(MASTER, "accept", entry=0)
    assert (table.phase, table.public["solve"]) == ("discussion", {"seat": CAT, "entry": 0})


def test_master_can_name_who_said_the_word_aloud():
    table = hunting()
    assert "other than the Master" in table.refusal(MASTER, "name_solver", seat=MASTER)
    assert "other than the Master" in table.refusal(MASTER, "name_solver", seat="seat-9")
    table.play(MASTER, "name_solver", seat=BEN)
    assert (table.phase, table.public["solve"]) == ("discussion", {"seat": BEN, "entry": None})


def test_after_five_minutes_everyone_loses_and_there_is_no_vote():
    table = hunting()
    table.wait(299)
    assert table.game.outcome is None
    table.wait(1)
    assert (table.game.outcome.winners, table.game.outcome.is_draw) == (frozenset(), False)
    reveal = table.public["reveal"]
    assert (reveal["ending"], reveal["votes"]) == ("timeout", {})
    assert (table.public["word"], reveal["roles"][INSIDER]) == ("piano", "insider")
    assert table.game.deadline is None
    assert table.refusal(ANN, "propose", text="piano") == "The round is over."


def test_typed_text_is_tidied():
    table = hunting()
    table.play(ANN, "ask", text="  Is it\n<b>big</b>\0\u202e? ")
    assert table.public["log"][0]["text"] == "Is it <b>big</b>?"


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
    table = hunting()
    for _ in range(60):
        table.play(ANN, "ask", text="Is it?")
    assert "60 entries" in table.refusal(ANN, "ask", text="Is it?")
    table.play(BEN, "propose", text="piano")
    assert table.phase == "discussion"


def test_master_gone_for_a_minute_voids_the_round():
    table = hunting()
    table.absent(MASTER)
    table.wait(59)
    table.absent(MASTER, ANN)
    assert table.game.outcome is None
    table.wait(1)
    assert table.game.outcome.is_draw
    assert table.public["reveal"]["ending"] == "void"


def test_hunt_clock_stays_on_show_while_the_master_is_away():
    table = hunting()
    table.absent(MASTER)
    assert table.public["ends_at"] == {"hunt": table.now + 300, "master_away": table.now + 60}
    assert (table.public["clock"], table.game.deadline) == ("master_away", table.now + 60)


def test_master_who_comes_back_in_time_saves_the_round():
    table = hunting()
    for _ in range(2):
        table.absent(MASTER)
        table.wait(59)
        table.absent()
    table.wait(100)
    assert table.phase == table.public["clock"] == "hunt"


def test_absence_that_began_in_the_briefing_counts_from_the_start_of_the_hunt():
    table = dealt()
    table.play(MASTER, "ready")
    table.absent(MASTER)
    table.wait(30 + 59)
    assert table.phase == "hunt"
    table.wait(1)
    assert table.game.outcome.is_draw


def test_absence_of_the_last_master_is_forgotten_in_a_new_deal():
    table = dealt()
    table.absent(MASTER)
    table.play(ANN, "redeal")
    table.everyone("ready")
    assert table.public["clock"] == "hunt"


def test_hunt_that_ends_before_the_masters_minute_is_lost_not_void():
    table = hunting()
    table.wait(250)
    table.absent(MASTER)
    table.wait(60)
    assert table.public["reveal"]["ending"] == "timeout"


def test_nothing_reacts_to_anyone_elses_absence():
    table = hunting()
    before = table.game
    table.absent(*HUNTERS)
    assert table.game == before


def test_master_may_leave_once_the_word_is_found():
    table = hunting()
    table.absent(MASTER)
    table.play(ANN, "propose", text="piano")
    table.wait(119)
    assert table.phase == "discussion"


def test_resumed_round_starts_its_clocks_afresh():
    table = hunting()
    table.absent(*PLAYERS)
    resumed = table.game.start(9000)
    assert resumed.view(SPECTATOR)["ends_at"] == {"hunt": 9300, "master_away": 9060}
