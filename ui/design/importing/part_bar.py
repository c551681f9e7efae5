"""A row of buttons, one of which says what the chosen column is on the card."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from cards.messages import say, tr
from cards.model.parts import Part
from ui.shell import button, label, row

TITLE = "title"
_PARTS = (
    Part.COST,
    Part.STAT,
    Part.TYPE,
    Part.KIND,
    Part.RULES,
    Part.FLAVOUR,
    Part.BACK,
    Part.HIDDEN,
)
# It is fixed, so that the buttons stay where they are.
_CAPTION_WIDTH = 190


class PartBar(QWidget):
    # `TITLE` or a `Part`.
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._caption = label(role="muted")
        self._caption.setFixedWidth(_CAPTION_WIDTH)
        names = {TITLE: tr("Title")} | {part.value: say(part.label) for part in _PARTS}
        self.buttons: dict[str, QPushButton] = {}
        for part, name in names.items():
            made = self.buttons[part] = button(name, partial(self._choose, part))
            made.setCheckable(True)
            made.setAutoDefault(False)
        self.setLayout(row(self._caption, *self.buttons.values(), None, spacing=4))

    def show_column(self, title: str, part: str | None) -> None:
        short = self.fontMetrics().elidedText(
            title, Qt.TextElideMode.ElideRight, _CAPTION_WIDTH - 75
        )
        self._caption.setText(tr("Print “{column}” as", column=short))
        self._mark(part)

    def _mark(self, part: str | None) -> None:
        for each, made in self.buttons.items():
            made.setChecked(each == part)

    def _choose(self, part: str) -> None:
        self._mark(part)
        self.chosen.emit(part)
