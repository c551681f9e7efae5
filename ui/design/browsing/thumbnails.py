"""Small pictures of cards, drawn a few at a time off the window's thread, and kept."""

import time
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.layout import Typesetter
from cards.messages import InputError
from cards.model import Assets, Card
from cards.progress import Progress
from cards.sets import alike_but_for_cards
from ui.design.listing import reading_language
from ui.drawing import CARD_CORNER, scale_to_fit, to_image
from ui.shell import Task

KEPT = 400
# Short, so that what is drawn next is what is in view by then.
BATCH_SECONDS = 0.025


class Thumbnails(QObject):
    drawn = Signal()

    def __init__(self, view: QWidget, assets: Assets) -> None:
        super().__init__(view)
        self._view, self._assets = view, assets
        self._card_set = CardSet("")
        self._size = QSize()
        # The card is None once the picture is out of date. It still shows until it is redrawn.
        self._kept: OrderedDict[str, tuple[Card | None, QPixmap | None]] = OrderedDict()
        self._task: Task | None = None

    def show_set(self, card_set: CardSet, size: QSize) -> None:
        before, self._card_set = self._card_set, card_set
        # A card's number is its place in the set.
        renumbered = list(before.by_id) != list(card_set.by_id)
        if size != self._size or renumbered or not alike_but_for_cards(before, card_set):
            self._size = size
            same_set = before.id == card_set.id
            stale = ((id, (None, pixmap)) for id, (_, pixmap) in self._kept.items() if same_set)
            self._kept = OrderedDict(stale)
            if self._task:
                self._task.cancel()

    @property
    def busy(self) -> bool:
        return self._task is not None

    def pixmap(self, card: Card) -> QPixmap | None:
        return self._kept.get(card.id, (None, None))[1]

    def lacking(self, cards: Sequence[Card]) -> list[Card]:
        return [card for card in cards if self._kept.get(card.id, (None,))[0] != card]

    def want(self, cards: Sequence[Card]) -> None:
        """Draws some that are missing. Ask again after `drawn`, for what is then in view."""
        for card in cards:
            if card.id in self._kept:
                self._kept.move_to_end(card.id)
        if self._task is None and (missing := self.lacking(cards)):
            # Should the first one fail, it is not tried again and again.
            self._kept[missing[0].id] = missing[0], self.pixmap(missing[0])
            size = self._size * self._view.devicePixelRatioF()
            typesetter = Typesetter(self._card_set, self._assets, reading_language(self._card_set))
            self._task = Task(self._view, partial(_draw, typesetter, missing, size), self._keep)
            self._task.ended.connect(self._ended)

    def _ended(self) -> None:
        self._task = None
        self.drawn.emit()

    def _keep(self, images: list[tuple[Card, QImage]]) -> None:
        for card, image in images:
            image.setDevicePixelRatio(self._view.devicePixelRatioF())
            self._kept[card.id] = card, QPixmap.fromImage(image)
        while len(self._kept) > KEPT:
            self._kept.popitem(last=False)


def _draw(
    typesetter: Typesetter, cards: list[Card], size: QSize, progress: Progress
) -> list[tuple[Card, QImage]]:
    deadline, images = time.monotonic() + BATCH_SECONDS, []
    for card in cards:
        try:
            front = typesetter.card(card).front
        except InputError:  # the problems panel says what is wrong with it
            continue
        images.append((card, to_image(front, scale_to_fit(front, size), CARD_CORNER)))
        if time.monotonic() > deadline:
            break
    return images
