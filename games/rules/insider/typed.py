"""Limits on what players type during a round."""

from games.rules.typed import typed_text

MAX_WORD_LENGTH = 40
MAX_QUESTION_LENGTH = 120


def typed_word(text: str) -> str:
    return typed_text(text, "A word", MAX_WORD_LENGTH)


def typed_question(text: str) -> str:
    return typed_text(text, "A question", MAX_QUESTION_LENGTH)
