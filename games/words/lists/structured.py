"""JSON and YAML: an array of words or of records, or an object that holds such arrays."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

import regex
import yaml

from games.phrases import phrase
from games.words.lists.cells import clean
from games.words.lists.headings import is_heading, mentions_words
from games.words.lists.limits import MAX_CELLS, MAX_COLUMNS, MAX_WORDS, ListProblem, too_many
from games.words.lists.sheets import Sheet, rows_of

_OPENING = regex.compile(r'\s*+(?://[^\n]*+\s*+)*+(?=\{\s*+"|\[\s*+["\[{\d])')
# A key with a list or more keys under it, or a list of records with two keys or more.
_LIKE_YAML = regex.compile(
    r"^\w[\w ]*+: *+(?:[\[{]|(?:#.*+)?\n\s*+(?:- |(?<= )\w))|^ *+- \w++: .*+\n ++\w++: ",
    regex.MULTILINE,
)
_ONLY_IN_YAML = regex.compile(r"""\{|\S # |: ["']""")  # Braces, a comment, or a quoted value.
_YAML_KEY = regex.compile(r"^([a-z_]++):", regex.MULTILINE)
_MAX_DEPTH = 8
_MOST_LINES_TO_A_KEY = 4  # A word, and a definition below it.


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
    return _sheets(document)


def yaml_sheets(text: str) -> list[Sheet] | None:
    """None if the text is not YAML, or is only lines under headings, as people type them."""
    if not _LIKE_YAML.search(text):
        return None
    try:
        _check_yaml(text)
        document = yaml.load(text, yaml.CBaseLoader)  # noqa: S506 - it builds only text and lists
    except (yaml.YAMLError, UnicodeError) as error:
        keys = _YAML_KEY.findall(text)
        if len(keys) < 2 or not any(map(mentions_words, keys)):
            return None
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else 1
        reason = phrase("Line %(line)s: this looks like YAML, but can't be read there.", line=line)
        raise ListProblem(reason) from None
    if not isinstance(document, dict):
        return _sheets(document) if isinstance(document, list) else None
    return None if _is_typed(document, text) else _sheets(document)


def _is_typed(document: dict[str, Any], text: str) -> bool:
    """Lines under headings often parse as YAML, which would join them or leave them uncut."""
    if "[" in text or any(key.islower() and mentions_words(key) for key in document):
        return False
    values = document.values()
    if _are_texts(values):  # Then most of its lines have been joined into a few texts.
        return sum(map(bool, text.split("\n"))) > _MOST_LINES_TO_A_KEY * len(document)
    if sum(isinstance(each, list) and _are_texts(each) for each in values) > 1:
        return True
    are_headings = not (any(map(str.islower, document)) or _ONLY_IN_YAML.search(text))
    return are_headings and len(set(map(type, values))) == 1 and all(map(_is_flat, values))


def _is_flat(section: list[Any] | dict[str, Any]) -> bool:
    """It holds only words, or `word: meaning` lines."""
    if isinstance(section, dict):
        return _are_texts(section.values())
    return all(
        isinstance(item, str) or (isinstance(item, dict) and len(item) == 1 and _is_flat(item))
        for item in section
    )


def _check_yaml(text: str) -> None:
    """Deep nesting would crash the loader, and aliases can make a small file a huge one."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise _too_deep()
        if count > 2 * MAX_CELLS:
            raise too_many()
        if isinstance(event, yaml.AliasEvent):
            raise yaml.MarkedYAMLError(problem_mark=event.start_mark)  # type: ignore[arg-type]


def _sheets(document: Any) -> list[Sheet]:
    return list(_arrays(document, "", 0)) or [_definitions(document.items(), "")]


def _definitions(pairs: Iterable[tuple[Any, Any]], name: str) -> Sheet:
    grid = (list(map(_text, pair)) for pair in pairs)
    return Sheet(rows_of(grid), name, has_header=False, word_column=1)


def _are_texts(values: Iterable[Any]) -> bool:
    return all(isinstance(each, str) for each in values)


def _arrays(value: Any, name: str, depth: int) -> Iterator[Sheet]:
    if depth + _opening_brackets(value) > _MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, list):
        yield _sheet(value, name)
    elif isinstance(value, dict) and depth and len(value) > 1 and _are_texts(value.values()):
        yield _definitions(value.items(), name)
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _arrays(inner, clean(key), depth + 1)
        # Arrays named for their topics, unlike "tags" or "spanish", may be one list.
        arrays = (key for key, inner in value.items() if isinstance(inner, list) and len(inner) > 1)
        topics = [key for key in arrays if not is_heading(key)]
        items = [item for key in topics for item in value[key]]
        if len(topics) > 1 and len(items) <= MAX_WORDS and len(set(map(type, items))) == 1:
            yield _sheet(items, clean(" + ".join(topics)))


def _opening_brackets(value: Any) -> int:
    count = 0
    while isinstance(value, list) and value:
        value, count = value[0], count + 1
    return count


def _sheet(items: list[Any], name: str) -> Sheet:
    if len(items) > MAX_WORDS:
        raise too_many()
    records = [item for item in items if isinstance(item, dict)]
    keys = list(dict.fromkeys(key for record in records for key in record))
    if not records and any(isinstance(item, list) for item in items):
        grid = (item if isinstance(item, list) else [item] for item in items)
        return Sheet(rows_of(list(map(_text, row)) for row in grid), name)
    if len(keys) >= len(records) / 2 and all(len(record) == 1 for record in records):
        # Words, of which some may be `word: meaning`.
        pairs = (next(iter(x.items())) if isinstance(x, dict) else (x, "") for x in items)
        return _definitions(pairs, name)
    keys = keys[:MAX_COLUMNS]
    body = [[_text(record.get(key)) for key in keys] for record in records]
    return Sheet(rows_of([keys, *body]), name, has_header=True)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(each for each in value if isinstance(each, str))
    return value if isinstance(value, str) else ""


def _too_deep() -> ListProblem:
    return ListProblem(phrase("This file is nested too deeply. Give an array of words."))
