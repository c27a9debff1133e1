"""The JSON lines that `check_clues` and `rank_words` read."""

import sys
from collections.abc import Iterator

import msgspec
from django.core.management import CommandError


class ClueOnBoard(msgspec.Struct):
    clue: str
    board: list[str]


def clues_from_stdin() -> Iterator[ClueOnBoard]:
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
    for number, line in enumerate(sys.stdin, start=1):
        if not line.strip():
            continue
        try:
            yield msgspec.json.decode(line, type=ClueOnBoard)
        except (msgspec.DecodeError, RecursionError) as error:
            raise CommandError(
                f'Line {number} should be {{"clue": word, "board": [words]}}: {error}'
            ) from None
