"""Reading a picture's file, and the resources of a set that has pictures of its own."""

from dataclasses import replace

from cards.card_set import CardSet
from cards.files import MEGABYTE
from cards.layout.drawing.placing import Source
from cards.layout.drawing.raster import Raster, read_raster
from cards.layout.pictures.looks import glance
from cards.layout.text.resources import Resources
from cards.messages import InputError, msg
from cards.model import Assets, digest_of
from cards.model.limits import MAX_PICTURE_MB


def read_picture(data: bytes) -> Source:
    """Checks the whole file. Raises `InputError`."""
    source = open_picture(digest_of(data), data)
    glance(source)
    return source


def open_picture(digest: str, data: bytes) -> Source:
    if len(data) > MAX_PICTURE_MB * MEGABYTE:
        raise InputError(msg("The picture is larger than {limit} MB.", limit=MAX_PICTURE_MB))
    # Past a byte order mark and white space, in UTF-8 or UTF-16, XML opens with a bracket.
    if data[:256].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        from cards.layout.pictures.svg import read_svg

        return read_svg(digest, data)
    return read_raster(digest, data)


def resources_of(card_set: CardSet, assets: Assets | None) -> Resources:
    return Resources(assets, card_set.fonts, card_set.icons, _without_bytes)


def _without_bytes(digest: str, data: bytes) -> Source:
    source = open_picture(digest, data)
    return replace(source, fetch=bytes) if isinstance(source, Raster) else source
