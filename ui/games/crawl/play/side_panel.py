"""Beside the board: the hero, the pieces in play, and the card of the one that is pointed at."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from manager.games.crawl import State
from ui.drawing import CardView
from ui.games.crawl.play import hero_panel, look
from ui.games.crawl.play.card_pictures import CardPictures
from ui.games.crawl.play.notes import Notes
from ui.shell import column

_A_ROW = 7


class Strip(QWidget):
    """A row of small pieces, which shrink when there are many."""

    # With a place in the row, or None.
    pointed = Signal(object)

    def __init__(self, faces: CardPictures) -> None:
        super().__init__()
        self._faces = faces
        self.card_ids: Sequence[str] = ()
        self.setMouseTracking(True)

    def show_cards(self, card_ids: Sequence[str]) -> None:
        self.card_ids = card_ids
        self.setAccessibleName(", ".join(map(self._faces.name, card_ids)))
        self.update()

    def box(self, place: int) -> QRectF:
        side = self.width() / max(_A_ROW, len(self.card_ids))
        return look.around(QPointF((place + 0.5) * side, self.height() / 2), side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, card_id in enumerate(self.card_ids):
                box = self.box(place)
                self._faces.paint_piece(painter, look.inset(box, box.width() * 0.08), card_id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        places = range(len(self.card_ids))
        self.pointed.emit(next((p for p in places if self.box(p).contains(event.position())), None))

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)


class Side(QWidget):
    # With the square of a monster in the row, or None.
    pointed = Signal(object)

    def __init__(self, faces: CardPictures) -> None:
        super().__init__()
        self._faces = faces
        self._state: State | None = None
        self.card_id = ""
        self.hero = hero_panel.HeroPanel(faces)
        self.items, self.monsters, self.card = Strip(faces), Strip(faces), CardView()
        self.items.pointed.connect(self._point_at_item)
        self.monsters.pointed.connect(self._point_at_monster)
        self.hero.pointed.connect(self._point_at_hero)
        self.notes = Notes(faces)
        parts = (self.hero, self.items, self.notes, (self.card, 1), self.monsters)
        self.setLayout(column(*parts, spacing=3))

    def set_width(self, width: int) -> None:
        self.setFixedWidth(width)
        self.hero.setFixedHeight(self.hero.heightForWidth(width))
        self.notes.updateGeometry()
        for strip in (self.items, self.monsters):
            strip.setFixedHeight(width // _A_ROW)

    def show_state(self, state: State) -> None:
        self._state = state
        self.hero.show_state(state)
        self.items.show_cards(tuple(state.hero.items))
        self.items.setVisible(bool(state.hero.items))
        standing = state.in_reading_order() if state.on_floor else []
        self.monsters.show_cards([monster.card.id for monster in standing])

    def show_card(self, card_id: str) -> None:
        self.card_id = card_id
        self.card.show_drawing(self._faces.front(card_id) if card_id else None)

    def _point_at_item(self, place: int | None) -> None:
        if place is None:
            self.pointed.emit(None)
        else:
            self.notes.show_notes(())
            self.show_card(self.items.card_ids[place])

    def _point_at_hero(self, on_it: bool) -> None:
        if (state := self._state) and state.on_floor and state.catalog.has_chains:
            self.pointed.emit(state.hero.at if on_it else None)

    def _point_at_monster(self, place: int | None) -> None:
        if self._state:
            self.pointed.emit(None if place is None else self._state.in_reading_order()[place].at)
