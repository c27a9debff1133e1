"""Test a hard bot's clues on a reader who sees only the board, the clue and its number.

`write` prints the questions and keeps the meant cards in KEY, which the reader must not open.
`score` marks a file of answers, with a line for each: `12 apple, banana`.

Each clue is drawn at random from its own game between hard bots, Classic and Duet by turns.
"""

import argparse
import json
from collections import defaultdict
from itertools import count, groupby, islice
from pathlib import Path
from random import Random

from games.bots.embedding import load
from tests.games.bots.playing import bots_play, deal


def questions(first_seed, model):
    for seed in count(first_seed):
        for move in bots_play(deal(("classic", "duet")[seed % 2], seed), model):
            if move.action["type"] == "clue":
                view = move.before.view(move.seat)
                yield {
                    "seed": seed,
                    "board": sorted(card["word"] for card in view["cards"] if is_open(card, view)),
                    "clue": move.action["word"],
                    "meant": [move.before.words[card] for card in move.action["meant"]],
                }


def is_open(card, view):
    if "revealed" in card:
        return not card["revealed"]
    return not card["found"] and view["side"] not in card["marks"]


def write(key, clues, first_seed):
    """One clue a game: the next board of a game would show which cards its last clue found."""
    games = groupby(questions(first_seed, load()), key=lambda question: question["seed"])
    asked = [Random(seed).choice(list(game)) for seed, game in islice(games, clues)]
    key.write_text(json.dumps(asked), encoding="utf-8")
    for number, question in enumerate(asked):
        clue = f"{question['clue'].upper()} {len(question['meant'])}"
        print(f"{number} {clue}: {', '.join(question['board'])}")


def score(key, answers):
    """A clue left unanswered is a miss, and only as many words count as its number says."""
    lines = (line.partition(" ") for line in answers.read_text(encoding="utf-8").splitlines())
    given = {int(number): words.split(", ") for number, _, words in lines}
    asked = json.loads(key.read_text(encoding="utf-8"))
    by_size, cards = defaultdict(list), 0
    for number, question in enumerate(asked):
        meant = set(question["meant"])
        picked = set(given.get(number, [])[: len(meant)])
        by_size[len(meant)].append(picked == meant)
        cards += len(picked & meant)
        if picked != meant:
            print(f"{number} {question['clue']}: meant {sorted(meant)}, read as {sorted(picked)}")
    for size, marks in sorted(by_size.items()):
        print(f"Clues for {size}: {sum(marks)} of {len(marks)}")
    right = sum(map(sum, by_size.values()))
    print(f"Clues read exactly: {right} of {len(asked)} ({right / len(asked):.1%})")
    print(f"Meant cards picked: {cards / sum(len(each['meant']) for each in asked):.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", type=Path)
    commands = parser.add_subparsers(dest="command", required=True)
    writing = commands.add_parser("write")
    writing.add_argument("--clues", type=int, default=300)
    writing.add_argument("--first-seed", type=int, default=0)
    commands.add_parser("score").add_argument("answers", type=Path)
    options = parser.parse_args()
    if options.command == "write":
        write(options.key, options.clues, options.first_seed)
    else:
        score(options.key, options.answers)


if __name__ == "__main__":
    main()
