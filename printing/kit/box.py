"""A fold-up tuck box, sized to the deck."""

import math
from dataclasses import dataclass, replace

from cards.layout import Box, Drawing, Sketch
from cards.layout.drawing.colours import INK
from cards.layout.drawing.display import Point
from cards.layout.drawing.outlines import polygon
from cards.messages import InputError, msg, nmsg
from printing.kit.parts import GameParts, Kit, Section
from printing.kit.pieces import emblem, note_margin, palette
from printing.look import ASIDE, FOLD_DASH, QUIET, SMALL_PRINT, TITLE
from printing.options import Sides
from printing.paper import Size
from printing.pdf import Page
from printing.sheets.boxes import size_of

# One card of stiff paper. A card glued from two layers is twice as thick.
CARD_THICKNESS = 0.32
PLAY = 1.5
THINNEST = 9.0
MOST_BOXES = 8

_GLUE_TAB = 9.0
_TUCK = 13.0
_PAPER_MARGIN = 8.0


@dataclass(frozen=True)
class Net:
    """Side, back, side and front in a row, with the lid and the bottom on the back."""

    width: float
    height: float
    depth: float

    @property
    def size(self) -> Size:
        across = 2 * (self.width + self.depth) + _GLUE_TAB
        return Size(across, self.height + 2 * (self.depth + _TUCK))

    @property
    def panels(self) -> tuple[Box, Box, Box, Box]:
        width, height, depth, top = self.width, self.height, self.depth, self.depth + _TUCK
        return (
            Box(0, top, depth, height),
            Box(depth, top, width, height),
            Box(depth + width, top, depth, height),
            Box(2 * depth + width, top, width, height),
        )

    def outline(self) -> list[Point]:
        front = self.panels[3]
        x, radius = front.centre[0], min(9, self.width / 5)
        arc = (math.pi * step / 16 for step in range(17))
        notch = [(x - radius * math.cos(a), front.y + radius * math.sin(a)) for a in arc]
        edge = self._flaps()
        tab = (front.right + _GLUE_TAB, front.y + 4), (front.right + _GLUE_TAB, front.bottom - 4)
        below = [(x, self.size.height - y) for x, y in reversed(edge)]
        return [*edge, *notch, (front.right, front.y), *tab, (front.right, front.bottom), *below]

    def _flaps(self) -> list[Point]:
        """The top edge, from the left as far as the front."""
        left, back, right, _ = self.panels
        top, dust = back.y, back.y - min(self.depth + 2, _TUCK + 4, self.width / 2)
        arc = [math.pi * step / 12 for step in range(7)]
        corner = [(0.6 + 7 * (1 - math.cos(a)), 7 * (1 - math.sin(a))) for a in arc]
        return [
            (left.x, top),
            (left.x + 2, dust),
            (left.right - 1.2, dust),
            (back.x, top),
            (back.x, _TUCK),
            *((back.x + dx, dy) for dx, dy in corner),
            *((back.right - dx, dy) for dx, dy in reversed(corner)),
            (back.right, _TUCK),
            (back.right, top),
            (right.x + 1.2, dust),
            (right.right - 2, dust),
            (right.right, top),
        ]

    def creases(self) -> list[tuple[Point, Point]]:
        _, back, right, _ = self.panels
        found = [((box.right, box.y), (box.right, box.bottom)) for box in self.panels]
        found += [((0, y), (right.right, y)) for y in (back.y, back.bottom)]
        lids = (_TUCK, self.size.height - _TUCK)
        return found + [((back.x, y), (back.right, y)) for y in lids]


def fit_boxes(card: Size, stack: float, paper: Size) -> tuple[int, Net]:
    """The fewest equal boxes that hold a stack this high, and that each fit on one sheet."""
    room = Size(*(side - 2 * _PAPER_MARGIN for side in paper.upright))
    for count in range(1, MOST_BOXES + 1):
        net = Net(card.width + PLAY, card.height + PLAY, max(THINNEST, stack / count + PLAY))
        if all(side <= most for side, most in zip(net.size.upright, room, strict=True)):
            return count, net
    raise InputError(
        msg(
            "The kit has no box: one for these cards needs {box}, and the paper is {paper}.",
            box=net.size.upright.label,
            paper=paper.label,
        )
    )


