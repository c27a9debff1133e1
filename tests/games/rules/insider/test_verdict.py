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
    table = discussing()
    table.wait(119)
    assert (table.phase, table.public["reveal"]) == ("discussion", None)
    assert table.refusal(ANN, "vote", seat=BEN) == "The ballot has not opened yet."
    assert table.refusal(ANN, "ask", text="Is it big?") == "The word has been found."
    table.wait(1)
    assert table.phase == table.public["clock"] == "ballot"


def test_discussion_ends_sooner_only_if_every_player_asks():
    table = discussing()
    step = table.game.step
    for seat in HUNTERS:
        table.play(seat, "call_vote")
    assert "already asked" in table.refusal(ANN, "call_vote")
    assert (table.phase, table.game.step) == ("discussion", step)
    table.play(MASTER, "call_vote")
    assert (table.phase, table.public["done"]) == ("ballot", [])
    assert table.game.deadline == table.now + 30


def test_each_votes_for_one_other_player_who_is_not_the_master():
    table = voting()
    assert table.offered(ANN) == {"vote": {"seat": [BEN, CAT, INSIDER]}}
    assert table.offered(MASTER) == {"vote": {"seat": HUNTERS}}
    for seat in (ANN, MASTER, "seat-9"):
        assert "other than yourself and the Master" in table.refusal(ANN, "vote", seat=seat)
    table.vote({ANN: BEN})
    assert table.refusal(ANN, "vote", seat=CAT) == "You have already voted."


def test_votes_sent_together_never_go_stale_or_move_the_deadline():
    table = voting()
    before = table.game.step, table.game.deadline
    table.wait(10)
    table.vote({ANN: BEN, BEN: ANN, MASTER: CAT, CAT: ANN})
    assert (table.game.step, table.game.deadline) == before


def test_master_and_commoners_win_when_the_insider_has_strictly_the_most_votes():
    table = voting()
    votes = {ANN: INSIDER, BEN: CAT, MASTER: INSIDER, CAT: ANN, INSIDER: BEN}
    table.vote(votes)
    assert table.game.outcome.winners == {ANN, BEN, MASTER, CAT}
    assert table.public["reveal"] == {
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
    assert (table.public["word"], len(table.public["log"])) == ("piano", 2)


def test_insider_wins_when_someone_else_is_accused():
    table = voting()
    table.vote({ANN: BEN, BEN: INSIDER, MASTER: BEN, CAT: INSIDER, INSIDER: BEN})
    assert table.game.outcome.winners == {INSIDER}
    assert table.public["reveal"]["accused"] == BEN


def test_insider_wins_a_tie():
    table = voting()
    table.vote({ANN: INSIDER, BEN: INSIDER, MASTER: BEN, CAT: BEN, INSIDER: ANN})
    assert table.game.outcome.winners == {INSIDER}
    assert table.public["reveal"]["accused"] is None


def test_insider_wins_when_everyone_abstains():
    table = voting()
    table.wait(30)
    assert table.game.outcome.winners == {INSIDER}
    assert table.public["reveal"]["votes"] == dict.fromkeys(PLAYERS)


@pytest.mark.parametrize("seconds", [0, 29.999])
def test_lone_vote_before_the_deadline_decides_it(seconds):
    table = voting()
    table.wait(seconds)
    table.vote({ANN: INSIDER})
    table.wait(30)
    assert table.public["reveal"]["ending"] == "caught"


def test_vote_at_the_deadline_is_an_abstention():
    table = voting()
    table.vote({ANN: INSIDER, BEN: ANN})
    step = table.game.step
    table.wait(30)
    assert table.game.step > step
    assert table.refusal(CAT, "vote", seat=INSIDER) == "The round is over."
    assert table.public["reveal"]["votes"][CAT] is None
    assert table.game.outcome.winners == {INSIDER}


def test_timeout_that_arrives_after_the_last_vote_changes_nothing():
    table = voting()
    deadline = table.game.deadline
    table.vote({**dict.fromkeys(PLAYERS, INSIDER), INSIDER: ANN})
    assert table.game.expire(deadline) == table.game
