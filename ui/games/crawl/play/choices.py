"""A spread of cards to choose from: heroes, the free item, the shop, and real map cards."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from cards.layout import Drawing, grid_drawing
from cards.messages import say, tr
from manager.games.crawl import HERO_FIELDS, Crawl, Hero, ItemCard, forecast, laying, why_not_sold
from ui.drawing import to_pixmap
from ui.games.crawl.play import look
from ui.games.crawl.play.card_pictures import CardPictures
from ui.shell import colours, column, no_mnemonic, plain_tip, scrolling

TOPICS = ("hero", "free", "shop", "lay")
_SMALLEST, _LARGEST = 120, 420


@dataclass(frozen=True)
class Offer:
    answer: str
    name: str
    # Drawn only when it is seen: a set may have hundreds.
    picture: Callable[[], Drawing]
    caption: str
    detail: str = ""
    # Why it cannot be chosen, if it cannot.
    refusal: str = ""


def offers(game: Crawl, faces: CardPictures, topic: str) -> list[Offer]:
    state, catalog = game.state, game.state.catalog
    if topic == "hero":
        ids = [card.id for card in catalog.heroes]
        return [
            Offer(f"hero {id}", faces.name(id), partial(faces.front, id), faces.name(id))
            for id in ids
        ]
    if topic == "lay":
        return [
            Offer(answer, words, partial(grid_drawing, catalog.dealer.rows(laid)), words)
            for laid in catalog.dealer.options(state.dealt)
            for answer in [laying(catalog, laid)]
            for words in [say(game.label(answer))]
        ]
    legal = game.legal()
    verb, found = "free" if topic == "free" else "buy", []
    for item in state.shop:
        answer = f"{verb} {catalog.spelling(item.id)}"
        caption = tr("Take it") if topic == "free" else tr("Buy for {price} gold", price=item.price)
        refusal = None if answer in legal else why_not_sold(state.hero, item)
        detail = tr("Bought") if item.id in state.hero.items else _gains(state.hero, item)
        picture, name = partial(faces.front, item.id), faces.name(item.id)
        found.append(Offer(answer, name, picture, caption, detail, say(refusal) if refusal else ""))
    return found


def _gains(hero: Hero, item: ItemCard) -> str:
    after = forecast.with_item(hero, item)
    changes = [
        f"{say(field.label)} {getattr(hero, stat)} → {getattr(after, stat)}"
        for stat, field in HERO_FIELDS.items()
        if getattr(hero, stat) != getattr(after, stat)
    ]
    return " · ".join(changes) or tr("No gain")


class OfferButton(QAbstractButton):
    def __init__(self, offer: Offer, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._number = number
        self._picture: tuple[QSize, QPixmap] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.current = False
        self.show_offer(offer)

    def show_offer(self, offer: Offer) -> None:
        self.offer = offer
        self.setText(no_mnemonic(offer.name))
        self.setAccessibleDescription(f"{offer.caption} {offer.detail}")
        self.setToolTip(plain_tip(offer.refusal or offer.detail))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, offer = colours(), self.offer
        line = caption_height(self.width())
        whole = look.inset(QRectF(self.rect()), 1.5)
        area = whole.adjusted(6, 6, -6, -line * (2 if offer.detail else 1) - 6)
        size, ratio = area.size().toSize(), self.devicePixelRatioF()
        if self._picture is None or self._picture[0] != size:
            self._picture = size, to_pixmap(offer.picture(), size, ratio)
        picture = self._picture[1]
        lit = self.isEnabled() and (self.current or self.underMouse())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rim = look.pen(theme.accent, 2) if lit else look.pen(theme.border, 1)
            look.paint_plate(painter, whole, 12, theme.selection if lit else theme.panel, rim)
            painter.setOpacity(0.45 if offer.refusal else 1)
            place = look.around(area.center(), picture.width() / ratio, picture.height() / ratio)
            painter.drawPixmap(place.topLeft().toPoint(), picture)
            box = QRectF(area.left(), area.bottom() + 3, area.width(), line)
            key = f"{self._number} · " if self._number < 10 and self.isEnabled() else ""
            look.paint_text(painter, box, key + offer.caption, line * 0.72, theme.text, bold=True)
            look.paint_text(
                painter, box.translated(0, line), offer.detail, line * 0.66, theme.muted
            )


def caption_height(width: float) -> float:
    return max(19, width * 0.1)


class Spread(QWidget):
    """The arrows move the highlight, and Enter, Space or a card's number takes it."""

    chosen = Signal(str)

    def __init__(self, *, live: bool) -> None:
        super().__init__()
        self.buttons: list[OfferButton] = []
        self._live, self._current, self._columns, self._aspect = live, 0, 1, 1.0
        self._felt = QWidget()
        self._scroll = scrolling(self._felt)
        self.setLayout(column(self._scroll))

    def show_offers(self, offered: Sequence[Offer]) -> None:
        if [offer.answer for offer in offered] == [made.offer.answer for made in self.buttons]:
            for made, offer in zip(self.buttons, offered, strict=True):
                made.show_offer(offer)
            return
        for made in self.buttons:
            made.hide()
            made.deleteLater()
        self.buttons = [OfferButton(offer, n, self._felt) for n, offer in enumerate(offered, 1)]
        for made in self.buttons:
            made.setEnabled(self._live)
            made.clicked.connect(self._take_clicked)
            made.show()
        if offered:
            sample = offered[0].picture()
            self._aspect = sample.height / sample.width
            self._arrange()
            self._highlight(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """In as many columns as make the cards largest."""
        count = len(self.buttons)
        if not count:
            return
        lines = 2 if self.buttons[0].offer.detail else 1
        width, height = self.width() - 2, self.height() - 2

        def tall(card: float) -> float:
            return (card - 21) * self._aspect + lines * caption_height(card) + 21

        card = min(_LARGEST * max(1, height / 600), width)
        while card > _SMALLEST and math.ceil(count / (width // card)) * tall(card) > height:
            card -= 2
        rows = math.ceil(count / max(1, (width - 14 * (card <= _SMALLEST)) // card))
        self._columns = math.ceil(count / rows)
        self._felt.setMinimumHeight(int(rows * tall(card)))
        left, top = (width - self._columns * card) / 2, max(0, (height - rows * tall(card)) / 2)
        for place, made in enumerate(self.buttons):
            y, x = divmod(place, self._columns)
            cell = QRectF(left + x * card, top + y * tall(card), card, tall(card))
            made.setGeometry(look.inset(cell, 3).toRect())

    def _highlight(self, place: int) -> None:
        if 0 <= place < len(self.buttons):
            self._current = place
            for number, made in enumerate(self.buttons):
                made.current = number == place
            self._scroll.ensureWidgetVisible(self.buttons[place], 0, 0)
            self._felt.update()

    def _take_clicked(self) -> None:
        made = self.sender()
        if isinstance(made, OfferButton):
            self._take(self.buttons.index(made))

    def _take(self, place: int) -> None:
        if place < len(self.buttons):
            self._highlight(place)
            self.chosen.emit(self.buttons[place].offer.answer)

    def handle_key(self, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        moves = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        moves |= {Qt.Key.Key_Up: -self._columns, Qt.Key.Key_Down: self._columns}
        if key in moves:
            self._highlight(self._current + moves[key])
        elif event.isAutoRepeat():
            return False
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._take(self._current)
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_9:
            self._take(key - Qt.Key.Key_1)
        else:
            return False
        return True
