"""The app's icon, and the About box with the credits and licences."""

from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QLabel, QPlainTextEdit, QWidget

from cards import VERSION
from cards.assets import LICENCES
from cards.messages import tr
from ui.shell import Dialog, column, label, row

ICON = Path(__file__).with_name("icon.svg")


def app_icon() -> QIcon:
    return QIcon(str(ICON))


def logo(size: int) -> QLabel:
    made = QLabel()
    made.setPixmap(app_icon().pixmap(size))
    return made


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        name = column(
            label("Deckdelve", "title"),
            label(tr("Version {version}, under the MIT licence", version=VERSION), "muted"),
            spacing=0,
        )
        credits = (
            tr("Card icons by Lorc, Delapouite and others, from game-icons.net (CC BY 3.0)."),
            tr("Interface icons by Lucide."),
            tr("Fonts: Lato, Vollkorn, DejaVu, Noto Emoji and WenQuanYi Micro Hei."),
            tr("Built with Python, Qt for Python (LGPL 3), SQLite, ReportLab, Pillow and PDFium."),
        )
        self._licences, self._text = QComboBox(), QPlainTextEdit(readOnly=True)
        body = column(
            row(logo(64), name, None, spacing=14),
            label("\n".join(credits), wrap=True),
            row(label(tr("Licences")), (self._licences, 1)),
            (self._text, 1),
            spacing=12,
        )
        super().__init__(parent, tr("About Deckdelve"), body=body)
        self._licences.currentIndexChanged.connect(self._show_licence)
        for path in sorted(LICENCES.glob("*.txt"), key=lambda path: path.name.lower()):
            self._licences.addItem(path.stem, path.name)
        self.resize(680, 520)

    def _show_licence(self) -> None:
        path = LICENCES / self._licences.currentData()
        self._text.setPlainText(path.read_text(encoding="utf-8", errors="replace"))
