"""A program: reads a workbook, and prints as JSON the filled cells of its visible sheets.

calamine lays out every cell up to the last that is used, so a 2 KB file can ask for gigabytes, and
it then aborts. In a process of its own that costs the site nothing.
"""

import io
import json
import resource
import sys
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

MAX_MEMORY = 256 * 1024 * 1024
MAX_CPU_SECONDS = 3
MAX_AREA = 2**21  # Cells, empty or not, in all sheets: two of Excel's columns from end to end.


def filled_rows(sheet: CalamineSheet, first_column: int) -> Iterator[tuple[int, dict[int, str]]]:
    empty = [""] * sheet.width
    for number, row in enumerate(sheet.iter_rows(), start=1):
        if row != empty:
            cells = enumerate(row, start=first_column)
            yield number, {column: shown(value) for column, value in cells if value != ""}


def shown(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def contents(workbook: CalamineWorkbook, max_bytes: int) -> dict[str, object]:
    sheets, area, size = [], 0, 0
    for each in workbook.sheets_metadata:
        if each.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(each.name)
        if not (sheet.start and sheet.end):
            continue
        last_row, last_column = (index + 1 for index in sheet.end)
        if (area := area + last_row * sheet.width) > MAX_AREA:
            return {"far_cell": {"sheet": each.name, "row": last_row, "column": last_column}}
        rows = []
        for number, cells in filled_rows(sheet, sheet.start[1] + 1):
            if (size := size + sum(len(text.encode()) + 1 for text in cells.values())) > max_bytes:
                return {"too_large": True}
            rows.append((number, cells))
        sheets.append((each.name, rows))
    return {"sheets": sheets}


def main(max_bytes: int) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sys.stdout.write(json.dumps(contents(workbook, max_bytes)))


if __name__ == "__main__":
    main(int(sys.argv[1]))
