"""Crawl maps to and from the Tiled map editor. A file that a map names opens only on request."""

import base64
import json
import re
import struct
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from cards.exchange.headings import key
from cards.exchange.markup import explaining_damage
from cards.exchange.sheet import about
from cards.exchange.tiled_beside import MAX_MAP_MB, NUMBER, Beside
from cards.exchange.tiled_formats import parse_map, spell_tmx
from cards.exchange.tiled_places import At, Places, offset_of
from cards.files import read_file, replacing
from cards.messages import LANGUAGES, InputError, msg
from cards.model import Card, Json
from cards.model.grid import MAX_SIDE, SQUARES

TILE_PIXELS = 64
TILESET_IMAGE = "deckdelve-squares.png"
SIDES = ("front", "back")

# The class of a tile whose properties describe one of a set's own squares.
_OWN = "deckdelve-square"
MOST_ASKED = 60
_MAX_TILES = 500_000
# A side has one of each at most.
_ONE_OF = "<>K"
_ALIASES = {
    "start": "<",
    "stairsup": "<",
    "stairsdown": ">",
    "spawn": "L",
    "monster": "L",
    "treasure": "C",
    "ground": ".",
}

# A square's symbol, or the number of a tile that does not say what it is.
Tile = str | int


@dataclass(frozen=True)
class TiledMap:
    width: int
    height: int
    # Each place's tiles, the lowest layer's first. A map without named sides has the one side "".
    sides: Mapping[str, Mapping[At, Sequence[Tile]]]
    # The properties of the tiles that are another set's own squares.
    described: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    # Small PNG pictures of the unknown tiles.
    pictures: Mapping[int, bytes] = field(default_factory=dict)
    # The names of the files that would tell more about it, and were not opened.
    wanted: tuple[str, ...] = ()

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


def read_tiled(
    path: Path, own: Mapping[str, Card] | None = None, folders: Sequence[Path] = ()
) -> TiledMap:
    """`own` has the cards of the set's own squares, by symbol. Files in `folders` may be opened."""
    data = read_file(path, MAX_MAP_MB)
    try:
        with explaining_damage():
            tiled = parse_map(data)
            beside = Beside(tiled, folders)
            read = _read(tiled, own or {}, beside)
            pictures = beside.pictures(n for n, _ in read.unknown.most_common(MOST_ASKED))
            return replace(read, pictures=pictures, wanted=tuple(beside.wanted))
    except InputError as error:
        raise about(path, error) from error


def _read(tiled: Json, own: Mapping[str, Card], beside: Beside) -> TiledMap:
    if tiled.get("orientation", "orthogonal") not in ("orthogonal", "isometric"):
        raise InputError(msg("Its tiles are not in square rows and columns."))
    infinite = tiled.get("infinite") in (True, "1")
    width, height = (0, 0) if infinite else _size(int(tiled["width"]), int(tiled["height"]))
    tiles = {
        int(tileset["firstgid"]) + int(tile["id"]): tile
        for tileset in beside.tilesets
        for tile in tileset.get("tiles", ())
    }
    described = {
        number: {str(p["name"]): str(p.get("value", "")) for p in tile.get("properties", ())}
        for number, tile in tiles.items()
        if _OWN in (tile.get("type"), tile.get("class"))
    }
    symbols = _own_symbols(own) | _symbols()
    named: dict[int, Tile | None] = {n: _square_of(tile, symbols) for n, tile in tiles.items()}
    named |= {number: _same_square(texts, own) or number for number, texts in described.items()}
    placed: list[tuple[str, At, Tile]] = []
    sides, count = set(), 0
    for side, layer, shift in _shown_layers(tiled["layers"], "", 0):
        sides.add(side)
        # On a layer called `Walls`, any tile is a wall. One called `Ground` may hold anything.
        usual = (_square_of(layer, symbols) or "").strip(".")
        for squares, number, symbol in _contents(layer, shift, Places(tiled), beside, symbols):
            if (count := count + len(squares)) > _MAX_TILES:
                raise InputError(msg("It has too many parts to read."))
            if tile := symbol or (number and (named.get(number) or usual or number)):
                is_single = isinstance(tile, str) and tile in _ONE_OF
                placed += ((side, at, tile) for at in squares[: 1 if is_single else None])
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
    return TiledMap(width, height, stacks, described)


def _size(width: int, height: int) -> At:
    if min(width, height) < 1:
        raise InputError(msg("A map needs at least one square."))
    if max(width, height) > MAX_SIDE:
        raise InputError(msg("A map has at most {limit} squares a side.", limit=MAX_SIDE))
    return width, height