def box_section(kit: Kit, game: GameParts) -> Section:
    cards = [card for card in kit.cards if not card.front.is_piece] or kit.cards
    sizes = [size_of(card.front).upright for card in cards]
    largest = Size(max(size.width for size in sizes), max(size.height for size in sizes))
    sides = kit.options.sides
    layers = sum(
        card.quantity
        * (1 + (sides is Sides.GUTTERFOLD or (sides is Sides.FRONTS and card.two_sided)))
        for card in cards
    )
    count, net = fit_boxes(largest, layers * CARD_THICKNESS, kit.paper)
    step = msg(
        "Cut the box along its solid line and crease the dashed ones. Glue the tab inside, then "
        "tuck in both ends."
    )
    name = nmsg("{n} tuck box", "{n} tuck boxes", count)
    return Section(name, [Page.of(_page(kit, _box(kit, game, net)))] * count, step)


def _page(kit: Kit, box: Drawing) -> Drawing:
    sketch, (width, height) = Sketch(*kit.paper), kit.paper
    turn = 0 if box.width <= width - 2 * _PAPER_MARGIN else 90
    sketch.place(box, (width - box.width) / 2, (height - box.height) / 2, turn=turn)
    across, down = size_of(box).turned if turn else size_of(box)
    inked = Box((width - across) / 2, (height - down) / 2, across, down)
    note_margin(kit, sketch, inked, msg("Tuck box"))
    return sketch.drawing()


def _box(kit: Kit, game: GameParts, net: Net) -> Drawing:
    sketch, colours = Sketch(*net.size), palette(kit)
    left, back, right, front = net.panels
    lids = [Box(back.x, y, back.width, net.depth) for y in (_TUCK, back.bottom)]
    with sketch.group(clip=polygon(net.outline())):
        for panel in (*net.panels, *lids):
            # A little beyond each crease, so that no white shows on an edge.
            sketch.rect(panel.inset(-1), fill=colours.ground)
    title = replace(TITLE, size=20, min_size=6, colour=colours.words)
    title = replace(title, align="centre", valign="middle")
    small = replace(ASIDE, min_size=6, colour=colours.trim, align="centre", valign="middle")
    for panel, words in ((front, game.tagline.text(kit.language)), (back, kit.deck.title)):
        inner = panel.inset(6)
        top = panel.y + panel.height * 0.12
        sketch.rect(
            Box(panel.x + 3, top, panel.width - 6, panel.bottom - 3 - top),
            stroke=colours.trim,
            width=0.3,
            radius=1.5,
        )
        sketch.text(kit.name, inner._replace(y=top + 2, height=panel.height * 0.22), title)
        badge = inner._replace(y=panel.y + panel.height * 0.39, height=panel.height * 0.38)
        emblem(sketch, game.icon, badge.fitted(), colours)
        foot = inner._replace(y=panel.y + panel.height * 0.8, height=panel.height * 0.14)
        sketch.text(words, foot, small)
    spine = replace(title, size=min(16, net.depth * 1.3))
    for panel, turn in ((left, 90), (right, 90), (lids[0], 180), (lids[1], 180)):
        x, y = panel.centre
        length = max(panel.width, panel.height) if turn == 90 else panel.width
        with sketch.group(turn=turn, about=(x, y)):
            line = Box(x - length / 2, y - net.depth / 2, length, net.depth)
            sketch.text(kit.name, line.inset(4, 1), spine)
    x, y = front.right + _GLUE_TAB / 2 + 0.5, front.centre[1]
    with sketch.group(turn=90, about=(x, y)):
        sketch.label(msg("glue").text(kit.language), x, y, replace(SMALL_PRINT, align="centre"))
    for crease in net.creases():
        sketch.line(crease, QUIET if kit.low_ink else "#a39a8f", 0.15, FOLD_DASH)
    sketch.polygon(net.outline(), stroke=INK, width=0.2)
    return sketch.drawing(bleed=0.5)
