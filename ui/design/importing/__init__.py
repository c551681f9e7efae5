"""Spreadsheets in the window: importing with a preview, exporting, and linked sheets."""

from ui.design.importing.actions import export_sheet, import_sheet
from ui.design.importing.link_bar import LinkBar

__all__ = ["LinkBar", "export_sheet", "import_sheet"]
