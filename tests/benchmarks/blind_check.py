"""Test Express boards on a reader who sees only the words and the two hands.

`write` prints the boards. `score` deals them again from the same seed and marks the answers, so
the themes must not change in between.
"""

import argparse
from pathlib import Path
from random import Random

import msgspec

from games.words.express_board import DEFAULT_DECOYS, MAX_DECOYS, deal_board

INSTRUCTIONS = """\
Each board has 25 words and two hands of six clues. In each hand four clues are real and two are
fakes. A real clue points at exactly three words, and no word belongs to two clues, so one word is
left over. A fake points at nothing, though a word or two may fit it loosely.

Answer in JSON, by board number and then by clue: three words for a real clue, none for a fake.
{"1": {"winter": ["snow", "scarf", "frost"], "circus": [], ...}, "2": ...}"""


def deal_boards(seed, count, decoys):
    """Boards by number, dealt as for one room."""
    rng, met, boards = Random(seed), [], {}
    for number in range(1, count + 1):
        boards[number] = deal_board(rng, decoys=decoys, avoid_themes=met)
        met += boards[number].decoys
    return boards


def write(boards):
    print(INSTRUCTIONS)
    for number, board in boards.items():
        print(f"\nBoard {number}\nwords: {', '.join(board.words)}")
        for team, hand in board.hands.items():
            print(f"{team}: {', '.join(card.clue for card in hand)}")


def score(boards, answers):
    """A clue left unanswered is a miss, and only the first three words of an answer count."""
    recovered = spotted = 0
    for number, board in boards.items():
        for card in board.hands["crimson"] + board.hands["indigo"]:
            targets = {board.words[position] for position in card.targets}
            answer = answers.get(number, {}).get(card.clue)
            given = {word.lower() for word in (answer or [])[:3]}
            recovered += len(targets & given)
            spotted += not targets and answer == []
            if answer is None or given != targets:
                decoys = [board.words[position] for position in board.decoys[card.clue]]
                meant = sorted(targets) or "a fake"
                print(f"Board {number}, {card.clue}: meant {meant}, read {answer}, decoys {decoys}")
    for name, right, total in (
        ("Real clues' cards recovered", recovered, 24 * len(boards)),
        ("Fakes spotted", spotted, 4 * len(boards)),
    ):
        print(f"{name}: {right} of {total} ({right / total:.1%})")


def main():
    deal = argparse.ArgumentParser(add_help=False)
    deal.add_argument("--seed", type=int, required=True)
    deal.add_argument("--count", type=int, default=30)
    deal.add_argument("--decoys", type=int, default=DEFAULT_DECOYS, choices=range(MAX_DECOYS + 1))
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("write", parents=[deal])
    commands.add_parser("score", parents=[deal]).add_argument("answers", type=Path)
    options = parser.parse_args()

    boards = deal_boards(options.seed, options.count, options.decoys)
    if options.command == "write":
        write(boards)
    else:
        answers = options.answers.read_bytes()
        score(boards, msgspec.json.decode(answers, type=dict[int, dict[str, list[str]]]))


if __name__ == "__main__":
    main()
