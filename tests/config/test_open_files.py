import resource

import pytest

from config.server.open_files import WANTED, raise_open_files_limit


@pytest.mark.parametrize(
    ("soft", "hard", "raised"),
    [(256, resource.RLIM_INFINITY, [WANTED]), (1024, 4096, [4096]), (65_536, 65_536, [])],
)
def test_the_server_makes_room_for_a_crowd_of_sockets(monkeypatch, soft, hard, raised):
    asked = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: (soft, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: asked.append(limits))
    raise_open_files_limit()
    assert asked == [(each, hard) for each in raised]
