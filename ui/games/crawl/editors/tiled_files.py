"""Asks for Tiled files, and for the meaning of tiles that do not give their own."""

from collections.abc import Mapping

from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from cards.exchange.tiled import TILE_PIXELS, TiledMap, read_tiled, write_tiled
from cards.files import safe_name
from cards.messages import nmsg, say, tr
from cards.model.grid import SQUARES
from ui.drawing import png_bytes
from ui.games.crawl.editors.grid_view import GridView, squares_image
from ui.games.crawl.editors.strokes import Rows
from ui.shell import Dialog, ask_open, ask_save, column, label, row, scrolling

_MOST_ASKED = 60


def import_tiled(parent: QWidget) -> dict[str, Rows]:
    """Each side in the file, or none if the user cancels. An unnamed side's name is empty."""
    path = ask_open(parent, tr("From Tiled…"), f"{tr('Tiled maps')} (*.tmx *.tmj *.json)")
    if path is None:
        return {}
    tiled, legend = read_tiled(path), {}
    if tiled.unknown:
        dialog = LegendDialog(parent, tiled)
        if not dialog.run():
            return {}
        legend = dialog.legend
    return {side: tiled.rows(side, legend) for side in tiled.sides}


def export_tiled(parent: QWidget, name: str, sides: Mapping[str, Rows]) -> None:
    filters = "Tiled XML (*.tmx);;Tiled JSON (*.tmj)"
    if path := ask_save(parent, tr("To Tiled…"), filters, f"{safe_name(name, 'map')}.tmx"):
        write_tiled(path, sides, png_bytes(squares_image("".join(SQUARES), TILE_PIXELS)))


class LegendDialog(Dialog):
    def __init__(self, parent: QWidget, tiled: TiledMap) -> None:
        super().__init__(parent, tr("Which square is each tile?"), tr("Import"))
        self._tiled, self._view = tiled, GridView(tr("Preview"))
        self.picks: dict[int, QComboBox] = {}
        form = QFormLayout()
        for number, count in tiled.unknown.most_common(_MOST_ASKED):
            name = say(
                nmsg("Tile {tile}, used once", "Tile {tile}, used {n} times", count, tile=number)
            )
            pick = self.picks[number] = QComboBox()
            pick.setAccessibleName(name)
            pick.addItem(tr("Leave out"), "")
            for symbol, square in SQUARES.items():
                pick.addItem(
                    QIcon(QPixmap.fromImage(squares_image(symbol, 32))), say(square.label), symbol
                )
            pick.currentIndexChanged.connect(self._show)
            form.addRow(label(name), pick)
        why = tr(
            "These tiles do not say what they are. To skip this step, embed the tileset in Tiled, "
            "and give each tile a class such as wall."
        )
        self.body.addLayout(
            column(label(why, "muted", wrap=True), (row(scrolling(form), self._view), 1))
        )
        self.resize(760, 440)
        self._show()

    @property
    def legend(self) -> dict[int, str]:
        return {number: pick.currentData() for number, pick in self.picks.items()}

    def _show(self) -> None:
        self._view.show_rows(self._tiled.rows(next(iter(self._tiled.sides)), self.legend))
