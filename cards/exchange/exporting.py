"""Writes a set as CSV or XLSX, in a form that imports again without loss."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path

from cards.card_set import CardSet
from cards.exchange.columns import OWN
from cards.exchange.delimited import escape_formula
from cards.exchange.headings import ID, KIND
from cards.files import replacing, write_error
from cards.messages import InputError, msg
from cards.model import Art, Assets, Card, Plain, split_language

EXPORT_SUFFIXES = (".xlsx", ".csv")

_PICTURE_MARKS = {
    b"\x89PNG": ".png",
    b"\xff\xd8": ".jpg",
    b"RIFF": ".webp",
    b"GIF": ".gif",
    b"BM": ".bmp",
    b"II": ".tif",
    b"MM": ".tif",
    b"\0\0\0": ".avif",
}
_WHOLE = re.compile("0|-?[1-9][0-9]{0,10}")


def export_spreadsheet(
    card_set: CardSet, path: Path, assets: Assets, kind: str | None = None
) -> int:
    """Gives the number of cards. Their pictures go into a folder beside `path`."""
    suffix = path.suffix.lower()
    if suffix not in EXPORT_SUFFIXES:
        raise InputError(msg("{file} must end in .csv or .xlsx.", file=str(path)))
    chosen = card_set.spec.kind(kind).name if kind else None
    cards = card_set.of_kind(chosen) if chosen else card_set.cards
    fields = _fields(card_set, cards, chosen)
    rows: list[list[Plain]] = [[ID, KIND, *(f + OWN if f in (ID, KIND) else f for f in fields)]]
    # Where the kinds are the designer's own, the cell only says which column holds them.
    source = card_set.kind_column and f"[{card_set.kind_column}]"
    rows += [
        [card.id, source or card.kind, *(card.fields.get(f, "") for f in fields)] for card in cards
    ]
    with replacing(path) as draft:
        if suffix == ".csv":
            write_csv(draft, rows)
        else:
            _write_xlsx(draft, rows, card_set.name)
        _write_pictures(card_set, cards, assets, path.with_name(f"{path.stem}-art"))
    return len(cards)


def _fields(card_set: CardSet, cards: Sequence[Card], chosen: str | None) -> list[str]:
    """Name and quantity, the kinds' own fields, the common ones, then the designer's columns."""
    present = {chosen, *(card.kind for card in cards)}
    kinds = [kind for kind in card_set.spec.kinds if kind.name in present] or card_set.spec.kinds
    own = (field.name for kind in kinds for field in kind.own_fields)
    used = dict.fromkeys(name for card in cards for name in card.fields)
    bases = ("name", "quantity", *own, *kinds[0].by_name, *card_set.columns)
    translations = {name: split_language(name)[0] for name in used}
    ordered = [
        name
        for base in dict.fromkeys(bases)
        for name in (base, *(name for name, of in translations.items() if of == base))
    ]
    return list(dict.fromkeys((*ordered, *used)))


def write_csv(path: Path, rows: Sequence[Sequence[Plain]]) -> None:
    # Without the mark, Excel reads UTF-8 as the system's code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [escape_formula(cell) if isinstance(cell, str) else cell for cell in row]
            for row in rows
        )


def _write_xlsx(path: Path, rows: list[list[Plain]], title: str) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    from cards.exchange.xlsx_saving import workbook_bytes

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    tab = workbook.create_sheet(re.sub(r"[^\w -]", "", title)[:31].strip() or "cards")
    tab.freeze_panes = "D2"
    for number, column in enumerate(zip(*rows[:200], strict=True), 1):
        longest = max(len(line.encode()) for cell in column for line in str(cell).split("\n"))
        tab.column_dimensions[get_column_letter(number)].width = min(longest + 3, 50)
    bold, wrapped = Font(bold=True), Alignment(wrap_text=True, vertical="top")

    def written(value: Plain, *, heading: bool) -> Cell | Plain | None:
        if not isinstance(value, str):
            return value
        if not value:
            return None
        if _WHOLE.fullmatch(value) and not heading:
            return int(value)
        if value.startswith("'"):  # importing takes one apostrophe off, whatever the format
            value = escape_formula(value)
        # Excel reads `_x0041_` as an escape for `A`.
        cell = WriteOnlyCell(tab, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value))
        # Text stays text when it is opened, and when it is edited.
        cell.data_type = "s"
        if escape_formula(value) != value or value[0].isdigit():
            cell.quotePrefix = True
        if heading:
            cell.font = bold
        elif "\n" in value:
            cell.alignment = wrapped
        return cell

    for index, row in enumerate(rows):
        tab.append([written(value, heading=not index) for value in row])
    path.write_bytes(workbook_bytes(workbook))


def _write_pictures(card_set: CardSet, cards: Sequence[Card], assets: Assets, folder: Path) -> None:
    """Each is named by its digest, which is how a cell refers to it."""
    pictures = (
        card.picture(field.name)
        for card in cards
        for field in card_set.fields(card.kind)
        if isinstance(field.type, Art)
    )
    for digest in {picture.digest for picture in pictures if picture and picture.digest}:
        if data := assets.asset(digest):
            try:
                folder.mkdir(exist_ok=True)
            except OSError as error:
                raise write_error(folder, error) from error
            suffix = next(
                (s for mark, s in _PICTURE_MARKS.items() if data.startswith(mark)), ".svg"
            )
            with replacing(folder / (digest + suffix)) as draft:
                draft.write_bytes(data)
