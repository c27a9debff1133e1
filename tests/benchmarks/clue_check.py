"""Accuracy and cost of the clue check: python -m tests.benchmarks.clue_check [PAIRS.jsonl]

The optional file has a {"clue", "board", "legal"} object on each line.
"""

import json
import sys
import time
from pathlib import Path
from statistics import median

import psutil

from games.words.clues import clashing_card, warm_up
from games.words.packs import LANGUAGES, built_in_pack
from tests.games.words.labelled_pairs import labelled_pairs


def report_loading():
    process = psutil.Process()
    for language in LANGUAGES:
        memory, start = process.memory_info().rss, time.process_time()
        warm_up(language)
        seconds, grown = time.process_time() - start, process.memory_info().rss - memory
        print(f"load {language}: {seconds:.2f} s of CPU, {grown / 1e6:.0f} MB")


def report_speed():
    cards = built_in_pack("en").cards
    board = [card.word for card in cards[:25]]
    associations = {word for card in cards for word in card.associations}
    clues = sorted(associations - {card.word for card in cards})
    print(f"first check on a board: {microseconds(clues.pop(), board):.0f} µs")
    for label in ("new", "repeated"):
        print(f"{label} clue: median {median(microseconds(clue, board) for clue in clues):.0f} µs")


def microseconds(clue, board):
    start = time.perf_counter()
    clashing_card(clue, board, "en")
    return (time.perf_counter() - start) * 1e6


def report_accuracy(name, forms, look_alikes):
    missed = [clue for clue, board in forms if not clashing_card(clue, board, "en")]
    refused = [clue for clue, board in look_alikes if clashing_card(clue, board, "en")]
    caught = len(forms) - len(missed)
    print(f"{name}: caught {caught}/{len(forms)} forms; missed {missed}")
    print(f"{name}: refused {len(refused)}/{len(look_alikes)} look-alikes: {refused}")


def main(paths):
    report_loading()
    report_speed()
    held_out = {
        label: [(clue, [card]) for clue, card in pairs]
        for label, pairs in labelled_pairs("held_out").items()
    }
    report_accuracy("held out", held_out["forms"], held_out["look-alikes"])
    for path in map(Path, paths):
        rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        report_accuracy(
            path.name,
            forms=[(row["clue"], row["board"]) for row in rows if not row["legal"]],
            look_alikes=[(row["clue"], row["board"]) for row in rows if row["legal"]],
        )


if __name__ == "__main__":
    main(sys.argv[1:])
