"""Accuracy and cost of the clue check: python -m tests.benchmarks.clue_check [CASES.jsonl ...]

A file has a {"language", "clue", "board", "legal"} object on each line. English is the default.
With no file, it reports the held-out sets, and what loading and checking cost.
"""

import argparse
import json
import time
from itertools import groupby
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from games.rules.clue_giving import GiveClue, checked_clue
from games.rules.engine import Refusal
from games.words.clues import clashing_card, warm_up
from games.words.packs import LANGUAGES, built_in_pack
from tests.games.words.labelled_pairs import labelled_pairs

HELD_OUT = Path(__file__).parent / "clue_cases" / "held_out.jsonl"


class Case(NamedTuple):
    clue: str
    board: list[str]
    legal: bool
    language: str = "en"

    def is_refused(self):
        try:
            checked_clue(GiveClue(self.clue, 1), dict(enumerate(self.board)), self.language)
        except Refusal:
            return True
        return False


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
    for label in ("new", "repeated"):
        middle = median(microseconds(clue, board, "en") for clue in clues)
        print(f"{label} English clue: median {middle:.0f} µs")
    times = []
    for case in cases_in(HELD_OUT):
        board = [card.word for card in built_in_pack(case.language).cards[:25]]
        times.append(microseconds(case.clue, board, case.language))
    print(f"new clue, any language: median {median(times):.0f} µs, most {max(times):.0f} µs")


def microseconds(clue, board, language):
    start = time.process_time()
    clashing_card(clue, board, language)
    return (time.process_time() - start) * 1e6


def report_accuracy(name, cases, show_errors):
    print(f"{name}: forms refused, fair clues refused")
    by_language = sorted(cases, key=lambda case: case.language)
    for language, group in groupby(by_language, key=lambda case: case.language):
        print(language, *shares_refused(list(group)), sep="\t")
    print("all", *shares_refused(cases), sep="\t")
    if show_errors:
        print(*(case for case in cases if case.is_refused() == case.legal), sep="\n")


def shares_refused(cases):
    for legal in (False, True):
        refused = [case.is_refused() for case in cases if case.legal == legal]
        yield f"{sum(refused)}/{len(refused)}"


def cases_in(path):
    return [Case(**json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]


def english_pairs():
    return [
        Case(clue, [card], legal=label == "look-alikes")
        for label, pairs in labelled_pairs("held_out").items()
        for clue, card in pairs
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the wrong verdicts")
    options = parser.parse_args()
    if not options.paths:
        report_loading()
        report_speed()
        report_accuracy("English pairs", english_pairs(), options.errors)
    for path in options.paths or [HELD_OUT]:
        report_accuracy(path.name, cases_in(path), options.errors)


if __name__ == "__main__":
    main()
