"""A room that is deleted while a socket is still open to it."""

import pytest

from rooms.live.protocol import Close
from rooms.models import Room


@pytest.fixture
def socket(site):
    [socket] = site.room(1)
    Room.objects.all().delete()
    return socket


def test_its_socket_is_closed_without_an_error(socket):
    assert socket.close_code() == Close.NOT_A_MEMBER
    socket.send("ping")  # This raises whatever ended the consumer.


def test_a_command_closes_its_socket(socket):
    socket.send("name_room", name="Gone")
    assert socket.close_code() == Close.NOT_A_MEMBER
