from games.rules.engine import SPECTATOR
from tests.games.rules.insider.rounds import ANN, BEN, INSIDER, MASTER, PLAYERS, dealt, hunting


def test_only_the_master_and_the_insider_see_the_word():
    table = dealt()
    briefings = [(table.own(seat)["role"], table.own(seat)["word"]) for seat in PLAYERS]
    assert briefings == [
        ("commoner", None),
        ("commoner", None),
        ("master", "piano"),
        ("commoner", None),
        ("insider", "piano"),
    ]
    assert table.public["word"] is None
    assert table.public["you"] is None


def test_hunt_starts_when_all_are_ready():
    table = dealt()
    for seat in PLAYERS[:-1]:
        table.play(seat, "ready")
    assert (table.phase, table.public["done"]) == ("briefing", PLAYERS[:-1])
    assert [seat for seat in PLAYERS if table.game.waits_for(seat)] == [INSIDER]
    table.play(INSIDER, "ready")
    assert table.phase == "hunt"


def test_hunt_starts_thirty_seconds_after_the_master_is_ready():
    table = dealt()
    table.play(ANN, "ready")
    table.wait(600)
    table.play(MASTER, "ready")
    table.wait(29)
    table.play(BEN, "ready")
    assert table.phase == table.public["clock"] == "briefing"
    table.wait(1)
    assert table.phase == "hunt"


def test_readies_sent_together_all_count_and_a_doubled_one_counts_once():
    table = dealt()
    step = table.game.step
    table.play(ANN, "ready")
    table.play(MASTER, "ready")
    assert table.game.step == step
    assert table.refusal(ANN, "ready") == "You are already ready."


def test_new_deal_undoes_every_ready_and_stops_the_countdown():
    table = dealt()
    table.play(MASTER, "ready")
    table.play(ANN, "ready")
    step = table.game.step
    table.play(ANN, "redeal")
    assert (table.public["done"], table.game.deadline) == ([], None)
    assert table.game.layout()["word"] != "piano"
    assert table.game.step > step


def test_fourth_new_deal_is_refused_with_the_limit():
    table = dealt()
    for seat in (MASTER, INSIDER, BEN):
        table.play(seat, "redeal")
    assert table.public["redeals_left"] == 0
    assert "allows 3 new deals" in table.refusal(ANN, "redeal")


def test_no_new_deal_once_the_clock_has_started():
    assert "clock has started" in hunting().refusal(ANN, "redeal")


def test_nothing_is_asked_or_voted_on_before_the_hunt():
    table = dealt()
    assert table.refusal(INSIDER, "propose", text="piano") == "The hunt has not started yet."
    assert "after the word is found" in table.refusal(ANN, "vote", seat=BEN)


def test_spectator_has_no_moves():
    table = dealt()
    assert table.offered(SPECTATOR) == {}
    assert "Only the players" in table.refusal(SPECTATOR, "redeal")
