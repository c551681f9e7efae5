"""Tabletop Simulator's saved object: a deck for each kind, and tiles for the pieces."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cards.layout import Drawing
from cards.layout.drawing.cuts import HEXAGON, ROUND, SQUARE
from cards.layout.templates.template import POKER
from cards.model import Json
from printing.outlets.tabletop import Design, Files, Sheet

# In the table's units: a card's height and a tile's width at a scale of 1, and the room between.
_CARD, _TILE, _APART = 3.06, 2.0, 1.0
_UNITS_PER_MM = _CARD / POKER.height
_ROW = 24.0
_TILE_TYPES = {SQUARE: 0, HEXAGON: 1, ROUND: 2}
# The game reads these as styles and colours.
_STYLE = re.compile(r"\[(/?(?:[bisuc-]|su[bp]|url[^\]]*|[0-9a-f]{2}(?:[0-9a-f]{4,6})?))\]", re.I)


class Saved(NamedTuple):
    name: str
    credit: str
    # The URL of a file, from its name.
    address: Callable[[str], str]

    def write(
        self,
        path: Path,
        sheets: Sequence[tuple[Sheet, Files]],
        pieces: Sequence[tuple[Design, Files]],
    ) -> None:
        """Cards of one kind and one size are a deck."""
        decks: dict[tuple[str, float, float], list[Json]] = {}
        for sheet, files in sheets:
            first = sheet.designs[0]
            key = first.deck, first.card.width, first.card.height
            decks.setdefault(key, []).extend(self._cards(sheet, files))
        things = [(self._deck(cards, key[0]), max(key[1:])) for key, cards in decks.items()]
        things += [(self._tiles(*each), max(each[0].card.width, 60)) for each in pieces]
        saved = {"SaveName": self.name, "GameMode": "", "ObjectStates": list(_spread(things))}
        path.write_text(json.dumps(saved, ensure_ascii=False, indent=1), encoding="utf-8")

    def _cards(self, sheet: Sheet, files: Files) -> Iterator[Json]:
        entry = {
            "FaceURL": self.address(files.front),
            "BackURL": self.address(files.back),
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            # Otherwise the last slot would be taken for the face that a hidden card shows.
            "BackIsHidden": True,
            "UniqueBack": sheet.unique_backs,
        }
        for slot, design in enumerate(sheet.designs):
            card = design.card
            one = {
                "Name": "Card",
                **_named(design),
                "CardID": sheet.key * 100 + slot,
                "SidewaysCard": card.width > card.height,
                # The game gives every card one height, and the width that its image asks for.
                "Transform": _transform(card.height / POKER.height, 180),
                "CustomDeck": {str(sheet.key): entry},
            }
            yield from [one] * card.quantity

    def _deck(self, cards: Sequence[Json], name: str) -> Json:
        if len(cards) == 1:
            # A deck of one card does not load.
            return cards[0]
        return {
            "Name": "DeckCustom",
            "Nickname": _text(name or self.name),
            "Description": self.credit,
            "SidewaysCard": cards[0]["SidewaysCard"],
            "Transform": cards[0]["Transform"],
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {key: each for card in cards for key, each in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }

    def _tiles(self, design: Design, files: Files) -> Json:
        """Several of one design come in a bag."""
        card = design.card
        shape = {"Type": _TILE_TYPES[card.front.cut], "Thickness": 0.1}
        tile = {
            "Name": "Custom_Tile",
            **_named(design),
            "Transform": _transform(_tile_side(card.front) * _UNITS_PER_MM / _TILE),
            "CustomImage": {
                "ImageURL": self.address(files.front),
                "ImageSecondaryURL": self.address(files.back),
                "CustomTile": shape | {"Stackable": True, "Stretch": True},
            },
        }
        if card.quantity == 1:
            return tile
        bag = {"Name": "Bag", "Nickname": _text(card.name), "Transform": _transform(0.6)}
        return bag | {"ContainedObjects": [tile] * card.quantity}


def _tile_side(face: Drawing) -> float:
    """The height of its image, which is square unless the piece is a rectangle."""
    return face.height if face.cut == SQUARE else max(face.width, face.height)


def _named(design: Design) -> Mapping[str, str]:
    return {"Nickname": _text(design.card.name), "Description": _text(design.description)}


def _text(words: str) -> str:
    return _STYLE.sub(r"(\1)", words)


def _spread(things: Sequence[tuple[Json, float]]) -> Iterator[Json]:
    """In rows, each with room for its size in millimetres."""
    x = z = deepest = 0.0
    for thing, size in things:
        room = size * _UNITS_PER_MM + _APART
        if x and x + room > _ROW:
            x, z, deepest = 0, z - deepest, 0
        place = {"posX": round(x + room / 2, 3), "posZ": round(z - room / 2, 3)}
        yield thing | {"Transform": thing["Transform"] | place}
        x, deepest = x + room, max(deepest, room)


def _transform(scale: float, roll: float = 0) -> Json:
    """Rolled by 180 degrees, it lies face down."""
    place = {"posX": 0.0, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": roll}
    return place | {"scaleX": round(scale, 4), "scaleY": 1.0, "scaleZ": round(scale, 4)}
