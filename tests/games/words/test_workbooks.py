"""A workbook costs what its filled cells do, however far apart they are."""

import io
import zipfile

import openpyxl
import pytest

from games.words.lists import ListProblem
from games.words.lists.workbooks import filled_cells
from tests.support.workbooks import saved, xlsx


def workbook_with(*addresses, sheets=1):
    workbook = openpyxl.Workbook()
    for sheet in [workbook.active, *(workbook.create_sheet() for _ in range(sheets - 1))]:
        for address in addresses:
            sheet[address] = address
    return saved(workbook)


@pytest.mark.slow
def test_only_filled_cells_come_back_from_the_reader():
    assert filled_cells(workbook_with("C3", "D3", "C1000000")) == [
        ("Sheet", [(3, {3: "C3", 4: "D3"}), (1_000_000, {3: "C1000000"})])
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("far", "sheets", "cause"),
    [("E1000000", 1, "row 1000000"), ("A1000000", 9, "row 1000000"), ("XFD1048576", 1, "far")],
)
def test_a_workbook_that_spans_too_many_empty_cells_is_told_why(far, sheets, cause):
    with pytest.raises(ListProblem, match=cause):
        filled_cells(workbook_with("A1", far, sheets=sheets))


def test_a_workbook_is_limited_by_what_it_unpacks_to():
    with pytest.raises(ListProblem, match="1 MB"):
        filled_cells(xlsx(Sheet=[["cat", "long " * 6000]] * 40))
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 17_000_000)
    with pytest.raises(ListProblem, match="unpacks"):
        filled_cells(packed.getvalue())
