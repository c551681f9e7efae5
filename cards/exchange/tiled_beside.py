"""The files that a Tiled map names: tilesets, their pictures and objects' templates.

They are looked for only in the folders that the user allows.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from cards.exchange.folders import Folder, path_parts
from cards.exchange.markup import explaining_damage
from cards.exchange.sheet import about
from cards.exchange.tiled_formats import parse_template, parse_tileset
from cards.files import read_file
from cards.messages import InputError, msg
from cards.model import Json

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MAP_MB = 5
# The top four bits of a tile's number say how it is flipped.
NUMBER = 0x0FFFFFFF
_MAX_PICTURE_MB = 20
_MOST_OPENED = 200
_THUMBNAIL = 64

T = TypeVar("T")


def file_name(written: object) -> str:
    return "".join(path_parts(str(written))[-1:])


class Beside:
    """With no folders, it opens nothing, and only notes what was asked for."""

    def __init__(self, tiled: Json, folders: Sequence[Path]) -> None:
        self._folders = [Folder(folder) for folder in folders]
        self._opened = 0
        self._templates: dict[str, Json | None] = {}
        self._sheets: dict[str, Image | None] = {}
        # The names of the files that would tell more, and were not opened.
        self.wanted: dict[str, None] = {}
        listed = sorted(tiled.get("tilesets", ()), key=lambda each: int(each["firstgid"]))
        self.tilesets = [self._whole(each) for each in listed]
        self._firsts = [int(each["firstgid"]) for each in listed]

    def tileset(self, number: int, needed: bool = False) -> Json:
        """The one that has this tile. If it is `needed` and was not opened, it is wanted."""
        place = bisect_right(self._firsts, number)
        found = self.tilesets[place - 1] if place else {}
        if needed and found.get("unopened"):
            self.wanted[file_name(found["source"])] = None
        return found

    def with_template(self, thing: Json) -> Json:
        written = thing.get("template")
        if not written:
            return thing
        if written not in self._templates:
            self._templates[written] = self._open(written, MAX_MAP_MB, self._template)
        if (template := self._templates[written]) is None:
            self.wanted[file_name(written)] = None
            return thing
        properties = [*thing.get("properties", ()), *template.get("properties", ())]
        return template | thing | {"properties": properties}

    def pictures(self, numbers: Iterable[int]) -> dict[int, bytes]:
        """A small PNG of each of these tiles whose picture can be opened."""
        found = {}
        for number in sorted(numbers):
            if tile := self._picture(number):
                tile.thumbnail((_THUMBNAIL, _THUMBNAIL))
                tile.save(file := BytesIO(), "PNG")
                found[number] = file.getvalue()
        return found

    def _picture(self, number: int) -> "Image | None":
        tileset = self.tileset(number, needed=True)
        id = number - int(tileset.get("firstgid", 0))
        own = next((t.get("image") for t in tileset.get("tiles", ()) if int(t["id"]) == id), None)
        if not (written := own or tileset.get("image")):
            return None
        if written not in self._sheets:
            # The one that is in use is enough to keep.
            self._sheets = {written: self._open(written, _MAX_PICTURE_MB, _pixels)}
        if (sheet := self._sheets[written]) is None:
            self.wanted[file_name(written)] = None
            return None
        if own:
            return sheet.copy()
        width, height, margin, spacing = (
            int(tileset.get(name, 0)) for name in ("tilewidth", "tileheight", "margin", "spacing")
        )
        columns = int(tileset.get("columns", 0)) or (sheet.width - margin + spacing) // (
            width + spacing
        )
        row, column = divmod(id, columns)
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        fits = 0 <= x < x + width <= sheet.width and 0 <= y < y + height <= sheet.height
        return sheet.crop((x, y, x + width, y + height)) if fits else None

    def _whole(self, tileset: Json) -> Json:
        if "source" not in tileset:
            return tileset
        found = self._open(tileset["source"], MAX_MAP_MB, parse_tileset)
        if found is None:
            return tileset | {"unopened": True}
        # Its pictures are named from its own folder.
        folder = path_parts(tileset["source"])[:-1]
        for each in (found, *found.get("tiles", ())):
            if each.get("image"):
                each["image"] = "/".join([*folder, each["image"]])
        return found | {"firstgid": tileset["firstgid"], "source": tileset["source"]}

    def _template(self, data: bytes) -> Json:
        """Its tile is numbered as the map numbers it."""
        thing, tileset = parse_template(data)
        if "gid" in thing:
            name = file_name(tileset["source"])
            same = [t for t in self.tilesets if file_name(t.get("source", "")) == name]
            number = (int(thing["gid"]) & NUMBER) - int(tileset["firstgid"])
            thing["gid"] = number + int(same[0]["firstgid"]) if same else 0
        return thing

    def _open(self, written: str, limit_mb: int, read: Callable[[bytes], T]) -> T | None:
        for folder in self._folders:
            if path := folder.find(_without_climbing(path_parts(written))):
                self._opened += 1
                if self._opened > _MOST_OPENED:
                    raise InputError(msg("It has too many parts to read."))
                folder.require_inside(path)
                data = read_file(path, limit_mb)
                try:
                    with explaining_damage():
                        return read(data)
                except InputError as error:
                    raise about(path.name, error) from error
        return None


def _without_climbing(parts: list[str]) -> list[str]:
    kept: list[str] = []
    for part in parts:
        kept = kept[:-1] if part == ".." else [*kept, part]
    return kept


def _pixels(data: bytes) -> "Image":
    from cards.layout.drawing.raster import read_raster

    raster = read_raster("", data)
    return raster.pixels(raster.width, raster.height)
