"""The listed cards, as the table and the gallery read them."""

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QIcon

from cards.card_set import CardSet
from cards.messages import tr
from cards.model import Art, Card, Decimal, Severity, Whole
from cards.model.own_fields import OwnNumber, Switch
from cards.sets import Cell
from ui.design.listing import KIND, Column, Query, columns_of
from ui.shell import colours, icon, plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
_NUMBER = Qt.AlignmentFlag.AlignCenter
# Plain numbers, since Qt asks for each of them for every cell that it paints.
_DISPLAY, _DECORATION, _EDIT, _TIP, _ALIGNMENT, _FOREGROUND = (
    int(role)
    for role in (
        *(Role.DisplayRole, Role.DecorationRole, Role.EditRole),
        *(Role.ToolTipRole, Role.TextAlignmentRole, Role.ForegroundRole),
    )
)


def severity_icon(severity: Severity) -> QIcon:
    """They differ in shape as well as in colour."""
    if severity is Severity.ERROR:
        return icon("circle-x", colours().danger)
    return icon("triangle-exclamation-point", colours().warning)


def _listed(card_set: CardSet) -> tuple[list[str], list[str]]:
    return list(card_set.by_id), [card.kind for card in card_set.cards]


class CardTable(QAbstractTableModel):
    """It sorts and filters for itself: a proxy would call Python for every comparison."""

    # A dict of cells and what was typed in them. The model changes only when the set does.
    typed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.card_set = CardSet("")
        self.query = Query()
        # Whether the columns of the other languages show.
        self.translations = True
        self.cards: list[Card] = []
        self.columns: list[Column] = []
        self.rows: dict[str, int] = {}
        self.marks: Mapping[str, Severity] = {}
        self.noted: frozenset[str] = frozenset()

    def show(self, card_set: CardSet, query: Query) -> None:
        """Editing a value moves no row: the card would slip away from under the typing."""
        before, columns = self.card_set, columns_of(card_set, query.kind)
        columns = [column for column in columns if self.translations or not column.language]
        same_cards = before.id == card_set.id and _listed(before) == _listed(card_set)
        if same_cards and query is self.query and columns == self.columns:
            self.card_set = card_set
            old, self.cards = self.cards, [card_set.by_id[card.id] for card in self.cards]
            self._repaint(a.id for a, b in zip(old, self.cards, strict=True) if a is not b)
            return
        self.beginResetModel()
        self.card_set, self.query, self.columns = card_set, query, columns
        self.cards = query.cards(card_set, frozenset(self.marks))
        self.rows = {card.id: row for row, card in enumerate(self.cards)}
        self.endResetModel()

    def mark(self, marks: Mapping[str, Severity], noted: frozenset[str]) -> None:
        changed = {id for id, _ in marks.items() ^ self.marks.items()} | (noted ^ self.noted)
        self.marks, self.noted = marks, noted
        self._repaint(changed)

    def editable(self, column: int) -> bool:
        field = self.columns[column].field
        return field is not KIND and not isinstance(field.type, Art)

    def cell(self, row: int, column: int) -> Cell:
        return Cell(self.cards[row].id, self.columns[column].key)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.cards)

    def columnCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if self.editable(index.column()) else _FIXED

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return section + 1 if role == _DISPLAY else None
        if role == _DISPLAY and section < len(self.columns):
            return self.columns[section].title
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        if not index.isValid():
            return None
        card, column = self.cards[index.row()], self.columns[index.column()]
        if role == _DISPLAY:
            missing = column.untranslated(card)
            return tr("Not translated") if missing else column.shown(self.card_set, card)[:300]
        if role == _EDIT:
            return column.spelled(card)
        if role == _FOREGROUND and column.untranslated(card):
            return QColor(colours().warning)
        if role == _ALIGNMENT and isinstance(
            column.field.type, Whole | Decimal | OwnNumber | Switch
        ):
            return _NUMBER
        if role == _DECORATION and index.column() == 0:
            return self.badge(card)
        if role == _TIP and self.editable(index.column()) and len(column.spelled(card)) > 24:
            return plain_tip(column.spelled(card)[:1000])
        return None

    def badge(self, card: Card) -> QIcon | None:
        if card.id in self.marks:
            return severity_icon(self.marks[card.id])
        return icon("sticky-note", colours().accent) if card.id in self.noted else None

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if not index.isValid() or role != _EDIT:
            return False
        self.typed.emit({self.cell(index.row(), index.column()): value})
        return True

    def _repaint(self, ids: Iterable[str]) -> None:
        if rows := [self.rows[id] for id in ids if id in self.rows]:
            last = self.index(max(rows), len(self.columns) - 1)
            self.dataChanged.emit(self.index(min(rows), 0), last)
