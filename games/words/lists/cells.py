"""Typed or exported text, cut into cells without their list markers and quotes.

The csv module wants one known separator and one kind of quote. Lists that people type mix them.
"""

from collections.abc import Iterator
from itertools import groupby, islice, pairwise
from operator import itemgetter

import regex

from games.words.lists.limits import MAX_CELLS
from games.words.text import is_blank, tidy

_LONGEST = 500  # Far past any card. Normalising an endless pile of accents takes minutes.
_SEPARATORS = ",;\t|，；、،؛•"
_SPACED_SEPARATOR = r"\ [/·]\ "  # AC/DC is one card.
_QUOTES = ('" "', "' '", "“ ”", "‘ ’", "„ “", "« »", "「 」", "` `", "** **")
_MARKER = r"""
    [•◦▪▫■□●○‣⁃·・☐☑✓✔➢►→\uf0a7\uf0b7]    # the last two are Word's bullets
  | (?: [-–—*+>] | \[[ xX]?\] | \(?[a-zA-Z]\) | \#\d{1,5} | \d{1,5}\ ?[-–:] ) (?=\s)
  | (?: [a-z] | [ivx]{2,4} ) \. (?=\s)
  | \(?\d{1,5} [.)．）]{1,2} (?!\d)
  | '?=    # a spreadsheet would take the rest for a formula
"""
_MARKERS = rf"(?: (?:{_MARKER}) \p{{Zs}}*+ ){{0,2}}"
_QUOTED = "|".join(
    rf"{regex.escape(start)} (?P<quoted>[^\n]{{0,80}}?) {regex.escape(end)}"
    for start, end in map(str.split, _QUOTES)
)
_CELL = regex.compile(
    rf"""
    (?P<gap> (?: {_SPACED_SEPARATOR} | [\n{_SEPARATORS}]++ | \s )*+ )
    {_MARKERS}
    (?:
        (?: {_QUOTED} | "(?P<quoted>[^"]{{1,80}})" )    # a spreadsheet's cell may hold a line break
        (?= \.? \p{{Zs}}*+ (?:[\n{_SEPARATORS}]|$) | \p{{Zs}}++["“/·] )
      | (?P<bare> (?:
            [^\n{_SEPARATORS}\d\ ]++
          | (?<!,) \d{{1,3}} (?:,\d{{3}}){{1,2}} (?!,?\d)    # 1,500 is one card
          | \d++ (?:,000\b)*    # and so is 20,000 LEAGUES, wherever it stands
          | (?!{_SPACED_SEPARATOR}) \p{{Zs}}
        )*+ )
    )
    """,
    regex.VERBOSE,
)
_MARKED = regex.compile(rf"{_MARKERS} (?: (?:{_QUOTED}) $ | (?P<bare>.*) )", regex.VERBOSE)
# Question marks stay in sight: Excel saves them for letters that its code page lacks.
_ONLY_PUNCTUATION = regex.compile(r"(?!\?\?)[\p{P}\s=+~`>]*")
_BRACKETED = regex.compile(r"\s*+\[(?![ xX]?\])([^\[\]]*+)\]\s*+")
_BULLET = regex.compile(r"\s*+[-–*](?!\*)")
_NUMBERED = regex.compile(r"(\d{1,5}) (.+)")
_PLAIN_PUNCTUATION = str.maketrans("‘’‐‑–", "''---")


def typed_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and entries, found lazily so that a caller can stop at its limit."""
    if bracketed := _BRACKETED.fullmatch(text):
        text = "\n" * text.count("\n", 0, bracketed.start(1)) + bracketed[1]
    for number, cells in groupby(_typed_cells(text), key=itemgetter(0)):
        *earlier, (_, last, is_quoted) = islice(cells, MAX_CELLS + 1)
        if not is_quoted:  # A line may end like a sentence: "…, and pear."
            last = last.removeprefix("and ") if earlier else last
            last = last.removesuffix(".") if last.count(".") == 1 else last
        yield number, [*(entry for _, entry, _ in earlier), last]


def _typed_cells(text: str) -> Iterator[tuple[int, str, bool]]:
    line = 1
    for match in _CELL.finditer(text):
        line += match["gap"].count("\n")
        is_quoted = match["quoted"] is not None
        content = match["quoted"].replace('""', '"') if is_quoted else match["bare"]
        if content:
            yield line, clean(content), is_quoted
        line += content.count("\n")


def without_marker(cell: str) -> str:
    """On one line, and without a bullet, a number or quotes around it."""
    match = _MARKED.match(cell.replace("\n", " "), concurrent=False)
    assert match  # noqa: S101 - the pattern matches any line
    return match["quoted"] or match["bare"] or ""


def with_spaced_bullets(lines: list[str]) -> list[str]:
    """A hyphen that touches its word is a bullet among bullets. Elsewhere, -ING keeps it."""
    bullets = [line and _BULLET.match(line, concurrent=False) for line in lines]
    if sum(map(bool, bullets)) <= sum(map(bool, lines)) / 2:
        return lines
    pairs = zip(lines, bullets, strict=True)
    return [f"- {line[bullet.end() :].lstrip()}" if bullet else line for line, bullet in pairs]


def without_numbering(entries: list[str]) -> list[str]:
    """Bare numbers go only if most count up the rows, so that 7 UP and 1984 stay cards."""
    starts = [_NUMBERED.fullmatch(entry, concurrent=False) for entry in entries]
    numbers = [int(start[1]) for start in starts if start]
    steps = sum(b - a == 1 for a, b in pairwise(numbers))
    if len(numbers) < max(0.8 * len(entries), 2) or steps < (len(numbers) - 1) / 2:
        return entries
    return [start[2] if start else entry for entry, start in zip(entries, starts, strict=True)]


def clean(text: str) -> str:
    return tidy(text.strip()[:_LONGEST]).translate(_PLAIN_PUNCTUATION)


def is_empty(text: str) -> bool:
    return _ONLY_PUNCTUATION.fullmatch(text, concurrent=False) is not None or is_blank(text)
