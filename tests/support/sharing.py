"""Several players on one test socket."""

from tests.support.site import NAMES


def shared_room(site, players, game="classic", **settings):
    """The one socket of a room whose players all share a device."""
    (device,) = site.room(1, game, **settings)
    for name in NAMES[1:players]:
        device.do("add_player", name=name)
    return device


def member_at(device, seat):
    return next(each for each in device.sync().room["seating"] if each["key"] == seat)["members"][0]


def take(device, seat=None):
    """Give the device to whoever holds a seat, by default the one that is due."""
    device.do("pass_device", member=member_at(device, seat or device.match["passing_order"][0]))
    return device


def is_put_down(device):
    return (device.sync().number, device.seat) == (0, "")
