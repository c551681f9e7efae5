"""A workbook's cell: the text that it shows, and what lies behind that."""

from collections.abc import Iterable
from typing import NamedTuple


class Run(NamedTuple):
    """Words in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Cell(str):
    """Any other string is a cell with nothing behind it."""

    # What a number field takes: the number without its format, or the error in a blank cell.
    value = ""
    # All its words, if any are bold, italic or struck out.
    runs: tuple[Run, ...] = ()
    picture = b""

    def showing(self, text: str) -> "Cell":
        cell = Cell(text)
        vars(cell).update(vars(self))
        return cell


def with_value(shown: str, value: str) -> str:
    if shown == value:
        return shown
    cell = Cell(shown)
    cell.value = value
    return cell


def styled(runs: Iterable[Run], value: str = "") -> str:
    """It shows what is not struck out."""
    runs = tuple(run for run in runs if run.text)
    shown = "".join(run.text for run in runs if not run.struck)
    if not any(any(run[1:]) for run in runs):
        return with_value(shown, value or shown)
    cell = Cell(shown)
    cell.runs, cell.value = runs, value if shown else ""
    return cell


def picture_cell(name: str, data: bytes) -> Cell:
    cell = Cell(name)
    cell.picture = data
    return cell


def value_of(cell: str) -> str:
    return (cell.value or cell) if isinstance(cell, Cell) else cell


def runs_of(cell: str) -> tuple[Run, ...]:
    return cell.runs if isinstance(cell, Cell) else ()


def picture_of(cell: str) -> bytes:
    return cell.picture if isinstance(cell, Cell) else b""
