import json
import logging

import pytest
from django.urls import resolve

from config.logs import JsonFormatter, TextFormatter


def record(message, **fields):
    return logging.makeLogRecord({"name": "rooms", "levelname": "ERROR", "msg": message, **fields})


@pytest.mark.parametrize("formatter", [JsonFormatter(), TextFormatter()])
@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("No answer on /ws/v1/r/BCDFG23456/", "BCDFG23456"),
        ("Room bcdfg-23456 is gone", "23456"),
        ("Slow: path='/m/Ab3_x-9QrStUv0Ly/'", "Ab3_x"),
        ("Slow: /accounts/password/reset/key/1-abc123/", "abc123"),
        ("Can't reach redis://:hunter2@127.0.0.1/0", "hunter2"),
        ("Refused: {'asha@example.org': 550}", "asha"),
        ('Null value\nDETAIL:  Failing row contains (1, {"key": ["black"]})', "black"),
    ],
)
def test_a_secret_in_a_message_or_an_exception_is_left_out(formatter, text, secret):
    line = formatter.format(record(text, exc_info=(ValueError, ValueError(text), None)))

    assert secret not in line
    assert line.count(text[:5]) == 2


def test_a_request_is_named_by_its_route(rf):
    request = rf.get("/r/typed-any-old-way/")
    request.resolver_match = resolve(request.path)

    line = JsonFormatter().format(record(f"Failed: {request.path}", request=request))

    assert json.loads(line)["message"] == "Failed: /r/<str:code>/"


def test_a_tasks_arguments_are_left_out():
    line = JsonFormatter().format(record("Task failed", data={"args": "a letter's body"}))

    assert json.loads(line).keys() == {"time", "level", "logger", "message"}
