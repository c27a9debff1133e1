"""How much a list may hold, and how one is refused."""

from games.phrases import as_phrase, phrase

MIN_WORDS = 25
MAX_WORDS = 10_000
MAX_CARD_LENGTH = 24
MAX_MEANING_LENGTH = 200
MAX_BYTES = 1024 * 1024
MAX_COLUMNS = 100
MAX_ROWS = 2 * MAX_WORDS  # Room for titles and comments.
MAX_CELLS = 10 * MAX_WORDS  # Room for a full sheet's other columns.
# A workbook's markup is many times the size of its text, which MAX_BYTES limits as well.
MAX_UNPACKED_BYTES = 16 * MAX_BYTES


class ListProblem(ValueError):
    """Why a list cannot be used, in words for the person who wrote it."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = as_phrase(reason)


def too_large() -> ListProblem:
    return ListProblem(phrase("A list can be at most 1 MB, and this one is larger."))


def too_many() -> ListProblem:
    return ListProblem(phrase("A list can have at most 10,000 words, and this one has more."))


def unreadable() -> ListProblem:
    return ListProblem(
        phrase(
            "This file is not plain text or a workbook that we can read. Save it as CSV or text, "
            "in UTF-8, or choose the list's language."
        )
    )


def excerpt(text: str, length: int = 40) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
