"""How often the guesser's first pick is a card that a person's clue was meant for.

python -m tests.benchmarks.bot_guessing FILE

FILE holds JSON lines: {"board": [words], "clue": word, "targets": [words]}.
"""

import argparse
import json
from pathlib import Path
from statistics import mean

from games.bots.bot import SKILLS, misjudgement
from games.bots.embedding import load
from games.bots.meaning import affinity, likeness


def split_by_board(rows):
    """Boards go two to the tuning half and two to the other, in the order they first appear."""
    boards = list(dict.fromkeys(frozenset(row["board"]) for row in rows))
    return [boards.index(frozenset(row["board"])) % 4 < 2 for row in rows]


def first_picks(row, model):
    clue, board = row["clue"], row["board"]
    fit = affinity([clue], board, model)[0]
    scores = {name: fit + misjudgement(clue, board, s.clue_blur) for name, s in SKILLS.items()}
    scores["model alone"] = likeness([clue], board, model)[0]
    return {name: board[each.argmax()] for name, each in scores.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?")
    file = parser.parse_args().file
    if file is None:
        print("Name a file of people's clues to measure the guesser on.")
        return
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    model = load()
    picks = [first_picks(row, model) for row in rows]
    is_tuning = split_by_board(rows)
    print(f"{len(rows)} clues, {sum(is_tuning)} of them in the tuning half")
    for guesser in picks[0]:
        hits = [pick[guesser] in row["targets"] for pick, row in zip(picks, rows, strict=True)]
        tuning, other = (
            mean(hit for hit, side in zip(hits, is_tuning, strict=True) if side == wanted)
            for wanted in (True, False)
        )
        print(f"{guesser:12} all {mean(hits):.1%}  tuning half {tuning:.1%}  other {other:.1%}")


if __name__ == "__main__":
    main()
