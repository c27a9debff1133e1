from games.rules.engine import SPECTATOR
from tests.games.rules.insider.rounds import ANN, BEN, INSIDER, MASTER, PLAYERS, dealt, hunting


def test_only_the_master_and_the_insider_see_the_word():
    match = dealt()
    briefings = [(match.own(seat)["role"], match.own(seat)["word"]) for seat in PLAYERS]
    assert briefings == [
        ("commoner", None),
        ("commoner", None),
        ("master", "piano"),
        ("commoner", None),
        ("insider", "piano"),
    ]
    assert match.public["word"] is None
    assert match.public["you"] is None


def test_hunt_starts_when_all_are_ready():
    match = dealt()
    for seat in PLAYERS[:-1]:
        match.play(seat, "ready")
    assert (match.phase, match.public["done"]) == ("briefing", PLAYERS[:-1])
    assert [seat for seat in PLAYERS if match.game.waits_for(seat)] == [INSIDER]
    match.play(INSIDER, "ready")
    assert match.phase == "hunt"


def test_hunt_starts_thirty_seconds_after_the_master_is_ready():
    match = dealt()
    match.play(ANN, "ready")
    match.wait(600)
    match.play(MASTER, "ready")
    match.wait(29)
    match.play(BEN, "ready")
    assert match.phase == match.public["clock"] == "briefing"
    match.wait(1)
    assert match.phase == "hunt"


def test_readies_sent_together_all_count_and_a_doubled_one_counts_once():
    match = dealt()
    step = match.game.step
    match.play(ANN, "ready")
    match.play(MASTER, "ready")
    assert match.game.step == step
    assert match.refusal(ANN, "ready") == "You are already ready."


def test_new_deal_undoes_every_ready_and_stops_the_countdown():
    match = dealt()
    match.play(MASTER, "ready")
    match.play(ANN, "ready")
    step = match.game.step
    match.play(ANN, "redeal")
    assert (match.public["done"], match.game.deadline) == ([], None)
    assert match.game.layout()["word"] != "piano"
    assert match.game.step > step


def test_fourth_new_deal_is_refused_with_the_limit():
    match = dealt()
    for seat in (MASTER, INSIDER, BEN):
        match.play(seat, "redeal")
    assert match.public["redeals_left"] == 0
    assert "allows 3 new deals" in match.refusal(ANN, "redeal")


def test_no_new_deal_once_the_clock_has_started():
    assert "clock has started" in hunting().refusal(ANN, "redeal")


def test_nothing_is_asked_or_voted_on_before_the_hunt():
    match = dealt()
    assert match.refusal(INSIDER, "propose", text="piano") == "The hunt has not started yet."
    assert "after the word is found" in match.refusal(ANN, "vote", seat=BEN)


def test_spectator_has_no_moves():
    match = dealt()
    assert match.offered(SPECTATOR) == {}
    assert "Only the players" in match.refusal(SPECTATOR, "redeal")
