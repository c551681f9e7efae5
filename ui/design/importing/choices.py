"""The import dialog's choices: where the cards go, and how the file is read."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from cards.card_set import CardSet
from cards.exchange import ALL_TABS, ENCODINGS, KIND, SheetOptions
from cards.games import FREE_FORM, GAMES, game_spec
from cards.messages import say, tr
from cards.sets import unused_name
from ui.design.importing.attempt import Attempt
from ui.shell import OpenProject, Pick, ask_folder, button, column, label, no_mnemonic, plain_tip

_HEADER_ROWS = 30


def _separators() -> dict[str, str]:
    return {
        ",": tr("Comma"),
        ";": tr("Semicolon"),
        "\t": tr("Tab character"),
        "|": tr("Vertical bar"),
        "，": tr("Full-width comma"),
        "": tr("One column"),
    }


def _header_name(row: int) -> str:
    return tr("Row {row}", row=row) if row else tr("No header")


class Guess(Pick):
    """Its first entry leaves the choice to the importer, and says what that chose."""

    def offer(self, options: Iterable[tuple[object, str]]) -> None:
        super().offer([(None, tr("Automatic")), *options])

    def show_guess(self, name: str | None) -> None:
        guessed = name and self.currentIndex() == 0
        self.setItemText(
            0, tr("{guess} (guessed)", guess=name or "") if guessed else tr("Automatic")
        )


class Choices(QWidget):
    # The same cells are to be read again.
    changed = Signal()
    # They may now be other columns, or be meant for other fields.
    reshaped = Signal()

    def __init__(self, opened: OpenProject, set_id: str | None, path: Path) -> None:
        super().__init__()
        self._opened, self.art_folder = opened, path.parent
        sets = [(card_set.id, card_set.name) for card_set in opened.sets]
        self.target = Pick(tr("Into"), [(None, tr("A new set")), *sets])
        self.target.choose(set_id)
        self.name = QLineEdit(unused_name(path.stem, [name for _, name in sets]))
        self.name.setAccessibleName(tr("Name"))
        self.game = Pick(tr("Game"), [(game, say(game_spec(game).label)) for game in GAMES])
        self.game.choose(FREE_FORM)
        self.kind, self.tab = Guess(tr("Kind")), Guess(tr("Tab"))
        self.encoding = Guess(tr("Encoding"), ENCODINGS.items())
        self.separator = Guess(tr("Separator"), _separators().items())
        self.header = Guess(tr("Header"), [(n, _header_name(n)) for n in range(_HEADER_ROWS + 1)])
        self.folder = button("", self._ask_folder, icon_name="folder-open")
        self.folder.setAccessibleName(tr("Pictures"))
        self.folder.setAutoDefault(False)
        self.all_rows = QCheckBox(tr("Keep every row"))
        self.all_rows.setToolTip(tr("Hidden rows, comments and the like become cards too."))
        self.remove = QCheckBox(tr("Remove cards that have no row"))
        self.link = QCheckBox(tr("Reload whenever the file is saved"))
        self._form = QFormLayout(verticalSpacing=8)
        self._form.addRow(label(tr("Where the cards go"), "section"))
        self._add_rows(self.target, self.name, self.game, self.kind)
        self._form.addRow(column(6, label(tr("How the file is read"), "section")))
        self._add_rows(self.tab, self.encoding, self.separator, self.header, self.folder)
        self.setLayout(column(self._form, 6, self.all_rows, self.remove, self.link, None))
        self._form.setRowVisible(self.tab, False)
        self._show_folder()
        self._show_target()
        for pick in (self.target, self.game):
            pick.activated.connect(self._retarget)
        for pick in (self.kind, self.tab, self.encoding, self.separator, self.header):
            pick.activated.connect(self.reshaped)
        for box in (self.all_rows, self.remove):
            box.clicked.connect(self.changed)

    def into(self) -> CardSet:
        """A new set gets its name only when it is stored."""
        return self._opened.find(self.target.currentData()) or CardSet("", self.game.currentData())

    def options(self) -> SheetOptions:
        return SheetOptions(
            tab=self.tab.currentData(),
            encoding=self.encoding.currentData(),
            separator=self.separator.currentData(),
            header_row=self.header.currentData(),
            kind=self.kind.currentData(),
            all_rows=self.all_rows.isChecked(),
            art_folder=self.art_folder,
            remove_missing=self.remove.isChecked() and self.target.currentIndex() > 0,
        )

    def choose_new_set(self) -> None:
        self.target.choose(None)
        self._retarget()

    def show_guesses(self, attempt: Attempt) -> None:
        sheet, table = next(iter(attempt.sheets), None), next(iter(attempt.tables), None)
        if sheet:
            self._form.setRowVisible(self.tab, bool(sheet.tabs))
            self._form.setRowVisible(self.encoding, sheet.encoding is not None)
            self._form.setRowVisible(self.separator, sheet.separator is not None)
            self._form.setRowVisible(self.header, sheet.keys is None)
            every = [(ALL_TABS, tr("All tabs"))] if len(sheet.tabs) > 1 else []
            self.tab.offer([*every, *((name, name) for name in sheet.tabs)])
            self.tab.show_guess(sheet.tab)
            self.encoding.show_guess(ENCODINGS.get(sheet.encoding or "", sheet.encoding))
            self.separator.show_guess(_separators().get(sheet.separator or "", sheet.separator))
        self.header.show_guess(_header_name(table.header_row) if table else None)
        if len({each.kind for each in attempt.tables}) > 1:
            self.kind.show_guess(tr("As each tab says"))
        elif table and (table.column(KIND) or table.column(attempt.into.kind_column or KIND)):
            self.kind.show_guess(tr("As each row says"))
        else:
            self.kind.show_guess(
                say(attempt.into.kind(table.kind).label) if table and table.kind else None
            )

    def _add_rows(self, *controls: QWidget) -> None:
        for control in controls:
            caption = label(control.accessibleName())
            caption.setMinimumHeight(control.sizeHint().height())
            self._form.addRow(caption, control)

    def _retarget(self) -> None:
        self._show_target()
        self.reshaped.emit()

    def _show_target(self) -> None:
        new, kinds = self.target.currentIndex() == 0, self.into().spec.kinds
        for control in (self.name, self.game):
            self._form.setRowVisible(control, new)
        self.kind.offer((kind.name, say(kind.label)) for kind in kinds)
        self._form.setRowVisible(self.kind, len(kinds) > 1)
        self.remove.setHidden(new)

    def _ask_folder(self) -> None:
        if folder := ask_folder(self, tr("Choose the folder of the pictures")):
            self.art_folder = folder
            self._show_folder()
            self.changed.emit()

    def _show_folder(self) -> None:
        folder = self.art_folder.absolute()
        self.folder.setText(no_mnemonic((folder.name or str(folder))[:18]))
        self.folder.setToolTip(plain_tip(str(folder)))
