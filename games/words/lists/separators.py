"""Plain text as a sheet: cutting it at a separator, and guessing which."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from statistics import median

import regex

from games.phrases import phrase
from games.words.lists.cells import typed_lines, with_spaced_bullets, without_marker
from games.words.lists.headings import is_heading
from games.words.lists.layout import Questions
from games.words.lists.limits import MAX_COLUMNS, MAX_ROWS, excerpt, too_many
from games.words.lists.rows import is_note
from games.words.lists.sheets import Row, Separator, Sheet, tidy_rows

_Lines = Iterable[tuple[int, list[str]]]

_DELIMITERS = {
    Separator.TAB: "\t",
    Separator.BAR: "|",
    Separator.SEMICOLON: ";",
    Separator.COMMA: ",",
}
# Only from the start of a run, or a long one would be read again from each of its marks.
_LEADER = regex.compile(r"(?<!\.)\.{3,}+|(?<!…)…++|(?<!_)_{2,}+| [-–>~]")
_PATTERNS = {
    separator: regex.compile(rf'"[^"]{{0,80}}"(*SKIP)(*FAIL)|(?<=\S)(?:{pattern})(?=\S)')
    for separator, pattern in {
        Separator.DASH: r" *+(?:=++>?|->|→|—|[:：](?!//|\d)) *+| ++[-–]++ ++|[-–] ++",
        Separator.HASH: r" *+#(?!\d) *+",
        Separator.SPACES: r"  ++",
        Separator.HYPHEN: rf" *(?:{_LEADER.pattern}) *+|[-–/](?!.{{0,24}}(?:{_LEADER.pattern}))",
    }.items()
}
_PATTERNS[Separator.BRACKETS] = regex.compile(r"(?<=\S) *+[(\[（]([^()\[\]（）]++)[)\]）]\.?$")
_OUTER_BARS = regex.compile(r"^ *+\|(.*)\| *+$", regex.MULTILINE)
_ONE_COMMA = regex.compile(r'[^",;|\t]++, [^",;|\t]++')
_SAMPLE_LINES, _SAMPLE_LENGTH = 60, 4000
_WHICH = {"separator": phrase("Which separator stands between a word and the rest of its line?")}


def text_sheet(text: str, separator: Separator) -> Sheet:
    lines = ((number, dict(enumerate(cells, start=1))) for number, cells in _cut(text, separator))
    return Sheet(tidy_rows(lines), separator=separator)


def records(text: str, delimiter: str) -> _Lines:
    """Each record of a CSV file, with the number of its first line."""
    lines = (line.rstrip(" \n") + "\n" for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        numbered = ((reader.line_num - "".join(row).count("\n"), row) for row in reader if row)
        found = list(islice(numbered, MAX_ROWS + 1))
    except csv.Error:  # Quizlet, for one, writes quotation marks as they were typed.
        return ((number, line.split(delimiter)) for number, line in _numbered(text))
    if len(found) > MAX_ROWS:
        raise too_many()
    return found


def _cut(text: str, separator: Separator) -> _Lines:
    if separator in _DELIMITERS:
        return records(_OUTER_BARS.sub(r"\1", text), _DELIMITERS[separator])
    if separator in _PATTERNS:
        return _cut_at_pattern(list(_numbered(text)), separator)
    text = "\n".join(with_spaced_bullets(text.split("\n")))
    if separator is Separator.ANY:
        return typed_lines(text)
    lines = text.split("\n")
    return (
        (number, entries if len(entries) == 1 else [without_marker(lines[number - 1].strip())])
        for number, entries in typed_lines(text)
    )


def _cut_at_pattern(lines: list[tuple[int, str]], separator: Separator) -> _Lines:
    pattern = _PATTERNS[separator]
    most = 1 if separator is Separator.HYPHEN else MAX_COLUMNS
    if separator is Separator.DASH:
        lines = [(at, line.replace("\t", " ")) for at, line in lines]
        # A meaning may hold another, but "1 - cat - pet" has two. A meaning may be missing, too.
        most = 1 + (sum(line.split()[0].strip(":").isdigit() for _, line in lines) > len(lines) / 2)
        end = ":" if sum(": " in line for _, line in lines) > len(lines) / 2 else " -"
        lines = [(number, line.removesuffix(end)) for number, line in lines]
    return ((number, pattern.split(line, most, concurrent=False)) for number, line in lines)


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    lines = enumerate(text.split("\n"), start=1)
    for count, (number, line) in enumerate(each for each in lines if each[1].strip()):
        if count > MAX_ROWS:
            raise too_many()
        yield number, line.rstrip()


def likeliest_separator(text: str) -> tuple[Separator, Questions]:
    lines = [line[:_SAMPLE_LENGTH] for _, line in islice(_numbered(text), _SAMPLE_LINES)]
    cut = {
        separator: [row for row in text_sheet("\n".join(lines), separator).rows if not is_note(row)]
        for separator in (*_DELIMITERS, *_PATTERNS)
    }
    hyphenated = cut.pop(Separator.HYPHEN)
    if headed := [separator for separator, rows in cut.items() if _has_known_header(rows)]:
        return headed[0], {}
    if running := {each: rows for each, rows in cut.items() if _runs_down(each, rows, 0.6)}:
        return _best_of(running, "\n".join(lines))
    if _runs_down(Separator.DASH, cut[Separator.DASH], 0.25):
        return Separator.DASH, _WHICH
    if not _may_be_pairs(hyphenated):
        return typed_separator(text)
    # Only the person can tell "perro-dog" from "hip-hop", so it stays whole until they do.
    has_leaders = sum(bool(_LEADER.search(line)) for line in lines) > len(lines) / 2
    return Separator.HYPHEN if has_leaders else typed_separator(text)[0], _WHICH


def _may_be_pairs(rows: list[Row]) -> bool:
    """Hyphenated words share their parts or have a third: well-known, well-off, up-to-date."""
    parts = Counter(text for row in rows for text in row.cells.values())
    pairs = [row.cells.values() for row in rows if len(row.cells) == 2]
    distinct = sum(all(parts[text] == 1 and "-" not in text[1:] for text in pair) for pair in pairs)
    return len(pairs) >= max(8, 0.75 * len(rows)) and distinct > 0.85 * len(pairs)


def _has_known_header(rows: list[Row]) -> bool:
    """Under one, the other columns may be all but empty."""
    return len(rows) > 4 and any(
        len(row.cells) > 1 and all(map(is_heading, row.cells.values())) for row in rows[:6]
    )


def _runs_down(separator: Separator, rows: list[Row], share: float) -> bool:
    wide = sum(len(row.cells) > 1 for row in rows)
    is_narrow = all(max(row.cells) <= MAX_COLUMNS for row in rows)
    return is_narrow and wide >= max(4 if separator in _PATTERNS else 2, share * len(rows))


def _best_of(running: dict[Separator, list[Row]], sample: str) -> tuple[Separator, Questions]:
    if Separator.TAB in running:
        is_padding = Separator.DASH in running and _tabs_only_pad(running[Separator.TAB])
        return Separator.DASH if is_padding else Separator.TAB, {}
    reach = {each: median(len(row.first) for row in rows) for each, rows in running.items()}
    # No export puts a space after its commas or semicolons, but a definition does.
    likely = [each for each in running if not is_spaced(each, sample)] or list(running)
    likely.sort(key=lambda each: reach[each])
    delimiters = {_DELIMITERS[each]: each for each in likely if each in _DELIMITERS}
    if likely[0] in _DELIMITERS and len(delimiters) > 1:
        sniffer = csv.Sniffer()
        sniffer.preferred = list(delimiters)
        with suppress(csv.Error):
            dialect = sniffer.sniff(sample[:_SAMPLE_LENGTH], "".join(delimiters))
            likely.insert(0, delimiters.get(dialect.delimiter, likely[0]))
    best = likely[0]
    is_late = reach[best] > min(reach.values())  # Most lines come to another separator first.
    rivals = set(likely) - {best, Separator.BRACKETS}
    is_prose = best is Separator.COMMA and rivals and is_spaced(best, sample)
    return best, _WHICH if is_late or is_prose or best is Separator.BRACKETS else {}


def _tabs_only_pad(rows: list[Row]) -> bool:
    """A word processor puts a tab after a bullet or a number, and people put one after a colon."""
    pairs = [row.first for row in rows if len(row.cells) == 2]
    padded = sum(text.endswith(":") or not without_marker(f"{text} ") for text in pairs)
    return padded > len(rows) / 2


def is_spaced(separator: Separator, text: str) -> bool:
    if separator in (Separator.COMMA, Separator.SEMICOLON):
        delimiter = _DELIMITERS[separator]
        return text.count(f"{delimiter} ") > text.count(delimiter) / 2
    return separator in (Separator.SPACES, Separator.BRACKETS)


def typed_separator(text: str) -> tuple[Separator, Questions]:
    rows = [row for row in text_sheet(text, Separator.ANY).rows if not is_note(row)]
    wide = [row for row in rows if len(row.cells) > 1]
    if not wide:
        return Separator.NONE, {}
    lines = text.split("\n")
    for row in wide:
        line = lines[row.number - 1]
        about: dict[str, str | int] = {"line": row.number, "text": excerpt(line.strip())}
        if ": " in row.first and not line.startswith(('"', "“")):
            question = phrase("Does line %(line)s, “%(text)s”, begin with a heading?", **about)
            return Separator.ANY, {"separator": question}
        is_a_name = _ONE_COMMA.fullmatch(line) and not line.islower()  # Such as "Paris, Texas".
        if is_a_name and len(wide) <= len(rows) / 4:
            question = phrase("Is line %(line)s, “%(text)s”, one card or two?", **about)
            return Separator.NONE, {"separator": question}
    return Separator.ANY, {}
