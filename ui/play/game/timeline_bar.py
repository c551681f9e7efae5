"""Moves through a session's steps, and branches a new session from one."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QSlider

from cards.messages import tr
from manager.engine import Event
from ui.screens.controller import GameTable
from ui.shell import action, button, icon, label, row, spoken, tool_button

STEP_MS = 700


class TimelineBar(QFrame):
    branch_wanted = Signal()
    close_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._table: GameTable | None = None
        self._timer = QTimer(self, interval=STEP_MS)
        self._timer.timeout.connect(partial(self._step, 1))
        self.back = action(
            self, tr("One step back"), partial(self._step, -1), icon_name="step-back"
        )
        self.playing = action(self, tr("Play back"), icon_name="play", shortcut="Space")
        self.playing.setCheckable(True)
        self.playing.toggled.connect(self._play)
        self.on = action(self, tr("One step on"), partial(self._step, 1), icon_name="step-forward")
        self.slider = spoken(QSlider(Qt.Orientation.Horizontal), tr("Timeline"))
        self.slider.valueChanged.connect(self._go)
        self.place = label(role="muted")
        self.branch = button(
            tr("Branch from here"), self.branch_wanted.emit, icon_name="git-branch", role="primary"
        )
        keys = (tool_button(each, with_text=False) for each in (self.back, self.playing, self.on))
        self.setLayout(row(*keys, (self.slider, 1), self.place, self.branch, margin=8))
        QShortcut(QKeySequence("Esc"), self).activated.connect(self.close_wanted)
        self.hide()

    def follow(self, table: GameTable) -> None:
        session = table.session
        self._table = table
        self.setVisible(session.watching)
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, session.last)
            self.slider.setValue(session.at)
        self.place.setText(tr("Step {n} of {last}", n=session.at, last=session.last))
        self.back.setEnabled(session.at > 0)
        self.on.setEnabled(session.at < session.last)
        self.branch.setEnabled(table.game.question() is not None)
        if session.at == session.last:
            self.playing.setChecked(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.playing.setChecked(False)

    def _play(self, playing: bool) -> None:
        self.playing.setIcon(icon("pause" if playing else "play"))
        self._timer.stop()
        if playing:
            if self.slider.value() == self.slider.maximum():
                self.slider.setValue(0)
            self._timer.start()

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _go(self, number: int) -> None:
        if not self._table:
            return
        session = self._table.session

        def go() -> tuple[Event, ...]:
            # Only a step forward is animated.
            events = next(session.log(number, number)).events if number == session.at + 1 else ()
            session.go_to(number)
            return events

        if not self._table.do(go):
            self.playing.setChecked(False)
