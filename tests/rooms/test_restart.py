"""`cluehouse serve` with nothing set, killed and started again."""

import pytest

from tests.stack.harness import PreparedEmbedded
from tests.support.classic import ClassicMatch
from tests.support.insider import InsiderRound
from tests.support.packs import use_words
from tests.support.site import Site

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with PreparedEmbedded() as server:
        yield server


@pytest.fixture
def site(server):
    with Site(server.url) as site:
        yield site


def after_a_crash(server, sockets):
    server.daphnes[0].kill()
    server.start()
    return [socket.visitor.connect(socket.code) for socket in sockets]


def standing(sockets):
    return [(each.sync().you, each.match, each.room["series"]) for each in sockets]


def test_seats_key_clue_clock_and_score_outlast_the_server(server, site):
    sockets = site.room(series_target=2, guess_seconds=3600)
    ClassicMatch(sockets).win("indigo")
    match = ClassicMatch(sockets)
    match.give_clue()
    match.guesser.guess(match.cards(match.team)[0])
    before = standing(sockets)

    sockets = after_a_crash(server, sockets)
    assert standing(sockets) == before
    ClassicMatch(sockets, deal=False).win("indigo")
    assert sockets[0].sync().room["series"]["winner"] == "indigo"


def test_insiders_roles_word_questions_and_clock_outlast_the_server(server, site):
    game = InsiderRound(site.room(4, "insider"))
    game.everyone("ready")
    game.insider.move("ask", text="Is it heavy?")
    before = standing(game.sockets)

    game.sockets = after_a_crash(server, game.sockets)
    assert standing(game.sockets) == before
    game.master.move("accept", entry=0)
    assert game.master.view["phase"] == "discussion"


def test_sixteen_games_use_each_of_400_words_once_across_a_restart(server, site):
    sockets = site.room()
    words = [f"w{number}x" for number in range(400)]
    use_words(sockets[0], words)
    boards = []
    for number in range(1, 18):
        if number == 9:
            sockets = after_a_crash(server, sockets)
        sockets[0].start()
        boards.append([card["word"] for card in sockets[0].view["cards"]])
        sockets[0].do("abandon", match=number)
    assert sorted(word for board in boards[:16] for word in board) == sorted(words)
    assert not set(boards[16]) & set(boards[15])
