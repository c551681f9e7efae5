"""OpenDocument spreadsheets. Read here, since libraries expand repeated cells without a limit."""

import posixpath
import zipfile
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element

from cards.exchange.cells import Run, picture_cell, styled, with_value
from cards.exchange.markup import attributes, local, stream
from cards.exchange.sheet import MAX_COLUMNS, MAX_ROWS, require_size
from cards.exchange.tabs import Tab
from cards.messages import InputError, msg

_NUMBERS = ("float", "percentage", "currency")
_LINE_THROUGH = ("text-line-through-style", "text-line-through-type")
_MOST_PARENTS = 10


class Ods:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._parts, self._read = set(archive.namelist()), cache(archive.read)
        manifest = "META-INF/manifest.xml"
        if manifest in self._parts and b"encryption-data" in archive.read(manifest):
            raise InputError(msg("It is locked with a password. Save a copy without one."))
        self._tabs: dict[str, Tab] = {}
        self.hidden: set[str] = set()
        # Each style's properties, by its name.
        self._styles: dict[str, dict[str, str]] = {}
        self._look = cache(self._inherited)
        # What all the tabs so far hold, in characters. A cell counts as ten.
        self._weight = 0
        self._begin_tab()
        if "styles.xml" in self._parts:
            for _, element in stream(archive, "styles.xml", "style"):
                self._note_style(element)
        tags = ("style", "table-column", "shapes", "table-row", "table")
        for tag, element in stream(archive, "content.xml", *tags):
            own = attributes(element)
            if tag == "style":
                self._note_style(element)
            elif tag == "table-column":
                self._add_columns(own)
            elif tag == "shapes":
                self._add_pictures(element, 0, 0)
            elif tag == "table-row":
                self._add_rows(element, own)
            else:
                self._tab.fill_down(self._merges)
                self._tabs[own["name"]] = self._tab
                if self._look(own.get("style-name")).get("display") == "false":
                    self.hidden.add(own["name"])
                self._begin_tab()
        self.tabs = tuple(self._tabs)

    def read(self, name: str) -> Tab:
        return self._tabs[name]

    def _begin_tab(self) -> None:
        self._tab, self._height = Tab(), 0
        self._merges: list[tuple[int, int, int]] = []
        self._column_styles: dict[int, str | None] = {}

    def _note_style(self, element: Element) -> None:
        found = {name: value for part in element.iter() for name, value in attributes(part).items()}
        # Either says that the text is struck out, and LibreOffice may write only the second.
        lines = [found[name] for name in _LINE_THROUGH if name in found]
        found |= {"line": "none" if "none" in lines else lines[0]} if lines else {}
        self._styles[found.get("name", "")] = found

    def _inherited(self, name: str | None) -> dict[str, str]:
        found: dict[str, str] = {}
        for _ in range(_MOST_PARENTS):
            style = self._styles.get(name or "-", {})
            found, name = style | found, style.get("parent-style-name")
        return found

    def _add_columns(self, own: dict[str, str]) -> None:
        first = len(self._column_styles)
        for x in range(first, min(first + int(own.get("number-columns-repeated", 1)), MAX_COLUMNS)):
            self._column_styles[x] = own.get("default-cell-style-name")
            if own.get("visibility", "visible") != "visible":
                self._tab.hidden_columns.add(x + 1)

    def _add_rows(self, row: Element, own: dict[str, str]) -> None:
        repeats, top, x = max(int(own.get("number-rows-repeated", 1)), 1), self._height, 0
        for cell in row:
            about = attributes(cell)
            count = max(int(about.get("number-columns-repeated", 1)), 1)
            style = about.get("style-name") or own.get("default-cell-style-name")
            text = self._cell(cell, about, style or self._column_styles.get(x))
            self._add_pictures(cell, top + 1, x + 1)
            if text is not None:
                kept = min(count, MAX_COLUMNS + 1)
                self._weight += repeats * (kept * (len(text) + 10) + 10 * min(x, MAX_COLUMNS))
                self._weight += 50 * max(top - len(self._tab.rows), 0)
                require_size(top + repeats, 0, self._weight)
                for y in range(top, top + repeats):
                    for step in range(kept):
                        self._tab.put(y, x + step, text)
                self._merges.append((top, x, int(about.get("number-rows-spanned", 1))))
            x += count
        if own.get("visibility", "visible") != "visible" and top < MAX_ROWS:
            last = max(min(top + repeats, len(self._tab.rows)), top + 1)
            self._tab.hidden_rows.update(range(top + 1, last + 1))
        self._height += repeats

    def _add_pictures(self, holder: Element, row: int, column: int) -> None:
        for frame in (each for each in holder.iter() if local(each.tag) == "frame"):
            # A frame may hold one picture in several forms, the best first.
            parts = (attributes(each).get("href") for each in frame if local(each.tag) == "image")
            if part := next((each for each in parts if each in self._parts), None):
                picture = picture_cell(posixpath.basename(part), self._read(part))
                self._tab.pictures.append((row, column, picture))

    def _cell(self, cell: Element, own: dict[str, str], style: str | None) -> str | None:
        if not len(cell) and "value-type" not in own:
            if "formula" not in own:
                return None
            self._tab.uncalculated.add(self._height + 1)
            return "=" + own["formula"].partition("=")[2]
        look = self._styled(Run(""), style)
        lines = (part for part in cell if local(part.tag) == "p")
        runs = [run for line in lines for run in (Run("\n"), *self._runs(line, look))][1:]
        shown = "".join(run.text for run in runs)
        # LibreOffice gives a second type, under the same name in a namespace of its own.
        kinds = {value for name, value in cell.attrib.items() if local(name) == "value-type"}
        if "error" in kinds:
            return with_value("", shown or "#N/A")
        if "boolean" in kinds:
            return own.get("boolean-value", shown).upper()
        exact = f"{float(own['value']):.15g}" if "value" in own and kinds & {*_NUMBERS} else ""
        if not runs or (exact and shown.startswith("##")):
            stored = (own.get(name) for name in ("string-value", "date-value", "time-value"))
            runs = [look._replace(text=exact or next(filter(None, stored), ""))]
        return styled(runs, exact) if exact or any(run.text for run in runs) else None

    def _styled(self, around: Run, style: str | None) -> Run:
        look = self._look(style)
        weight, slant = look.get("font-weight"), look.get("font-style")
        line = look.get("line")
        return Run(
            "",
            weight in ("bold", "600", "700", "800", "900") if weight else around.bold,
            slant != "normal" if slant else around.italic,
            line != "none" if line else around.struck,
        )

    def _runs(self, element: Element, look: Run) -> Iterator[Run]:
        yield look._replace(text=element.text or "")
        for child in element:
            own = attributes(child)
            match local(child.tag):
                case "s":
                    yield look._replace(text=" " * min(int(own.get("c", 1)), 100))
                case "tab":
                    yield look._replace(text="\t")
                case "line-break":
                    yield Run("\n")
                case _:
                    yield from self._runs(child, self._styled(look, own.get("style-name")))
            yield look._replace(text=child.tail or "")
