"""Opens a spreadsheet of any form. Its contents decide which, since names are often wrong."""

import re
from pathlib import Path

from cards.card_set import CardSet
from cards.exchange.delimited import split_text
from cards.exchange.encodings import decode
from cards.exchange.headings import Vocabulary
from cards.exchange.sheet import (
    MAX_FILE_MB,
    Rows,
    Sheet,
    SheetOptions,
    about,
    row_numbers,
    some,
    warning,
)
from cards.exchange.tabs import Tab, Workbook
from cards.files import read_file
from cards.messages import InputError, Listing, msg
from cards.model import fold

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", ".xls")

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_OTHER_TEXT = re.compile(r"\s*(%PDF-|<\?xml|<!doctype|<html|\{\\rtf|\[\s*\{\s*\"|\{\s*\")", re.I)


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEET_SUFFIXES


def read_sheet(path: Path, into: CardSet, options: SheetOptions) -> Sheet:
    """The cells. `into` only helps the guesses, with the headings that it knows."""
    data = read_file(path, MAX_FILE_MB)
    try:
        if data.startswith(_COMPOUND_FILE):
            raise InputError(
                msg("It is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV.")
            )
        if data.startswith(b"PK\x03\x04"):
            return _read_workbook(path, data, into, options)
        return _read_text(path, data, into, options)
    except InputError as error:
        raise about(path, error) from error


def _not_a_spreadsheet() -> InputError:
    return InputError(msg("It is not a spreadsheet. Deckdelve reads CSV, TSV, XLSX and ODS."))


def _read_text(path: Path, data: bytes, into: CardSet, options: SheetOptions) -> Sheet:
    if options.tab is not None:
        raise InputError(msg("It is a text file, which has no tabs."))
    text, encoding, doubt = decode(data, options.encoding)
    head = text[:4000]
    controls = len(re.findall("[\x00-\x08\x0e-\x19]", head))
    if controls > 2 + len(head) / 100 or _OTHER_TEXT.match(head):
        raise _not_a_spreadsheet()
    rows, separator = split_text(text, options.separator, Vocabulary(into, cautious=True).count)
    warnings = (warning("encoding", doubt),) if doubt else ()
    return Sheet(path, rows, encoding=encoding, separator=separator, warnings=warnings)


def _read_workbook(path: Path, data: bytes, into: CardSet, options: SheetOptions) -> Sheet:
    from cards.exchange.markup import explaining_damage

    with explaining_damage():
        workbook = _open_workbook(data)
        name, tab = _chosen_tab(workbook, into, options)
    warnings = []
    others = [other for other in workbook.tabs if other != name and other not in workbook.hidden]
    if others and options.tab is None:
        said = msg("Only the tab “{tab}” was read, not: {others}.", tab=name, others=some(others))
        warnings.append(warning("other-tabs", said))
    if tab.uncalculated:
        said = msg(
            "Formulas with no stored value were kept as text (rows: {rows}). "
            "Open the workbook and save it to work them out.",
            rows=row_numbers(tab.uncalculated),
        )
        warnings.append(warning("formula", said))
    return Sheet(path, tab.rows, name, workbook.tabs, warnings=tuple(warnings))


def _open_workbook(data: bytes) -> Workbook:
    from cards.exchange.markup import open_archive

    archive = open_archive(data)
    parts = {name.lower() for name in archive.namelist()}
    if "xl/workbook.xml" in parts:
        from cards.exchange.xlsx import Xlsx

        return Xlsx(archive, data)
    if parts & {"content.xml", "encrypted-package"}:
        from cards.exchange.ods import Ods

        return Ods(archive)
    raise _not_a_spreadsheet()


def _chosen_tab(workbook: Workbook, into: CardSet, options: SheetOptions) -> tuple[str, Tab]:
    if not workbook.tabs:
        raise _not_a_spreadsheet()
    if options.tab is not None:
        name = _named_tab(workbook.tabs, options.tab)
        return name, workbook.read(name)
    vocabulary = Vocabulary(into)
    shown = [name for name in workbook.tabs if name not in workbook.hidden] or workbook.tabs
    wanted = into.kind(options.kind).name if options.kind else None
    ranked = sorted(shown, key=lambda name: not wanted or vocabulary.kind(name) != wanted)
    best: tuple[int, str, Tab] | None = None
    # A workbook often opens with a cover or notes.
    for name in ranked[:12]:
        tab = workbook.read(name)
        promise = _promise(tab.rows, vocabulary if wanted else Vocabulary(into, cautious=True))
        if best is None or promise > best[0]:
            best = promise, name, tab
        if promise == 3:
            break
    assert best
    return best[1:]


def _promise(rows: Rows, vocabulary: Vocabulary) -> int:
    """From 0 for an empty tab to 3 for a table with usual headings."""
    filled = [row for row in rows if any(row)][:30]
    wide = [row for row in filled if sum(map(bool, row)) > 1]
    headed = any(map(vocabulary.count, wide or filled[:1])) and len(filled) > 1
    return 3 if headed else bool(filled) + (len(wide) > 1)


def _named_tab(tabs: tuple[str, ...], typed: str) -> str:
    numbered = {str(number): name for number, name in enumerate(tabs, 1)}
    found = typed if typed in tabs else (numbered | {fold(n): n for n in tabs}).get(fold(typed))
    if found is None:
        raise InputError(
            msg("It has no tab “{tab}”. It has: {tabs}.", tab=typed, tabs=Listing(tabs))
        )
    return found
