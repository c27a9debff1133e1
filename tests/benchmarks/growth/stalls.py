"""Whether one request can hold up other rooms. Every field and frame is sent costly text."""

import asyncio
import json
from functools import partial

from tests.benchmarks.load.crowd import Crowd
from tests.support.site import Site

MB = 1024 * 1024
# Each is repeated to fill a field: accents to normalise, joiners, and separators to split on.
PIECES = ["\u0301\u0316", "a", "a\u200d", "\ufdfa", " ", "a,", '"', "(", "1. ", "क्", "\n", "a-"]
FIELDS = {
    "/new/": ["nickname", "game", "turn_seconds"],
    "/tv/": ["code"],
    "/accounts/login/": ["login", "password"],
    "/accounts/signup/": ["email", "password1"],
    "/accounts/password/reset/": ["email"],
    "/r/{code}/words/": ["text", "name", "cards", "left_out"],
}
FRAMES = {
    "chat": ["text", "channel"],
    "rename": ["name"],
    "name_room": ["name"],
    "add_player": ["name"],
    "sit": ["seat"],
    "configure": ["game", "pack"],
}


def filled(piece, size):
    return "a" + piece * ((size - 1) // len(piece.encode()))


def requests_of(host):
    """By what each one tries, a function that makes it."""
    http, token = host.visitor.http, host.visitor.form_token()

    def form(path, field, text):
        # Encoded now, so that the work does not pass for the server's.
        parts = {"csrfmiddlewaretoken": (None, token), field: (None, text)}
        request = http.build_request("POST", path.format(code=host.code), files=parts)
        request.read()
        return partial(http.send, request)

    words = "\n".join(f"word{n:x}z".ljust(24, "s") for n in range(10_000))
    yield "a list of 10,000 words", form("/r/{code}/words/", "text", words)
    table = "Word,Meaning\n" + words.replace("\n", ",what that word means\n")
    yield "a sheet of 10,000 words", form("/r/{code}/words/", "text", table)
    yield "a deep JSON list", form("/r/{code}/words/", "text", "[" * MB)
    for piece in PIECES:
        shown = json.dumps(piece)
        for path, fields in FIELDS.items():
            for field in fields:
                for size in (4000, MB):
                    yield f"{path} {field} {shown} {size}", form(path, field, filled(piece, size))
        for kind, fields in FRAMES.items():
            for field in fields:
                yield (
                    f"{kind} {field} {shown}",
                    partial(host.ask, kind, **{field: filled(piece, 1200)}),
                )


async def stalls(side):
    """The slowest move of another room during each request, in ms."""
    worst = {}
    with Site(side.url) as site, Crowd() as crowd:
        await crowd.admit(side.parties()[:1])
        (host,) = await asyncio.to_thread(site.room, 1)
        for name, send in requests_of(host):
            sending, moves = asyncio.create_task(asyncio.to_thread(send)), []
            while not sending.done():
                moves.append((await crowd.rooms[0].move())[1])
                await asyncio.sleep(0.03)  # Within a socket's limit of frames.
            if getattr(sending.result(), "is_server_error", False):
                raise RuntimeError(f"The server failed on {name}.")
            worst[name] = 1000 * max(moves)
    return worst
