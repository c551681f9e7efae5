"""The pictures of an Excel workbook: placed in a cell, or floating over one."""

import posixpath
from collections.abc import Iterator, Mapping
from functools import cached_property
from xml.etree.ElementTree import Element

from cards.exchange.cells import Cell, picture_cell
from cards.exchange.markup import attributes, local
from cards.exchange.xlsx_parts import Package, inside

_RICH = "xl/richData/"
_EMU_A_POINT = 12_700
_USUAL_HEIGHT = 15.0


class Pictures:
    def __init__(self, package: Package) -> None:
        self._package = package

    def in_cell(self, metadata: str | None, formula: str) -> Cell | None:
        """Excel marks such a cell with metadata, and WPS with a formula."""
        if metadata:
            return self._picture(self._placed.get(int(metadata)))
        if "DISPIMG(" in formula:
            return self._picture(self._named.get(formula.split('"')[1]))
        return None

    def floating(self, part: str, heights: Mapping[int, float]) -> Iterator[tuple[int, int, Cell]]:
        """Each with its row and column, from 1. `heights` are the rows', in points."""
        links = self._package.links(part)
        for _, anchor in self._package.elements(
            part, "twoCellAnchor", "oneCellAnchor", "absoluteAnchor"
        ):
            corner, end = _corner(anchor, "from"), _corner(anchor, "to")
            row, column = corner.get("row", -1) + 1, corner.get("col", -1) + 1
            # A picture that was dragged into place often begins at the foot of the row above.
            down = corner.get("rowOff", 0) / _EMU_A_POINT / heights.get(row, _USUAL_HEIGHT)
            if down > 0.6 and end.get("row", row) >= row:
                row += 1
            if picture := self._picture(links.get(_embedded(anchor))):
                yield row, column, picture

    def _picture(self, part: str | None) -> Cell | None:
        if part and part in self._package:
            return picture_cell(posixpath.basename(part), self._package.read(part))
        return None

    @cached_property
    def _placed(self) -> dict[int, str | None]:
        """A cell's number leads through metadata to a rich value, and from that to a link."""
        package = self._package
        links = package.links(_RICH + "richValueRel.xml")
        parts = [links.get(rel["id"]) for rel in package.all(_RICH + "richValueRel.xml", "rel")]
        shapes = [
            [key.get("n") for key in shape]
            for _, shape in package.elements(_RICH + "rdrichvaluestructure.xml", "s")
        ]
        values = []
        for _, value in package.elements(_RICH + "rdrichvalue.xml", "rv"):
            held = (each.text for each in inside(value, "v"))
            own = dict(zip(shapes[int(value.get("s", 0))], held, strict=False))
            link = own.get("_rvRel:LocalImageIdentifier")
            values.append(parts[int(link)] if link else None)
        blocks: list[int] = []
        cells: list[int] = []
        for tag, element in package.elements("xl/metadata.xml", "futureMetadata", "valueMetadata"):
            if tag == "valueMetadata":
                cells = [int(record.get("v", 0)) for record in inside(element, "rc")]
            else:
                blocks += (int(block.get("i", 0)) for block in inside(element, "rvb"))
        return {n: values[blocks[v]] for n, v in enumerate(cells, 1) if v < len(blocks)}

    @cached_property
    def _named(self) -> dict[str, str | None]:
        links = self._package.links("xl/cellimages.xml")
        return {
            about.get("name", ""): links.get(_embedded(picture))
            for _, picture in self._package.elements("xl/cellimages.xml", "pic")
            for about in inside(picture, "cNvPr")
        }


def _corner(anchor: Element, tag: str) -> dict[str, int]:
    return {local(each.tag): int(each.text or 0) for end in inside(anchor, tag) for each in end}


def _embedded(element: Element) -> str:
    return next((attributes(blip).get("embed", "") for blip in inside(element, "blip")), "")
