"""The light and the dark look."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from cards.assets import FONTS
from ui.shell.wheel import WheelSafeStyle

FOLDER = Path(__file__).parent
FAMILIES = ["Lato", "WenQuanYi Micro Hei", "DejaVu Sans"]


@dataclass(frozen=True)
class Colours:
    dark: bool
    window: str
    panel: str
    # Behind cards, pages and boards.
    sunken: str
    field: str
    hover: str
    border: str
    text: str
    muted: str
    accent: str
    accent_hover: str
    on_accent: str
    selection: str
    good: str
    warning: str
    danger: str
    rail: str


LIGHT = Colours(
    dark=False,
    window="#f5f3ef",
    panel="#ffffff",
    sunken="#e7e3dc",
    field="#ffffff",
    hover="#ece8e1",
    border="#d4cec4",
    text="#25222b",
    muted="#68626e",
    accent="#b4480f",
    accent_hover="#993c0a",
    on_accent="#ffffff",
    selection="#f8e0cf",
    good="#1f7548",
    warning="#8c6100",
    danger="#bd2430",
    rail="#25222b",
)
DARK = Colours(
    dark=True,
    window="#211f26",
    panel="#2a2830",
    sunken="#19181d",
    field="#1d1b22",
    hover="#37343f",
    border="#45414e",
    text="#ece9f0",
    muted="#a8a2b1",
    accent="#f29a56",
    accent_hover="#f7b078",
    on_accent="#24160a",
    selection="#523826",
    good="#6fcf97",
    warning="#e9c15c",
    danger="#ff8a8f",
    rail="#141317",
)

_current = LIGHT


def colours() -> Colours:
    return _current


def apply_theme(choice: str) -> None:
    """`light`, `dark`, or anything else to follow the system."""
    global _current
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = {"light": LIGHT, "dark": DARK}.get(choice, DARK if system_dark else LIGHT)
    sheet = Template((FOLDER / "style.qss").read_text(encoding="utf-8")).substitute(
        asdict(_current),
        marks=(FOLDER / "marks").as_posix(),
        on="dark" if _current.dark else "light",
    )
    if app.styleSheet() == sheet:
        return
    if not app.styleSheet():
        app.setStyle(WheelSafeStyle("Fusion"))
        app.setFont(_font())
    app.setPalette(_palette(_current))
    app.setStyleSheet(sheet)
    # Windows and macOS give these a font of their own, which the first style sheet brings back.
    for kind in ("QAbstractItemView", "QHeaderView", "QMenuBar", "QMenu", "QTipLabel"):
        app.setFont(_font(), kind)  # type: ignore[arg-type]  # the stub says bytes


@cache
def _font() -> QFont:
    for path in sorted(FONTS.iterdir()):
        QFontDatabase.addApplicationFont(str(path))
    font = QFont(FAMILIES)
    font.setPixelSize(14)
    return font


def _palette(look: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(look.panel), QColor(look.window))
    for colour, roles in (
        (look.text, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)),
        (look.text, (role.ToolTipText,)),
        (look.field, (role.Base,)),
        (look.window, (role.AlternateBase,)),
        (look.panel, (role.ToolTipBase,)),
        (look.selection, (role.Highlight,)),
        (look.accent, (role.Accent, role.Link, role.LinkVisited)),
        (look.muted, (role.PlaceholderText,)),
        (look.border, (role.Mid, role.Dark)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(look.muted)
    faded.setAlpha(150)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette
