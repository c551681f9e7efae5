"""Tabletop Simulator: sheets of faces, and the images of pieces."""

import hashlib
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cards.layout import Drawing, PrintedCard
from cards.layout.drawing.cuts import HEXAGON, SQUARE
from printing.outlets.pixels import Frame, frame_for, rasterise, save_png
from printing.paper import Size
from printing.sheets.boxes import size_of

MOST_COLUMNS, MOST_ROWS = 10, 7
# Tabletop Simulator accepts no smaller grid.
FEWEST = 2
MOST_PIXELS = 4096
_BEST_DPI = 300


class Design(NamedTuple):
    card: PrintedCard
    back: Drawing
    # The name of its kind's deck.
    deck: str = ""
    description: str = ""


class Files(NamedTuple):
    front: str
    back: str


class Sheet(NamedTuple):
    key: int
    designs: Sequence[Design]
    columns: int
    rows: int

    @property
    def unique_backs(self) -> bool:
        return len({id(design.back) for design in self.designs}) > 1

    @property
    def frame(self) -> Frame:
        front = self.designs[0].card.front
        room = min(
            (MOST_PIXELS // self.columns) / front.width, (MOST_PIXELS // self.rows) / front.height
        )
        return frame_for(front, min(_BEST_DPI, room * 25.4))


def plan_sheets(designs: Sequence[Design]) -> list[Sheet]:
    """Cards on one sheet are of one deck and one size."""
    by_size: dict[tuple[str, Size], list[Design]] = {}
    for design in designs:
        by_size.setdefault((design.deck, size_of(design.card.front)), []).append(design)
    sheets: list[Sheet] = []
    for (_, size), alike in by_size.items():
        for start in range(0, len(alike), MOST_COLUMNS * MOST_ROWS):
            some = alike[start : start + MOST_COLUMNS * MOST_ROWS]
            sheets.append(Sheet(len(sheets) + 1, some, *_grid(len(some), size)))
    return sheets


def _grid(count: int, card: Size) -> tuple[int, int]:
    """The grid that leaves each card the most pixels."""
    grids = ((n, max(FEWEST, math.ceil(count / n))) for n in range(FEWEST, MOST_COLUMNS + 1))
    return min(
        (grid for grid in grids if grid[1] <= MOST_ROWS),
        key=lambda grid: (max(grid[0] * card.width, grid[1] * card.height), grid[0] * grid[1]),
    )


def write_sheet(
    sheet: Sheet, folder: Path, prefix: str, credit: str, advance: Callable[[], None]
) -> Files:
    frame = sheet.frame

    def write(faces: Sequence[Drawing], columns: int, rows: int, side: str) -> str:
        whole = Image.new("RGB", (columns * frame.width, rows * frame.height), "white")
        for slot, image in enumerate(rasterise([(face, frame) for face in faces])):
            whole.paste(image, (slot % columns * frame.width, slot // columns * frame.height))
            advance()
        return _save(whole, folder, f"{prefix}-sheet-{sheet.key}-{side}", frame.dpi, credit)

    grid, backs = (sheet.columns, sheet.rows), [design.back for design in sheet.designs]
    return Files(
        write([design.card.front for design in sheet.designs], *grid, "fronts"),
        write(backs, *grid, "backs") if sheet.unique_backs else write(backs[:1], 1, 1, "backs"),
    )


def write_piece(design: Design, folder: Path, stem: str, credit: str) -> Files:
    """The game cuts its shape out of a square image, and its hexagons lie on a side."""
    face = design.card.front
    frame = frame_for(face, min(_BEST_DPI, MOST_PIXELS / max(size_of(face)) * 25.4))
    if face.cut != SQUARE:
        turn = 90 * (face.cut == HEXAGON and face.height > face.width)
        frame = Frame(max(frame[:2]), max(frame[:2]), frame.pixels_per_mm, turn)
    front, back = rasterise([(face, frame), (design.back, frame)])
    return Files(
        _save(front, folder, f"{stem}-front", frame.dpi, credit),
        _save(back, folder, f"{stem}-back", frame.dpi, credit),
    )


def _save(image: Image.Image, folder: Path, stem: str, dpi: float, credit: str) -> str:
    """The game keeps a picture by its address for ever, so other pixels need another name."""
    name = f"{stem}-{hashlib.sha256(image.tobytes()).hexdigest()[:10]}.png"
    save_png(image, folder / name, dpi, credit)
    return name
