"""Excel workbooks.

calamine reads the values. A survey of the tab comes first, because calamine allocates the whole
used range at once, and says nothing of errors, number formats or formulas with no stored value.
"""

import datetime
import io
import re
import zipfile
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from python_calamine import CalamineError, CalamineWorkbook

from cards.exchange.markup import attributes, local, stream
from cards.exchange.sheet import Rows, require_size
from cards.exchange.tabs import Tab, fill_down

_PLACE = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,9})")
_PERCENT = re.compile(r"0(?:\.(0+))?\\? ?%")
_LAST_ROW = 1_048_576
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}

Place = tuple[int, int]


@dataclass
class _Survey:
    # Cells that calamine would read as empty.
    texts: dict[Place, str] = field(default_factory=dict)
    formats: dict[Place, str] = field(default_factory=dict)
    uncalculated: list[int] = field(default_factory=list)
    merges: list[tuple[Place, Place]] = field(default_factory=list)


class Xlsx:
    def __init__(self, archive: zipfile.ZipFile, data: bytes) -> None:
        self._archive, self._data = archive, data
        self._names = {name.lower(): name for name in archive.namelist()}
        links = self._all("xl/_rels/workbook.xml.rels", "Relationship")
        targets = {link["Id"]: link["Target"] for link in links}
        sheets = self._all("xl/workbook.xml", "sheet")
        self._parts = {sheet["name"]: targets[sheet["id"]] for sheet in sheets}
        if len(self._parts) < len(sheets):
            raise ValueError("two tabs have one name")
        self.tabs = tuple(name for name, part in self._parts.items() if "chartsheet" not in part)
        self.hidden = {s["name"] for s in sheets if s.get("state", "visible") != "visible"}

    def read(self, name: str) -> Tab:
        survey = self._survey("xl/" + self._parts[name].lstrip("/").removeprefix("xl/"))
        try:
            with CalamineWorkbook.from_filelike(io.BytesIO(self._data)) as workbook:
                values = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
        except BaseException as error:
            # A panic in calamine arrives as a BaseException that no module exports.
            if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
                raise ValueError(str(error)) from error
            raise
        rows: Rows = [
            [_shown(value, survey.formats.get((y, x))) for x, value in enumerate(row)]
            for y, row in enumerate(values)
        ]
        for (y, x), text in survey.texts.items():
            rows += [[] for _ in range(y + 1 - len(rows))]
            rows[y] += [""] * (x + 1 - len(rows[y]))
            rows[y][x] = text
        fill_down(rows, [(top, x, bottom - top + 1) for (top, x), (bottom, _) in survey.merges])
        return Tab(rows, sorted(set(survey.uncalculated)))

    def _all(self, part: str, tag: str) -> list[dict[str, str]]:
        return [attributes(e) for _, e in stream(self._archive, self._names[part], tag)]

    def _formats(self) -> list[str]:
        """Each cell style's number format."""
        codes, used = dict(_BUILT_IN_FORMATS), []
        if part := self._names.get("xl/styles.xml"):
            for tag, element in stream(self._archive, part, "numFmts", "cellXfs"):
                if tag == "numFmts":
                    codes |= {e.get("numFmtId", ""): e.get("formatCode", "") for e in element}
                else:
                    used = [style.get("numFmtId", "") for style in element]
        return [codes.get(number, "") for number in used]

    def _survey(self, part: str) -> _Survey:
        survey, formats = _Survey(), self._formats()
        strings = self._names.get("xl/sharedstrings.xml")
        shared = stream(self._archive, strings, "si") if strings else ()
        lengths = [sum(map(len, element.itertext())) for _, element in shared]
        y, height, width, characters = -1, 0, 0, 0
        parts = stream(self._archive, self._names[part.lower()], "row", "sheetData", "mergeCell")
        for tag, element in parts:
            if tag == "mergeCell":
                first, _, last = element.get("ref", "").partition(":")
                survey.merges.append((_place(first), _place(last or first)))
                continue
            cells = [each for each in element.iter() if local(each.tag) == "c"]
            if tag == "sheetData":
                if cells:
                    raise ValueError("a cell is in no row")
                continue
            y, x = int(element.get("r", y + 2)) - 1, -1
            if not 0 <= y < _LAST_ROW:
                raise ValueError("a row is off the sheet")
            for cell in cells:
                place = _place(cell.attrib["r"]) if "r" in cell.attrib else (y, x + 1)
                x = place[1]
                if len(cell):
                    height, width = max(height, place[0] + 1), max(width, x + 1)
                    characters += _note(survey, cell, place, formats, lengths)
            require_size(height, width, characters)
        return survey


def _note(
    survey: _Survey, cell: Element, place: Place, formats: list[str], lengths: list[int]
) -> int:
    """Notes what calamine would miss in a cell, and gives the length of its shared text."""
    inside = {local(child.tag): child.text or "" for child in cell}
    kind, value, style = cell.get("t", "n"), inside.get("v"), int(cell.get("s", 0))
    if kind == "s":
        return lengths[int(value)] if value else 0
    if kind == "e":
        survey.texts[place] = value or "#N/A"
    elif "f" in inside and not value and (value is None or kind != "str") and "is" not in inside:
        survey.texts[place] = "=" + inside["f"]
        survey.uncalculated.append(place[0] + 1)
    elif style < len(formats) and formats[style]:
        survey.formats[place] = formats[style]
    return 0


def _place(reference: str) -> Place:
    match = _PLACE.fullmatch(reference)
    if not match or not int(match[2]):
        raise ValueError(reference)
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1


def _shown(value: object, number_format: str | None) -> str:
    """A value as its author typed it: `3`, `007`, `25%`, `2024-03-01`."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        if number_format and (percent := _PERCENT.fullmatch(number_format)):
            return f"{value * 100:.{min(len(percent[1] or ''), 15)}f}%"
        padded = number_format and re.fullmatch("0{2,30}", number_format)
        # Excel keeps 15 digits, so 0.1 + 0.2 shows as 0.3.
        return f"{value:.15g}".zfill(len(padded[0]) if padded else 0)
    if isinstance(value, datetime.datetime | datetime.time) and not value.second:
        return str(value)[:-3].removesuffix(" 00:00")
    return str(value)
