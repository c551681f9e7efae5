"""Excel workbooks, as they look.

Libraries give values without styles and pictures, and hold the whole used range in memory, which
one stray cell makes huge. So the cells are read here, and only number formats are left to one.
"""

import datetime
import re
import zipfile
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cards.exchange.cells import Run, styled, with_value
from cards.exchange.markup import attributes, local
from cards.exchange.sheet import MAX_COLUMNS, MAX_ROWS, require_size
from cards.exchange.tabs import Tab
from cards.exchange.xlsx_parts import Package, inside
from cards.exchange.xlsx_pictures import Pictures

_PLACE = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,9})")
_ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
_WEB_PICTURE = re.compile(r'IMAGE\("([^"]+)"')
_POINT_IN_DATE = re.compile(r'"[^"]*"|\\.|(?<=[dmyh])\.', re.IGNORECASE)
_LAST_ROW = 1_048_576
_LONGEST_FORMAT = 255
_DAY = "yyyy-mm-dd"
# The formats that a file gives by number alone. Excel shows the short dates as the reader's
# country does, so here they are written for any.
_BUILT_IN_FORMATS = {
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 55), 57, 58), _DAY),
    **dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((20, 32, 34, 55), "h:mm"),
    **dict.fromkeys((21, 33, 35, 56), "h:mm:ss"),
    1: "0",
    2: "0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    22: f"{_DAY} h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}

# Bold, italic and struck out.
Font = tuple[bool, bool, bool]
# Each piece of a text, with its own font if it has one.
Pieces = Sequence[tuple[str, Font | None]]


class _Style(NamedTuple):
    number_format: str = ""
    font: Font = (False, False, False)


