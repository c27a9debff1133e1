"""What a player chose counts, even if they did not press the right button in time."""

import pytest

from tests.games.rules.insider.rounds import (
    ANN,
    BEN,
    CAT,
    INSIDER,
    PLAYERS,
    discussing,
    hunting,
    voting,
)


@pytest.mark.parametrize("text", ["piano", "Piano?", "a piano"])
def test_the_word_solves_it_when_sent_as_a_question(text):
    table = hunting()
    table.play(BEN, "ask", text=text)
    assert table.public["solve"] == {"seat": BEN, "entry": 0}


def test_only_the_final_guesser_solves_it_by_asking():
    table = hunting(final_guesser=True)
    table.play(BEN, "ask", text="piano")
    assert table.phase == "hunt"
    table.play(ANN, "ask", text="piano")
    assert table.public["solve"] == {"seat": ANN, "entry": 1}


def test_the_last_draft_of_a_vote_counts_at_the_deadline():
    table = voting()
    table.play(ANN, "vote", seat=BEN, draft=True)
    table.play(ANN, "vote", seat=INSIDER, draft=True)
    assert table.own(ANN)["vote"] == INSIDER
    table.wait(30)
    assert table.public["reveal"]["votes"] == dict.fromkeys(PLAYERS) | {ANN: INSIDER}
    assert table.public["reveal"]["ending"] == "caught"


def test_drafts_neither_show_nor_close_the_ballot():
    table = voting()
    before = table.public
    for seat in PLAYERS:
        table.play(seat, "vote", seat=CAT if seat == BEN else BEN, draft=True)
    assert table.public == before


def test_a_sealed_vote_replaces_its_draft_for_good():
    table = voting()
    table.play(ANN, "vote", seat=BEN, draft=True)
    table.play(ANN, "vote", seat=INSIDER)
    assert table.refusal(ANN, "vote", seat=BEN, draft=True) == "You have already voted."
    table.wait(30)
    assert table.public["reveal"]["accused"] == INSIDER


def test_the_last_draft_of_a_suspicion_is_revealed():
    table = discussing(suspicions=True)
    table.play(ANN, "suspect", seat=BEN, entry=None, draft=True)
    table.play(ANN, "suspect", seat=INSIDER, entry=0, draft=True)
    table.wait(150)
    noted = {"seat": ANN, "suspect": INSIDER, "entry": 0, "text": ""}
    assert table.public["reveal"]["suspicions"] == [noted]
