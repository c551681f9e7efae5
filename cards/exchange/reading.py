"""Opens a spreadsheet of any form. Its contents decide which, since names are often wrong."""

import re
from dataclasses import replace
from pathlib import Path

from cards.card_set import CardSet
from cards.exchange.delimited import split_text, unfenced
from cards.exchange.encodings import decode
from cards.exchange.headings import Vocabulary
from cards.exchange.own_kinds import without_kinds
from cards.exchange.sheet import MAX_FILE_MB, Sheet, SheetOptions, about, row_numbers, warning
from cards.exchange.tab_choice import chosen_tabs, wants_all
from cards.exchange.tabs import Tab, Workbook
from cards.files import read_file
from cards.messages import InputError, msg

_YAML_SUFFIXES = (".yaml", ".yml")
_JSON_SUFFIXES = (".json", ".jsonl")
SPREADSHEET_SUFFIXES = (
    *(".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", ".xls"),
    *_JSON_SUFFIXES,
    *_YAML_SUFFIXES,
)

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_OTHER_TEXT = re.compile(r"\s*(%PDF-|<\?xml|<!doctype|<html|\{\\rtf)", re.I)
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEET_SUFFIXES


def read_sheets(path: Path, into: CardSet, options: SheetOptions) -> list[Sheet]:
    """The cells of each chosen tab. `into` only helps the guesses, with the headings it knows."""
    into, options = without_kinds(into, options)
    data = read_file(path, MAX_FILE_MB)
    try:
        if data.startswith(_COMPOUND_FILE):
            raise InputError(
                msg("It is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV.")
            )
        if data.startswith(b"PK\x03\x04"):
            from cards.exchange.markup import explaining_damage

            with explaining_damage():
                return _read_tabs(path, _open_workbook(data), into, options)
        return _read_text(path, data, into, options)
    except InputError as error:
        raise about(path, error) from error


def _not_a_spreadsheet() -> InputError:
    return InputError(
        msg("It is not a spreadsheet. Deckdelve reads CSV, TSV, XLSX, ODS, JSON and YAML.")
    )


def _read_text(path: Path, data: bytes, into: CardSet, options: SheetOptions) -> list[Sheet]:
    text, encoding, doubt = decode(data, options.encoding)
    head, suffix = text[:4000], path.suffix.lower()
    controls = len(re.findall("[\x00-\x08\x0e-\x19]", head))
    if controls > 2 + len(head) / 100 or _OTHER_TEXT.match(head):
        raise _not_a_spreadsheet()
    if suffix in (*_JSON_SUFFIXES, *_YAML_SUFFIXES) or _JSON.match(head):
        from cards.exchange.records import Records

        records = Records(unfenced(text), is_yaml=suffix in _YAML_SUFFIXES)
        first, *others = _read_tabs(path, records, into, options)
        if len(records.tabs) == 1:
            first = replace(first, tab=None, tabs=())
    elif options.tab is None or wants_all(options.tab):
        tab, separator = split_text(text, options.separator, Vocabulary(into, cautious=True).count)
        first, others = replace(_sheet(path, tab), separator=separator), []
    else:
        raise InputError(msg("It is a text file, which has no tabs."))
    warnings = (*([warning("encoding", doubt)] if doubt else []), *first.warnings)
    return [replace(first, encoding=encoding, warnings=warnings), *others]


def _open_workbook(data: bytes) -> Workbook:
    from cards.exchange.markup import open_archive

    archive = open_archive(data)
    parts = {name.lower() for name in archive.namelist()}
    if "xl/workbook.xml" in parts:
        from cards.exchange.xlsx import Xlsx

        return Xlsx(archive)
    if parts & {"content.xml", "encrypted-package"}:
        from cards.exchange.ods import Ods

        return Ods(archive)
    raise _not_a_spreadsheet()


def _read_tabs(path: Path, workbook: Workbook, into: CardSet, options: SheetOptions) -> list[Sheet]:
    if not workbook.tabs:
        raise _not_a_spreadsheet()
    chosen, warnings = chosen_tabs(workbook, into, options)
    first, *others = (
        replace(_sheet(path, tab), tab=name, tabs=workbook.tabs, is_one_of_all=len(chosen) > 1)
        for name, tab in chosen.items()
    )
    return [replace(first, file_warnings=tuple(warnings)), *others]


def _sheet(path: Path, tab: Tab) -> Sheet:
    tab.require_few_overlong()
    said = msg(
        "Formulas with no stored value were kept as text (rows: {rows}). "
        "Open the workbook and save it to work them out.",
        rows=row_numbers(tab.uncalculated),
    )
    return Sheet(
        path,
        tab.rows,
        warnings=(warning("formula", said),) if tab.uncalculated else (),
        keys=tab.keys,
        overlong=tab.overlong,
        hidden_rows=tab.hidden_rows,
        hidden_columns=tab.hidden_columns,
        pictures=tab.pictures,
    )
