"""The findings that open a report, each with a button that leads to its card."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from cards.messages import say, tr
from manager.balance import Finding
from ui.shell import button, clear_layout, colours, column, icon_label, label, row


class Findings(QFrame):
    card_opened = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._shown: object = None
        self._lines = column(spacing=2)
        # What may be done with the result stands beside the heading.
        self.beside = row(label(tr("Findings"), "section"), None)
        self.setLayout(column(self.beside, self._lines, spacing=4, margin=12))

    def show_findings(self, findings: Sequence[Finding] | None) -> None:
        """None while games are being played: they would come and go under the pointer."""
        lines = [(say(each.words), each.card, each.warns) for each in findings or ()]
        if (findings is None, lines) == self._shown:
            return
        self._shown = findings is None, lines
        clear_layout(self._lines)
        if not lines:
            waiting = tr("They appear when the games are done.")
            empty = waiting if findings is None else tr("Nothing stands out in these games.")
            self._lines.addWidget(label(empty, "muted"))
        for words, card, warns in lines:
            look = colours()
            mark = (
                ("triangle-exclamation-point", 16, look.warning)
                if warns
                else ("dot", 16, look.accent)
            )
            text = label(words, "warning" if warns else None, wrap=True)
            text.setMinimumHeight(26)
            line = row(icon_label(*mark), (text, 1))
            self._lines.addLayout(line)
            if card:
                opener = partial(self.card_opened.emit, card)
                lead = button(tr("Show the card"), opener, icon_name="arrow-right", role="flat")
                lead.setAccessibleDescription(words)
                lead.setStyleSheet("padding: 3px 8px")
                line.addWidget(lead)
