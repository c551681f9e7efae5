"""The files inside an Excel workbook, and the links between them."""

import posixpath
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cards.exchange.markup import attributes, local, stream


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._names = {name.lower(): name for name in archive.namelist()}
        self._read: dict[str, bytes] = {}

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._names

    def read(self, part: str) -> bytes:
        """Many cells may show one picture, which is held once."""
        name = self._names[part.lower()]
        if name not in self._read:
            self._read[name] = self._archive.read(name)
        return self._read[name]

    def elements(self, part: str, *tags: str) -> Iterator[tuple[str, Element]]:
        """None, if there is no such part."""
        return stream(self._archive, self._names[part.lower()], *tags) if part in self else iter(())

    def all(self, part: str, tag: str) -> list[dict[str, str]]:
        return [attributes(element) for _, element in self.elements(part, tag)]

    def links(self, part: str) -> dict[str, str]:
        """The parts that this one refers to, by their ids. Other files are never among them."""
        folder, name = posixpath.split(part)
        return {
            link["Id"]: posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
            for link in self.all(f"{folder}/_rels/{name}.rels", "Relationship")
            if link.get("TargetMode") != "External"
        }


def inside(element: Element, tag: str) -> Iterator[Element]:
    return (each for each in element.iter() if local(each.tag) == tag)