class Xlsx:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._package = package = Package(archive)
        self._pictures = Pictures(package)
        targets, sheets = package.links("xl/workbook.xml"), package.all("xl/workbook.xml", "sheet")
        self._parts = {sheet["name"]: targets[sheet["id"]] for sheet in sheets}
        if len(self._parts) < len(sheets):
            raise ValueError("two tabs have one name")
        self.tabs = tuple(name for name, part in self._parts.items() if "chartsheet" not in part)
        self.hidden = {s["name"] for s in sheets if s.get("state", "visible") != "visible"}
        settings = package.all("xl/workbook.xml", "workbookPr")
        self._from_1904 = any(_is_on(each.get("date1904")) for each in settings)
        self._characters = 0

    def read(self, name: str) -> Tab:
        part, tab, y = self._parts[name], Tab(), -1
        if part not in self._package:
            raise ValueError("a tab is missing")
        merges, heights, drawing = [], dict[int, float](), ""
        tags = ("row", "col", "sheetData", "mergeCell", "drawing")
        for tag, element in self._package.elements(part, *tags):
            if tag == "row":
                y = int(element.get("r", y + 2)) - 1
                self._read_row(tab, element, y)
                if y < MAX_ROWS and (height := float(element.get("ht", 0))):
                    heights[y + 1] = height
            elif tag == "col" and _is_on(element.get("hidden")):
                last = min(int(element.attrib["max"]), MAX_COLUMNS)
                tab.hidden_columns.update(range(max(int(element.attrib["min"]), 1), last + 1))
            elif tag == "mergeCell":
                first, _, end = element.get("ref", "").partition(":")
                top, x = _place(first)
                merges.append((top, x, _place(end or first)[0] - top + 1))
            elif tag == "drawing":
                drawing = attributes(element)["id"]
            elif tag == "sheetData" and any(True for _ in inside(element, "c")):
                raise ValueError("a cell is in no row")
        tab.fill_down(merges)
        if drawing:
            tab.pictures += self._pictures.floating(self._package.links(part)[drawing], heights)
        return tab

    def _read_row(self, tab: Tab, row: Element, y: int) -> None:
        if not 0 <= y < _LAST_ROW:
            raise ValueError("a row is off the sheet")
        if y < MAX_ROWS and _is_on(row.get("hidden")):
            tab.hidden_rows.add(y + 1)
        x = -1
        for cell in inside(row, "c"):
            y, x = _place(cell.attrib["r"]) if "r" in cell.attrib else (y, x + 1)
            if len(cell) and (text := self._cell(tab, cell, y, x)) is not None:
                self._characters += len(text)
                tab.put(y, x, text)
        require_size(0, 0, self._characters)

    def _cell(self, tab: Tab, cell: Element, y: int, x: int) -> str | None:
        parts = {local(child.tag): child for child in cell}
        value, formula = ((parts[t].text or "") if t in parts else None for t in ("v", "f"))
        if picture := self._pictures.in_cell(cell.get("vm"), formula or ""):
            tab.pictures.append((y + 1, x + 1, picture))
            return None
        kind, number = cell.get("t", "n"), int(cell.get("s", 0))
        style = self._styles[number] if 0 <= number < len(self._styles) else _Style()
        if "is" in parts or (kind == "s" and value):
            pieces = _pieces(parts["is"]) if "is" in parts else self._strings[int(value or 0)]
            return styled(Run(text, *(font or style.font)) for text, font in pieces)
        if formula and (address := _WEB_PICTURE.search(formula)):
            return address[1]
        if kind == "e":
            return with_value("", value or "#N/A")
        if formula is not None and not value and (value is None or kind != "str"):
            tab.uncalculated.add(y + 1)
            return "=" + formula
        if not value:
            return None
        shown, exact = self._shown(kind, value, style.number_format)
        return styled([Run(shown, *style.font)], exact)

    def _shown(self, kind: str, value: str, number_format: str) -> tuple[str, str]:
        """The text, and the number behind it."""
        if kind == "b":
            return "TRUE" if _is_on(value) else "FALSE", ""
        if kind == "d":
            day = datetime.datetime.fromisoformat(value if "-" in value else f"1899-12-31T{value}")
            return self._formatted(day.replace(tzinfo=None), number_format or _DAY) or value, ""
        if kind != "n":
            return _unescaped(value), ""
        # Excel keeps 15 digits, so 0.1 + 0.2 shows as 0.3.
        exact = f"{float(value):.15g}"
        shown = self._formatted(float(exact), number_format) if number_format else None
        return exact if shown is None else shown, exact

    def _formatted(self, value: float | datetime.datetime, number_format: str) -> str | None:
        """`None` for what Excel too cannot show, such as a day before 1900."""
        from xlfmt import format_value  # most workbooks never need it

        try:
            shown = " ".join(format_value(value, number_format, self._from_1904).split())
        except (ArithmeticError, LookupError, ValueError):
            return None
        return None if shown.startswith("##") else shown

    @cached_property
    def _strings(self) -> list[Pieces]:
        return [_pieces(text) for _, text in self._package.elements("xl/sharedStrings.xml", "si")]

    @cached_property
    def _styles(self) -> list[_Style]:
        codes, fonts, used = dict(_BUILT_IN_FORMATS), dict[int, Font](), []
        for tag, element in self._package.elements("xl/styles.xml", "numFmts", "fonts", "cellXfs"):
            if tag == "numFmts":
                codes |= {int(e.get("numFmtId", 0)): e.get("formatCode", "") for e in element}
            elif tag == "fonts":
                fonts = dict(enumerate(map(_font, inside(element, "font"))))
            else:
                used = [(int(e.get("numFmtId", 0)), int(e.get("fontId", 0))) for e in element]
        codes = {
            number: _mended(code)
            for number, code in codes.items()
            if code.lower() not in ("general", "@") and len(code) <= _LONGEST_FORMAT
        }
        return [_Style(codes.get(code, ""), fonts.get(font, _Style().font)) for code, font in used]


def _mended(code: str) -> str:
    """xlfmt drops the points of `d.m.yyyy`, and the whole part of 2.5 in `?/8`."""
    if re.fullmatch(r"[?#0]+/[1-9]\d*", code):
        return "# " + code
    return _POINT_IN_DATE.sub(lambda found: "\\." if found[0] == "." else found[0], code)


def _is_on(switch: str | None) -> bool:
    return switch in ("1", "true")


def _font(element: Element) -> Font:
    on = {local(each.tag) for each in element if _is_on(each.get("val", "1"))}
    return "b" in on, "i" in on, "strike" in on


def _pieces(text: Element) -> Pieces:
    """The readings that a Japanese text may carry are no part of it."""
    pieces = []
    for part in text:
        if local(part.tag) in ("t", "r"):
            words = "".join(each.text or "" for each in inside(part, "t"))
            pieces.append((_unescaped(words), next(map(_font, inside(part, "rPr")), None)))
    return pieces


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)


def _place(reference: str) -> tuple[int, int]:
    match = _PLACE.fullmatch(reference)
    if not match or not int(match[2]):
        raise ValueError(reference)
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1
