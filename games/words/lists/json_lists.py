"""JSON: an array of words or of records, or an object that holds such arrays."""

import json
from collections.abc import Iterator
from typing import Any

import regex

from games.phrases import phrase
from games.words.lists.limits import MAX_COLUMNS, MAX_WORDS, ListProblem, too_many
from games.words.lists.sheets import Sheet, rows_of

_OPENING = regex.compile(r'\s*+(?://[^\n]*+\s*+)*+(?=\{\s*+"|\[\s*+["\[{\d])')
_MAX_DEPTH = 8


def json_sheets(text: str) -> list[Sheet] | None:
    """A sheet for each array, or None if the text is not JSON."""
    opening = _OPENING.match(text)
    if opening is None:
        return None
    try:
        document = json.loads(text[opening.end() :], parse_int=str, parse_float=str)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        if not (opening[0].strip() or "{" in text or "\\" in text):
            return None  # Words between square brackets read as well without it.
        line = error.lineno + opening[0].count("\n")
        raise ListProblem(
            phrase("Line %(line)s: this looks like JSON, but is not valid there.", line=line)
        ) from None
    if sheets := list(_arrays(document, "", 0)):
        return sheets
    definitions = ([term, _text(meaning)] for term, meaning in document.items())
    return [Sheet(rows_of(definitions), has_header=False, word_column=0)]


def _arrays(value: Any, name: str, depth: int) -> Iterator[Sheet]:
    if depth > _MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, list):
        yield _sheet(value, name)
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _arrays(inner, key, depth + 1)


def _sheet(items: list[Any], name: str) -> Sheet:
    if len(items) > MAX_WORDS:
        raise too_many()
    records = [item for item in items if isinstance(item, dict)]
    if not records:
        grid = (list(map(_text, item if isinstance(item, list) else [item])) for item in items)
        return Sheet(rows_of(grid), name, has_header=None if _has_rows(items) else False)
    keys = list(dict.fromkeys(key for record in records for key in record))[:MAX_COLUMNS]
    body = [[_text(record.get(key)) for key in keys] for record in records]
    return Sheet(rows_of([keys, *body]), name, has_header=True)


def _has_rows(items: list[Any]) -> bool:
    return any(isinstance(item, list) for item in items)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(each for each in value if isinstance(each, str))
    return value if isinstance(value, str) else ""


def _too_deep() -> ListProblem:
    return ListProblem(phrase("This JSON is nested too deeply. Give an array of words."))
