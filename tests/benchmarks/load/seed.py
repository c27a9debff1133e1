"""Rooms made inside an installation, since over HTTP one address may make only so many."""

import secrets
from importlib import import_module

from django.conf import settings
from django.db import transaction

from accounts.models import Player
from accounts.players import GUEST_SESSION_KEY
from rooms.services.locking import room_locked
from rooms.services.matches import match_start
from rooms.services.members import member_join
from rooms.services.rooms import room_create


def new_guest():
    """The player, and the cookie that leads to them."""
    guest = Player.objects.create(first_form=secrets.token_hex())
    session = import_module(settings.SESSION_ENGINE).SessionStore()
    session[GUEST_SESSION_KEY] = guest.pk
    session.create()
    return guest, f"{settings.SESSION_COOKIE_NAME}={session.session_key}"


@transaction.atomic
def playing_room(players, watchers=0):
    """The code and the members' cookies of a room in its first match of Classic."""
    guests, cookies = zip(*(new_guest() for _ in range(players + watchers)), strict=True)
    room = room_create(guests[0], "Host", "classic")
    with room_locked(room.pk) as locked:
        for number, guest in enumerate(guests[1:], 1):
            member_join(locked, guest, f"Guest {number}", to_play=number < players)
        match_start(locked, after=0)
    return room.code, cookies


def playing_rooms(count, players, watchers=0):
    return [playing_room(players, watchers) for _ in range(count)]
