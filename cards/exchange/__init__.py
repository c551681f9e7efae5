"""Cards in and out of other programs' files: spreadsheets, pictures and Tiled maps."""

from cards.exchange.art_files import (
    PictureFolder,
    match_pictures,
    picture_from_bytes,
    picture_from_file,
)
from cards.exchange.card_sheet import CardSheet, understand
from cards.exchange.columns import SKIP, Column
from cards.exchange.contents import PICTURE_SUFFIXES
from cards.exchange.delimited import escape_formula, split_cells, unescape_formula
from cards.exchange.encodings import ENCODINGS
from cards.exchange.exporting import export_spreadsheet, write_csv
from cards.exchange.headings import ID, KIND, field_for_heading
from cards.exchange.importing import Import, RowsRefused, import_spreadsheet, import_table
from cards.exchange.reading import SPREADSHEET_SUFFIXES, is_spreadsheet, read_sheet
from cards.exchange.sheet import Sheet, SheetOptions, some

__all__ = [
    "ENCODINGS",
    "ID",
    "KIND",
    "PICTURE_SUFFIXES",
    "SKIP",
    "SPREADSHEET_SUFFIXES",
    "CardSheet",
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
    "import_table",
    "is_spreadsheet",
    "match_pictures",
    "picture_from_bytes",
    "picture_from_file",
    "read_sheet",
    "some",
    "split_cells",
    "understand",
    "unescape_formula",
    "write_csv",
]
