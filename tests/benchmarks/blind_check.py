"""Test Daily Boards on a reader who sees only the words and the two hands.

`write` prints the boards. `score` deals them again from the same secret, marks the answers and
explains every clue, so the themes must not change in between.
"""

import argparse
from calendar import day_name
from pathlib import Path

import msgspec
from django.conf import settings

from daily.days import day_of
from daily.dealing import puzzle_for
from daily.seed import Seed

INSTRUCTIONS = """\
Each board has 25 words and two hands of six clues. In each hand four clues are real and two are
fakes. A real clue points at exactly three words, and no word belongs to two clues, so one word is
left over. A fourth word may suit a real clue, but then another clue needs it. A fake suits two.
A word may fit plainly, by a second meaning, by making a word or phrase with the clue, by having
it, or by being something that can be it. All three of a clue's words fit in the same way.

Answer in JSON, by board number and then by clue: three words for a real clue, none for a fake.
{"6": {"winter": ["snow", "scarf", "frost"], "circus": [], ...}, "13": ...}"""


def deal_boards(weekday, count):
    numbers = (n for n in range(1, 7 * count + 1) if day_name[day_of(n).weekday()] == weekday)
    seed = Seed.from_secret(settings.SECRET_KEY)
    return {number: puzzle_for(seed, number, {}).board for number in numbers}


def write(boards):
    print(INSTRUCTIONS)
    for number, board in boards.items():
        print(f"\nBoard {number}\nwords: {', '.join(board.words)}")
        for team, hand in board.hands.items():
            print(f"{team}: {', '.join(card.clue for card in hand)}")


def explained(card, places, board):
    words = (board.words[place] for place in places)
    return ", ".join(f"{w} ({card.glosses[w]})" if w in card.glosses else w for w in words)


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
            print(
                f"{number} {card.clue} [{card.kind}]:",
                explained(card, card.targets, board) or "a fake",
                f"| traps: {explained(card, board.decoys[card.clue], board) or 'none'}",
                f"| MISREAD as {answer}" if answer is None or given != targets else "",
            )
    for name, right, total in (
        ("Real clues' cards recovered", recovered, 24 * len(boards)),
        ("Fakes spotted", spotted, 4 * len(boards)),
    ):
        print(f"{name}: {right} of {total} ({right / total:.1%})")


def main():
    deal = argparse.ArgumentParser(add_help=False)
    deal.add_argument("--secret", required=True, help="a new one gives fresh boards")
    deal.add_argument("--day", default="Sunday", choices=list(day_name))
    deal.add_argument("--count", type=int, default=15)
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("write", parents=[deal])
    commands.add_parser("score", parents=[deal]).add_argument("answers", type=Path)
    options = parser.parse_args()

    settings.configure(SECRET_KEY=options.secret)
    boards = deal_boards(options.day, options.count)
    if options.command == "write":
        write(boards)
    else:
        answers = options.answers.read_bytes()
        score(boards, msgspec.json.decode(answers, type=dict[int, dict[str, list[str]]]))


if __name__ == "__main__":
    main()
