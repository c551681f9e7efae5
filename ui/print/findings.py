"""What is worth knowing before paper is spent."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from cards.messages import nmsg, tr
from cards.model import Finding, Severity
from ui.shell import colours, icon, plain_tip, set_role

_MOST_LISTED = 200
_LINES_SHOWN = 4


class FindingList(QListWidget):
    """Hidden when there is nothing to say."""

    opened = Signal(Finding)

    def __init__(self) -> None:
        super().__init__()
        self._findings: list[Finding] = []
        self.setAccessibleName(tr("Warnings"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(16, 16))
        set_role(self, "plain")
        self.itemActivated.connect(self._open)
        self.hide()

    def show_findings(self, findings: Sequence[Finding]) -> None:
        unique = {finding.message.text(): finding for finding in findings}.values()
        listed = sorted(unique, key=lambda finding: finding.severity is not Severity.ERROR)
        self._findings = listed[:_MOST_LISTED]
        marks = {
            Severity.ERROR: icon("circle-exclamation-point", colours().danger),
            Severity.WARNING: icon("triangle-exclamation-point", colours().warning),
        }
        self.clear()
        for finding in self._findings:
            words = finding.message.text()
            item = QListWidgetItem(marks[finding.severity], " ".join(words.split()), self)
            hint = "\n" + tr("Double-click to open the card.") if finding.card_id else ""
            item.setToolTip(plain_tip(words + hint))
        if more := len(listed) - len(self._findings):
            self.addItem(nmsg("…and {n} more.", "…and {n} more.", more).text())
        self.setFixedHeight(min(self.count(), _LINES_SHOWN) * self.sizeHintForRow(0) + 8)
        self.setVisible(bool(listed))

    def _open(self, item: QListWidgetItem) -> None:
        for finding in self._findings[self.row(item) :][:1]:
            self.opened.emit(finding)
