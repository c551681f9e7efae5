"""Draws filled elements, and notes what is wrong with them."""

import math
from dataclasses import replace
from typing import NamedTuple

from cards.layout.drawer import Drawer, Press
from cards.layout.drawing import outlines
from cards.layout.drawing.colours import INK, UNSEEN, WHITE, channels, mix
from cards.layout.drawing.display import Box, Group, Item
from cards.layout.drawing.patterns import DRAWN_PATTERNS
from cards.layout.drawing.placing import Source
from cards.layout.drawing.raster import Raster
from cards.layout.drawing.silhouettes import PATTERNS, silhouette
from cards.layout.filling import MAX_TRACK, Filled, repeats, track_numbers
from cards.layout.games import game_layout
from cards.layout.games.interface import MapArea
from cards.layout.grids import draw_die
from cards.layout.pictures.framing import Framed, contained, covering
from cards.layout.problems import Problem
from cards.layout.templates.bindings import BINDING
from cards.layout.templates.sums import MAX_REPEATS
from cards.layout.templates.template import SMALLEST_TEXT
from cards.layout.text.markup import Span, plain_text
from cards.layout.text.paragraphs import TextStyle
from cards.layout.text.style import SHARE
from cards.messages import InputError, msg, nmsg, say
from cards.model import Picture
from cards.progress import give_way, giving_way

LOWEST_DPI = 150
_CAPTION = 2.9
_WIDE = ("hex", "bevel", "notched", "slant", "arch", "torn")
_FAINT = "#8a8580"


class Drawn(NamedTuple):
    items: tuple[Item, ...]
    problems: tuple[Problem, ...]


def draw_element(press: Press, filled: Filled, box: Box | None = None) -> Drawn:
    give_way()
    return _ByType(press, filled, box or filled.element.box).draw()


def draw_group(press: Press, group: Filled, members: tuple[Item, ...]) -> Drawn:
    drawer = _ByType(press, group, group.element.box)
    drawer.sketch.items += members
    return drawer.draw()


