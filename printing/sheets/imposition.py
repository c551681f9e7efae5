"""Lays cards out on sheets, and finds where each one's back must go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from math import ceil, floor
from typing import NamedTuple

from cards.layout import Box
from cards.messages import InputError, msg
from printing.options import Flip, Offset, Orientation, PrintOptions, Sides
from printing.paper import Size
from printing.sheets.boxes import SLACK, Line, size_of

# From the fold to the nearest ink: room for a fold that is not quite sharp.
GUTTER = 3.0
# Between cards of different sizes, for the marks of both.
BLOCK_GAP = 10.0


class Mirror(Enum):
    """How a sheet turns over, or folds."""

    SIDEWAYS = "sideways"
    OVER_THE_TOP = "over the top"


class Slot(NamedTuple):
    card: int
    trim: Box
    # Degrees clockwise.
    turn: int


class TooLarge(InputError):
    def __init__(self, card: int, size: Size, options: PrintOptions) -> None:
        room = max(
            (size_of(_room(page, mirror, options)) for page, mirror in _ways(options)),
            key=lambda room: min(a / b for a, b in zip(room.upright, size.upright, strict=True)),
        )
        inside = Size(*(max(0, side - 2 * options.bleed) for side in room))
        super().__init__(
            msg(
                "A card of {card} does not fit paper of {paper}, which has room for {room}. "
                "Choose larger paper, or less margin or bleed.",
                card=size.label,
                paper=options.size.label,
                room=inside.label,
            )
        )
        self.card = card


@dataclass(frozen=True)
class Imposition:
    page: Size
    mirror: Mirror
    # The fronts on each sheet.
    sheets: tuple[tuple[Slot, ...], ...]

    @property
    def fold(self) -> Line:
        width, height = self.page
        if self.mirror is Mirror.SIDEWAYS:
            return Line(width / 2, 0, width / 2, height)
        return Line(0, height / 2, width, height / 2)

    def behind(self, slot: Slot, offset: Offset = (0, 0)) -> Slot:
        """The back of `slot`: on the other side of the sheet, or of the fold."""
        trim = slot.trim
        if self.mirror is Mirror.SIDEWAYS:
            trim, turn = trim._replace(x=self.page.width - trim.right), -slot.turn
        else:
            trim, turn = trim._replace(y=self.page.height - trim.bottom), 180 - slot.turn
        return Slot(slot.card, trim.moved(*offset), turn % 360)


class _Grid(NamedTuple):
    """Cards of one size, whichever way up each is drawn."""

    cards: Sequence[int]
    trim: Size
    columns: int
    rows: int
    turned: bool


class _Block(NamedTuple):
    grid: _Grid
    cards: Sequence[int]

    @property
    def rows(self) -> int:
        return ceil(len(self.cards) / self.grid.columns)


def impose(sizes: Sequence[Size], options: PrintOptions) -> Imposition:
    """The way that needs the least paper. Cards of one size keep their order."""
    by_size: dict[Size, list[int]] = {}
    for card, size in enumerate(sizes):
        by_size.setdefault(size.upright, []).append(card)
    groups = [
        (Counter(sizes[card] for card in cards).most_common(1)[0][0], cards)
        for cards in by_size.values()
    ]
    tried, misfit = [], 0
    for page, mirror in _ways(options):
        room = _room(page, mirror, options)
        grids = [_grid(cards, size, room, options) for size, cards in groups]
        if unplaced := [grid for grid in grids if not grid.columns * grid.rows]:
            misfit = unplaced[0].cards[0]
            continue
        paper = sum(len(grid.cards) / (grid.columns * grid.rows) for grid in grids)
        turned = sum(len(grid.cards) for grid in grids if grid.turned)
        tried.append(((round(paper, 9), turned), page, mirror, room, grids))
    if not tried:
        raise TooLarge(misfit, sizes[misfit], options)
    _, page, mirror, room, grids = min(tried, key=lambda way: way[0])
    sheets = (
        tuple(_slots(blocks, sizes, room, mirror, options))
        for blocks in _pack(grids, room, options)
    )
    return Imposition(page, mirror, tuple(sheets))


def _ways(options: PrintOptions) -> list[tuple[Size, Mirror]]:
    """Each orientation and fold that is allowed, the more usual first."""
    portrait = options.size.upright
    pages = {
        Orientation.AUTO: [options.size, options.size.turned],
        Orientation.PORTRAIT: [portrait],
        Orientation.LANDSCAPE: [portrait.turned],
    }[options.orientation]
    if options.sides is Sides.GUTTERFOLD:
        return [(page, fold) for fold in (Mirror.OVER_THE_TOP, Mirror.SIDEWAYS) for page in pages]
    return [(page, turning(page, options.flip)) for page in pages]


def turning(page: Size, flip: Flip) -> Mirror:
    sideways = page.is_landscape == (flip is Flip.SHORT)
    return Mirror.SIDEWAYS if sideways else Mirror.OVER_THE_TOP


def _room(page: Size, mirror: Mirror, options: PrintOptions) -> Box:
    room = Box(0, 0, *page).inset(options.margin)
    if options.sides is not Sides.GUTTERFOLD:
        return room
    if mirror is Mirror.SIDEWAYS:
        return room._replace(width=room.width / 2 - GUTTER)
    return room._replace(height=room.height / 2 - GUTTER)


def _fitting(length: float, side: float, options: PrintOptions) -> int:
    return max(0, floor((length + options.gap + SLACK) / _pitch(side, options)))


def _pitch(side: float, options: PrintOptions) -> float:
    return side + 2 * options.bleed + options.gap


def _extent(count: int, side: float, options: PrintOptions) -> float:
    return count * _pitch(side, options) - options.gap


def _grid(cards: Sequence[int], size: Size, room: Box, options: PrintOptions) -> _Grid:
    both = (
        _Grid(
            cards,
            trim,
            _fitting(room.width, trim.width, options),
            _fitting(room.height, trim.height, options),
            trim != size,
        )
        for trim in (size, size.turned)
    )
    return max(both, key=lambda grid: grid.columns * grid.rows)


def _pack(grids: Sequence[_Grid], room: Box, options: PrintOptions) -> Iterator[list[_Block]]:
    """Fills sheets row by row. A new size starts below the last, if a row of it still fits."""
    blocks: list[_Block] = []
    left = room.height
    for grid in grids:
        done = 0
        while done < len(grid.cards):
            rows = _fitting(left, grid.trim.height, options)
            if not rows:
                yield blocks
                blocks, left = [], room.height
                continue
            block = _Block(grid, grid.cards[done : done + rows * grid.columns])
            blocks.append(block)
            done += len(block.cards)
            left -= _extent(block.rows, grid.trim.height, options) + BLOCK_GAP
    if blocks:
        yield blocks


def _slots(
    blocks: Sequence[_Block], sizes: Sequence[Size], room: Box, fold: Mirror, options: PrintOptions
) -> Iterator[Slot]:
    """Centred, or against the fold. A part-filled sheet cuts at the same places as a full one."""
    folded = options.sides is Sides.GUTTERFOLD
    across = 1 if folded and fold is Mirror.SIDEWAYS else 0.5
    down = 1 if folded and fold is Mirror.OVER_THE_TOP else 0.5
    heights = [
        _extent(block.rows if len(blocks) > 1 else block.grid.rows, block.grid.trim.height, options)
        for block in blocks
    ]
    top = room.y + down * (room.height - sum(heights) - BLOCK_GAP * (len(blocks) - 1))
    for (grid, cards), height in zip(blocks, heights, strict=True):
        left = room.x + across * (room.width - _extent(grid.columns, grid.trim.width, options))
        for place, card in enumerate(cards):
            row, column = divmod(place, grid.columns)
            x = left + options.bleed + column * _pitch(grid.trim.width, options)
            y = top + options.bleed + row * _pitch(grid.trim.height, options)
            yield Slot(card, Box(x, y, *grid.trim), 0 if sizes[card] == grid.trim else 90)
        top += height + BLOCK_GAP
