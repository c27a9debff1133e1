"""Test the bots' ladder clues on a reader who sees only the cards, the clue and its number.

`write` prints the questions, from each level in turn. `score` deals them again, and marks a file
of answers with a line for each: `12 apple, banana`.
"""

import argparse
from collections import defaultdict
from itertools import count, islice
from pathlib import Path

from games.challenges.bots import bots_challenge
from games.challenges.ratings import LEVELS


def questions(secret, clues):
    dealt = (
        (level, bots_challenge(secret, level, serial)) for serial in count() for level in LEVELS
    )
    return list(islice(((level, *each) for level, each in dealt if each), clues))


def score(asked, answers):
    """A clue is solved only if exactly its cards are picked. One left unanswered is a miss."""
    lines = (line.partition(" ") for line in answers.read_text(encoding="utf-8").splitlines())
    given = {int(number): set(words.split(", ")) for number, _, words in lines}
    by_level = defaultdict(list)
    for number, (level, board, clue) in enumerate(asked):
        meant = {board.words[place] for place in clue.meant}
        by_level[level].append(given.get(number) == meant)
        if given.get(number) != meant:
            print(f"{number} {clue.word}: meant {sorted(meant)}, read as {given.get(number)}")
    for level, marks in sorted(by_level.items()):
        print(f"Level {level}: {sum(marks)} of {len(marks)}")
    right = sum(map(sum, by_level.values()))
    print(f"Solved: {right} of {len(asked)} ({right / len(asked):.1%})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--secret", default="blind")
    parser.add_argument("--clues", type=int, default=100)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("write")
    commands.add_parser("score").add_argument("answers", type=Path)
    options = parser.parse_args()
    asked = questions(options.secret, options.clues)
    if options.command == "score":
        score(asked, options.answers)
        return
    for number, (_, board, clue) in enumerate(asked):
        print(f"{number} {clue.word.upper()} {clue.number}: {', '.join(board.words)}")


if __name__ == "__main__":
    main()
