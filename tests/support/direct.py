"""A visitor who reaches the site with no server between, for tests of thousands of requests."""

import secrets
from urllib.parse import urlencode

import msgspec
from django.test import Client
from django.utils.functional import cached_property

from games.rules.engine import Refusal
from rooms.commands import AnyCommand, command_run
from rooms.models import Member, Room

ADDRESS = "127.0.0.1"


class DirectVisitor:
    def __init__(self, name="Asha"):
        self.name = name
        self.http = Client(REMOTE_ADDR=ADDRESS, headers={"Host": "localhost"})
        self.http.cookies["csrftoken"] = secrets.token_hex(16)
        self.code = None

    def post(self, path, **fields):
        body = urlencode({"csrfmiddlewaretoken": secrets.token_hex(32), **fields}, doseq=True)
        return self.http.post(path, body, "application/x-www-form-urlencoded")

    def submit(self, path, **fields):
        """Post a form that must be accepted. Returns where it leads."""
        response = self.post(path, **fields)
        assert response.status_code == 302, (path, response.status_code, response.text)
        return response.url

    def create_room(self, game="classic"):
        return self.now_in(self.submit("/new/", nickname=self.name, game=game).split("/")[2])

    def join(self, code, **fields):
        self.submit(f"/r/{code}/", nickname=self.name, **fields)
        return self.now_in(code)

    def sit_with_strangers(self, game, **fields):
        return self.now_in(self.submit("/open/", game=game, **fields).split("/")[2])

    def now_in(self, code):
        self.code = code
        vars(self).pop("member", None)
        return self

    @cached_property
    def member(self):
        return Member.objects.get(room__code=self.code, player=self.http.session["guest"])

    @property
    def room(self):
        return Room.objects.get(code=self.code)

    def do(self, type, **fields):  # noqa: A002
        command = msgspec.convert({"type": type, "id": secrets.token_hex(6), **fields}, AnyCommand)
        command_run(self.member.room_id, self.member.pk, command, ADDRESS)

    def ask(self, type, **fields):  # noqa: A002
        """Returns the refusal, if there is one."""
        try:
            self.do(type, **fields)
        except Refusal as refusal:
            return refusal
        return None

    def newest_member(self):
        return Member.objects.filter(room=self.member.room_id).latest("number").number

    def start(self, command="start"):
        last = self.room.matches.order_by("number").last()
        self.do(command, after=last.number if last else 0)

    def abandon(self):
        self.do("abandon", match=self.room.match.number)

    def game(self):
        match = self.room.match
        return match.number, match.engine.load(match.state)

    def move(self, name, **fields):
        number, game = self.game()
        self.do("move", step=f"{number}.{game.step}", action={"type": name, **fields})


def direct_room(players=4, game="classic"):
    """Its players, seated as they came. The first is the host."""
    host = DirectVisitor().create_room(game)
    return [host, *(DirectVisitor(f"Friend {n}").join(host.code) for n in range(1, players))]


def on_turn(players, role):
    """Of a room that is playing Classic."""
    seat = f"{players[0].game()[1].view('')['team']}-{role}"
    holders = players[0].room.members.filter(seat=seat).values_list("pk", flat=True)
    return next(each for each in players if each.member.pk in holders)
