"""Cards in and out of other programs' files: spreadsheets, pictures and Tiled maps."""

from cards.exchange.art_files import (
    PictureFolder,
    match_pictures,
    picture_from_bytes,
    picture_from_file,
)
from cards.exchange.card_sheet import CardSheet, understand
from cards.exchange.changes import Change
from cards.exchange.columns import SKIP, Column
from cards.exchange.contents import PICTURE_SUFFIXES
from cards.exchange.delimited import escape_formula, split_cells, unescape_formula
from cards.exchange.encodings import ENCODINGS
from cards.exchange.exporting import export_spreadsheet, write_csv
from cards.exchange.headings import ID, KIND, field_for_heading
from cards.exchange.importing import Import, RowsRefused, import_spreadsheet, import_tables
from cards.exchange.reading import SPREADSHEET_SUFFIXES, is_spreadsheet, read_sheets
from cards.exchange.sheet import ALL_TABS, Sheet, SheetOptions, some

__all__ = [
    "ALL_TABS",
    "ENCODINGS",
    "ID",
    "KIND",
    "PICTURE_SUFFIXES",
    "SKIP",
    "SPREADSHEET_SUFFIXES",
    "CardSheet",
    "Change",
    "Column",
    "Import",
    "PictureFolder",
    "RowsRefused",
    "Sheet",
    "SheetOptions",
    "escape_formula",
    "export_spreadsheet",
    "field_for_heading",
    "import_spreadsheet",
    "import_tables",
    "is_spreadsheet",
    "match_pictures",
    "picture_from_bytes",
    "picture_from_file",
    "read_sheets",
    "some",
    "split_cells",
    "understand",
    "unescape_formula",
    "write_csv",
]
