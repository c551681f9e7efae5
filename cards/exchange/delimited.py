"""CSV and its relatives: splitting cells, guessing the separator, and keeping text from running."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from cards.exchange.sheet import MAX_CELLS, MAX_COLUMNS, Rows, require_size, too_many_cells
from cards.exchange.tabs import Tab
from cards.messages import InputError, msg

# Where two fit equally well, the earlier is the less likely to be part of the text.
SEPARATORS = ("\t", ";", ",", "|", "，")

_PADDING = 3
_WIDEST_SHEET = 16_384
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
# Text that was copied from a chat or a wiki.
_FENCED = re.compile(r"```\w*\n(.*\n)```\s*", re.DOTALL)
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_NEGATIVE = re.compile(r"-[0-9]+(\.[0-9]+)?")


def escape_formula(text: str) -> str:
    """Text that a spreadsheet would run gets an apostrophe, which `unescape_formula` removes."""
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE.fullmatch(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def split_cells(text: str, separator: str, overlong: set[int] | None = None) -> Rows:
    """An empty separator reads one cell a row.

    With `overlong`, a row past the limit of columns is cut short, and its number noted there.
    """
    rows: Rows = []
    width = cells = 0
    for row in _rows(_one_line_end(text), separator, strict=separator not in ("\t", "")):
        cells += len(row)
        if overlong is not None and any(row[MAX_COLUMNS:]):
            overlong.add(len(rows) + 1)
            row = row[:MAX_COLUMNS]
        rows.append(row)
        # Spreadsheets pad what was once formatted with empty cells, which count for less.
        if any(row):
            width = max(width, next(i for i in range(len(row), 0, -1) if row[i - 1]))
        require_size(len(rows), width)
        if cells > _PADDING * MAX_CELLS:
            raise too_many_cells()
    return rows


def split_text(
    text: str, separator: str | None, headings: Callable[[list[str]], int]
) -> tuple[Tab, str]:
    """The rows and their separator. `headings` counts the usual headings in a row."""
    text = unfenced(text)
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
        separator = declared[1] if separator is None else separator
    if separator is None:
        separator = max((*SEPARATORS, ""), key=lambda each: _fit(text[:200_000], each, headings))
    tab = Tab()
    tab.rows = split_cells(text.rstrip(separator + "\n"), separator, tab.overlong)
    return tab, separator


def unfenced(text: str) -> str:
    """With plain line ends. A fence leaves an empty line, so that the others keep their numbers."""
    text = _one_line_end(text).rstrip("\x1a")
    return "\n" + fenced[1] if (fenced := _FENCED.fullmatch(text)) else text


def _one_line_end(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    """Unlike `csv`, keeps `"Run!" he said` as typed, and never lets a stray quote swallow rows."""
    stop = re.escape(separator) + r"\n"
    pad = "" if separator == " " else " *+"
    cell = re.compile(rf'(?:{pad}"((?:[^"]++|"")*+)"{pad}|([^{stop}]*+))([{stop}]|\Z)')
    row: list[str] = []
    number = 1
    for match in cell.finditer(text):
        quoted, bare, end = match.groups()
        if strict and bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
            raise InputError(
                msg(
                    "Row {row}, column {column}: a quotation mark opens here and is not closed.",
                    row=number,
                    column=len(row) + 1,
                )
            )
        row.append(bare if quoted is None else quoted.replace('""', '"'))
        if len(row) > _WIDEST_SHEET:
            require_size(1, len(row))
        if end in ("\n", ""):
            if end or row != [""]:
                yield row
            if not end:
                return
            row, number = [], number + 1


def _fit(text: str, separator: str, headings: Callable[[list[str]], int]) -> tuple[int, float]:
    """How many usual headings the separator uncovers, then how even it leaves the rows."""
    if separator not in text:
        return 0, 0
    every = islice(_rows(text, separator, strict=False), 400)
    rows = [row for row in every if any(map(str.strip, row))]
    if not rows:
        return 0, 0
    if not separator:
        return 0 if rows[0][0].startswith(("#", "//")) else headings(rows[0]), 0.55
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0, 0
    known = max((headings(row) for row in rows[:30] if len(row) > 1), default=0)
    # Titles above the table do not count against it.
    titles = min(next(i for i, row in enumerate(rows) if len(row) > 1), len(rows) // 2)
    even = max(widths.values()) / (len(rows) - titles)
    torn = sum(any(cell.strip()[:1] == '"' or cell[-1:] == '"' for cell in row) for row in rows)
    # In a list of sentences, commas are followed by a space, or are Chinese ones.
    prose = separator == "，" or all(c[:1] == " " for row in rows for c in row[1:])
    if prose and not known and (even < 1 or titles or separator == "，"):
        return 0, 0
    return known, max(even, 0.6 * widths.total() / len(rows)) - 0.3 * torn / len(rows)
