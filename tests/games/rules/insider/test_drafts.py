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
    match = hunting()
    match.play(BEN, "ask", text=text)
    assert match.public["solve"] == {"seat": BEN, "entry": 0}


def test_only_the_final_guesser_solves_it_by_asking():
    match = hunting(final_guesser=True)
    match.play(BEN, "ask", text="piano")
    assert match.phase == "hunt"
    match.play(ANN, "ask", text="piano")
    assert match.public["solve"] == {"seat": ANN, "entry": 1}


def test_the_last_draft_of_a_vote_counts_at_the_deadline():
    match = voting()
    match.play(ANN, "vote", seat=BEN, draft=True)
    match.play(ANN, "vote", seat=INSIDER, draft=True)
    assert match.own(ANN)["vote"] == INSIDER
    match.wait(30)
    assert match.public["reveal"]["votes"] == dict.fromkeys(PLAYERS) | {ANN: INSIDER}
    assert match.public["reveal"]["ending"] == "caught"


def test_drafts_neither_show_nor_close_the_ballot():
    match = voting()
    before = match.public
    for seat in PLAYERS:
        match.play(seat, "vote", seat=CAT if seat == BEN else BEN, draft=True)
    assert match.public == before


def test_a_sealed_vote_replaces_its_draft_for_good():
    match = voting()
    match.play(ANN, "vote", seat=BEN, draft=True)
    match.play(ANN, "vote", seat=INSIDER)
    assert match.refusal(ANN, "vote", seat=BEN, draft=True) == "You have already voted."
    match.wait(30)
    assert match.public["reveal"]["accused"] == INSIDER


def test_the_last_draft_of_a_suspicion_is_revealed():
    match = discussing(suspicions=True)
    match.play(ANN, "suspect", seat=BEN, entry=None, draft=True)
    match.play(ANN, "suspect", seat=INSIDER, entry=0, draft=True)
    match.wait(150)
    noted = {"seat": ANN, "suspect": INSIDER, "entry": 0, "text": ""}
    assert match.public["reveal"]["suspicions"] == [noted]
