"""Builds a drawing, one stroke at a time."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from cards.layout.drawing import outlines
from cards.layout.drawing.colours import INK, WHITE
from cards.layout.drawing.display import (
    IDENTITY,
    Box,
    Colour,
    Drawing,
    GlyphRun,
    Group,
    Item,
    Matrix,
    Outline,
    Point,
    Shape,
)
from cards.layout.drawing.placing import Source, placement, whole_picture
from cards.layout.text.markup import Span
from cards.layout.text.paragraphs import TextBlock, set_text
from cards.layout.text.resources import BUNDLED, Resources
from cards.layout.text.style import SHARE, TextStyle
from cards.messages import InputError
from cards.model import Card, Shown

Dash = tuple[float, ...]


class Sketch:
    def __init__(self, width: float, height: float, resources: Resources = BUNDLED) -> None:
        self.box = Box(0, 0, width, height)
        self.resources = resources
        self.items: list[Item] = []

    def drawing(self, bleed: float = 0) -> Drawing:
        return Drawing(self.box.width, self.box.height, tuple(self.items), bleed)

    def shape(
        self,
        outline: Outline,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 0.25,
        dash: Dash = (),
    ) -> None:
        if fill or (stroke and width > 0):
            self.items.append(Shape(outline, fill, stroke if width > 0 else None, width, dash))

    def rect(
        self,
        box: Box,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 0.25,
        radius: float = 0,
        dash: Dash = (),
    ) -> None:
        self.shape(outlines.rectangle(box, radius), fill, stroke, width, dash)

    def ellipse(
        self,
        box: Box,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 0.25,
        dash: Dash = (),
    ) -> None:
        self.shape(outlines.ellipse(box), fill, stroke, width, dash)

    def polygon(
        self,
        points: Iterable[Point],
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 0.25,
        dash: Dash = (),
    ) -> None:
        self.shape(outlines.polygon(points), fill, stroke, width, dash)

    def line(
        self, points: Iterable[Point], stroke: Colour = INK, width: float = 0.25, dash: Dash = ()
    ) -> None:
        self.shape(outlines.polygon(points, closed=False), None, stroke, width, dash)

    def icon(self, name: str, box: Box, colour: Colour = INK) -> bool:
        """Whether there is an icon of this name."""
        if item := self.resources.icon(name, box, colour):
            self.items.append(item)
        return item is not None

    def text(
        self, text: str | Sequence[Span], box: Box, style: TextStyle, markup: bool = False
    ) -> TextBlock:
        block = set_text(
            text, box.width, style, markup=markup, height=box.height, resources=self.resources
        )
        self.block(block, box.x, box.y + (box.height - block.height) * SHARE[style.valign])
        return block

    def label(
        self, text: str, x: float, y: float, style: TextStyle, markup: bool = False
    ) -> TextBlock:
        """Unwrapped text. The style's alignments say which of its points lies at (x, y)."""
        block = set_text(text, math.inf, style, markup=markup, resources=self.resources)
        top = y - block.height * SHARE[style.valign]
        for line in block.lines:
            self._line(line.items, x - line.width * SHARE[style.align], top + line.y)
        return block

    def block(self, block: TextBlock, x: float, y: float) -> None:
        for line in block.lines:
            self._line(line.items, x + line.x, y + line.y)

    def _line(self, items: tuple[GlyphRun | Group, ...], x: float, y: float) -> None:
        self.items += (
            GlyphRun._make((*item[:3], item.x + x, item.y + y, *item[5:]))
            if isinstance(item, GlyphRun)
            else item._replace(matrix=item.matrix.then(Matrix.placing(x, y)))
            for item in items
        )

    def picture(self, source: Source, box: Box, fit: str = "cover") -> None:
        picture = whole_picture(source, placement(source, box, fit))
        self.items.append(Group((picture,), clip=outlines.rectangle(box)))

    def art(self, card: Card, box: Box) -> bool:
        """Whether the card has art. Art that cannot be read is reported with its card."""
        art = card.picture("art")
        with suppress(InputError):
            if art and art.digest and (source := self.resources.picture(art.digest)):
                is_whole = art.shown is Shown.WHOLE
                self.rect(box, WHITE if is_whole else None)
                self.picture(source, box, "contain" if is_whole else "cover")
                return True
        return False

    def place(
        self,
        drawing: Drawing,
        x: float,
        y: float,
        scale: float = 1,
        turn: float = 0,
        shared: bool = False,
    ) -> None:
        """Puts its top left at (x, y), then turns it clockwise about its centre."""
        matrix = Matrix.turning(turn, drawing.box.centre).then(Matrix.placing(x, y, scale))
        clip = outlines.rectangle(drawing.box.inset(-drawing.bleed))
        self.items.append(Group(drawing.items, matrix, clip, shared))

    @contextmanager
    def group(
        self, turn: float = 0, about: Point = (0, 0), clip: Outline | None = None
    ) -> Iterator[None]:
        """Whatever is drawn inside is clipped, then turned."""
        outer, self.items = self.items, []
        try:
            yield
        finally:
            inner, self.items = self.items, outer
            if turn or clip:
                matrix = Matrix.turning(turn, about) if turn else IDENTITY
                outer.append(Group(tuple(inner), matrix, clip))
            else:
                outer += inner
