"""No address that works as a key survives in a log line, however it is written there."""

from urllib.parse import quote

import pytest

from config.logs import redact

CODE, SECRET, SLUG = "BCDFG23456", "BCDFG23456HJKMNP", "aB3-dE6_gH9jK2m-"


@pytest.mark.parametrize(
    ("address", "secret"),
    [
        ("/r/{}/league/", CODE),
        ("/e/{}/report.csv", CODE),
        ("/r/{}/", SECRET),
        ("/ws/v1/w/{}/", SECRET),
        ("/m/{}/", SLUG),
        ("/challenges/{}", SLUG),
        ("/challenges/{}/picture.png", SLUG),
        ("/lists/{}/", SLUG),
        ("/daily/result/{}/", SLUG),
    ],
)
def test_an_address_is_hidden_alone_or_in_a_query(address, secret):
    path = address.format(secret)
    assert secret not in redact(f"Could not open {path}")
    assert secret not in redact(f"Could not open /?next={quote(path, safe='')}&page=2")


def test_a_traceback_keeps_its_files():
    line = 'File "/app/daily/challenges/views/giving.py", line 4'
    assert redact(line) == line
