"""One rule on the screen: a line for its head, for each test and effect, and for its limit."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QToolButton, QWidget

from cards.messages import tr
from ui.design.abilities.chips import HEIGHT, Chip, Flow
from ui.design.abilities.sentence import Line, Sentence, Slot
from ui.shell import action, colours, column, icon, label, row, tool_button

LEAD_WIDTH = 38


class RulePanel(QFrame):
    # A slot's key, and what was typed on it.
    slot_wanted = Signal(str, str)
    # A line's key, and one of `removed`, `earlier` and `later`, or for the head `copied`.
    line_wanted = Signal(str, str)

    def __init__(self, sentence: Sentence, index: int, count: int) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.chips: dict[str, Chip] = {}
        head, *lines = sentence.lines()
        moves = {"copied": True, "earlier": index > 0, "later": index + 1 < count, "removed": True}
        body = column(self._line(head._replace(lead=str(index + 1)), moves), spacing=5, margin=8)
        for line in lines:
            able = {name: bool(getattr(line, name)) for name in ("earlier", "later", "removed")}
            body.addWidget(self._line(line, able))
        adders = [self._chip(slot, "quiet") for slot in sentence.additions()]
        for adder in adders:
            adder.setIcon(icon("plus", colours().muted))
            adder.setIconSize(QSize(13, 13))
        body.addLayout(row(LEAD_WIDTH, *adders, None, spacing=2))
        self.setLayout(body)

    def _chip(self, slot: Slot, role: str | None = None) -> Chip:
        chip = self.chips[slot.key] = Chip(slot, role)
        chip.wanted.connect(self.slot_wanted)
        return chip

    def _line(self, line: Line, able: dict[str, bool]) -> QWidget:
        made, lead = QWidget(), label(line.lead, "muted")
        lead.setFixedSize(LEAD_WIDTH, HEIGHT)
        lead.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        parts = [label(each) if isinstance(each, str) else self._chip(each) for each in line.pieces]
        made.setLayout(layout := row(column(lead, None), (Flow(parts), 1), spacing=7))
        whole, commands = line.key == "head", []
        for name, text, picture, keys in (
            ("copied", tr("Copy as text"), "copy", "Ctrl+C"),
            ("earlier", tr("Move up"), "arrow-up", "Alt+Up"),
            ("later", tr("Move down"), "arrow-down", "Alt+Down"),
            ("removed", tr("Remove the rule") if whole else tr("Remove"), "x", "Del"),
        ):
            if able.get(name):
                wanted = partial(self.line_wanted.emit, line.key, name)
                command = action(made, text, wanted, icon_name=picture, shortcut=keys)
                command.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                commands.append(command)
        made.addActions(commands)
        if commands:
            layout.addLayout(column(_tool(made, commands, whole), None))
        return made


def _tool(line: QWidget, commands: Sequence[QAction], whole: bool) -> QToolButton:
    shown = commands[0]
    if len(commands) > 1:
        shown = action(line, tr("This rule") if whole else tr("This line"), icon_name="ellipsis")
        shown.setMenu(menu := QMenu(line))
        menu.addActions(commands)
    made = tool_button(shown, with_text=False)
    made.setIconSize(QSize(15, 15))
    made.setFixedSize(HEIGHT, HEIGHT)
    return made
