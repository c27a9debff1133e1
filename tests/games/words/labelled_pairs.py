"""The labelled clue/card pairs in pairs/."""

from pathlib import Path

from games.words.packs import comma_separated, data_lines


def labelled_pairs(name):
    """The pairs under each heading: "forms" must be refused, and "look-alikes" allowed."""
    groups = {}
    for line in data_lines(Path(__file__).parent / "pairs" / f"{name}.txt"):
        if line.startswith("["):
            group = groups[line.strip("[]")] = []
        else:
            group += [tuple(pair.split("/")) for pair in comma_separated(line)]
    return groups
