import gc
import weakref

from PySide6.QtCore import QObject

from ui.app import collector


class Knot:
    def __init__(self):
        self.end = self


def test_new_garbage_goes_at_once_and_old_garbage_at_a_quiet_moment(qtbot, monkeypatch):
    monkeypatch.setattr(collector, "FULL_EVERY", 0)
    monkeypatch.setattr(collector, "QUIET_FOR", 1e9)
    owner, aged = QObject(), Knot()
    collector.Collector(owner)
    gc.collect(1)
    knots = [Knot() for _ in range(2 * collector.NEW_OBJECTS)]
    new, old = weakref.ref(knots[0]), weakref.ref(aged)
    del knots, aged
    qtbot.waitUntil(lambda: new() is None)
    assert old() is not None
    monkeypatch.setattr(collector, "QUIET_FOR", -1)
    qtbot.waitUntil(lambda: old() is None)
