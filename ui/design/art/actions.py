"""Putting pictures on cards: from a file, a drop, the clipboard or a whole folder."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QWidget

from cards.exchange import PICTURE_SUFFIXES, match_pictures, picture_from_bytes, picture_from_file
from cards.messages import InputError, msg, nmsg, tr
from cards.model import Assets, MemoryAssets, Picture
from cards.progress import Progress
from cards.sets import Cell, with_cells
from ui.design.art.match_dialog import MatchDialog
from ui.drawing import png_bytes
from ui.shell import OpenProject, Task, TaskBar, ask_folder, ask_open, file_types, show_error

Reader = Callable[[Assets], Picture]

_FORMATS = ("image/svg+xml", "image/png", "image/jpeg", "image/webp")
REFUSALS_SHOWN = 20


def _file_in(data: QMimeData) -> Path | None:
    """Only a file of this computer: an address from a browser is never fetched."""
    paths = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return next((path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES), None)


def holds_picture(data: QMimeData) -> bool:
    return bool(_file_in(data)) or data.hasImage() or any(map(data.hasFormat, _FORMATS))


def accept_copy(event: QDropEvent) -> None:
    """Never as a move, after which a file manager would delete the user's file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def _reader(data: QMimeData | None) -> Reader:
    """Takes what it needs now, since a drop's data is gone once the drop is over."""
    if data is None or not holds_picture(data):
        raise InputError(msg("There is no picture on the clipboard."))
    if path := _file_in(data):
        return partial(picture_from_file, path)
    name = tr("Pasted picture")
    if format := next((each for each in _FORMATS if each in data.formats()), None):
        return partial(picture_from_bytes, bytes(data.data(format).data()), name)
    image = QImage(data.imageData())
    return lambda assets: picture_from_bytes(png_bytes(image), name, assets)


class ArtActions(QObject):
    """Pictures are read in the background, and stored with their cards as one undo step."""

    def __init__(self, page: QWidget, opened: OpenProject, bar: TaskBar) -> None:
        super().__init__(page)
        self._page, self._opened, self._bar = page, opened, bar

    def choose(self, cells: Sequence[Cell]) -> None:
        if path := ask_open(self._page, tr("Choose a picture"), file_types.pictures()):
            self._place(dict.fromkeys(cells, partial(picture_from_file, path)))

    def take(self, cells: Sequence[Cell], data: QMimeData | None) -> None:
        self._place(dict.fromkeys(cells, _reader(data)))

    def match_folder(self) -> None:
        card_set = self._opened.current
        if card_set and (folder := ask_folder(self._page, tr("Match a folder of pictures"))):
            task = Task(
                self._page,
                lambda progress: match_pictures(folder, card_set.cards),
                partial(self._offer, card_set.id, folder),
            )
            self._bar.follow(task, tr("Looking for pictures"))

    def _offer(self, set_id: str, folder: Path, matches: Mapping[str, Path]) -> None:
        card_set = self._opened.current
        if card_set is None or card_set.id != set_id:
            return
        if not matches:
            raise InputError(
                msg("No picture in {folder} is named like a card.", folder=str(folder))
            )
        dialog = MatchDialog(self._page, card_set, folder, matches)
        if dialog.run():
            chosen = dialog.chosen()
            self._place({Cell(id, "art"): partial(picture_from_file, matches[id]) for id in chosen})

    def _place(self, readers: Mapping[Cell, Reader]) -> None:
        if not readers or self._opened.current is None:
            return
        assets = MemoryAssets()
        store = partial(self._store, self._opened.current.id, assets)
        task = Task(self._page, partial(_read_all, readers, assets), store)
        self._bar.follow(task, tr("Reading pictures"))

    def _store(
        self, set_id: str, assets: MemoryAssets, read: Mapping[Cell, Picture | InputError]
    ) -> None:
        card_set = self._opened.find(set_id)
        if card_set is None:
            return
        values = {
            cell: str(picture)
            for cell, picture in read.items()
            if isinstance(picture, Picture) and cell.card_id in card_set.by_id
        }
        self._opened.edit(tr("Set art"), with_cells(card_set, values), assets=assets)
        if len(values) > 1:
            said = nmsg("{n} card has new art.", "{n} cards have new art.", len(values))
            self._opened.notify(said.text())
        if refused := list(dict.fromkeys(e for e in read.values() if isinstance(e, InputError))):
            show_error(self._page, InputError(*refused[:REFUSALS_SHOWN]))


def _read_all(
    readers: Mapping[Cell, Reader], assets: Assets, progress: Progress
) -> dict[Cell, Picture | InputError]:
    """One bad file does not keep the others out."""
    distinct = list(dict.fromkeys(readers.values()))
    read: dict[Reader, Picture | InputError] = {}
    for done, reader in enumerate(distinct):
        progress(done, len(distinct))
        try:
            read[reader] = reader(assets)
        except InputError as error:
            read[reader] = error
    return {cell: read[reader] for cell, reader in readers.items()}
