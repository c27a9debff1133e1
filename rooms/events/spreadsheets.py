"""The report as CSV and as a workbook, in the reader's language."""

import csv
from io import BytesIO, StringIO

import xlsxwriter
from django.utils.translation import gettext, pgettext

from rooms.events.report import Report

Sheet = list[list[str | int | None]]
# A spreadsheet would run a cell that begins with one of these.
_FORMULA_SIGNS = tuple("=+-@\t\r＝＋－＠")


def as_csv(report: Report) -> bytes:
    """The people, an empty line, and the words. Excel needs the byte order mark."""
    text = StringIO()
    rows = [*_people(report), [], *_words(report)]
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str | int | None) -> str | int | None:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS) else cell


def as_xlsx(report: Report) -> bytes:
    file = BytesIO()
    sheets = {gettext("People"): _people(report), gettext("Words"): _words(report)}
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        # The format keeps a cell as text even after someone has edited it.
        text, heading = map(workbook.add_format, [{"num_format": "@"}, {"bold": True}])
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(y, x, cell, text if y else heading)
                    elif cell is not None:
                        sheet.write_number(y, x, cell)
            sheet.freeze_panes(1, 1)
            sheet.autofit()
    return file.getvalue()


def _people(report: Report) -> Sheet:
    headings: list[str | int | None] = [
        gettext("Name"),
        pgettext("in the standings", "Place"),
        gettext("Points"),
        pgettext("number of games", "Played"),
        pgettext("number of games", "Won"),
        pgettext("number of games", "Drawn"),
        gettext("Right guesses"),
        gettext("Wrong guesses"),
        gettext("Questions"),
        gettext("Clues given"),
        gettext("Clues"),
    ]
    rows: Sheet = [
        [
            *(str(each.member), each.place, each.points, len(each.scores), each.won, each.drawn),
            *(each.found, each.mistaken, each.questions, len(each.clues), ", ".join(each.clues)),
        ]
        for each in report.people
    ]
    return [headings, *rows]


def _words(report: Report) -> Sheet:
    headings: list[str | int | None] = [
        gettext("Word"),
        gettext("Meaning"),
        gettext("Dealt"),
        gettext("Meant"),
        gettext("Found"),
        pgettext("number of times", "Missed"),
        gettext("Mistaken"),
    ]
    rows: Sheet = [
        [each.word, each.meaning, each.dealt, each.meant, each.found, each.missed, each.mistaken]
        for each in report.words
    ]
    return [headings, *rows]
