"""Small widgets in the app's style. Whatever text they are given is shown as text."""

import html
import re
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ui.shell.icons import icon, icon_pixmap
from ui.shell.theme import colours

_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=[\u4e00-\u9fff])|(?<=第) (?=\d)")

Widget = TypeVar("Widget", bound=QWidget)
Slot = Callable[[], object]
# In a row or a column: `None` stretches, a number is a gap, and a pair gives a stretch factor.
Part = QWidget | QLayout | int | None | tuple[QWidget | QLayout, int]


def set_role(widget: QWidget, role: str | None) -> None:
    """Picks one of the style sheet's looks."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def plain_tip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it is given HTML that spells the text out."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def spoken(widget: Widget, name: str) -> Widget:
    """`widget`, with the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def no_mnemonic(text: str) -> str:
    """For buttons, tabs and menus, where `&` would underline the next letter."""
    return text.replace("&", "&&")


def unbroken(text: str) -> str:
    """For Chinese that Qt wraps: a number stays on one line with its unit, and with 第."""
    return _BEFORE_A_UNIT.sub("\u00a0", text)


class _Wrapped(QLabel):
    def setText(self, text: str) -> None:
        super().setText(unbroken(text))


def label(text: str = "", role: str | None = None, *, wrap: bool = False) -> QLabel:
    made = (_Wrapped if wrap else QLabel)(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setText(text)
    made.setProperty("role", role)
    return made


def icon_label(name: str, size: int, colour: str) -> QLabel:
    made = QLabel()
    made.setPixmap(icon_pixmap(name, size, colour))
    return made


def button(
    text: str, clicked: Slot | None = None, *, icon_name: str = "", role: str | None = None
) -> QPushButton:
    # So that Enter presses it while it has the keyboard, outside dialogs too.
    made = QPushButton(no_mnemonic(text), autoDefault=True)
    made.setProperty("role", role)
    if icon_name:
        look = colours()
        tint = {"primary": look.on_accent, "danger": look.danger}.get(role or "")
        made.setIcon(icon(icon_name, tint))
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def action(
    parent: QObject,
    text: str,
    triggered: Slot | None = None,
    *,
    icon_name: str = "",
    shortcut: str | QKeySequence.StandardKey | None = None,
) -> QAction:
    made = QAction(no_mnemonic(text), parent)
    if icon_name:
        made.setIcon(icon(icon_name))
    if isinstance(shortcut, str):
        made.setShortcut(QKeySequence(shortcut))
    elif shortcut == QKeySequence.StandardKey.Redo:
        # Linux and macOS know only the first, and people try either.
        made.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
    elif shortcut is not None:
        made.setShortcuts(shortcut)
    keys = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    made.setToolTip(plain_tip(f"{text} ({keys})" if keys else text))
    if triggered:
        made.triggered.connect(lambda: triggered())
    return made


def tool_button(does: QAction, *, with_text: bool = True) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(does)
    made.setAccessibleName(does.iconText())
    made.setIconSize(QSize(18, 18))
    if with_text:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    if does.menu():
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    made = QHBoxLayout()
    _fill(made, parts, spacing, margin)
    return made


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    made = QVBoxLayout()
    _fill(made, parts, spacing, margin)
    return made


def _fill(box: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> None:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)


def panel(layout: QLayout, role: str | None = "panel") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    made = QScrollArea(widgetResizable=True)
    made.setProperty("role", "plain")
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    inner = panel(content, "scrolled") if isinstance(content, QLayout) else content
    made.setWidget(inner)
    inner.setAutoFillBackground(False)
    return made


def clear_layout(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear_layout(inner)
            inner.deleteLater()


def popup_menu(parent: QWidget) -> QMenu:
    """For one showing: it is deleted when it closes."""
    made = QMenu(parent)
    made.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return made


def clear_menu(menu: QMenu) -> None:
    """Qt's own `clear` leaves the submenus behind."""
    menu.clear()
    for submenu in menu.findChildren(QMenu):
        submenu.deleteLater()


class EmptyState(QWidget):
    """Stands where there is nothing yet, and says how to begin."""

    def __init__(self, icon_name: str, title: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        picture = icon_label(icon_name, 48, colours().muted)
        heading, body = label(title, "heading"), label(text, "muted", wrap=True)
        self.body = body
        for line in (picture, heading, body):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(
            column(None, picture, heading, body, 6, row(None, *buttons, None), None, margin=24)
        )
