"""The session's cards as pictures: printed, and as pieces."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cards.assets import game_icons
from cards.layout import Drawing, Sketch, Typesetter, grid_drawing
from cards.layout.pictures.reading import resources_of
from cards.messages import say
from cards.model import Assets
from cards.squares import own_squares
from manager.games.crawl import title
from ui.drawing import paint_fitted
from ui.games.crawl.play import look
from ui.screens.statuses import CHIP, Pile


class CardPictures:
    def __init__(self, typesetter: Typesetter, assets: Assets) -> None:
        self.cards = cards = typesetter.card_set
        self._resources = resources_of(cards, assets)
        self._typesetter = typesetter
        self._fronts: dict[str, Drawing] = {}
        self._chips: dict[tuple[str, int, bool], Drawing] = {}
        self.own_squares = own_squares(cards)

    def name(self, card_id: str) -> str:
        return " ".join(say(title(self.cards, card_id)).split())

    def front(self, card_id: str) -> Drawing:
        if card_id not in self._fronts:
            self._fronts[card_id] = self._typesetter.card(self.cards.by_id[card_id]).front
        return self._fronts[card_id]

    def grid(self, rows: Sequence[str]) -> Drawing:
        return grid_drawing(rows, own=self.own_squares, resources=self._resources)

    def sketch(self, width: float, height: float) -> Sketch:
        return Sketch(width, height, self._resources)

    def paint_pile(self, painter: QPainter, box: QRectF, pile: Pile) -> None:
        key = pile.status.name, pile.tokens, pile.fresh
        if key not in self._chips:
            chip = self.sketch(10 * CHIP, 10)
            pile.draw(chip, chip.box)
            self._chips[key] = chip.drawing()
        paint_fitted(painter, self._chips[key], box)

    def paint_icon(
        self, painter: QPainter, icon: str, box: QRectF, colour: str, fallback: str
    ) -> None:
        """One that a designer chose, so perhaps a picture of the set's own."""
        # The resources keeps the pictures that it has read, and this runs in every frame.
        own = self.sketch(10, 10)
        if icon in self.cards.icons and own.icon(icon, own.box):
            paint_fitted(painter, own.drawing(), box)
        else:
            look.paint_icon(painter, icon if icon in game_icons() else fallback, box, colour)

    def paint_piece(self, painter: QPainter, box: QRectF, card_id: str) -> None:
        card = self.cards.by_id.get(card_id)
        kind = card.kind if card else "monster"
        colour = {"hero": look.HERO, "item": look.MISSED, "boss": look.BOSS}.get(kind, look.MONSTER)
        look.paint_disc(painter, box, colour, square=kind != "hero")
        icon, inner = card.text("icon") if card else "", look.inset(box, box.width() * 0.15)
        self.paint_icon(painter, icon, inner, look.CHALK, self.cards.kind(kind).icon)
