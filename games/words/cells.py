"""Typed or exported text, cut into cells without their list markers and quotes.

The csv module wants one known separator and one kind of quote. Lists that people type mix them.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from games.words.text import tidy

_LONGEST = 500  # Far past any card. Normalising an endless pile of accents takes minutes.
_LINE_END = regex.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_SEPARATORS = ",;\t|，；、،؛•"
_SPACED_SEPARATOR = r"\ [/·]\ "  # AC/DC is one card.
_QUOTES = ('" "', "' '", "“ ”", "‘ ’", "„ “", "« »", "「 」", "` `", "** **")
_MARKER = r"""
    [◦▪▫■□●○‣⁃·・☐☑✓✔➢►→\uf0a7\uf0b7]    # the last two are Word's bullets
  | (?: [-–—*+>] | \[[ xX]?\] | \(?[a-zA-Z]\) | [a-z]\. | \#\d{1,5} | \d{1,5}\ ?[-–:] ) (?=\s)
  | [-–*] (?=\p{L})
  | \(?\d{1,5} [.)．）]{1,2} (?!\d)
"""
_QUOTED = "|".join(
    rf"{regex.escape(start)} (?P<quoted>[^\n]{{0,80}}?) {regex.escape(end)}"
    for start, end in map(str.split, _QUOTES)
)
_CELL = regex.compile(
    rf"""
    (?P<gap> (?: {_SPACED_SEPARATOR} | [\n{_SEPARATORS}]++ | \s )*+ )
    (?: (?:{_MARKER}) \p{{Zs}}*+ ){{0,2}}
    (?:
        (?: {_QUOTED} | "(?P<quoted>[^"]{{1,80}})" )    # a spreadsheet's cell may hold a line break
        (?= \.? \p{{Zs}}*+ (?:[\n{_SEPARATORS}]|$) | \p{{Zs}}++["“/·] )
      | (?P<bare> (?:
            [^\n{_SEPARATORS}\d\ ]++
          | \d++ (?:,000\b)*    # 20,000 LEAGUES is one card
          | (?!{_SPACED_SEPARATOR}) \p{{Zs}}
        )*+ )
    )
    """,
    regex.VERBOSE,
)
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


def cells_of(text: str) -> Iterator[Cell]:
    """The cells in reading order, found lazily so that a caller can stop at its limit."""
    text = _LINE_END.sub("\n", text.lstrip("\ufeff"))
    text = _NOT_CARDS.sub("", text)
    if bracketed := _BRACKETED.fullmatch(text):
        text = bracketed[1]
    line, column = 1, 0
    for match in _CELL.finditer(text):
        _, line_end, gap = match["gap"].rpartition("\n")
        line += match["gap"].count("\n")
        column = (0 if line_end else column) + sum(map(gap.count, _SEPARATORS))
        quoted = match["quoted"] is not None
        content = match["quoted"].replace('""', '"') if quoted else match["bare"]
        yield Cell(
            tidy(content.strip()[:_LONGEST]).translate(_PLAIN_PUNCTUATION), line, column, quoted
        )
        line += content.count("\n")
