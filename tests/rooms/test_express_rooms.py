from dataclasses import replace

import pytest

from games.rules.express import Express
from rooms.models import Room
from tests.support.audience import Audience, who_can_tell
from tests.support.express import ExpressMatch


def unchanged(game):
    return game


def with_indigo_hand(game, hand):
    board = replace(game.board, hands={**game.board.hands, "indigo": tuple(hand)})
    return replace(game, board=board)


def with_another_clue(game):
    first, *rest = game.board.hands["indigo"]
    return with_indigo_hand(game, [replace(first, clue="zebrawood"), *rest])


def with_other_fakes(game):
    """Indigo holds the same six words, but each points where its neighbour did."""
    hand = game.board.hands["indigo"]
    moved = [replace(card, targets=hand[place - 1].targets) for place, card in enumerate(hand)]
    return with_indigo_hand(game, moved)


def with_the_black_chit_moved(game):
    key = list(game.board.key)
    black, indigo = key.index("black"), key.index("indigo")
    key[black], key[indigo] = key[indigo], key[black]
    return replace(game, board=replace(game.board, key=tuple(key)))


def played_with(site, monkeypatch, altered=unchanged, whisper="Try the top left"):
    """All that each seat receives while Crimson scores, whispers, and hands over to Indigo."""
    audience = Audience(site, site.room(4, "express"))
    audience.deal(monkeypatch, Express, altered)
    board = Express.load(Room.objects.get(code=audience.code).match.state).board
    place, clue = next(each for each in enumerate(board.hands["crimson"]) if each[1].targets)
    audience.move("crimson-operator", "broadcast", card=place)
    audience.say("crimson-guesser", whisper, "crimson")
    audience.guess("crimson-guesser", clue.targets[0])
    audience.move("crimson-operator", "end_turn")
    for card in range(6):
        for seat in ("crimson-operator", "indigo-guesser", ""):
            assert audience.at(seat).try_move("broadcast", card=card)["type"] == "refusal"
    return audience.received()


@pytest.mark.parametrize(
    ("difference", "seats"),
    [
        ({"altered": with_another_clue}, {"indigo-operator"}),
        ({"altered": with_other_fakes}, set()),
        ({"altered": with_the_black_chit_moved}, set()),
        ({"whisper": "Try the middle"}, {"crimson-operator", "crimson-guesser"}),
    ],
    ids=["hand", "fakes", "key", "team-chat"],
)
def test_a_secret_reaches_only_the_seats_that_may_know_it(site, monkeypatch, difference, seats):
    one, other = played_with(site, monkeypatch), played_with(site, monkeypatch, **difference)
    assert who_can_tell(one, other) == seats


def test_a_teams_chat_is_shut_to_the_other_team_and_to_spectators(site):
    match = ExpressMatch(site.room(4, "express"))
    match.operator("crimson").do("chat", text="Ours alone", channel="crimson")
    rival = match.at("indigo-guesser")
    latecomer = site.visitor().enter(rival.code, watch="")
    for outsider in (rival, latecomer):
        assert outsider.ask("chat", text="Hello", channel="crimson")["code"] == "not_allowed"
        assert outsider.visitor.connect(outsider.code).chat == []
    assert rival.ask("sit", seat="crimson-guesser")["code"] == "seen_secrets"
    teammate = match.at("crimson-guesser").visitor.connect(rival.code)
    assert [message["text"] for message in teammate.chat] == ["Ours alone"]


def test_the_broadcast_and_the_taps_have_a_countdown_each(site, clock):
    match = ExpressMatch(site.room(2, "express", clue_seconds=30, guess_seconds=60))
    operator, clue = match.operator(match.first), match.real(match.first)[0]
    assert operator.match["deadline"] == clock.now().timestamp() + 30
    clock.advance(seconds=10)
    match.play(match.first, clue)
    deadline = clock.now().timestamp() + 60
    clock.advance(seconds=10)
    operator.guess(clue.targets[0])
    assert operator.sync().match["deadline"] == deadline

    clock.advance(seconds=50)
    operator.until(lambda: operator.view["team"] == match.second)
    assert operator.view["scores"][match.first] == 15


def test_four_timeouts_are_a_draw_that_adds_nothing_to_the_series(site, clock):
    host, _ = ExpressMatch(site.room(2, "express", clue_seconds=30, series_target=2)).sockets
    for idle in range(1, 5):
        clock.advance(seconds=30)
        host.until(lambda idle=idle: host.view["idle_turns"] == idle)
    assert host.sync().match["outcome"]["summary"].startswith("A draw")
    assert host.room["series"]["wins"] == {"crimson": 0, "indigo": 0}


def test_wins_count_for_the_series_and_the_start_alternates(site):
    sockets = site.room(2, "express", series_target=2)
    starters = []
    for _ in range(3):
        match = ExpressMatch(sockets)
        starters.append(match.first)
        match.lose()
    first, second = match.first, match.second
    assert starters == [first, second, first]
    series = sockets[0].sync().room["series"]
    assert series == {"target": 2, "wins": {first: 1, second: 2}, "winner": second}
