"""A picture's place in the form."""

from collections.abc import Callable

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QSizePolicy

from cards.card_set import CardSet
from cards.messages import tr
from cards.model import Assets, Card, Picture, Plain
from cards.sets import Cell
from ui.design.art.actions import ArtActions, accept_copy, holds_picture
from ui.design.art.crop_dialog import CropDialog
from ui.forms import Editor
from ui.shell import action, button, colours, icon, no_mnemonic, reported, row, tool_button


class ArtEditor(Editor):
    """`card_ids` gives the cards that a new picture goes on."""

    def __init__(
        self, field: str, desk: ArtActions, assets: Assets, card_ids: Callable[[], list[str]]
    ) -> None:
        super().__init__()
        self._field, self._desk, self._assets, self._card_ids = field, desk, assets, card_ids
        self._value = ""
        self._context: tuple[CardSet, Card] | None = None
        self._button = button("", self._choose)
        self._button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        paste = action(self, tr("Paste a picture"), self._paste, icon_name="clipboard-paste")
        self._crop = action(self, tr("Crop and pan"), self._open_crop, icon_name="crop")
        self._clear = action(self, tr("No picture"), self._forget, icon_name="x")
        tools = (tool_button(each, with_text=False) for each in (paste, self._crop, self._clear))
        self.setLayout(row((self._button, 1), *tools, spacing=3))
        self.setFocusProxy(self._button)
        self.setAcceptDrops(True)

    def value(self) -> str:
        return self._value

    def set_value(self, value: Plain) -> None:
        self._value = str(value)
        picture = Picture.parse(self._value)
        missing = bool(value) and picture.digest is None
        self._button.setText(no_mnemonic(picture.name[-40:] or tr("Choose or drop a picture…")))
        self._button.setIcon(icon("image-off", colours().danger) if missing else icon("image"))
        self._crop.setEnabled(picture.digest is not None)
        self._clear.setEnabled(bool(value))

    def set_context(self, card_set: CardSet, card: Card | None) -> None:
        self._context = (card_set, card) if card else None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(holds_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        accept_copy(event)
        self._desk.take(self._cells(), event.mimeData())

    def _cells(self) -> list[Cell]:
        return [Cell(id, self._field) for id in self._card_ids()]

    def _choose(self) -> None:
        self._desk.choose(self._cells())

    def _paste(self) -> None:
        with reported(self):
            self._desk.take(self._cells(), QGuiApplication.clipboard().mimeData())

    def _open_crop(self) -> None:
        if self._context:
            card_set, card = self._context
            dialog = CropDialog(self, card_set, self._assets, card, self._field)
            if dialog.run():
                self.set_value(str(dialog.picture))
                self.settle()

    def _forget(self) -> None:
        self.set_value("")
        self.settle()