def _shown_layers(
    layers: list[Json], side: str, shift: complex
) -> Iterator[tuple[str, Json, complex]]:
    """A side's layer counts even when hidden, since one must be hidden to see the other."""
    for layer in layers:
        name = key(str(layer.get("name", "")))
        if name in SIDES or layer.get("visible", True):
            own, moved = name if name in SIDES else side, shift + offset_of(layer)
            yield own, layer, moved
            yield from _shown_layers(layer.get("layers", []), own, moved)


def _contents(
    layer: Json, shift: complex, places: Places, beside: Beside, symbols: Mapping[str, str]
) -> Iterator[tuple[list[At], int, str | None]]:
    """Where each tile or object is, its tile's number, and the square that an object is named."""
    if layer.get("type") == "tilelayer":
        moved = cache(lambda number: places.moved(shift, beside.tileset(number)))
        for chunk in layer.get("chunks", [layer]):
            width, height = int(chunk["width"]), int(chunk["height"])
            left, top = int(chunk.get("x", 0)), int(chunk.get("y", 0))
            numbers = _numbers(chunk["data"], layer.get("compression"), width * height)
            for index, number in enumerate(numbers):
                (dx, dy), (y, x) = moved(number & NUMBER), divmod(index, width)
                yield [(left + x + dx, top + y + dy)], number & NUMBER, None
    for thing in map(beside.with_template, layer.get("objects", ())):
        if thing.get("visible", True) and not thing.get("text"):
            number = int(thing.get("gid", 0)) & NUMBER
            symbol = _square_of(thing, symbols) or (None if number else _square_of(layer, symbols))
            if number or symbol:
                tileset = beside.tileset(number, needed=True) if number else None
                yield places.covered(thing, tileset, shift), number, symbol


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


def _own_symbols(own: Mapping[str, Card]) -> dict[str, str]:
    names = {symbol: card.local("name") for symbol, card in own.items()}
    return {
        way: symbol
        for symbol, name in names.items()
        for way in map(key, (name.main, *name.translations.values()))
        if way
    }


def _same_square(texts: Mapping[str, str], own: Mapping[str, Card]) -> str | None:
    """The very card, or else one of its name. A symbol alone may mean anything in another set."""
    name = key(texts.get("name", ""))
    same = [symbol for symbol, card in own.items() if card.id == texts.get("id")]
    same += [
        s for s, card in own.items() if (s, card.name) == (texts.get("symbol"), texts.get("name"))
    ]
    return same[0] if same else _own_symbols(own).get(name)


def _square_of(thing: Json, symbols: Mapping[str, str]) -> str | None:
    """By its class, a property, its name, or the file name of its image."""
    properties = thing.get("properties", ())
    words = [thing.get("type"), thing.get("class")]
    words += [p.get("value") for p in properties if p["name"] in ("square", "type", "kind")]
    words += [thing.get("name"), re.sub(r".*[/\\]|\.\w+$", "", str(thing.get("image", ""))[-200:])]
    for word in words:
        if isinstance(word, str):
            name = key(word).rstrip("0123456789")
            found = (
                symbols.get(key(word)) or symbols.get(name) or symbols.get(name.removesuffix("s"))
            )
            if found or word in SQUARES:
                return found or word
    return None


def write_tiled(
    path: Path,
    sides: Mapping[str, Sequence[str]],
    tileset_png: bytes,
    own: Mapping[str, Mapping[str, str]] | None = None,
) -> None:
    """A layer for each side. `own` has the properties of the set's own squares, by symbol.

    `tileset_png` has the built-in squares and then those in a row, and is written beside it.
    """
    if path.suffix.lower() not in (".tmx", ".tmj"):
        raise InputError(msg("{file} must end in .tmx or .tmj.", file=str(path)))
    own = own or {}
    numbers = {symbol: number for number, symbol in enumerate((*SQUARES, *own), 1)}
    tiles: list[Json] = [{"type": square.name} for square in SQUARES.values()]
    for texts in own.values():
        properties = [{"name": n, "type": "string", "value": v} for n, v in texts.items()]
        tiles.append({"type": _OWN, "properties": properties})
    # Two sets' maps may share a folder, and must not replace each other's picture.
    mark = f"-{zlib.crc32(tileset_png):08x}" if own else ""
    image_name = TILESET_IMAGE.replace(".", f"{mark}.")
    width = max(len(rows[0]) for rows in sides.values())
    height = max(map(len, sides.values()))
    tile = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
    tileset = {
        "firstgid": 1,
        "name": "Deckdelve",
        **tile,
        "tilecount": len(tiles),
        "columns": len(tiles),
        "image": image_name,
        "imagewidth": TILE_PIXELS * len(tiles),
        "imageheight": TILE_PIXELS,
        "tiles": [{"id": id, **each} for id, each in enumerate(tiles)],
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
    with replacing(path) as draft, replacing(path.with_name(image_name)) as image:
        draft.write_bytes(spell_tmx(tiled) if as_xml else json.dumps(tiled).encode())
        image.write_bytes(tileset_png)
