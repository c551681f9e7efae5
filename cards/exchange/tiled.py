"""Crawl maps to and from the Tiled map editor. No file that a map names is opened."""

import base64
import json
import re
import struct
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cards.exchange.headings import key
from cards.exchange.markup import explaining_damage
from cards.exchange.sheet import about
from cards.exchange.tiled_formats import parse_map, spell_tmx
from cards.files import read_file, replacing
from cards.messages import LANGUAGES, InputError, msg
from cards.model import Json
from cards.model.grid import MAX_SIDE, SQUARES

MAX_MAP_MB = 5
TILE_PIXELS = 64
TILESET_IMAGE = "deckdelve-squares.png"
SIDES = ("front", "back")

_MAX_TILES = 500_000
# The top four bits of a tile's number say how it is flipped.
_NUMBER = 0x0FFFFFFF
_ALIASES = {
    "start": "<",
    "stairsup": "<",
    "stairsdown": ">",
    "spawn": "L",
    "monster": "L",
    "treasure": "C",
    "ground": ".",
}

At = tuple[int, int]
# A square's symbol, or the number of a tile that does not say what it is.
Tile = str | int


@dataclass(frozen=True)
class TiledMap:
    width: int
    height: int
    # Each place's tiles, the lowest layer's first. A map without named sides has the one side "".
    sides: Mapping[str, Mapping[At, Sequence[Tile]]]

    @property
    def unknown(self) -> Counter[int]:
        """The tiles that do not say which square they are, and how often each is used."""
        stacks = (stack for side in self.sides.values() for stack in side.values())
        return Counter(tile for stack in stacks for tile in stack if isinstance(tile, int))

    def rows(self, side: str, legend: Mapping[int, str]) -> tuple[str, ...]:
        """`legend` gives unknown tiles their squares. The others are taken for decoration."""

        def square(at: At) -> str:
            stack = reversed(self.sides[side].get(at, ()))
            symbols = (tile if isinstance(tile, str) else legend.get(tile) for tile in stack)
            return next(filter(None, symbols), ".")

        return tuple("".join(square((x, y)) for x in range(self.width)) for y in range(self.height))


def read_tiled(path: Path) -> TiledMap:
    data = read_file(path, MAX_MAP_MB)
    try:
        with explaining_damage():
            return _read(parse_map(data))
    except InputError as error:
        raise about(path, error) from error


def _read(tiled: Json) -> TiledMap:
    if tiled.get("orientation", "orthogonal") not in ("orthogonal", "isometric"):
        raise InputError(msg("Its tiles are not in square rows and columns."))
    infinite = tiled.get("infinite") in (True, "1")
    width, height = (0, 0) if infinite else _size(int(tiled["width"]), int(tiled["height"]))
    named = {
        int(tileset["firstgid"]) + int(tile["id"]): _square_of(tile)
        for tileset in tiled.get("tilesets", ())
        for tile in tileset.get("tiles", ())
    }
    placed: list[tuple[str, At, Tile]] = []
    sides, count = set(), 0
    for side, layer in _shown_layers(tiled["layers"], ""):
        sides.add(side)
        # On a layer called `Walls`, any tile is a wall. One called `Ground` may hold anything.
        usual = (_square_of(layer) or "").strip(".")
        for at, number, own in _contents(layer, tiled):
            if (count := count + 1) > _MAX_TILES:
                raise InputError(msg("It has too many parts to read."))
            if tile := own or (number and (named.get(number) or usual or number)):
                placed.append((side, at, tile))
    left = top = 0
    if infinite:
        xs, ys = [at[0] for _, at, _ in placed], [at[1] for _, at, _ in placed]
        left, top = min(xs, default=0), min(ys, default=0)
        width, height = _size(max(xs, default=-1) - left + 1, max(ys, default=-1) - top + 1)
    # Beside named sides, the other layers belong to the first.
    names = [side for side in SIDES if side in sides] or [""]
    stacks: dict[str, dict[At, list[Tile]]] = {name: defaultdict(list) for name in names}
    for side, (x, y), tile in placed:
        if 0 <= x - left < width and 0 <= y - top < height:
            stacks[side or names[0]][x - left, y - top].append(tile)
    return TiledMap(width, height, stacks)


def _size(width: int, height: int) -> At:
    if min(width, height) < 1:
        raise InputError(msg("A map needs at least one square."))
    if max(width, height) > MAX_SIDE:
        raise InputError(msg("A map has at most {limit} squares a side.", limit=MAX_SIDE))
    return width, height


def _shown_layers(layers: list[Json], side: str) -> Iterator[tuple[str, Json]]:
    """A side's layer counts even when hidden, since one must be hidden to see the other."""
    for layer in layers:
        name = key(str(layer.get("name", "")))
        if name in SIDES or layer.get("visible", True):
            own = name if name in SIDES else side
            yield own, layer
            yield from _shown_layers(layer.get("layers", []), own)


