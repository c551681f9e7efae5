"""What every type of element is drawn with: its frame, its words and its icon."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from cards.layout.drawing import outlines
from cards.layout.drawing.colours import INK, UNSEEN, WHITE, channels, lightness
from cards.layout.drawing.cuts import PIECE_MARGIN, is_within
from cards.layout.drawing.display import (
    CARD_CUT,
    POINT,
    Bitmap,
    Box,
    Colour,
    Group,
    Item,
    Matrix,
    Outline,
    Point,
    Shape,
)
from cards.layout.drawing.placing import Source as PictureSource
from cards.layout.drawing.placing import Vector, mirrored_out
from cards.layout.drawing.shading import gradient_over, shaded, stencil
from cards.layout.drawing.silhouettes import PATTERNS
from cards.layout.filling import Filled
from cards.layout.problems import Problem, missing_picture, text_problems, unknown_icon
from cards.layout.sketch import Sketch
from cards.layout.templates.bindings import SPECIAL, bound_fields
from cards.layout.templates.source import Source
from cards.layout.templates.template import SAFE_MARGIN
from cards.layout.text.effects import Arc, Backing, backed
from cards.layout.text.markup import Span, plain_text
from cards.layout.text.paragraphs import TextBlock, set_text
from cards.layout.text.resources import Resources
from cards.layout.text.style import SHARE, TextStyle
from cards.messages import InputError, labelled, msg
from cards.model import Picture
from cards.model.values import as_text


@dataclass(frozen=True)
class Press:
    """What is the same for every element of a card."""

    source: Source
    resources: Resources
    card: Box
    bleed: float
    low_ink: bool
    # The side has one element, and no other.
    lone: bool = False
    cut: str = CARD_CUT


def _quoted(spans: Sequence[Span]) -> str:
    """For a message. Icons are left out, unless they are all that there is."""
    words = "".join(" " if span.icon else span.text for span in spans)
    return " ".join(words.split() or plain_text(spans).split())


@lru_cache(maxsize=256)
def _coloured(style: TextStyle, colour: Colour, icon_colour: Colour | None) -> TextStyle:
    return replace(style, colour=colour, icon_colour=icon_colour)


class Drawer:
    def __init__(self, press: Press, filled: Filled, box: Box) -> None:
        self.press, self.filled, self.element, self.box = press, filled, filled.element, box
        self.sketch = Sketch(0, 0, press.resources)
        self.problems: list[Problem] = []
        self.colour = self._ink(filled.colour or INK)

    @property
    def field(self) -> str | None:
        """The field to mend, if the element prints just one, or the card's text among others."""
        names = {
            "icon" if n in ("#icon", "#stand-in") else n for n in bound_fields(self.element)
        } - SPECIAL.keys()
        return "text" if "text" in names else min(names, default=None)

    def _ink(self, colour: Colour) -> Colour:
        """With little ink there are no dark backgrounds for light marks to stand on."""
        return INK if self.press.low_ink and lightness(colour) > 0.55 else colour

    def _reach(self) -> Box:
        """The box, grown into the bleed wherever it touches the card's edge."""
        box, card, bleed = self.box, self.press.card, self.press.bleed
        if not bleed or self.element.turn or self.element.shape not in ("rectangle", *PATTERNS):
            return box
        x, y = (min(edge, -bleed) if edge < 0.05 else edge for edge in box[:2])
        right, bottom = (
            max(edge, limit + bleed) if edge > limit - 0.05 else edge
            for edge, limit in ((box.right, card.width), (box.bottom, card.height))
        )
        return Box(x, y, right - x, bottom - y)

    def _frame(self, outline: Outline) -> None:
        fill, stroke, width = self.filled.fill, self.filled.stroke, self.element.stroke_width
        if self.element.shape == "line":
            fill, stroke = "", stroke or fill
        if self.press.low_ink:
            solid = bool(fill) and channels(fill)[3] == 255
            marked = stroke if stroke and channels(stroke)[3] == 255 else ""
            dark = [c for c in (fill if solid else "", marked) if c and lightness(c) < 0.8]
            fill, stroke, width = WHITE if solid else "", dark[0] if dark else "", min(width, 0.25)
        elif self.filled.blend and self.element.shape != "line":
            fill = fill or UNSEEN
        self.sketch.shape(outline, fill or None, stroke or None, width)

    def _blend(self, colour: Colour, box: Box, first: int = 0) -> None:
        """Gives the gradient to what has been drawn in this colour, from the `first` item on."""
        element, items = self.element, self.sketch.items
        if self.filled.blend and not self.press.low_ink:
            radial = element.gradient == "radial"
            ramp = gradient_over(box, colour, self.filled.blend, element.angle, radial)
            items[first:] = list(shaded(items[first:], colour, ramp))

    def _veil(self) -> None:
        """Masks and fades all that is drawn, as one. With little ink, nothing is made fainter."""
        opacity = 255 if self.press.low_ink else round(self.element.opacity * 2.55)
        mask = self._mask() if self.filled.mask else ()
        if self.sketch.items and (mask or opacity < 255):
            is_tight = mask and not self.element.turn
            edge = self._reach() if is_tight else self.press.card.inset(-self.press.bleed - 1)
            faded = Group(tuple(self.sketch.items), clip=outlines.rectangle(edge))
            self.sketch.items = [faded._replace(opacity=opacity, mask=mask)]

    def _mask(self) -> tuple[Item, ...]:
        """A picture is stretched over the element, and an icon keeps its shape."""
        name, box = self.filled.mask, self.box
        picture, item = Picture.parse(name), None
        found = self._source(picture) if picture.digest else self.press.resources.find_icon(name)
        if isinstance(found, Outline):
            item = Group((Shape(found, WHITE),), outlines.icon_matrix(box))
        elif isinstance(found, PictureSource):
            whole = Bitmap(stencil(found.raster if isinstance(found, Vector) else found), box)
            item = Group(mirrored_out(whole, box, self._reach()))
        elif not picture.digest:
            self.problems.append(unknown_icon(name, self.field))
        return (Group((item,), Matrix.turning(self.element.turn, box.centre)),) if item else ()

    def _source(self, picture: Picture) -> PictureSource | None:
        try:
            source = self.press.resources.picture(picture.digest) if picture.digest else None
        except InputError as error:
            self.problems.append(Problem("bad-art", labelled(picture.name, error), self.field))
            return None
        if source is None:
            self.problems.append(missing_picture(picture, self.field))
        return source

    def _style(self) -> TextStyle:
        element, icons = self.element, self.filled.icon_colour
        if not self.press.resources.has_font(element.font):
            cause = msg("The font “{name}” is not in this set.", name=element.font)
            self.problems.append(Problem("missing-font", cause))
        return _coloured(element.lettering, self.colour, self._ink(icons) if icons else None)

    def _words(self, spans: Sequence[Span], box: Box, style: TextStyle) -> None:
        block = self.sketch.text(spans, box, style)
        width, height = block.width, block.height
        top = box.y + (box.height - height) * SHARE[style.valign]
        left = box.x + (box.width - width) * SHARE[style.align]
        clear = (style.leading - 0.8) / 2 * block.size * POINT
        letters = Box(left, top + clear, width, height - 2 * clear)
        self._check_words(spans, block, letters.corners if width else ())
        if self.filled.blend and self.element.type == "text" and width:
            # Tails and accents reach past the letters' box, which must not be too thin for them.
            least = block.size * POINT
            self._blend(self.colour, letters.inset(0, min(0, (letters.height - least) / 2)))

    def _curved_words(self, spans: Sequence[Span], style: TextStyle) -> None:
        arc = Arc(self.box, self.element.curve)
        room = arc.room(style, 1 + plain_text(spans).count("\n"))
        resources = self.press.resources
        block = set_text(spans, room.width, style, height=room.height, resources=resources)
        items, reached = arc.bent(block, room)
        self.sketch.items += items
        self._check_words(spans, block, reached)
        self._blend(self.colour, self.box)

    def _check_words(
        self, spans: Sequence[Span], block: TextBlock, corners: Iterable[Point]
    ) -> None:
        if not block.fits or block.missing or block.unknown_icons:
            found = text_problems(block, _quoted(spans), self.field)
            self.problems += (self._blamed(problem, block) for problem in found)
        if self.element.turn:
            turning = Matrix.turning(self.element.turn, self.box.centre)
            corners = [turning.apply(*corner) for corner in corners]
        cut, card = self.press.cut, self.press.card
        margin = SAFE_MARGIN if cut == CARD_CUT else PIECE_MARGIN
        if not all(is_within(cut, card, margin - 0.01, corner) for corner in corners):
            cause = msg(
                "“{words}” is within {margin} mm of the edge, where the cut may reach it.",
                words=_quoted(spans)[:30],
                margin=as_text(margin),
            )
            self.problems.append(Problem("safe-zone", cause, self.field, root=self.element.box))

    def _back(self) -> None:
        """Puts the outline and the shadow behind what is drawn. Low ink has black on white."""
        filled, element = self.filled, self.element
        if (filled.stroke or filled.shadow) and not self.press.low_ink:
            offset = element.shadow_x, element.shadow_y
            backing = Backing(filled.stroke, element.stroke_width, filled.shadow, offset)
            # Letters reach a little past their box, and a curve up to a whole circle.
            within = self.box.inset(-element.size * POINT)
            within = within.inset(0, -within.width * bool(element.curve))
            self.sketch.items = backed(self.sketch.items, backing, within)

    def _blamed(self, problem: Problem, block: TextBlock) -> Problem:
        """A fault of the set's name is none of the card's."""
        fields, name = bound_fields(self.element), self.press.source.card_set.name
        lacks = problem.code != "overflow" and block.missing and set(block.missing) <= set(name)
        if fields == {"#set"} or ("#set" in fields and lacks):
            return problem._replace(subject=SPECIAL["#set"], field=None)
        return problem

    def _draw_icon(self, box: Box) -> None:
        name = self.filled.subject
        found = self.press.resources.find_icon(name) if name else None
        if name and found is None:
            self.problems.append(unknown_icon(name, self.field))
        elif self.press.low_ink and isinstance(found, Outline) and min(box[2:]) > 12:
            matrix = outlines.icon_matrix(box)
            self.sketch.items.append(
                Group((Shape(found, None, self.colour, 0.2 / matrix.a),), matrix)
            )
        elif name:
            self.sketch.icon(name, box, self.colour)
