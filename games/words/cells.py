"""Typed or exported text, cut into cells without their list markers and quotes.

The csv module wants one known separator and one kind of quote. Lists that people type mix them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import regex

from games.words.text import is_blank, tidy

_LONGEST = 500  # Far past any card. Normalising an endless pile of accents takes minutes.
_LINE_END = regex.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_SEPARATORS = ",;\t|，；、،؛•"
_SPACED_SEPARATOR = r"\ [/·]\ "  # AC/DC is one card.
_QUOTES = ('" "', "' '", "“ ”", "‘ ’", "„ “", "« »", "「 」", "` `", "** **")
_MARKER = r"""
    [◦▪▫■□●○‣⁃·・☐☑✓✔➢►→\uf0a7\uf0b7]    # the last two are Word's bullets
  | (?: [-–—*+>] | \[[ xX]?\] | \(?[a-zA-Z]\) | [a-z]\. | \#\d{1,5} | \d{1,5}\ ?[-–:] ) (?=\s)
  | \(?\d{1,5} [.)．）]{1,2} (?!\d)
"""
_MARKERS = rf"(?P<markers> (?: (?:{_MARKER}) \p{{Zs}}*+ ){{0,2}} )"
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
_COLOUR_CODE = regex.compile(r"\x1b\[[\d;]*+m")
# A code fence, Excel's separator line, a Markdown heading, or a line that introduces the rest.
_NOT_CARDS = regex.compile(
    rf"^(?:```\w*|\"?sep=.\"?|#+ .*|[^\n{_SEPARATORS}:]*+:\**)[ {_SEPARATORS}]*+$", regex.MULTILINE
)
_BRACKETED = regex.compile(r"\s*+\[(?![ xX]?\])([^\[\]]*+)\]\s*+")
_PLAIN_PUNCTUATION = str.maketrans("‘’‐‑–", "''---")


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    line: int
    column: int
    quoted: bool
    bulleted: bool = False


def cells_of(text: str) -> Iterator[Cell]:
    """The cells in reading order, found lazily so that a caller can stop at its limit."""
    text = _NOT_CARDS.sub("", with_plain_line_ends(text))
    if bracketed := _BRACKETED.fullmatch(text):
        text = bracketed[1]
    line, column = 1, 0
    for match in _CELL.finditer(text):
        _, line_end, gap = match["gap"].rpartition("\n")
        line += match["gap"].count("\n")
        column = (0 if line_end else column) + sum(map(gap.count, _SEPARATORS))
        quoted = match["quoted"] is not None
        content = match["quoted"].replace('""', '"') if quoted else match["bare"]
        yield Cell(clean(content), line, column, quoted, _has_bullet(match))
        line += content.count("\n")


def without_marker(cell: Cell) -> Cell:
    """A table's cell, on one line and without a bullet, a number or quotes around it."""
    match = _MARKED.match(cell.text.replace("\n", " "), concurrent=False)
    assert match  # noqa: S101 - the pattern matches any line
    return replace(cell, text=match["quoted"] or match["bare"] or "", bulleted=_has_bullet(match))


def with_plain_line_ends(text: str) -> str:
    """Also without a byte-order mark, or the colour codes of text copied from a terminal."""
    return _LINE_END.sub("\n", _COLOUR_CODE.sub("", text.lstrip("\ufeff")))


def clean(text: str) -> str:
    return tidy(text.strip()[:_LONGEST]).translate(_PLAIN_PUNCTUATION)


def is_empty(text: str) -> bool:
    return _ONLY_PUNCTUATION.fullmatch(text, concurrent=False) is not None or is_blank(text)


def _has_bullet(match: regex.Match[str]) -> bool:
    return match["markers"].startswith(("-", "–", "*"))
