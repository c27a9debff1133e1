import pytest

from tests.games.rules.insider.rounds import (
    ANN,
    BEN,
    CAT,
    HUNTERS,
    INSIDER,
    MASTER,
    PLAYERS,
    discussing,
    voting,
)


def test_discussion_lasts_two_minutes_with_roles_still_hidden():
    match = discussing()
    match.wait(119)
    assert (match.phase, match.public["reveal"]) == ("discussion", None)
    assert match.refusal(ANN, "vote", seat=BEN) == "The vote has not started yet."
    assert match.refusal(ANN, "ask", text="Is it big?") == "The word has been found."
    match.wait(1)
    assert match.phase == match.public["clock"] == "ballot"


def test_discussion_ends_sooner_only_if_every_player_asks():
    match = discussing()
    step = match.game.step
    for seat in HUNTERS:
        match.play(seat, "call_vote")
    assert "already asked" in match.refusal(ANN, "call_vote")
    assert (match.phase, match.game.step) == ("discussion", step)
    match.play(MASTER, "call_vote")
    assert (match.phase, match.public["done"]) == ("ballot", [])
    assert match.game.deadline == match.now + 30


def test_each_votes_for_one_other_player_who_is_not_the_master():
    match = voting()
    assert match.offered(ANN) == {"vote": {"seat": [BEN, CAT, INSIDER]}}
    assert match.offered(MASTER) == {"vote": {"seat": HUNTERS}}
    for seat in (ANN, MASTER, "seat-9"):
        assert "other than yourself and the Master" in match.refusal(ANN, "vote", seat=seat)
    match.vote({ANN: BEN})
    assert match.refusal(ANN, "vote", seat=CAT) == "You have already voted."


def test_votes_sent_together_never_go_stale_or_move_the_deadline():
    match = voting()
    before = match.game.step, match.game.deadline
    match.wait(10)
    match.vote({ANN: BEN, BEN: ANN, MASTER: CAT, CAT: ANN})
    assert (match.game.step, match.game.deadline) == before


def test_master_and_commoners_win_when_the_insider_has_strictly_the_most_votes():
    match = voting()
    votes = {ANN: INSIDER, BEN: CAT, MASTER: INSIDER, CAT: ANN, INSIDER: BEN}
    match.vote(votes)
    assert match.game.outcome.winners == {ANN, BEN, MASTER, CAT}
    assert match.public["reveal"] == {
        "ending": "caught",
        "roles": {
            ANN: "commoner",
            BEN: "commoner",
            MASTER: "master",
            CAT: "commoner",
            INSIDER: "insider",
        },
        "votes": votes,
        "accused": INSIDER,
        "suspicions": [],
    }
    assert (match.public["word"], len(match.public["log"])) == ("piano", 2)


def test_insider_wins_when_someone_else_is_accused():
    match = voting()
    match.vote({ANN: BEN, BEN: INSIDER, MASTER: BEN, CAT: INSIDER, INSIDER: BEN})
    assert match.game.outcome.winners == {INSIDER}
    assert match.public["reveal"]["accused"] == BEN


def test_insider_wins_a_tie():
    match = voting()
    match.vote({ANN: INSIDER, BEN: INSIDER, MASTER: BEN, CAT: BEN, INSIDER: ANN})
    assert match.game.outcome.winners == {INSIDER}
    assert match.public["reveal"]["accused"] is None


def test_insider_wins_when_everyone_abstains():
    match = voting()
    match.wait(30)
    assert match.game.outcome.winners == {INSIDER}
    assert match.public["reveal"]["votes"] == dict.fromkeys(PLAYERS)


@pytest.mark.parametrize("seconds", [0, 29.999])
def test_lone_vote_before_the_deadline_decides_it(seconds):
    match = voting()
    match.wait(seconds)
    match.vote({ANN: INSIDER})
    match.wait(30)
    assert match.public["reveal"]["ending"] == "caught"


def test_vote_at_the_deadline_is_an_abstention():
    match = voting()
    match.vote({ANN: INSIDER, BEN: ANN})
    step = match.game.step
    match.wait(30)
    assert match.game.step > step
    assert match.refusal(CAT, "vote", seat=INSIDER) == "The match is over."
    assert match.public["reveal"]["votes"][CAT] is None
    assert match.game.outcome.winners == {INSIDER}


def test_timeout_that_arrives_after_the_last_vote_changes_nothing():
    match = voting()
    deadline = match.game.deadline
    match.vote({**dict.fromkeys(PLAYERS, INSIDER), INSIDER: ANN})
    assert match.game.expire(deadline) == match.game
