"""A spreadsheet as rows of text, the choices that override guesses, and the limits."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cards.exchange.cells import Cell
from cards.messages import InputError, Listing, Wording, labelled, msg
from cards.model import Finding, Severity

MAX_FILE_MB = 50
MAX_UNPACKED_MB = 100
MAX_ROWS = 50_000
MAX_COLUMNS = 500
MAX_CELLS = 2_000_000
MAX_CHARACTERS = 50_000_000

# No workbook lets a tab be called so.
ALL_TABS = "*"

Rows = list[list[str]]


@dataclass(frozen=True)
class SheetOptions:
    """What the user chose. Whatever is `None` is guessed."""

    # A tab's name or number, or `ALL_TABS`.
    tab: str | None = None
    encoding: str | None = None
    separator: str | None = None
    # Counted from 1, as a spreadsheet does. 0 says that there is no header.
    header_row: int | None = None
    kind: str | None = None
    # A heading or a number from 1, and the field that it fills. An empty field skips the column.
    columns: Mapping[str, str] = field(default_factory=dict)
    # A column, named in the same way, and the `Part` that it plays as one of the designer's own.
    parts: Mapping[str, str] = field(default_factory=dict)
    # Whether hidden rows, comments and the like are cards too.
    all_rows: bool = False
    # The one folder that pictures may come from. The spreadsheet's own, if none is given.
    art_folder: Path | None = None
    remove_missing: bool = False
    # The ids of the cards that this same sheet gave last time, in its order. One whose row has
    # another name now is renamed, and one whose row is gone is removed.
    earlier: tuple[str, ...] = ()
    # The fields that it filled then, and the cards whose rows were hidden.
    earlier_fields: tuple[str, ...] = ()
    earlier_hidden: tuple[str, ...] = ()
    # The keys of the changes that are not to be made.
    declined: frozenset[tuple[str, str]] = frozenset()


@dataclass(frozen=True)
class Sheet:
    """Row `n` of the spreadsheet is `rows[n - 1]`. Rows may differ in length."""

    path: Path
    rows: Rows
    # A workbook has tabs. A text file has an encoding and a separator, empty for one column.
    tab: str | None = None
    tabs: tuple[str, ...] = ()
    encoding: str | None = None
    separator: str | None = None
    warnings: tuple[Finding, ...] = ()
    # Those that are about the other tabs.
    file_warnings: tuple[Finding, ...] = ()
    # The rest is as in `Tab`.
    keys: tuple[str, ...] | None = None
    overlong: Collection[int] = ()
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    pictures: Sequence[tuple[int, int, Cell]] = ()
    # Whether it is read with other tabs, so that its cards must say which is theirs.
    is_one_of_all: bool = False


def warning(code: str, message: Wording) -> Finding:
    return Finding(Severity.WARNING, code, message)


def require_size(rows: int, columns: int, characters: int = 0) -> None:
    if rows > MAX_ROWS:
        raise InputError(msg("It has more than the limit of {limit} rows.", limit=MAX_ROWS))
    if columns > MAX_COLUMNS:
        raise InputError(msg("It has more than the limit of {limit} columns.", limit=MAX_COLUMNS))
    if rows * columns > MAX_CELLS:
        raise too_many_cells()
    if characters > MAX_CHARACTERS:
        raise InputError(
            msg("It has more than the limit of {limit} characters.", limit=MAX_CHARACTERS)
        )


def too_many_cells() -> InputError:
    return InputError(msg("It has more than the limit of {limit} cells.", limit=MAX_CELLS))


def about(path: Path | str, error: Wording) -> InputError:
    """`error`, said of a file."""
    return InputError(labelled(str(path), error))


def some(items: Sequence[Wording | str], most: int = 8) -> Wording:
    """A list that stays short enough to read."""
    if len(items) <= most:
        return Listing(items)
    return msg("{items} and {n} more", items=Listing(items[:most]), n=len(items) - most)


def row_numbers(numbers: Collection[int]) -> Wording:
    """In order, with runs joined: `2, 7–12`."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    spans = ([f"{run[0]}–{run[-1]}"] if len(run) > 2 else map(str, run) for run in runs)
    return some([span for group in spans for span in group], most=12)
