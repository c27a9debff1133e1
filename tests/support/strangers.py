"""Visitors to open tables, with no server between, and the time that passes for them."""

import json
from datetime import timedelta
from itertools import count

from rooms.locked_room import Part
from rooms.models import Member, Room
from rooms.services.locking import room_locked
from rooms.services.presence import presence_set
from rooms.services.schedule import room_advance
from rooms.snapshot.snapshots import snapshot_of
from tests.support.direct import DirectVisitor

# Words of the dictionary that are on no card.
CLUES = {"en": "nevertheless", "de": "trotzdem", "ja": "経済", "zh": "经济"}
_addresses = count()


class Stranger(DirectVisitor):
    """Each is on a network of their own, unless they are given an address."""

    def __init__(self, address=None):
        super().__init__()
        self.http.defaults["REMOTE_ADDR"] = address or "10.0.{}.{}".format(
            *divmod(next(_addresses) % 60_000, 250)
        )

    def ask_for(self, game="classic", *, stay=True, **fields):
        self.sit_with_strangers(game, **fields)
        return self.be_online() if stay else self

    def be_online(self, is_online=True):
        presence_set(self.member.room_id, {self.member.pk: is_online})
        return self

    def follow(self):
        """As their page does when its socket is closed."""
        response = self.http.get(f"/r/{self.code}/")
        assert response.status_code == 302, response.text
        return self.now_in(response.url.split("/")[2]).be_online()

    @property
    def now(self):
        return Member.objects.get(pk=self.member.pk)

    @property
    def number(self):
        return self.member.number

    @property
    def view(self):
        with room_locked(self.member.room_id) as locked:
            snapshot = snapshot_of(locked, Part.ALL)
        parts = snapshot.parts_for(snapshot.viewer(self.member.pk), is_screen=False)
        return {name: json.loads(part) for name, part in parts.items()}

    @property
    def table(self):
        return self.view["room"]["open_table"]

    @property
    def is_on_turn(self):
        return self.now.seat in self.room.match.waiting_for

    def give_clue(self):
        self.move("clue", word=CLUES[self.room.pack], number=1)

    def guess(self, card):
        self.move("pick", card=card)
        self.move("lock", card=card)


def let_pass(clock, **duration):
    """Move the clock on, and do what the sweep would at each moment that a room is due."""
    until = clock.now() + timedelta(**duration)
    for _ in range(500):
        room = Room.objects.filter(due_at__lte=until).order_by("due_at").first()
        if room is None:
            return clock.set(until)
        clock.set(max(clock.now(), room.due_at))
        room_advance(room.pk)
    raise AssertionError("A room is due again and again.")


def playing(clock, people, game="classic", **fields):
    strangers = [Stranger().ask_for(game, **fields) for _ in range(people)]
    let_pass(clock, seconds=5)
    return strangers


def lose_the_match(strangers):
    """Of Classic or Duet, in which people hold the seats on turn."""
    next(each for each in strangers if each.is_on_turn).give_clue()
    guessers = [each for each in strangers if each.is_on_turn]
    game = guessers[0].game()[1]
    card = (game.keys[game.turn.giver] if hasattr(game, "keys") else game.key).index("black")
    for guesser in guessers:
        guesser.move("pick", card=card)
    guessers[0].move("lock", card=card)
