"""A spread of cards to choose from: heroes, the free item, the shop, and real map cards."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from cards.abilities.wording import in_a_row
from cards.layout import Drawing
from cards.messages import Listing, labelled, say, tr
from cards.model import Card
from manager.games.crawl import HERO_FIELDS, Crawl, Hero, ItemCard, forecast, laying, why_not_sold
from ui.drawing import to_pixmap
from ui.games.crawl.play import look
from ui.games.crawl.play.card_pictures import CardPictures
from ui.screens.statuses import meaning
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
    # What its abilities do.
    rules: str = ""


def offers(game: Crawl, faces: CardPictures, topic: str) -> list[Offer]:
    state, catalog = game.state, game.state.catalog
    if topic == "hero":
        return [
            Offer(f"hero {card.id}", name, partial(faces.front, card.id), name, names, "", rules)
            for card in catalog.heroes
            for name in [faces.name(card.id)]
            for names, rules in [_abilities(faces, card)]
        ]
    if topic == "lay":
        return [
            Offer(answer, words, partial(faces.grid, catalog.dealer.rows(laid)), words)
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
        names, rules = _abilities(faces, faces.cards.by_id[item.id])
        gains = " · ".join(filter(None, [*_gains(state.hero, item), names])) or tr("No gain")
        detail = tr("Bought") if item.id in state.hero.items else gains
        picture, name = partial(faces.front, item.id), faces.name(item.id)
        found.append(Offer(answer, name, picture, caption, detail, say(refusal or ""), rules))
    return found


def _abilities(faces: CardPictures, card: Card) -> tuple[str, str]:
    """Their names, and their sentences."""
    lexicon = faces.cards.lexicon
    held = [
        (lexicon.by_id[a.word], a) for a in card.abilities("abilities") if a.word in lexicon.by_id
    ]
    rules = (labelled(d.label, meaning(lexicon, d, "hero", a.argument or 0)) for d, a in held)
    return say(Listing([d.label for d, _ in held])) if held else "", say(in_a_row([*rules]))


def _gains(hero: Hero, item: ItemCard) -> list[str]:
    after = forecast.with_item(hero, item)
    return [
        f"{say(field.label)} {getattr(hero, stat)} → {getattr(after, stat)}"
        for stat, field in HERO_FIELDS.items()
        if getattr(hero, stat) != getattr(after, stat)
    ]


class OfferButton(QAbstractButton):
    pointed = Signal()

    def __init__(self, offer: Offer, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._number = number
        self._picture: tuple[QSize, QPixmap] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.current = False
        # Lines of caption, which are the same throughout a spread.
        self.lines = 1
        self.show_offer(offer)

    def show_offer(self, offer: Offer) -> None:
        self.offer = offer
        self.setText(no_mnemonic(offer.name))
        self.setAccessibleDescription(f"{offer.caption} {offer.detail}")
        self.setToolTip(plain_tip(f"{offer.refusal or offer.detail}\n{offer.rules}".strip()))
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, offer = colours(), self.offer
        line = caption_height(self.width())
        whole = look.inset(QRectF(self.rect()), 1.5)
        area = whole.adjusted(6, 6, -6, -line * self.lines - 6)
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
    # The pointer or the highlight has come to another card, whose abilities are `rules`.
    pointed = Signal()

    def __init__(self, *, live: bool) -> None:
        super().__init__()
        self.buttons: list[OfferButton] = []
        self.rules = ""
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
            made.lines = 2 if any(offer.detail for offer in offered) else 1
            made.clicked.connect(self._take_clicked)
            made.pointed.connect(partial(self._tell_of, made.offer))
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
        lines = self.buttons[0].lines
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
            self._tell_of(self.buttons[place].offer)

    def _tell_of(self, offer: Offer) -> None:
        self.rules = offer.rules
        self.pointed.emit()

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
