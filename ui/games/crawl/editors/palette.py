"""The squares to paint with: the built-in ones, and then the set's terrain."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QIcon, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from cards.messages import say, tr
from cards.model.grid import SQUARES
from ui.games.crawl.editors.grid_view import Looks
from ui.shell import action, button, column, label, plain_tip, scrolling, tool_button

_WIDTH, _NAME_WIDTH = 176, 104


class Palette(QWidget):
    chosen = Signal(str)
    new_wanted = Signal()

    def __init__(self, first: str) -> None:
        super().__init__()
        self._group = QActionGroup(self)
        self._buttons: dict[str, QToolButton] = {}
        self._list = column(spacing=0)
        self._scroll = scrolling(column(self._list, None))
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for number, square in enumerate(SQUARES.values(), 1):
            does = self._add(square.symbol, say(square.label), Looks())
            does.setShortcut(str(number % 10))
            # A button that has scrolled out of view must still answer to its key.
            self.addAction(does)
        self._buttons[first].defaultAction().setChecked(True)
        self._heading = label(tr("Terrain"), "section")
        self._heading.setContentsMargins(6, 8, 0, 2)
        self._list.addWidget(self._heading)
        self._heading.hide()
        self.addAction(action(self, tr("Terrain"), self._step, shortcut="T"))
        new = button(tr("New terrain…"), self.new_wanted.emit, icon_name="plus")
        self.setLayout(column((self._scroll, 1), new, spacing=6))
        self.setFixedWidth(_WIDTH)

    def offer(self, looks: Looks) -> None:
        """Adds the terrain that it does not show yet."""
        for symbol, square in looks.own.items():
            if symbol not in self._buttons:
                self._heading.show()
                self._add(symbol, say(square.label), looks)

    def choose(self, symbol: str) -> None:
        self._buttons[symbol].defaultAction().trigger()
        self._buttons[symbol].show()
        if (inner := self._scroll.widget()) is not None:
            inner.adjustSize()
        self._scroll.ensureWidgetVisible(self._buttons[symbol])

    def _add(self, symbol: str, name: str, looks: Looks) -> QAction:
        name = " ".join(name.split())
        shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        does = self._group.addAction(action(self, shown, partial(self.chosen.emit, symbol)))
        does.setIcon(QIcon(QPixmap.fromImage(looks.image(symbol, 64))))
        does.setCheckable(True)
        if symbol not in SQUARES:
            does.setToolTip(plain_tip(name))
        made = self._buttons[symbol] = tool_button(does)
        made.setAccessibleName(name)
        made.setIconSize(QSize(40, 24))
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._list.addWidget(made)
        return does

    def _step(self) -> None:
        own = [symbol for symbol in self._buttons if symbol not in SQUARES]
        now = next((n for n, s in enumerate(own) if self._buttons[s].isChecked()), -1)
        if own:
            self.choose(own[(now + 1) % len(own)])
