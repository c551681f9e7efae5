"""XML and zip files from strangers: nothing in them may reach outside or grow without bound."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from cards.exchange.sheet import MAX_UNPACKED_MB
from cards.files import MEGABYTE
from cards.messages import InputError, msg

_MAX_ELEMENTS = 5_000_000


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
    held = 0
    with archive.open(part) as file:
        for count, (_, element) in enumerate(ElementTree.iterparse(file)):
            tag = local(element.tag)
            held += 1
            if count > _MAX_ELEMENTS or held > _MAX_ELEMENTS // 10:
                raise InputError(msg("It has too many parts to read."))
            if tag in tags:
                yield tag, element
                element.clear()
                held = 0