class _ByType(Drawer):
    """A method for each type of element, under its name."""

    def draw(self) -> Drawn:
        with self.sketch.group(self.element.turn, self.box.centre):
            getattr(self, f"_{self.element.type}")()
        if self.filled.mask or self.element.opacity < 100:
            self._veil()
        for slip in self.filled.slips:
            self.problems.append(Problem("bad-sum", slip.cause, self.field))
        for name in self.filled.unknown_fields:
            cause = msg("The template names a field “{name}”, which this set lacks.", name=name)
            self.problems.append(Problem("bad-template", cause))
        return Drawn(tuple(self.sketch.items), tuple(self.problems))

    def _group(self) -> None:
        """Its members are drawn each by itself."""

    def _shape(self) -> None:
        element, box = self.element, self._reach()
        covers_card = (
            self.box.width >= self.press.card.width and self.box.height >= self.press.card.height
        )
        if self.press.low_ink and (
            element.shape in PATTERNS or covers_card or element.opacity < 100
        ):
            return
        clip = outlines.rectangle(box, element.radius) if element.shape in PATTERNS else None
        with self.sketch.group(clip=clip):
            own = self.box if element.shape in DRAWN_PATTERNS else box
            outline = silhouette(element.shape, own, element.radius)
            # Qt is slow to fill many curves in one outline.
            for part in outlines.in_parts(outline, 20) if element.shape == "dots" else [outline]:
                self._frame(part)
            self._blend(self.filled.fill or UNSEEN, self.box)

    def _text(self) -> None:
        if spans := self.filled.spans:
            # A bend this slight would not show.
            if abs(self.element.curve) >= 1:
                self._curved_words(spans, self._style())
            else:
                self._words(spans, self.box, self._style())
            self._back()

    def _icon(self) -> None:
        is_faint = channels(self.filled.colour or INK)[3] < 255 or self.element.opacity < 100
        if is_faint and self.press.low_ink and not self.filled.repeat:
            return
        for box in self._repeated() if self.filled.repeat else [self.box]:
            first = len(self.sketch.items)
            self._draw_icon(box)
            self._blend(self.colour, box.fitted(), first)
        self._back()

    def _repeated(self) -> list[Box]:
        """Along the box's longer side, and smaller if they would not fit."""
        count, box, gap = repeats(self.filled), self.box, self.element.gap
        if count is None or count > MAX_REPEATS:
            cause = msg(
                "An icon is repeated a whole number of times, up to {limit}, and not “{value}”.",
                limit=MAX_REPEATS,
                value=self.filled.repeat[:30],
            )
            self.problems.append(Problem("bad-sum", cause, self.field))
            return []
        side, room = sorted(box[2:])
        gap = max(gap, -0.9 * side)
        length = max(count * (side + gap) - gap, side)
        scale = min(1, room / length)
        start = (room - length * scale) * SHARE[self.element.align]
        places = [start + n * (side + gap) * scale for n in range(count)]
        side *= scale
        if box.width >= box.height:
            return [Box(box.x + at, box.centre[1] - side / 2, side, side) for at in places]
        return [Box(box.centre[0] - side / 2, box.y + at, side, side) for at in places]

    def _badge(self) -> None:
        filled, box = self.filled, self.box
        if not filled.spans:
            return
        style = replace(self._style(), align="centre", valign="middle", leading=1)
        if filled.caption:
            size = self.element.caption_size
            room = _CAPTION * size / SMALLEST_TEXT
            box = box._replace(height=max(box.height - room, 0.1))
            under = Box(box.x - 0.6, box.bottom + 0.3, box.width + 1.2, room - 0.3)
            least = min(size, SMALLEST_TEXT)
            caption = TextStyle(size, align="centre", valign="middle", min_size=least)
            self._words(filled.caption, under, caption)
        shape, value = self.element.shape, plain_text(filled.spans)
        if shape == "die" and len(value) == 1 and value in "123456":
            draw_die(
                self.sketch,
                int(value),
                box,
                WHITE if self.press.low_ink else filled.fill or None,
                self.colour,
            )
            return
        self._frame(silhouette(shape, box, self.element.radius))
        self._blend(filled.fill or UNSEEN, box, max(len(self.sketch.items) - 1, 0))
        if shape not in ("rectangle", "plaque", "banner", "ellipse", "diamond", "line", *_WIDE):
            box = box.fitted()
        inner = box.inset(min(box[2:]) * 0.1).moved(
            0, -0.03 * box.height * (shape in ("heart", "shield"))
        )
        if filled.subject and box.width > 1.25 * box.height:
            side = inner.height * 0.86
            self._draw_icon(Box(inner.x + side * 0.14, inner.y, side, inner.height))
            inner = Box(inner.x + side, inner.y, inner.width - side, inner.height)
        elif filled.subject:
            side = inner.height * 0.42
            self._draw_icon(Box(inner.x, inner.y, inner.width, side))
            inner = Box(inner.x, inner.y + side, inner.width, inner.height - side)
        self._words(filled.spans, inner, style)

    def _picture(self) -> None:
        if not self.filled.subject:
            return
        picture = Picture.parse(self.filled.subject)
        if self.element.pictures and not picture.digest:
            cause = msg("The template has no picture for “{value}”.", value=picture.name[:40])
            self.problems.append(Problem("missing-art", cause, self.field))
            return
        if (source := self._source(picture)) is None:
            return
        if isinstance(source, Raster) and source.has_links:
            cause = msg(
                "“{name}” links to other files, which are not opened. Embed them in it.",
                name=picture.name,
            )
            self.problems.append(Problem("bad-art", cause, self.field))
        frame = silhouette(self.element.shape, self._reach(), self.element.radius)
        items, width = self._framed(source, picture)
        if isinstance(source, Raster) and (dpi := source.width / width * 25.4) < LOWEST_DPI:
            cause = msg(
                "“{name}” prints at {dpi} dpi, and will look blurred. Use a larger picture.",
                name=picture.name,
                dpi=int(dpi),
            )
            many = msg(
                "Their pictures print at under {dpi} dpi, and will look blurred. Use larger ones.",
                dpi=LOWEST_DPI,
            )
            self.problems.append(Problem("low-dpi", cause, self.field, of_many=many))
        self.sketch.items.append(Group(items, clip=frame))
        veil = "#ffffff99" if self.press.low_ink else None
        self.sketch.shape(frame, veil, self.filled.stroke or None, self.element.stroke_width)

    def _framed(self, source: Source, picture: Picture) -> Framed:
        box, card, reach = self.box, self.press.card, self._reach()
        if self.element.fit == "contain":
            return contained(source, box, picture)
        fills_card = all(abs(own - its) < 0.05 for own, its in zip(box, card, strict=True))
        # The back turns the other way, so that both tops lie along one edge of the card.
        turn = (90 if self.field == "back_art" else -90) * self.press.lone
        return covering(source, box, reach, picture, fills_card, turn)

    def _map(self) -> None:
        if not self.filled.subject:
            return
        source = self.press.source
        draw = game_layout(source.card_set).draw_map
        area = MapArea(self.sketch, self.box, self.element.square, self.press.low_ink)
        try:
            problems = draw(area, source, self.filled.subject)
        except InputError as error:
            problems = [Problem("bad-map", error)]
        self.problems += (problem._replace(field=self.field) for problem in problems)

    def _rows(self) -> None:
        filled, box = self.filled, self.box
        pitch = box.height / max(self.element.rows, len(filled.rows))
        squeeze = pitch / (self.element.height / self.element.rows)
        for index, row in enumerate(filled.rows):
            top = box.y + index * pitch
            if index % 2 == 0 and filled.fill and not self.press.low_ink:
                self.sketch.rect(Box(box.x, top, box.width, pitch), filled.fill)
            elif index and filled.fill and self.press.low_ink:
                self.sketch.line([(box.x, top), (box.right, top)], _FAINT, 0.1)
            for cell in row.cells:
                x, y, width, height = cell.element.box
                items, problems = draw_element(
                    self.press, cell, Box(box.x + x, top + y * squeeze, width, height * squeeze)
                )
                self.sketch.items += items
                self.problems += (problem._replace(card=row.card) for problem in problems)
        if filled.left_over:
            cause = nmsg(
                "{n} row does not fit on the card.",
                "{n} rows do not fit on the card.",
                filled.left_over,
            )
            self.problems.append(Problem("overflow", cause))

    def _track(self) -> None:
        """Its numbers are one thing, and have one fault of each kind between them."""
        if not (numbers := track_numbers(self.filled)):
            return
        self._spaces(numbers[:MAX_TRACK])
        # Its last number is what makes it long.
        field = next(reversed(BINDING.findall(say(self.element.content, "en"))), None)
        found = {problem.code: problem for problem in reversed(self.problems)}
        if len(numbers) > MAX_TRACK:
            cause = msg("A track has at most {limit} spaces.", limit=MAX_TRACK)
            found["overflow"] = Problem("overflow", cause, field)
        elif "overflow" in found:
            cause = msg(
                "A track that counts to {n} has no room for its numbers. Use a lower number, or "
                "give the track more room.",
                n=numbers[-1],
            )
            found["overflow"] = Problem("overflow", cause, field)
        self.problems = list(found.values())

    def _spaces(self, numbers: range) -> None:
        box = self.box
        # As many rows as make the spaces largest.
        rows = max(
            range(1, len(numbers) + 1),
            key=lambda n: min(box.height / n, box.width / math.ceil(len(numbers) / n)),
        )
        columns = math.ceil(len(numbers) / rows)
        height = box.height / rows
        width = min(box.width / columns, height * 1.5)
        left = box.centre[0] - width * columns / 2
        style = replace(self._style(), align="centre", valign="middle", leading=1)
        for index, number in enumerate(giving_way(numbers)):
            row, column = divmod(index, columns)
            space = Box(left + column * width, box.y + row * height, width, height)
            space = space.inset(min(0.25, width / 10, height / 10))
            self._frame(outlines.rectangle(space, self.element.radius))
            if number % 5 == 0 and self.filled.fill and not self.press.low_ink:
                self.sketch.rect(
                    space,
                    mix(self.colour, self.colour[:7] + "00", 0.87),
                    radius=self.element.radius,
                )
            self._words([Span(str(number))], space, style)
