"""Templates: the elements on a card's two sides. They are data, and hold no code."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Literal, NamedTuple

from cards.layout.drawing.colours import INK, PALETTE
from cards.layout.drawing.display import CARD_CUT, Box, Matrix
from cards.layout.fonts.faces import SANS
from cards.layout.text.style import Align, TextStyle, VAlign
from cards.messages import Wording, msg

ElementType = Literal["text", "picture", "icon", "shape", "badge", "map", "rows", "track", "group"]
# The types that can have an outline and a shadow.
LETTERED = ("text", "icon")
Side = Literal["front", "back"]

# Text keeps this far from the cut, in millimetres.
SAFE_MARGIN = 3.0
SMALLEST_TEXT = 6.0
# An element's words count as they are filled in, not as they are written.
_UNPRINTED = ("name", "locked", "content", "caption", "key", "style", "pictures")
# These count only where they are used, so that the fingerprints of earlier prints still hold.
_LATER: tuple[str, ...] = ("shadow", "shadow_x", "shadow_y", "spacing", "capitals", "curve")
_LATER += ("opacity", "blend", "gradient", "angle", "mask", "repeat", "gap", "caption_size")
# A paint that starts with this names one of the template's shared colours.
SHARED = "@"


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
        CardSize("micro", msg("Micro"), 31.75, 44.45),
        CardSize("us-game", msg("US game"), 56, 87),
        CardSize("jumbo", msg("Jumbo"), 88.9, 139.7),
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
    template's accent, one of its shared colours, or empty for none.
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
    # Placed from the top left of a row, or of a group.
    children: tuple["Element", ...] = ()
    # Of words and icons, whose outline is the stroke.
    shadow: str = ""
    shadow_x: float = 0.3
    shadow_y: float = 0.3
    spacing: float = 0
    capitals: bool = False
    # How many degrees of a circle the words follow.
    curve: float = 0
    # In per cent.
    opacity: float = 100
    # The colour that its fill, or else its own colour, changes to across it.
    blend: str = ""
    gradient: str = "linear"
    angle: float = 0
    # An icon or a picture, outside which it does not show.
    mask: str = ""
    # How many times an icon is drawn, and how far apart.
    repeat: str = ""
    gap: float = 0.5
    caption_size: float = SMALLEST_TEXT
    # A picture for each value of the field that is its content.
    pictures: tuple[tuple[str, str], ...] = ()
    # The template's text style that its lettering is.
    style: str = ""
    # By which a template that builds on this one knows it.
    key: str = ""

    @cached_property
    def box(self) -> Box:
        return Box(self.x, self.y, self.width, self.height)

    @property
    def matrix(self) -> Matrix:
        return Matrix.turning(self.turn, self.box.centre)

    @property
    def inner(self) -> Box:
        """What its parts are placed in: one row, or the whole of a group."""
        return Box(0, 0, self.width, self.height / (self.rows if self.type == "rows" else 1))

    @property
    def paints(self) -> tuple[str, ...]:
        return self.colour, self.fill, self.stroke, self.shadow, self.icon_colour, self.blend

    @cached_property
    def has_effects(self) -> bool:
        return self.type in LETTERED and bool(
            self.stroke or self.shadow or self.curve or self.blend
        )

    @cached_property
    def members(self) -> tuple["Element", ...]:
        """A group's parts, where they lie on the card."""

        def placed(child: Element) -> Element:
            x, y = self.matrix.apply(*child.box.moved(self.x, self.y).centre)
            box = Box(x - child.width / 2, y - child.height / 2, child.width, child.height)
            return replace(child.at(box), turn=math.remainder(child.turn + self.turn, 360))

        return tuple(map(placed, self.children))

    @property
    def capacity(self) -> int:
        """Rows close up a little before they go on to another card."""
        return self.rows * 4 // 3

    @cached_property
    def lettering(self) -> TextStyle:
        """Its text's style, but for the colours, which each card has its own of."""
        return TextStyle(
            self.size,
            font=self.font,
            bold=self.bold,
            italic=self.italic,
            align=self.align,
            valign=self.valign,
            leading=self.leading,
            min_size=self.min_size,
            spacing=self.spacing,
            capitals=self.capitals,
        )

    def at(self, box: Box, places: int = 3) -> "Element":
        x, y, width, height = (round(number, places) for number in box)
        return replace(self, x=x, y=y, width=max(width, 0.1), height=max(height, 0.1))

    def scaled_to(self, box: Box, lettering: float = 1, places: int = 3) -> "Element":
        """In this box, with its parts keeping their share of it, and its text scaled."""
        across, down = box.width / self.width, box.height / self.height
        size = round(self.size * lettering * 4) / 4 if lettering != 1 else self.size
        children = (
            c.scaled_to(
                Box(c.x * across, c.y * down, c.width * across, c.height * down), lettering, places
            )
            for c in self.children
        )
        size = min(max(size, min(self.min_size, self.size)), 200)
        return replace(self.at(box, places), size=size, children=tuple(children))

    @property
    def _values(self) -> tuple[object, ...]:
        """Those that show in print. A number is spelled alike whether it was typed or stored."""
        shown: list[object] = []
        for field in fields(self):
            value = getattr(self, field.name)
            if field.name in _LATER:
                shown += (field.name, value) if value != field.default else ()
            elif field.name not in _UNPRINTED:
                shown.append(value)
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
    # Its shared colours by name, and its text styles, each of which is a text with a name.
    palette: tuple[tuple[str, str], ...] = ()
    styles: tuple[Element, ...] = ()
    # The back is designed a quarter turn from the front.
    back_turned: bool = False
    # The name of the template that it builds on.
    base: str = ""
    cut: str = CARD_CUT

    @cached_property
    def _hash(self) -> int:
        return hash((self.front, self.back))

    def __hash__(self) -> int:
        return self._hash

    def side(self, side: Side) -> tuple[Element, ...]:
        return self.front if side == "front" else self.back

    def with_side(self, side: Side, elements: tuple[Element, ...]) -> "Template":
        return replace(self, front=elements) if side == "front" else replace(self, back=elements)

    def box(self, side: Side) -> Box:
        """What that side's elements are placed in."""
        across = side == "back" and self.back_turned
        return Box(0, 0, *((self.height, self.width) if across else (self.width, self.height)))

    @property
    def elements(self) -> Iterator[Element]:
        """Of both sides, with the parts of groups and rows."""
        return (each for e in (*self.front, *self.back) for each in (e, *e.children))

    def with_each(self, change: Callable[[Element], Element]) -> "Template":
        def changed(elements: tuple[Element, ...]) -> tuple[Element, ...]:
            return tuple(
                change(replace(e, children=changed(e.children)) if e.children else e)
                for e in elements
            )

        return replace(self, front=changed(self.front), back=changed(self.back))
