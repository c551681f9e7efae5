"""The session's cards as pictures: printed, and as pieces."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cards.assets import game_icons
from cards.layout import Drawing, Typesetter
from cards.messages import InputError, current_language, say
from cards.model import Assets, CardSet
from manager.crawl import title
from ui.drawing import own_icon_pixmap
from ui.play.crawl import look


class Faces:
    def __init__(self, cards: CardSet, assets: Assets) -> None:
        self.cards = cards
        self._assets = assets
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
        if data := self._own_icon(icon):
            painter.drawPixmap(inner.toRect(), own_icon_pixmap(data, 2 * round(inner.width()) + 1))
        else:
            known = icon if icon in game_icons() else self.cards.kind(kind).icon
            look.paint_icon(painter, known, inner, look.CHALK)

    def _own_icon(self, name: str) -> bytes | None:
        try:
            return self._assets.asset(self.cards.icons[name])
        except (KeyError, InputError):
            return None
