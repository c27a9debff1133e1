"""How often the guesser's first pick is a card that a person's clue was meant for.

python -m tests.benchmarks.bot_guessing FILE

FILE holds JSON lines: {"board": [words], "clue": word, "targets": [words]}.
"""

import argparse
import json
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from games.bots import lexicon
from games.bots.bot import SKILLS, misjudgement
from games.bots.embedding import Model, load
from games.bots.meaning import affinity, likeness
from games.bots.typos import intended
from games.words.text import fold


def split_by_board(rows):
    """Boards go two to the tuning half and two to the other, in the order they first appear."""
    boards = list(dict.fromkeys(frozenset(row["board"]) for row in rows))
    in_tuning = set(boards[0::4] + boards[1::4])
    return [
        [row for row in rows if (frozenset(row["board"]) in in_tuning) == wanted]
        for wanted in (True, False)
    ]


@contextmanager
def withholding(is_withheld, model):
    """The model of a guesser whose lexicon was written without some of its links."""
    all_links = lexicon.all_links

    def kept(**weighing):
        return (link for link in all_links(**weighing) if not is_withheld(*link[:2]))

    with patch.object(lexicon, "all_links", kept):
        forget_lexicon()
        vocabulary = sorted(lexicon.lexicon())
        yield Model(model.vectors, vocabulary, model.vectors(vocabulary))
    forget_lexicon()


def forget_lexicon():
    lexicon.lexicon.cache_clear()
    lexicon.plain_lexicon.cache_clear()
    lexicon.headword.cache_clear()
    intended.cache_clear()


def report(label, halves, model, measure=affinity, blur=0.0):
    def is_hit(row):
        clue, board = row["clue"], row["board"]
        scores = measure([clue], board, model)[0] + misjudgement(clue, board, blur)
        return board[scores.argmax()] in row["targets"]

    tuning, held_out = ([is_hit(row) for row in half] for half in halves)
    print(
        f"{label:36} held out {mean(held_out):.1%}  tuning {mean(tuning):.1%}  "
        f"all {mean(tuning + held_out):.1%}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    lines = parser.parse_args().file.read_text(encoding="utf-8").splitlines()
    rows = list(map(json.loads, lines))
    halves, model = split_by_board(rows), load()
    print(f"{len(halves[1])} clues held out, {len(halves[0])} for tuning")

    for strength, skill in SKILLS.items():
        report(strength, halves, model, blur=skill.clue_blur)
    deck = lexicon.categories()
    on_boards = {fold(word) for row in rows for word in row["board"]}
    conditions = {
        "without the deck's associations": lambda word, _: word in deck,
        "without the board words' own entries": lambda word, _: word in on_boards,
        "without any mention of a board word": lambda *pair: not on_boards.isdisjoint(pair),
    }
    for label, is_withheld in conditions.items():
        with withholding(is_withheld, model) as forgetful:
            report(label, halves, forgetful)
    report("the model alone", halves, model, measure=likeness)


if __name__ == "__main__":
    main()
