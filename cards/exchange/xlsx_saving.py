"""Saves a workbook in memory.

openpyxl would pass each tab through a temporary file. When the disk is full, that fails with an
error of lxml's own, and again as its half-closed writers are collected.
"""

from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter


def workbook_bytes(workbook: Workbook) -> bytes:
    """Of one that has cells alone, without pictures or charts."""
    saved = BytesIO()
    archive = ZipFile(saved, "w", ZIP_DEFLATED)

    class InMemory(ExcelWriter):
        def write_worksheet(self, ws: Any) -> None:
            ws._drawing = SpreadsheetDrawing()
            writer = WorksheetWriter(ws, BytesIO())
            writer.write()
            archive.writestr(ws.path[1:], writer.read())
            self.manifest.append(ws)

    InMemory(workbook, archive).save()
    return saved.getvalue()
