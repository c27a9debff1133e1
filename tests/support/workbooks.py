"""Workbooks as spreadsheets save them, from rows by sheet name."""

import io

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P


def xlsx(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(workbook)


def ods(**sheets):
    document = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        document.spreadsheet.addElement(table := Table(name=name))
        for row in rows:
            table.addElement(line := TableRow())
            for value in row:
                line.addElement(cell := TableCell(valuetype="string"))
                cell.addElement(P(text=str(value)))
    return saved(document)


def saved(workbook):
    workbook.save(file := io.BytesIO())
    return file.getvalue()
