"""A kind that is picked by a roll, as the players look it up: floors across, die faces down."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from cards.card_set import CardSet
from cards.messages import InputError, say, tr
from cards.model import DIE_FACES, Abilities, Card, Kind, Severity
from ui.design.browsing.card_table import severity_icon
from ui.design.listing import reading_language
from ui.forms import icon_in_set
from ui.shell import colours, icon, plain_tip


def has_die_table(kind: Kind) -> bool:
    return {"floor", "face"} <= kind.by_name.keys()


class DieTable(QTableWidget):
    # The ids of the cards in the selected places.
    chosen = Signal(list)
    # The floor and face of an empty place.
    add_wanted = Signal(dict)

    def __init__(self) -> None:
        super().__init__(len(DIE_FACES), 0)
        self._places: dict[tuple[int, int], list[Card]] = {}
        self.setAccessibleName(tr("Die table"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setIconSize(QSize(28, 28))
        self.setTabKeyNavigation(False)
        self.horizontalHeader().setMinimumSectionSize(130)
        self.verticalHeader().setMinimumSectionSize(44)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for face in DIE_FACES:
            heading = QTableWidgetItem(icon(f"dice-{face}"), str(face))
            self.setVerticalHeaderItem(face - 1, heading)
        self.itemSelectionChanged.connect(self._announce)
        self.cellActivated.connect(self._activate)

    def show_cards(self, card_set: CardSet, kind: str) -> None:
        self._places = defaultdict(list)
        for card in card_set.of_kind(kind):
            floor, face = card.fields.get("floor"), card.fields.get("face")
            if isinstance(floor, int) and isinstance(face, int) and 0 < floor < 100:
                self._places[face - 1, floor - 1].append(card)
        floors = max([1, *(floor + 1 for _, floor in self._places)])
        with suppress(InputError):  # the problems panel tells of a setting that is not valid
            floors = max(floors, int(card_set.rules["floors"]))
        with QSignalBlocker(self):
            self.setColumnCount(floors)
            self.setHorizontalHeaderLabels([tr("Floor {n}", n=n + 1) for n in range(floors)])
            for row in range(len(DIE_FACES)):
                for column in range(floors):
                    cards = self._places.get((row, column), [])
                    self.setItem(row, column, _item(self, card_set, cards))

    def select(self, ids: Collection[str]) -> None:
        with QSignalBlocker(self):
            self.clearSelection()
            places = [p for p, cards in self._places.items() if any(c.id in ids for c in cards)]
            for place in places:
                if item := self.item(*place):
                    if place == places[0]:
                        self.setCurrentItem(item)
                    item.setSelected(True)

    def _announce(self) -> None:
        places = ((item.row(), item.column()) for item in self.selectedItems())
        # Of two in one place, the later is the one that is likely to be moved.
        self.chosen.emit([self._places[place][-1].id for place in places if place in self._places])

    def _activate(self, row: int, column: int) -> None:
        if (row, column) not in self._places:
            self.add_wanted.emit({"face": row + 1, "floor": column + 1})


def _item(table: DieTable, card_set: CardSet, cards: list[Card]) -> QTableWidgetItem:
    if not cards:
        item = QTableWidgetItem(tr("Double-click to add"))
        item.setForeground(QColor(colours().muted))
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        return item
    lines = [card.title.text(reading_language(card_set)) for card in cards[:4]]
    if len(cards) > 1:
        item = QTableWidgetItem(severity_icon(Severity.WARNING), "\n".join(lines))
        item.setToolTip(plain_tip(tr("These share one floor and face.")))
        return item
    picture = icon_in_set(
        table, card_set, cards[0].text("icon") or card_set.kind(cards[0].kind).icon
    )
    text = "\n".join(filter(None, (*lines, _abilities(card_set, cards[0]))))
    return QTableWidgetItem(picture, text)


def _abilities(card_set: CardSet, card: Card) -> str:
    words = [
        f"{say(word.label)} {'' if ability.argument is None else ability.argument}".strip()
        for field in card_set.kind(card.kind).own_fields
        if isinstance(field.type, Abilities)
        for ability in card.abilities(field.name)
        if (word := field.type.word(ability.word))
    ]
    return " · ".join(words)
