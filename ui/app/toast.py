"""A line that shows for a moment over the window."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

SHOWN_MS = 5000
WIDEST = 400
# Workspaces keep buttons along their foot.
CLEARANCE = 48


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName("toast")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.setWordWrap(False)
        self.setText(text)
        width = min(self.sizeHint().width(), WIDEST)
        self.setWordWrap(width == WIDEST)
        self.resize(width, max(self.heightForWidth(width), 0) or self.sizeHint().height())
        window = self.window()
        self.move(window.width() - width - 20, window.height() - self.height() - CLEARANCE)
        self.show()
        self.raise_()
        self._timer.start()
