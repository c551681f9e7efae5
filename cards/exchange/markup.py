"""XML and zip files from strangers: nothing in them may reach outside or grow without bound."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from cards.exchange.sheet import MAX_UNPACKED_MB
from cards.files import MEGABYTE
from cards.messages import InputError, msg

_MAX_ELEMENTS = 5_000_000
_MAX_HELD = 1_500_000
_MAX_DEPTH = 10_000
_MAX_RUN = 2 * MEGABYTE


def local(name: str) -> str:
    """A tag or an attribute without its namespace."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.attrib.items()}


@contextmanager
def explaining_damage() -> Iterator[None]:
    try:
        yield
    except DefusedXmlException as error:
        raise InputError(msg("It defines XML entities, which Deckdelve never expands.")) from error
    except (
        ArithmeticError,
        AttributeError,
        EOFError,
        LookupError,
        OSError,
        ParseError,
        RuntimeError,
        TypeError,
        ValueError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise InputError(msg("It is damaged or cut off.")) from error


def open_archive(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED_MB * MEGABYTE:
        raise InputError(
            msg("It unpacks to more than the limit of {size} MB.", size=MAX_UNPACKED_MB)
        )
    if len({part.filename.lower() for part in parts}) < len(parts):
        raise ValueError("two parts have one name")
    # Reading each part proves the sizes, which another library would not hold it to.
    if archive.testzip():
        raise ValueError("a part fails its checksum")
    return archive


def parse_xml(data: str) -> Element:
    root: Element = ElementTree.fromstring(data)
    return root


def stream(archive: zipfile.ZipFile, part: str, *tags: str) -> Iterator[tuple[str, Element]]:
    """Each element with one of `tags`, once it is whole. It is emptied afterwards."""
    with archive.open(part) as file:
        meter = _Meter(file)
        for _, element in ElementTree.iterparse(meter):
            meter.closed += 1
            if (tag := local(element.tag)) in tags:
                yield tag, element
                element.clear()
                meter.held = 0


class _Meter:
    """Counts marks on their way to the parser, which says nothing until an element ends."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._opened = self.closed = 0
        # Elements and attributes that are still in memory.
        self.held = 0
        # Bytes since a tag last began.
        self._run = 0

    def read(self, size: int = -1) -> bytes:
        deep = self._opened - self.closed > _MAX_DEPTH
        if deep or self.closed > _MAX_ELEMENTS or self.held > _MAX_HELD or self._run > _MAX_RUN:
            raise InputError(msg("It has too many parts to read."))
        chunk = self._file.read(size)
        opened = chunk.count(b"<") - chunk.count(b"</")
        self._opened += opened
        self.held += opened + chunk.count(b"=")
        self._run = 0 if b"<" in chunk else self._run + len(chunk)
        return chunk
