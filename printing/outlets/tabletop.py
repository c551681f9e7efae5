"""Tabletop Simulator: sheets of faces, and a saved object that deals them."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cards.layout import Drawing, PrintedCard
from cards.model import Json
from printing.outlets.pixels import Frame, frame_for, rasterise, save_png
from printing.paper import Size
from printing.sheets.boxes import size_of

MOST_COLUMNS, MOST_ROWS = 10, 7
# Tabletop Simulator accepts no smaller grid.
FEWEST = 2
MOST_PIXELS = 4096
_BEST_DPI = 300
# The table's units between one pile and the next.
_APART = 4.0


class Design(NamedTuple):
    card: PrintedCard
    back: Drawing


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

    def file_names(self, prefix: str) -> tuple[str, str]:
        return f"{prefix}-sheet-{self.key}-fronts.png", f"{prefix}-sheet-{self.key}-backs.png"


def plan_sheets(designs: Sequence[Design]) -> list[Sheet]:
    """Cards on one sheet are of one size."""
    by_size: dict[Size, list[Design]] = {}
    for design in designs:
        by_size.setdefault(size_of(design.card.front), []).append(design)
    sheets: list[Sheet] = []
    for size, alike in by_size.items():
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
) -> None:
    frame = sheet.frame
    fronts, backs = (folder / name for name in sheet.file_names(prefix))

    def write(faces: Sequence[Drawing], columns: int, rows: int, path: Path) -> None:
        whole = Image.new("RGB", (columns * frame.width, rows * frame.height), "white")
        for slot, image in enumerate(rasterise([(face, frame) for face in faces])):
            whole.paste(image, (slot % columns * frame.width, slot // columns * frame.height))
            advance()
        save_png(whole, path, frame.dpi, credit)

    write([design.card.front for design in sheet.designs], sheet.columns, sheet.rows, fronts)
    if sheet.unique_backs:
        write([design.back for design in sheet.designs], sheet.columns, sheet.rows, backs)
    else:
        write([sheet.designs[0].back], 1, 1, backs)


def write_saved_object(
    path: Path, sheets: Sequence[Sheet], name: str, credit: str, address: Callable[[str], str]
) -> None:
    """A pile for each size of card. `address` gives a sheet's URL from its file name."""
    by_size: dict[Size, list[Json]] = {}
    for sheet in sheets:
        size = size_of(sheet.designs[0].card.front)
        by_size.setdefault(size, []).extend(_cards(sheet, path.stem, address))
    piles = [
        _pile(cards, name, credit) | {"Transform": _transform(place * _APART)}
        for place, cards in enumerate(by_size.values())
    ]
    saved = {"SaveName": name, "GameMode": "", "ObjectStates": piles}
    path.write_text(json.dumps(saved, ensure_ascii=False, indent=1), encoding="utf-8")


def _cards(sheet: Sheet, prefix: str, address: Callable[[str], str]) -> Iterator[Json]:
    fronts, backs = map(address, sheet.file_names(prefix))
    entry = {
        "FaceURL": fronts,
        "BackURL": backs,
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        # Otherwise the last slot would be taken for the face that a hidden card shows.
        "BackIsHidden": True,
        "UniqueBack": sheet.unique_backs,
    }
    for slot, (card, _) in enumerate(sheet.designs):
        one = {
            "Name": "Card",
            "Nickname": card.name,
            "CardID": sheet.key * 100 + slot,
            "Transform": _transform(0),
            "CustomDeck": {str(sheet.key): entry},
        }
        yield from [one] * card.quantity


def _pile(cards: Sequence[Json], name: str, credit: str) -> Json:
    if len(cards) == 1:
        # A deck of one card does not load.
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "Description": credit,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: entry for card in cards for key, entry in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _transform(x: float) -> Json:
    """Face down."""
    place = {"posX": x, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0}
    return place | {"scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0}
