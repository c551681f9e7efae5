"""Tab follows the layout. Qt's own order is that of creation, and a focus proxy cuts it short."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QSplitter, QWidget


def step_focus(root: QWidget, *, forward: bool) -> bool:
    """False if the keyboard is not on one of `root`'s controls."""
    stops, focused = list(_stops(root)), root.window().focusWidget()
    if focused not in stops:
        return False
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stops[(stops.index(focused) + (1 if forward else -1)) % len(stops)].setFocus(reason)
    return True


def first_input(layout: QLayout) -> QWidget | None:
    """Never a button, which would take Enter from a dialog's own."""
    stops = (stop for widget in laid_out(layout) for stop in _stops(widget))
    return next((stop for stop in stops if not isinstance(stop, QAbstractButton)), None)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.isHidden() or widget.isWindow() or not widget.isEnabled():
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None:
        yield widget
        # A game's screen takes keys itself, and holds controls too.
        if widget.layout() is None:
            return
    parts: list[QWidget | None]
    if isinstance(widget, QSplitter):
        parts = [widget.widget(place) for place in range(widget.count())]
    elif (layout := widget.layout()) is not None:
        parts = list(laid_out(layout))
    else:
        children = (child for child in widget.children() if isinstance(child, QWidget))
        parts = [*sorted(children, key=lambda child: (child.y(), child.x()))]
    for part in parts:
        if part is not None:
            yield from _stops(part)


def laid_out(layout: QLayout) -> Iterator[QWidget]:
    # Not by `itemAt`: PySide would keep an item after Qt has deleted it, and then mistake for it
    # whatever comes to lie at its address, such as an event.
    holder = layout.parentWidget()
    parts = [*(holder.children() if holder else ()), *layout.children()]
    placed = {layout.indexOf(part): part for part in parts if isinstance(part, QWidget | QLayout)}
    for place in range(layout.count()):
        if isinstance(part := placed.get(place), QLayout):
            yield from laid_out(part)
        elif part is not None:
            yield part
