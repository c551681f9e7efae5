"""The choices for image files."""

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from cards.messages import tr
from printing.options import MAX_BLEED, MAX_DPI, MIN_DPI, Outlet
from ui.print.inputs import Millimetres, Picker, Rows
from ui.shell import Dialog, label


class ImagesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Export images"), tr("Choose a folder…"))
        self.outlet = Picker(
            [
                (Outlet.PNG, tr("Any use (PNG)")),
                (Outlet.GAME_CRAFTER, "The Game Crafter"),
                (Outlet.MPC, "MakePlayingCards"),
                (Outlet.TTS, "Tabletop Simulator"),
            ]
        )
        self.dpi = QSpinBox(minimum=MIN_DPI, maximum=MAX_DPI, singleStep=50, suffix=" dpi")
        self.dpi.setValue(300)
        self.bleed = Millimetres(0, MAX_BLEED)
        self.url = QLineEdit(placeholderText=tr("Empty: only on this computer"))
        self._note = label(role="muted", wrap=True)
        self._rows = Rows()
        self._rows.add(tr("Made for"), self.outlet)
        self._rows.add(tr("Resolution"), self.dpi)
        self._rows.add(tr("Bleed"), self.bleed)
        self._rows.add(tr("Web address"), self.url)
        self.body.addLayout(self._rows)
        self.body.addWidget(self._note)
        self.body.addStretch()
        self.outlet.currentIndexChanged.connect(self._explain)
        self._explain()
        self.resize(480, 270)

    def _explain(self) -> None:
        outlet = self.outlet.value
        self._rows.setRowVisible(self.dpi, outlet is Outlet.PNG)
        self._rows.setRowVisible(self.bleed, outlet is Outlet.PNG)
        self._rows.setRowVisible(self.url, outlet is Outlet.TTS)
        notes = {
            Outlet.PNG: tr("One file for each front and each different back."),
            Outlet.TTS: tr(
                "Sheets, and their decks and tokens to copy into the game's Saved Objects folder. "
                "To play online, upload the sheets and give the address of their folder."
            ),
        }
        service = tr(
            "One file for each design, at the service's size and bleed, with a list of how many "
            "copies to order."
        )
        self._note.setText(notes.get(outlet, service))
