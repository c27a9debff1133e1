"""Playing the Daily Board through its pages and its socket."""

import html
import re
import secrets
from datetime import UTC, datetime
from random import Random

from accounts.models import Player
from daily.dealing import BOT, PLAYER
from daily.models import BoardSeed
from daily.seed import Seed
from daily.services.attempts import attempts_note_returning
from daily.services.boards import board_ensure
from games.rules.express import Express
from rooms.bots.timing import MOVE_DELAY
from rooms.models import Room
from rooms.services.schedule import room_advance
from tests.daily.players import perfect, reckless

MONDAY = datetime(2027, 1, 4, tzinfo=UTC)  # Board 35.


def seed_boards(secret):
    """Give the site the boards of one whose first SECRET_KEY was this."""
    BoardSeed.objects.update_or_create(pk=1, defaults=Seed.from_secret(secret)._asdict())


def room_code(page):
    found = re.search(r'data-socket="/ws/v1/r/(\w+)/"', page)
    return found and found[1]


def game_in(code):
    """With the key, which no player gets."""
    return Express.load(Room.objects.get(code=code).match.state)


def let_the_bot_move(code, clock):
    while not (game := game_in(code)).outcome and game.turn.team == BOT:
        clock.advance(seconds=MOVE_DELAY.total_seconds())
        room_advance(Room.objects.get(code=code).pk)
    return game


def add_returning_players(number, count, score=0, solved=0):
    """Each has finished this board and the one before."""
    result = {"result": "lost", "score": score, "bot_score": 195, "solved": solved}
    for _ in range(count):
        player = Player.objects.create(first_form=secrets.token_hex())
        for board in map(board_ensure, (number - 1, number)):
            player.attempts.create(board=board, started_at=MONDAY, **result)
        attempts_note_returning(player.pk)


class DailyPlayer:
    def __init__(self, visitor, clock):
        self.visitor = visitor
        self.clock = clock
        self.address = self.socket = None

    def page(self, path=None):
        return html.unescape(self.visitor.get(path or self.address).text)

    def press(self, path="/daily/play/"):
        response = self.visitor.post(path)
        self.address = response.url.path
        self.socket = self.visitor.connect(room_code(response.text))
        return self

    def practise(self, day):
        return self.press(f"/daily/{day}/practice/")

    def play(self, strategy, turns=None):
        """To the end, or for that many turns each."""
        rng = Random(0)
        while not (game := let_the_bot_move(self.socket.code, self.clock)).outcome:
            if sum(turn.team == PLAYER for turn in game.turns) - 1 == turns:
                break
            for action in strategy(game, rng):
                self.socket.do("move", step=f"1.{game.step}", action=action)
        return game

    def win(self):
        return self.press().play(perfect)

    def lose(self):
        return self.press().play(reckless)

    def streaks(self):
        """Current, best, and days played."""
        figures = re.findall(r'data-part="(?:streak|best|played)">(\d+)', self.page("/daily/"))
        return tuple(map(int, figures))

    def share_text(self):
        return re.search(r"<textarea[^>]*>(.*?)</textarea>", self.page(), re.DOTALL)[1]

    def share_link(self):
        return self.share_text().splitlines()[-1]
