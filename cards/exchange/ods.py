"""OpenDocument spreadsheets. Read here, since libraries expand repeated cells without a limit."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cards.exchange.markup import attributes, local, stream
from cards.exchange.sheet import require_size
from cards.exchange.tabs import Tab, fill_down
from cards.messages import InputError, msg


class Ods:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        if b"encryption-data" in _manifest(archive):
            raise InputError(msg("It is locked with a password. Save a copy without one."))
        self._tabs: dict[str, Tab] = {}
        self.hidden: set[str] = set()
        hiding, table = set(), _Table()
        for tag, element in stream(archive, "content.xml", "style", "table-row", "table"):
            own = attributes(element)
            if tag == "table-row":
                table.add(element, int(own.get("number-rows-repeated", 1)))
            elif tag == "table":
                fill_down(table.tab.rows, table.merges)
                self._tabs[own["name"]] = table.tab
                if own.get("style-name") in hiding:
                    self.hidden.add(own["name"])
                table = _Table(table.weight)
            elif any(attributes(part).get("display") == "false" for part in element):
                hiding.add(own.get("name"))
        self.tabs = tuple(self._tabs)

    def read(self, name: str) -> Tab:
        return self._tabs[name]


def _manifest(archive: zipfile.ZipFile) -> bytes:
    part = "META-INF/manifest.xml"
    return archive.read(part) if part in archive.namelist() else b""


class _Table:
    def __init__(self, weight: int = 0) -> None:
        self.tab = Tab([], [])
        self.merges: list[tuple[int, int, int]] = []
        # What all the tabs so far hold, in characters. A cell counts as ten.
        self.weight = weight
        self._height = self._width = 0

    def add(self, element: Element, repeats: int) -> None:
        row: list[str] = []
        x = 0
        for cell in element:
            own = attributes(cell)
            count = max(int(own.get("number-columns-repeated", 1)), 1)
            text = _value(cell, own)
            if not text and "formula" in own and "value-type" not in own and not len(cell):
                text = "=" + own["formula"].partition("=")[2]
                self.tab.uncalculated.append(self._height + 1)
            if text:
                self._width = max(self._width, x + count)
                self.weight += (count * len(text) + 10 * (x + count - len(row))) * max(repeats, 1)
                require_size(self._height + repeats, self._width, self.weight)
                row += [""] * (x - len(row)) + [text] * count
                self.merges.append((self._height, x, int(own.get("number-rows-spanned", 1))))
            x += count
        if row:
            rows = self.tab.rows
            self.weight += 50 * (self._height - len(rows))
            rows.extend([] for _ in range(self._height - len(rows)))
            rows.extend(list(row) for _ in range(repeats))
        self._height += max(repeats, 1)


def _value(cell: Element, own: dict[str, str]) -> str:
    shown = "\n".join("".join(_text(part)) for part in cell if local(part.tag) == "p")
    kind = own.get("value-type")
    if kind == "float" and "value" in own and not re.fullmatch("0[0-9]+", shown):
        return f"{float(own['value']):.15g}"
    if kind == "boolean":
        return own.get("boolean-value", shown).upper()
    stored = (own.get(name) for name in ("string-value", "value", "date-value", "time-value"))
    return shown or next(filter(None, stored), "")


def _text(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        match local(child.tag):
            case "s":
                yield " " * min(int(attributes(child).get("c", 1)), 100)
            case "tab":
                yield "\t"
            case "line-break":
                yield "\n"
            case _:
                yield from _text(child)
        yield child.tail or ""
