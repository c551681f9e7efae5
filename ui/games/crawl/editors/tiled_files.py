"""Asks for Tiled files, and for the meaning of tiles that do not give their own."""

from collections.abc import Mapping
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from cards.card_set import CardSet
from cards.exchange.tiled import TILE_PIXELS, TiledMap, read_tiled, write_tiled
from cards.files import safe_name
from cards.messages import InputError, Wording, nmsg, say, tr, within
from cards.model.card import local_text
from cards.model.grid import SQUARES, OwnSquare, Square
from cards.sets.squares import packed, with_unpacked
from cards.squares import square_cards
from ui.drawing import png_bytes
from ui.forms.map_field import project_of
from ui.games.crawl.editors.grid_view import GridView, Looks
from ui.games.crawl.editors.strokes import Rows
from ui.shell import Dialog, ask_open, ask_save, column, icon, label, row, scrolling

_MOST_ASKED = 60
_NAME_WIDTH = 170
# In place of a symbol: the tile becomes a new terrain card.
_NEW = "new"


def import_tiled(parent: QWidget, card_set: CardSet) -> tuple[CardSet, dict[str, Rows]]:
    """The set with any terrain that the file brings, and each side, or none if the user cancels.

    An unnamed side's name is empty.
    """
    path = ask_open(parent, tr("From Tiled…"), f"{tr('Tiled maps')} (*.tmx *.tmj *.json)")
    if path is None:
        return card_set, {}
    tiled, legend = read_tiled(path, square_cards(card_set)), dict[int, str]()
    if tiled.unknown:
        dialog = LegendDialog(parent, tiled, card_set)
        if not dialog.run():
            return card_set, {}
        card_set, legend = dialog.settled()
    return card_set, {side: tiled.rows(side, legend) for side in tiled.sides}


def export_tiled(parent: QWidget, card_set: CardSet, name: str, sides: Mapping[str, Rows]) -> None:
    filters = "Tiled XML (*.tmx);;Tiled JSON (*.tmj)"
    if path := ask_save(parent, tr("To Tiled…"), filters, f"{safe_name(name, 'map')}.tmx"):
        own = {symbol: packed(card_set, card) for symbol, card in square_cards(card_set).items()}
        image = Looks(card_set, project_of(parent)).image("".join((*SQUARES, *own)), TILE_PIXELS)
        write_tiled(path, sides, png_bytes(image), own)


class LegendDialog(Dialog):
    def __init__(self, parent: QWidget, tiled: TiledMap, card_set: CardSet) -> None:
        super().__init__(parent, tr("Which square is each tile?"), tr("Import"))
        self._tiled, self._card_set, self._view = tiled, card_set, GridView(tr("Preview"))
        self.picks: dict[int, QComboBox] = {}
        looks, form = Looks(card_set, project_of(self)), QFormLayout()
        asked = tiled.unknown.most_common(_MOST_ASKED)
        for number, count in asked:
            name = say(
                nmsg("Tile {tile}, used once", "Tile {tile}, used {n} times", count, tile=number)
            )
            pick = self.picks[number] = QComboBox()
            if number in tiled.described:
                title = self._title(number)
                name = say(nmsg("{name}, used once", "{name}, used {n} times", count, name=title))
                pick.addItem(icon("plus"), tr("Add to the set"), _NEW)
            pick.setAccessibleName(name)
            pick.addItem(tr("Leave out"), "")
            squares: list[Square | OwnSquare] = [*SQUARES.values(), *looks.own.values()]
            for square in squares:
                picture = QIcon(QPixmap.fromImage(looks.image(square.symbol, 32)))
                pick.addItem(picture, self._short(square.label), square.symbol)
            pick.currentIndexChanged.connect(self._show)
            form.addRow(label(name), pick)
        why = tr(
            "These tiles do not say what they are. To skip this step, embed the tileset in Tiled, "
            "and give each tile a class such as wall."
        )
        if all(number in tiled.described for number, _ in asked):
            why = tr("The map uses terrain that this set does not have.")
        self.body.addLayout(
            column(label(why, "muted", wrap=True), (row(scrolling(form), self._view), 1))
        )
        self.resize(760, 440)
        self._show()

    def settled(self) -> tuple[CardSet, dict[int, str]]:
        """The set with the terrain that is to be added, and each tile's symbol."""
        card_set = self._card_set
        legend = {number: pick.currentData() for number, pick in self.picks.items()}
        for number in sorted(legend):
            if legend[number] == _NEW:
                with within(self._title(number)):
                    card_set, card = with_unpacked(card_set, self._tiled.described[number])
                legend[number] = card.text("symbol")
        return card_set, legend

    def apply(self) -> None:
        self.settled()

    def _title(self, number: int) -> str:
        return self._short(local_text(self._tiled.described[number], "name")) or str(number)

    def _short(self, name: Wording) -> str:
        line = " ".join(say(name)[:200].split())
        return self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, _NAME_WIDTH)

    def _show(self) -> None:
        # Import says what is wrong with a terrain.
        with suppress(InputError):
            card_set, legend = self.settled()
            self._view.looks = Looks(card_set, project_of(self))
            self._view.show_rows(self._tiled.rows(next(iter(self._tiled.sides)), legend))
