"""Limits on what players type during a round."""

from games.rules.engine import Refusal
from games.words.text import is_blank, tidy

MAX_WORD_LENGTH = 40
MAX_QUESTION_LENGTH = 120


def typed_word(text: str) -> str:
    return _typed(text, "word", MAX_WORD_LENGTH)


def typed_question(text: str) -> str:
    return _typed(text, "question", MAX_QUESTION_LENGTH)


def _typed(text: str, what: str, limit: int) -> str:
    line = tidy(text)
    if len(line) > limit:
        raise Refusal("bad_text", f"A {what} can have at most {limit} characters.")
    if is_blank(line):
        raise Refusal("bad_text", f"Type a {what} first.")
    return line
