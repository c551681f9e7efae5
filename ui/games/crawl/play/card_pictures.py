"""The session's cards as pictures: printed, and as pieces."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cards.assets import game_icons
from cards.card_set import CardSet
from cards.layout import Drawing, Sketch, Typesetter
from cards.layout.pictures.reading import resources_of
from cards.messages import current_language, say
from cards.model import Assets
from manager.games.crawl import title
from ui.drawing import paint_fitted
from ui.games.crawl.play import look


class CardPictures:
    def __init__(self, cards: CardSet, assets: Assets) -> None:
        self.cards = cards
        self._resources = resources_of(cards, assets)
        self._typesetter = Typesetter(cards, assets, current_language())
        self._fronts: dict[str, Drawing] = {}

    def name(self, card_id: str) -> str:
        return " ".join(say(title(self.cards, card_id)).split())

    def front(self, card_id: str) -> Drawing:
        if card_id not in self._fronts:
            self._fronts[card_id] = self._typesetter.card(self.cards.by_id[card_id]).front
        return self._fronts[card_id]

    def paint_piece(self, painter: QPainter, box: QRectF, card_id: str) -> None:
        card = self.cards.by_id.get(card_id)
        kind = card.kind if card else "monster"
        colour = {"hero": look.HERO, "item": look.MISSED}.get(kind, look.MONSTER)
        look.paint_disc(painter, box, colour, square=kind != "hero")
        icon, inner = card.text("icon") if card else "", look.inset(box, box.width() * 0.15)
        # The resources keeps the pictures that it has read, and this runs in every frame.
        own = Sketch(10, 10, self._resources)
        if icon in self.cards.icons and own.icon(icon, own.box):
            paint_fitted(painter, own.drawing(), inner)
        else:
            known = icon if icon in game_icons() else self.cards.kind(kind).icon
            look.paint_icon(painter, known, inner, look.CHALK)
