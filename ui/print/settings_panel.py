"""The choices for a print."""

from enum import Enum, auto

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QWidget

from cards.card_set import CardSet
from cards.layout import Ink, Layout, layouts
from cards.messages import current_language, tr
from printing.options import (
    MAX_BLEED,
    MAX_GAP,
    MAX_MARGIN,
    Flip,
    Marks,
    Offset,
    Orientation,
    PrintOptions,
    Sides,
)
from printing.paper import LARGEST, PAPERS, SMALLEST
from ui.forms import language_name
from ui.print.inputs import Millimetres, Picker, Rows
from ui.shell import button, label, plain_tip, row

_CUSTOM = "custom"


class Scope(Enum):
    ALL = auto()
    CHOSEN = auto()
    CHANGED = auto()


class SettingsPanel(QWidget):
    # Only by the user's hand.
    edited = Signal()
    choose_cards = Signal()
    calibrate = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._set_id: str | None = None
        self._rows = Rows()
        self._rows.setContentsMargins(14, 12, 14, 12)
        self._add_contents()
        self._add_paper()
        self._add_backs()
        self._add_cutting()
        self.setLayout(self._rows)
        for picker in self.findChildren(QComboBox):
            picker.currentIndexChanged.connect(self._edited)
        for number in self.findChildren(QDoubleSpinBox):
            number.valueChanged.connect(self._edited)
        for box in self.findChildren(QCheckBox):
            box.toggled.connect(self._edited)
        self.scope.activated.connect(self._scope_picked)

    def _add_contents(self) -> None:
        self.scope = Picker(
            [
                (Scope.ALL, tr("All cards")),
                (Scope.CHOSEN, tr("Chosen cards")),
                (Scope.CHANGED, tr("Only what changed")),
            ]
        )
        self._choose = button(tr("Choose cards…"), self.choose_cards.emit)
        self.card_layout: Picker[Layout] = Picker()
        self.language: Picker[str] = Picker()
        self._kit = QCheckBox(tr("The whole kit"))
        self._kit.setToolTip(plain_tip(tr("Adds a cover, the rulebook, pieces and a box.")))
        self._book = QCheckBox(tr("Only the campaign book and party sheet"))
        self._has_story = False
        self._low_ink = QCheckBox(tr("Low ink"))
        self._rows.section(tr("What to print"))
        self._rows.add(tr("Cards"), self.scope)
        self._rows.addRow("", self._choose)
        self._rows.add(tr("Card layout"), self.card_layout)
        self._rows.add(tr("Language"), self.language)
        self._rows.addRow(row(self._kit, self._low_ink, None, spacing=16))
        self._rows.addRow(self._book)

    def _add_paper(self) -> None:
        named = [(name, name.capitalize()) for name in PAPERS]
        self._paper = Picker([*named, (_CUSTOM, tr("Another size"))])
        self._width, self._height = (Millimetres(SMALLEST, LARGEST, 1) for _ in range(2))
        self._orientation = Picker(
            [
                (Orientation.AUTO, tr("Fit the most cards")),
                (Orientation.PORTRAIT, tr("Portrait")),
                (Orientation.LANDSCAPE, tr("Landscape")),
            ]
        )
        self._rows.section(tr("Paper"))
        self._rows.add(tr("Size"), self._paper)
        self._rows.add(tr("Width"), self._width)
        self._rows.add(tr("Height"), self._height)
        self._rows.add(tr("Orientation"), self._orientation)

    def _add_backs(self) -> None:
        self._sides = Picker(
            [
                (Sides.FRONTS, tr("Fronts only")),
                (Sides.DUPLEX, tr("Duplex")),
                (Sides.GUTTERFOLD, tr("Gutterfold")),
                (Sides.SINGLE, tr("One card a page")),
            ]
        )
        self._flip = Picker([(Flip.LONG, tr("Long edge")), (Flip.SHORT, tr("Short edge"))])
        self._offset = label(role="muted")
        self._calibration = row((self._offset, 1), button(tr("Calibrate…"), self.calibrate.emit))
        self._rows.add(tr("Sides"), self._sides)
        self._rows.add(tr("Flip on"), self._flip)
        self._rows.addRow(self._calibration)

    def _add_cutting(self) -> None:
        self._marks = Picker(
            [
                (Marks.CROP, tr("Crop marks")),
                (Marks.LINES, tr("Cut lines")),
                (Marks.NONE, tr("No marks")),
            ]
        )
        self._margin = Millimetres(0, MAX_MARGIN)
        self._gap = Millimetres(0, MAX_GAP)
        self._bleed = Millimetres(0, MAX_BLEED)
        self._bleed.setToolTip(plain_tip(tr("How far the art runs past the cut.")))
        self._rows.section(tr("Cutting"))
        self._rows.add(tr("Marks"), self._marks)
        self._rows.add(tr("Bleed"), self._bleed)
        self._rows.add(tr("Gap"), self._gap)
        self._rows.add(tr("Margin"), self._margin)

    @property
    def options(self) -> PrintOptions:
        custom = f"{self._width.value():g}x{self._height.value():g}"
        return PrintOptions(
            paper=custom if self._paper.value == _CUSTOM else self._paper.value,
            orientation=self._orientation.value,
            sides=self._sides.value,
            flip=self._flip.value,
            margin=self._margin.value(),
            gap=self._gap.value(),
            bleed=self._bleed.value(),
            marks=self._marks.value,
            ink=Ink.LOW if self._low_ink.isChecked() else Ink.FULL,
            kit=self._kit.isChecked(),
            book=self._book.isChecked() and self._has_story,
        )

    def show_options(self, options: PrintOptions) -> None:
        with QSignalBlocker(self):
            if not self._paper.pick(options.paper):
                self._paper.pick(_CUSTOM)
            self._width.setValue(options.size.width)
            self._height.setValue(options.size.height)
            self._orientation.pick(options.orientation)
            self._sides.pick(options.sides)
            self._flip.pick(options.flip)
            self._margin.setValue(options.margin)
            self._gap.setValue(options.gap)
            self._bleed.setValue(options.bleed)
            self._marks.pick(options.marks)
            self._low_ink.setChecked(options.ink is Ink.LOW)
            self._kit.setChecked(options.kit)
            self._book.setChecked(options.book)
            self._edited()

    def show_set(self, card_set: CardSet) -> None:
        with QSignalBlocker(self):
            self._has_story = bool(card_set.stories)
            self.card_layout.offer((layout, layout.label.text()) for layout in layouts(card_set))
            self.language.offer((code, language_name(code)) for code in card_set.languages)
            if card_set.id != self._set_id:
                self._set_id = card_set.id
                self.card_layout.setCurrentIndex(0)
                if not self.language.pick(current_language()):
                    self.language.setCurrentIndex(0)
                if self.scope.value is Scope.CHOSEN:
                    self.scope.pick(Scope.ALL)
            self._edited()

    def commit(self) -> None:
        """Takes a number that is still being typed."""
        for number in self.findChildren(QDoubleSpinBox):
            number.interpretText()

    def show_offset(self, offset: Offset) -> None:
        x, y = (f"{shift:g}" for shift in offset)
        self._offset.setText(tr("Offset: {x}, {y} mm", x=x, y=y))

    def _scope_picked(self) -> None:
        if self.scope.value is Scope.CHOSEN:
            self.choose_cards.emit()

    def _edited(self) -> None:
        duplex, custom = self._sides.value is Sides.DUPLEX, self._paper.value == _CUSTOM
        self._rows.setRowVisible(self._calibration, duplex)
        for each in (self._paper, self._orientation, self._marks, self._gap, self._margin):
            each.setEnabled(self._sides.value is not Sides.SINGLE)
        for field, shown in (
            (self._choose, self.scope.value is Scope.CHOSEN),
            (self.card_layout, self.card_layout.count() > 1),
            (self.language, self.language.count() > 1),
            (self._width, custom),
            (self._height, custom),
            (self._flip, duplex),
            (self._book, self._has_story),
        ):
            self._rows.setRowVisible(field, shown)
        self.edited.emit()
