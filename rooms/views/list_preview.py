"""A list's sheet, as its preview shows it."""

from typing import Any

from games.words.lists import Preview, card_lines
from games.words.lists.limits import excerpt
from rooms.forms.packs import SEPARATORS

_MOST_COLUMNS = 30
_MOST_CELLS = 2000


def preview_context(preview: Preview) -> dict[str, Any]:
    sheet, layout = preview.sheet, preview.layout
    # A column that is chosen stays on offer, even if another separator leaves it empty.
    columns = sorted({*sheet.columns[:_MOST_COLUMNS], layout.column, layout.meanings} - {0})
    most = _MOST_CELLS // (len(columns) + 1)
    left_out = [row for row in sheet.rows if row.number in layout.left_out]
    shown = {row.number: row for row in (*sheet.rows[:most], *left_out[:most], *sheet.rows[-3:])}
    return {
        "preview": preview,
        "separators": SEPARATORS,
        "columns": columns,
        "rows": [
            (number, [excerpt(shown[number].cells.get(column, ""), 60) for column in columns])
            for number in sorted(shown)
        ],
        "left_out": " ".join(map(str, sorted(layout.left_out))),
        "set_aside": card_lines(preview.cards.set_aside, preview.cards.meanings),
    }
