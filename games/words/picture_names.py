"""What a screen reader calls each picture card, in the site's other languages."""

import csv
from functools import cache
from pathlib import Path

# Model-written. Its first column holds the names in pictures.txt.
_FILE = Path(__file__).with_name("data") / "picture_names.csv"


@cache
def picture_names() -> dict[str, dict[str, str]]:
    """By language, and then by the card's English name."""
    (_, *languages), *rows = csv.reader(_FILE.read_text("utf-8").splitlines())
    return {
        language: {row[0]: row[column] for row in rows}
        for column, language in enumerate(languages, 1)
    }
