import pytest

from tests.support.classic import ClassicMatch


def play(sockets, *winners):
    for team in winners:
        ClassicMatch(sockets).win(team)
    return sockets[0].sync().room["series"]


def score(crimson, indigo, target=2, winner=""):
    return {"target": target, "wins": {"crimson": crimson, "indigo": indigo}, "winner": winner}


def test_a_series_is_a_race_and_then_a_new_one_starts(site):
    sockets = site.room(series_target=2)
    assert play(sockets, "crimson", "indigo") == score(1, 1)
    assert play(sockets, "indigo") == score(1, 2, winner="indigo")
    assert play(sockets, "crimson") == score(1, 0)

    history = sockets[1].visitor.get(f"/r/{sockets[0].code}/history/").text
    assert "Indigo won it" in history
    assert "Series 2" in history
    assert history.count("Asha") == 4


def test_wins_belong_to_the_colour(site):
    host, *others = sockets = site.room(series_target=2, rotate=False)
    play(sockets, "crimson")
    host.do("assign", member=others[1].number, seat="crimson-spymaster")
    host.do("sit", seat="indigo-spymaster")
    assert play(sockets, "crimson") == score(2, 0, winner="crimson")


def test_an_abandoned_match_adds_nothing(site):
    host, *_ = site.room(series_target=2)
    host.start()
    host.do("abandon", match=1)
    assert host.room["series"] == score(0, 0)


@pytest.mark.parametrize("target", [0, 11])
def test_a_target_is_from_one_to_ten(site, target):
    (host,) = site.room(1)
    assert "between 1 and 10" in host.ask("configure", series_target=target)["reason"]


def test_a_target_can_move_but_not_below_the_leader(site):
    host, *_ = sockets = site.room(series_target=2)
    play(sockets, "crimson")
    assert "already has 1" in host.ask("configure", series_target=1)["reason"]
    host.do("configure", series_target=5)
    assert host.room["series"] == score(1, 0, target=5)
    host.do("restart_series")
    assert host.room["series"] == score(0, 0, target=5)


def test_a_rematch_keeps_the_teams_and_gives_the_start_to_the_other(site):
    match = ClassicMatch(site.room(rotate=False))
    seats, second = [socket.seat for socket in match.sockets], match.other_team
    match.win("crimson")
    rematch = ClassicMatch(match.sockets)
    assert [socket.seat for socket in rematch.sockets] == seats
    assert rematch.team == second


def test_the_home_page_lists_my_rooms_with_the_score_and_my_turn(site):
    host, *_ = sockets = site.room(series_target=3)
    host.do("name_room", name="Friday club")
    play(sockets, "indigo")
    match = ClassicMatch(sockets)
    mine, theirs = (each.visitor.get("/").text for each in (match.spymaster, match.guesser))
    assert "Friday club" in theirs
    assert '<span data-part="indigo">1</span>' in theirs
    assert ("Your turn" in mine, "Your turn" in theirs) == (True, False)


def test_a_new_target_shows_at_once_after_a_series_is_won(site):
    sockets = host, *_ = site.room(series_target=1)
    ClassicMatch(sockets).win("crimson")
    host.do("configure", series_target=3)
    assert host.room["series"] == {"target": 3, "wins": {"crimson": 0, "indigo": 0}, "winner": ""}
