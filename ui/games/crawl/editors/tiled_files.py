"""Asks for Tiled files, and for the meaning of tiles that do not give their own."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from cards.card_set import CardSet
from cards.exchange import some
from cards.exchange.tiled import MOST_ASKED, TILE_PIXELS, TiledMap, read_tiled, write_tiled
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
from ui.shell import (
    Dialog,
    ask_open,
    ask_save,
    button,
    clear_layout,
    column,
    icon,
    label,
    row,
    scrolling,
)

_TILE_SIZE = 32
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
    if tiled.unknown or tiled.wanted:
        dialog = LegendDialog(parent, path, tiled, card_set)
        if not dialog.run():
            return card_set, {}
        tiled, (card_set, legend) = dialog.tiled, dialog.settled()
    return card_set, {side: tiled.rows(side, legend) for side in tiled.sides}


def export_tiled(parent: QWidget, card_set: CardSet, name: str, sides: Mapping[str, Rows]) -> None:
    filters = "Tiled XML (*.tmx);;Tiled JSON (*.tmj)"
    if path := ask_save(parent, tr("To Tiled…"), filters, f"{safe_name(name, 'map')}.tmx"):
        own = {symbol: packed(card_set, card) for symbol, card in square_cards(card_set).items()}
        image = Looks(card_set, project_of(parent)).image("".join((*SQUARES, *own)), TILE_PIXELS)
        write_tiled(path, sides, png_bytes(image), own)


class LegendDialog(Dialog):
    def __init__(self, parent: QWidget, path: Path, tiled: TiledMap, card_set: CardSet) -> None:
        super().__init__(parent, tr("Which square is each tile?"), tr("Import"))
        self.tiled, self._card_set, self._view = tiled, card_set, GridView(tr("Preview"))
        self._path, self._folders = path, list[Path]()
        self.picks: dict[int, QComboBox] = {}
        self._why, self._wanted = label(role="muted", wrap=True), label(wrap=True)
        self._open = button(tr("Open the tileset"), self._open_tileset, icon_name="folder-open")
        self._open.setAutoDefault(False)
        self._tiles = QGridLayout()
        self._tiles.setColumnStretch(2, 1)
        if tiled.wanted:
            self.body.addLayout(row(self._open, (self._wanted, 1)))
        tiles = scrolling(column(self._tiles, None))
        self.body.addLayout(column(self._why, (row(tiles, self._view), 1)), 1)
        self.resize(800, 480)
        self._ask()

    def _open_tileset(self) -> None:
        """First beside the map. What is not there, the user shows us."""
        try:
            if not self._folders:
                wanted = self.tiled.wanted
                self._look_in(self._path.parent)
                if self.tiled.wanted != wanted:
                    return
            title = tr("Where is {file}?", file=self.tiled.wanted[0][:60])
            if found := ask_open(self, title, f"{tr('All files')} (*)"):
                self._look_in(found.parent)
        except InputError as error:
            self.refuse(error)

    def _look_in(self, folder: Path) -> None:
        folders = [*self._folders, folder]
        self.tiled = read_tiled(self._path, square_cards(self._card_set), folders)
        self._folders = folders
        self._ask()

    def _ask(self) -> None:
        """Lists the tiles that are still unknown, and keeps the answers given so far."""
        tiled, looks = self.tiled, Looks(self._card_set, project_of(self))
        given = {number: pick.currentData() for number, pick in self.picks.items()}
        self.picks = {}
        clear_layout(self._tiles)
        for place, (number, count) in enumerate(tiled.unknown.most_common(MOST_ASKED)):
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
            if number in given:
                pick.setCurrentIndex(max(pick.findData(given[number]), 0))
            pick.currentIndexChanged.connect(self._show)
            if number in tiled.pictures:
                self._tiles.addWidget(_tile_picture(tiled.pictures[number]), place, 0)
            self._tiles.addWidget(label(name), place, 1)
            self._tiles.addWidget(pick, place, 2)
        self._explain()
        self._show()

    def _explain(self) -> None:
        why = tr(
            "These tiles do not say what they are. To skip this step, embed the tileset in Tiled, "
            "and give each tile a class such as wall."
        )
        if not self.picks:
            why = tr("There is no tile to name. The preview shows what will be imported.")
        elif self.picks.keys() <= self.tiled.described.keys():
            why = tr("The map uses terrain that this set does not have.")
        self._why.setText(why)
        wanted = [name[:60] for name in self.tiled.wanted]
        unopened = tr("Not opened yet: {files}", files=some(wanted, most=3))
        self._wanted.setText(unopened if wanted else tr("The tileset is open."))
        self._open.setEnabled(bool(wanted))

    def settled(self) -> tuple[CardSet, dict[int, str]]:
        """The set with the terrain that is to be added, and each tile's symbol."""
        card_set = self._card_set
        legend = {number: pick.currentData() for number, pick in self.picks.items()}
        for number in sorted(legend):
            if legend[number] == _NEW:
                with within(self._title(number)):
                    card_set, card = with_unpacked(card_set, self.tiled.described[number])
                legend[number] = card.text("symbol")
        return card_set, legend

    def apply(self) -> None:
        self.settled()

    def _title(self, number: int) -> str:
        return self._short(local_text(self.tiled.described[number], "name")) or str(number)

    def _short(self, name: Wording) -> str:
        line = " ".join(say(name)[:200].split())
        return self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, _NAME_WIDTH)

    def _show(self) -> None:
        # Import says what is wrong with a terrain.
        with suppress(InputError):
            card_set, legend = self.settled()
            self._view.looks = Looks(card_set, project_of(self))
            self._view.show_rows(self.tiled.rows(next(iter(self.tiled.sides)), legend))


def _tile_picture(png: bytes) -> QLabel:
    picture, shown = QPixmap(), label()
    picture.loadFromData(png)
    shown.setPixmap(picture.scaled(_TILE_SIZE, _TILE_SIZE, Qt.AspectRatioMode.KeepAspectRatio))
    return shown
