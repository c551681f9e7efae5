"""A card as it is printed, and the choices that lead to it."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from cards.layout.drawing.display import Drawing, Shape
from cards.layout.drawing.glyphs import GLYPH_MARK
from cards.messages import Message, msg
from cards.model import Finding

ICON_CREDIT = msg("Icons from game-icons.net (CC BY 3.0)")


class Ink(StrEnum):
    FULL = "full"
    LOW = "low"


class Layout(StrEnum):
    NINE = "nine"
    CARDS = "cards"

    @property
    def label(self) -> Message:
        return msg("Nine shared cards") if self is Layout.NINE else msg("One card for each")


@dataclass(frozen=True)
class PrintedCard:
    # Stays the same while the card is edited.
    key: str
    name: str
    # The cards that it shows: one, or each of its rows.
    card_ids: tuple[str, ...]
    quantity: int
    front: Drawing
    back: Drawing | None
    # The game needs the back, which on other cards is only decoration.
    two_sided: bool
    findings: tuple[Finding, ...]
    # All that decides its look.
    content: Callable[[], object] = field(repr=False, compare=False)
    # The set's fonts and icons, by name and digest. Those that it names count too.
    own_files: tuple[tuple[str, str], ...] = field(repr=False, compare=False)

    @property
    def width(self) -> float:
        return self.front.width

    @property
    def height(self) -> float:
        return self.front.height

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the look, but not with the bleed, the card's number or the set's version."""
        spelled = repr(self.content())
        for name, digest in self.own_files:
            if repr(name.removesuffix(" Italic").removesuffix(" Bold")) in spelled:
                spelled += digest
        return hashlib.sha256(spelled.encode(errors="replace")).hexdigest()[:24]

    @cached_property
    def uses_game_icons(self) -> bool:
        items = (item for side in (self.front, self.back) if side for item, _ in side.leaves())
        names = (item.outline.name for item in items if isinstance(item, Shape))
        return any(name and not name.startswith(GLYPH_MARK) for name in names)
