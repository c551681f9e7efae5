"""The small inputs that the workspace's forms are made of."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QFormLayout, QWidget

from cards.messages import tr
from ui.shell import label

T = TypeVar("T")


class Picker(QComboBox, Generic[T]):
    """Keeps its values on Python's side, since Qt would turn an enum into a plain string."""

    def __init__(self, choices: Iterable[tuple[T, str]] = ()) -> None:
        super().__init__()
        self._values: list[T] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.offer(choices)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def offer(self, choices: Iterable[tuple[T, str]]) -> None:
        """Keeps the present value if it is still on offer."""
        choices = list(choices)
        # Refilling would close an open list, and a row that hides while empty loses the keyboard.
        if choices == [(value, self.itemText(i)) for i, value in enumerate(self._values)]:
            return
        before = self._values[self.currentIndex() :][:1]
        self.clear()
        self._values = []
        for value, text in choices:
            self._values.append(value)
            self.addItem(text)
        for value in before:
            self.pick(value)

    def pick(self, value: T) -> bool:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))
        return value in self._values


class Millimetres(QDoubleSpinBox):
    def __init__(self, low: float, high: float, step: float = 0.5) -> None:
        super().__init__()
        self.setDecimals(3)
        self.setRange(low, high)
        self.setSingleStep(step)
        self.setSuffix(" " + tr("mm"))
        self.setKeyboardTracking(False)

    def textFromValue(self, value: float) -> str:
        return f"{value:g}".replace(".", self.locale().decimalPoint())


class Rows(QFormLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.setHorizontalSpacing(10)
        self.setVerticalSpacing(6)

    def section(self, title: str) -> None:
        heading = label(title, "section")
        heading.setContentsMargins(0, 8 if self.rowCount() else 0, 0, 0)
        self.addRow(heading)

    def add(self, name: str, field: QWidget) -> None:
        field.setAccessibleName(name)
        caption = label(name)
        caption.setMinimumHeight(field.sizeHint().height())
        self.addRow(caption, field)
