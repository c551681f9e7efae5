"""The squares on which the hero would be attacked, kept up with the position."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from manager.engine import Status
from manager.games.crawl import At, Odds, State, distance, forecast

# In seconds.
_SLICE = 0.015


class Threats(QObject):
    """With a set's own rules the engine plays a round for each square, so they come in slices."""

    # More squares are known.
    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.found: dict[At, list[Odds]] = {}
        self._causes: object = None
        self._state: State | None = None
        self._waiting: list[At] = []
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._go_on)

    @property
    def complete(self) -> bool:
        return not self._waiting

    def follow(self, state: State, wanted: bool) -> None:
        wanted = wanted and state.on_floor and state.status is Status.PLAYING
        self._state, self._waiting = state, []
        if wanted and state.catalog.has_chains:
            squares = state.board.walking.open
            # The old marks stay for the moment that it takes, or the board would flicker.
            kept = self.found.items() if self._causes == (state.floor, state.layout) else ()
            self.found = {at: attacks for at, attacks in kept if at in squares}
            self._causes = state.floor, list(state.layout)
            self._waiting = sorted(squares, key=lambda at: -distance(at, state.hero.at))
            self._go_on()
            return
        # Most turns are steps that stir no monster, and leave the threats as they were.
        monsters = [(monster.card, monster.at, monster.hp) for monster in state.monsters]
        causes = (wanted, state.board.rows, state.hero.armor, monsters)
        if causes != self._causes:
            self.found, self._causes = forecast.threats(state) if wanted else {}, causes

    def _go_on(self) -> None:
        """The nearest squares first."""
        until = time.monotonic() + _SLICE
        while self._state and self._waiting and time.monotonic() < until:
            at = self._waiting.pop()
            if attacks := forecast.attacks_on(self._state, at):
                self.found[at] = attacks
            else:
                self.found.pop(at, None)
        if self._waiting:
            self._timer.start()
        self.advanced.emit()
