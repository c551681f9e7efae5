"""Templates: the elements on a card's two sides. They are data, and hold no code."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Literal, NamedTuple

from cards.layout.colours import INK, PALETTE
from cards.layout.display import Box, Matrix
from cards.layout.fonts import SANS
from cards.layout.text import Align, VAlign
from cards.messages import Wording, msg

ElementType = Literal["text", "picture", "icon", "shape", "badge", "map", "rows", "track"]
Side = Literal["front", "back"]

# Text keeps this far from the cut, in millimetres.
SAFE_MARGIN = 3.0
SMALLEST_TEXT = 6.0
# An element's words count as they are filled in, not as they are written.
_UNPRINTED = ("name", "locked", "content", "caption")


class CardSize(NamedTuple):
    name: str
    label: Wording
    width: float
    height: float


CARD_SIZES = {
    size.name: size
    for size in (
        CardSize("poker", msg("Poker"), 63.5, 88.9),
        CardSize("trading", msg("Trading card"), 63, 88),
        CardSize("bridge", msg("Bridge"), 57.15, 88.9),
        CardSize("mini-us", msg("Mini US"), 41, 63),
        CardSize("mini-euro", msg("Mini Euro"), 44, 67),
        CardSize("mini", msg("Mini"), 44.45, 63.5),
        CardSize("tarot", msg("Tarot"), 69.85, 120.65),
        CardSize("small-square", msg("Small square"), 70, 70),
        CardSize("square", msg("Large square"), 88.9, 88.9),
    )
}
POKER = CARD_SIZES["poker"]


@dataclass(frozen=True)
class Element:
    """`properties.PROPERTIES` says which of these each type uses, and what is valid.

    Words may name a field in square brackets. So may colours, which may also be a shade of the
    template's accent, or empty for none.
    """

    type: ElementType
    x: float = 0
    y: float = 0
    width: float = 20
    height: float = 10
    content: Wording | str = ""
    name: str = ""
    turn: float = 0
    locked: bool = False
    # It shows only if this field passes the test.
    when: str = ""
    test: str = "filled"
    value: str = ""
    colour: str = INK
    icon_colour: str = ""
    fill: str = ""
    stroke: str = ""
    stroke_width: float = 0.3
    shape: str = "rectangle"
    radius: float = 0
    font: str = SANS
    size: float = 9
    min_size: float = SMALLEST_TEXT
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    valign: VAlign = "top"
    leading: float = 1.2
    fit: str = "cover"
    icon: str = ""
    caption: Wording | str = ""
    # A map's squares should be at least this wide.
    square: float = 0
    # A track's first number. Its last is the content.
    first: int = 1
    # Rows list the cards of kind `source` whose field `match` equals this card's.
    source: str = ""
    match: str = ""
    order: str = ""
    rows: int = 6
    # Placed from the top left of a row.
    children: tuple["Element", ...] = ()

    @cached_property
    def box(self) -> Box:
        return Box(self.x, self.y, self.width, self.height)

    @property
    def matrix(self) -> Matrix:
        return Matrix.turning(self.turn, self.box.centre)

    @property
    def capacity(self) -> int:
        """Rows close up a little before they go on to another card."""
        return self.rows * 4 // 3

    def at(self, box: Box) -> "Element":
        x, y, width, height = (round(number, 3) for number in box)
        return replace(self, x=x, y=y, width=max(width, 0.1), height=max(height, 0.1))

    def stretched(self, across: float, down: float) -> "Element":
        """Where it lies on a card that is this many times as wide and as high."""
        box = Box(self.x * across, self.y * down, self.width * across, self.height * down)
        size = round(self.size * min(across, down) * 4) / 4
        return replace(
            self.at(box),
            size=min(max(size, min(self.min_size, self.size)), 200),
            children=tuple(child.stretched(across, down) for child in self.children),
        )

    @property
    def _values(self) -> tuple[object, ...]:
        """Those that show in print. A number is spelled alike whether it was typed or stored."""
        shown = (getattr(self, f.name) for f in fields(self) if f.name not in _UNPRINTED)
        return tuple(float(value) if isinstance(value, int) else value for value in shown)

    @cached_property
    def _hash(self) -> int:
        return hash(self._values)

    @cached_property
    def _spelling(self) -> str:
        return f"Element{self._values}"

    # A deck hashes and fingerprints the same few elements for every card.
    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return self._spelling


@dataclass(frozen=True)
class Template:
    """Later elements lie over earlier ones. With no elements on it, there is no back."""

    front: tuple[Element, ...] = ()
    back: tuple[Element, ...] = ()
    width: float = POKER.width
    height: float = POKER.height
    accent: str = PALETTE[1]
    # The colours of a field's values, where a colour names the field.
    colours: tuple[tuple[str, str], ...] = ()

    def side(self, side: Side) -> tuple[Element, ...]:
        return self.front if side == "front" else self.back

    def with_side(self, side: Side, elements: tuple[Element, ...]) -> "Template":
        return replace(self, front=elements) if side == "front" else replace(self, back=elements)

    def resized(self, width: float, height: float) -> "Template":
        """The same design on another size of card."""
        across, down = width / self.width, height / self.height
        front, back = (
            tuple(element.stretched(across, down) for element in side)
            for side in (self.front, self.back)
        )
        return replace(self, front=front, back=back, width=width, height=height)