def _contents(layer: Json, tiled: Json) -> Iterator[tuple[At, int, str | None]]:
    """Each place, with its tile's number, or with the square that an object there is named."""
    if layer.get("type") == "tilelayer":
        for chunk in layer.get("chunks", [layer]):
            width, height = int(chunk["width"]), int(chunk["height"])
            left, top = int(chunk.get("x", 0)), int(chunk.get("y", 0))
            numbers = _numbers(chunk["data"], layer.get("compression"), width * height)
            for index, number in enumerate(numbers):
                yield (left + index % width, top + index // width), number & _NUMBER, None
    for thing in layer.get("objects", ()):
        if thing.get("visible", True):
            number = int(thing.get("gid", 0)) & _NUMBER
            x, y, wide, tall = (float(thing.get(n, 0)) for n in ("x", "y", "width", "height"))
            # A tile hangs from its bottom left corner, and a shape from its top left.
            x, y = x + wide / 2, y + tall / (-2 if number else 2)
            across = tiled["tileheight" if tiled.get("orientation") == "isometric" else "tilewidth"]
            at = int(x // float(across)), int(y // float(tiled["tileheight"]))
            yield at, number, _square_of(thing) or (None if number else _square_of(layer))


def _numbers(data: Any, compression: str | None, count: int) -> Sequence[int]:
    if not 0 <= count <= _MAX_TILES:
        raise InputError(msg("A map has at most {limit} squares a side.", limit=MAX_SIDE))
    if not isinstance(data, str):
        if len(data) != count and data:
            raise ValueError("a layer has the wrong number of tiles")
        return [int(number) for number in data]
    packed = base64.b64decode(data)
    if compression == "zstd":
        raise InputError(
            msg("Its layers are compressed with Zstandard. In Tiled, set the layer format to CSV.")
        )
    if compression:
        packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * count + 1)
    if len(packed) not in (0, 4 * count):
        raise ValueError("a layer has the wrong number of tiles")
    return struct.unpack(f"<{len(packed) // 4}I", packed)


@cache
def _symbols() -> dict[str, str]:
    names = {
        key(name): square.symbol
        for square in SQUARES.values()
        for name in (square.name, *map(square.label.text, LANGUAGES))
    }
    return _ALIASES | names


def _square_of(thing: Json) -> str | None:
    """By its class, a property, its name, or the file name of its image."""
    properties = thing.get("properties", ())
    words = [thing.get("type"), thing.get("class")]
    words += [p.get("value") for p in properties if p["name"] in ("square", "type", "kind")]
    words += [thing.get("name"), re.sub(r".*[/\\]|\.\w+$", "", str(thing.get("image", ""))[-200:])]
    for word in words:
        if isinstance(word, str):
            name = key(word).rstrip("0123456789")
            found = _symbols().get(name) or _symbols().get(name.removesuffix("s"))
            if found or word in SQUARES:
                return found or word
    return None


def write_tiled(path: Path, sides: Mapping[str, Sequence[str]], tileset_png: bytes) -> None:
    """A layer for each side. `tileset_png` has the squares in a row, and is written beside it."""
    if path.suffix.lower() not in (".tmx", ".tmj"):
        raise InputError(msg("{file} must end in .tmx or .tmj.", file=str(path)))
    numbers = {symbol: number for number, symbol in enumerate(SQUARES, 1)}
    width = max(len(rows[0]) for rows in sides.values())
    height = max(map(len, sides.values()))
    tile = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
    tileset = {
        "firstgid": 1,
        "name": "Deckdelve",
        **tile,
        "tilecount": len(SQUARES),
        "columns": len(SQUARES),
        "image": TILESET_IMAGE,
        "imagewidth": TILE_PIXELS * len(SQUARES),
        "imageheight": TILE_PIXELS,
        "tiles": [{"id": id, "type": square.name} for id, square in enumerate(SQUARES.values())],
    }
    layers = [
        {
            "id": number,
            "name": side,
            "type": "tilelayer",
            "x": 0,
            "y": 0,
            "width": width,
            "height": height,
            "opacity": 1,
            "visible": number == 1,
            "data": [
                numbers.get(symbol, 0)
                for row in (*rows, *[""] * (height - len(rows)))
                for symbol in row.ljust(width)
            ],
        }
        for number, (side, rows) in enumerate(sides.items(), 1)
    ]
    tiled = {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": width,
        "height": height,
        **tile,
        "infinite": False,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": 1,
        "tilesets": [tileset],
        # Tiled selects the top layer, which is the last.
        "layers": layers[::-1],
    }
    as_xml = path.suffix.lower() == ".tmx"
    with replacing(path) as draft, replacing(path.with_name(TILESET_IMAGE)) as image:
        draft.write_bytes(spell_tmx(tiled) if as_xml else json.dumps(tiled).encode())
        image.write_bytes(tileset_png)
