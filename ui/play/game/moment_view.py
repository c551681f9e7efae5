"""Shows a game's moments over its board. It never takes the keyboard, so play can go on."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from cards.layout import POINT, Box, Drawing, Sketch, TextStyle
from cards.layout.drawing.colours import PAPER, mix
from cards.layout.pictures.reading import resources_of
from cards.messages import say, tr
from ui.drawing import CardView, game_icon_pixmap, paint_fitted
from ui.screens.controller import GameTable
from ui.screens.moments import Moment, Tone
from ui.screens.recap import RecapView
from ui.shell import clear_layout, colours, column, label, panel, row

# The plate is drawn in these units, and covers at most this share of the board.
_WIDTH, _HEIGHT, _SHARE = 620, 300, 0.68
_PICTURE = Box(18, 16, 216, 268)
# The players' screen has room for large letters from this height.
_LARGE_FROM = 760
_NIGHT = "#201c26"
_TINTS = {Tone.PLAIN: "#f2b873", Tone.GOOD: "#f4cf57", Tone.BAD: "#ff8a8f"}


class MomentView(QWidget):
    def __init__(self, stage: QWidget, *, skippable: bool) -> None:
        """It keeps its place on `stage`, which is its parent."""
        super().__init__(stage)
        self._stage, self._skippable = stage, skippable
        self._table: GameTable | None = None
        self.drawing: Drawing | None = None
        self.card = CardView(self)
        self.card.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._page = column()
        self._page.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._page)
        if skippable:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            QShortcut(QKeySequence("Esc"), self, self._skip)
        stage.installEventFilter(self)
        self.hide()

    def follow(self, table: GameTable | None) -> None:
        if self._table:
            self._table.moments.changed.disconnect(self._show_current)
        self._table = table
        if table:
            table.moments.changed.connect(self._show_current)
        self._show_current()

    def _show_current(self) -> None:
        table = self._table
        moment = table.moments.current if table else None
        clear_layout(self._page)
        if not (table and moment):
            self.hide()
            return
        side = None
        if card := table.cards.by_id.get(moment.card):
            printed = table.typesetter().card(card)
            side = printed.back if moment.back else printed.front
        self.card.show_drawing(None if moment.recap else side)
        if moment.recap:
            self.drawing = None
            self._page.addWidget(self._ending(table, moment, side))
        else:
            self.drawing = self._plate(table, moment, pictured=side is not None)
        self.setAccessibleName(say(moment.title))
        self.setAccessibleDescription(say(moment.text))
        self._place()
        self.show()
        self.raise_()
        self.update()

    def _ending(self, table: GameTable, moment: Moment, side: Drawing | None) -> QWidget:
        look, large = colours(), not self._skippable and self._stage.height() >= _LARGE_FROM
        tint = {Tone.GOOD: look.warning, Tone.BAD: look.danger}.get(moment.tone, look.accent)
        picture: QWidget
        if side:
            picture = card = CardView()
            card.show_drawing(side)
        else:
            picture = mark = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
            mark.setPixmap(game_icon_pixmap(moment.icon, 130, tint, self.devicePixelRatioF()))
        heading = label(say(moment.title), "title")
        heading.setStyleSheet(f"font-size: {64 if large else 40}px; color: {tint}")
        told = column(
            *(None, heading, label(say(moment.text), "large" if large else "heading", wrap=True)),
            *(10, RecapView(table.session, large=large), None),
        )
        if self._skippable:
            told.addWidget(label(tr("Click here, or press Esc, to see the table."), "muted"))
        made = panel(row((picture, 1), (told, 3), spacing=18, margin=18))
        made.setObjectName("ending")
        made.setStyleSheet(f"#ending {{ border: 3px solid {tint}; border-radius: 16px }}")
        return made

    def _plate(self, table: GameTable, moment: Moment, *, pictured: bool) -> Drawing:
        sketch = Sketch(_WIDTH, _HEIGHT, resources_of(table.cards, table.assets))
        tint = _TINTS[moment.tone]
        sketch.rect(sketch.box.inset(1.5), _NIGHT, tint, 3, 16)
        if not pictured:
            disc = _PICTURE.inset(14).fitted()
            sketch.ellipse(disc, mix(_NIGHT, tint, 0.14))
            sketch.icon(moment.icon or "sparkles", disc.inset(disc.width * 0.17), tint)

        def words(text: str, top: float, height: float, size: float, colour: str) -> None:
            heading = size > 30
            style = TextStyle(
                size / POINT,
                colour,
                "serif" if heading else "sans",
                bold=heading,
                align="centre",
                valign="middle" if heading else "top",
                leading=1.2,
                min_size=size * 0.55 / POINT,
            )
            sketch.text(text, Box(250, top, _WIDTH - 272, height), style, False)

        words(say(moment.title), 44, 72, 40, tint)
        words(say(moment.text), 130, 138, 21, PAPER)
        if self._skippable:
            words(
                tr("Click here, press Esc, or just play on."), 272, 20, 12, mix(_NIGHT, PAPER, 0.6)
            )
        return sketch.drawing()

    def _place(self) -> None:
        room = self._stage.rect()
        scale = _SHARE * min(room.width() / _WIDTH, room.height() * 0.8 / _HEIGHT)
        place = QRect(0, 0, round(_WIDTH * scale), round(_HEIGHT * scale))
        if self._page.count():
            place.setSize(room.size() * 0.92)
        elif self._skippable:
            # The controls stand at the right and at the foot, and stay within reach.
            room.setSize(QSize(round(room.width() * (_SHARE + 0.02)), round(room.height() * 0.85)))
        place.moveCenter(room.center())
        self.setGeometry(place)
        self.card.setGeometry(*(round(n * scale) for n in _PICTURE))

    def _skip(self) -> None:
        if self._table:
            self._table.moments.skip()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.drawing:
            with QPainter(self) as painter:
                paint_fitted(painter, self.drawing, self.rect().toRectF())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._skippable:
            self._skip()
