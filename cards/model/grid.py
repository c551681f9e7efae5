"""A map of squares, which any card can print, and the field that holds one."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from cards.messages import InputError, Message, Wording, msg, pmsg
from cards.model.values import FieldType, Text

MAX_SIDE = 64


class Square(NamedTuple):
    symbol: str
    name: str
    label: Message
    icon: str


class OwnSquare(NamedTuple):
    """A kind of square that a set adds, as far as a picture of it goes."""

    symbol: str
    label: Wording
    icon: str = ""
    # "none", "gap" or "solid".
    barrier: str = "none"


# By symbol.
OwnSquares = Mapping[str, OwnSquare]
NO_SQUARES: OwnSquares = MappingProxyType({})

SQUARES = {
    square.symbol: square
    for square in (
        Square(".", "floor", pmsg("square", "Floor"), ""),
        Square("#", "wall", msg("Wall"), "brick-wall"),
        Square("<", "entrance", msg("Entrance"), "3d-stairs"),
        Square(">", "exit", pmsg("square", "Exit"), "dungeon-gate"),
        Square("K", "key", msg("Key"), "key"),
        Square("L", "lair", msg("Lair"), "paw-print"),
        Square("C", "chest", msg("Chest"), "locked-chest"),
        Square("S", "shop", msg("Shop"), "shop"),
        Square("~", "water", msg("Water"), "waves"),
        Square("^", "lava", msg("Lava"), "flame"),
    )
}


@dataclass(frozen=True)
class Grid(FieldType):
    """Rows of squares, one a line. A slash also ends a row, for typing in a cell."""

    max_side: int = MAX_SIDE
    # The symbols of a set's own squares.
    own: str = ""

    def clean(self, raw: object) -> str:
        text = unicodedata.normalize("NFKC", Text().clean(raw)).upper()
        rows = [row for line in re.split(r"[\n/]", text) if (row := "".join(line.split()))]
        if not rows:
            raise InputError(msg("A map needs at least one square."))
        if max(len(rows), len(rows[0])) > self.max_side:
            raise InputError(msg("A map has at most {limit} squares a side.", limit=self.max_side))
        known = [*SQUARES, *self.own]
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise InputError(
                    msg(
                        "Row {row} of the map has {found} squares, but row 1 has {width}.",
                        row=number,
                        found=len(row),
                        width=len(rows[0]),
                    )
                )
            if unknown := [symbol for symbol in row if symbol not in known]:
                raise InputError(
                    msg(
                        "Row {row} of the map has “{symbol}”, which is not one of: {squares}",
                        row=number,
                        symbol=unknown[0],
                        squares=" ".join(known),
                    )
                )
        return "\n".join(rows)

    @property
    def blank(self) -> str:
        return "\n".join(["." * 7] * 5)


@dataclass(frozen=True)
class Symbol(Text):
    """What stands for one of a set's own squares in a map."""

    translatable: bool = False

    def clean(self, raw: object) -> str:
        symbol = unicodedata.normalize("NFKC", super().clean(raw)).upper()
        if not re.fullmatch("[!-~]", symbol) or symbol in (*SQUARES, "/"):
            words = msg("Give one letter, digit or mark that is none of these: {squares}")
            raise InputError(words.fill(squares=" ".join((*SQUARES, "/"))))
        return symbol

    @property
    def blank(self) -> str:
        return "T"


def stray_symbols(text: str) -> str:
    """The symbols in a map that are not built in, and that a set's own squares could have."""
    return "".join(sorted({*re.findall("[!-~]", text.upper())} - {*SQUARES, "/"}))
