"""The app's drop-down list."""

from collections.abc import Iterable

from PySide6.QtWidgets import QComboBox


class Pick(QComboBox):
    """A list of values. It asks for room for `letters`, however long their names are."""

    def __init__(
        self, name: str = "", options: Iterable[tuple[object, str]] = (), *, letters: int = 0
    ) -> None:
        super().__init__(minimumContentsLength=letters)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.offer(options)

    def offer(self, options: Iterable[tuple[object, str]]) -> None:
        """Keeps the chosen value, if it is still offered."""
        chosen = self.currentData()
        self.clear()
        for value, name in options:
            self.addItem(name, value)
        self.choose(chosen)

    def choose(self, value: object) -> None:
        """Falls back on the first."""
        self.setCurrentIndex(max(self.findData(value), 0))
