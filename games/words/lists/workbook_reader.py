"""A program: reads a workbook, and prints its visible sheets as JSON, or null if they are too big.

calamine lays out every cell up to the last that is used, so a 2 KB file can ask for gigabytes, and
it then aborts. In a process of its own that costs the site nothing.
"""

import io
import json
import resource
import sys

from python_calamine import CalamineWorkbook, SheetVisibleEnum

MAX_MEMORY = 512 * 1024 * 1024


def texts(row: list[object]) -> list[str]:
    cells = [f"{each:.15g}" if isinstance(each, float) else str(each) for each in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def main(max_bytes: int) -> None:
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {
        each.name: [
            texts(list(row))
            for row in workbook.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
        ]
        for each in workbook.sheets_metadata
        if each.visible == SheetVisibleEnum.Visible
    }
    size_as_csv = sum(len(",".join(row).encode()) + 1 for rows in sheets.values() for row in rows)
    json.dump(None if size_as_csv > max_bytes else list(sheets.items()), sys.stdout)


if __name__ == "__main__":
    main(int(sys.argv[1]))
