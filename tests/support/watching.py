"""Someone who has only a room's watch-only link."""

from rooms.models import Room
from tests.support.sockets import Socket


def new_watch_key(host):
    host.do("new_watch_link")
    return Room.objects.get(code=host.code).watch_key


def watch(site, key, **how):
    return Socket(site.visitor(), key, kind="w", **how)
