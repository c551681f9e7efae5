"""What the Import and Export commands do."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from cards.exchange import export_spreadsheet
from cards.files import safe_name
from cards.messages import nmsg, tr
from ui.design.importing.dialog import ImportDialog
from ui.shell import OpenProject, Task, ask_open, ask_save, file_types


def import_sheet(
    parent: QWidget, opened: OpenProject, set_id: str | None, path: Path | None = None
) -> str | None:
    """Offers to import into the set `set_id`, or a new one. Gives the id of the set it filled."""
    filters = f"{file_types.spreadsheets()};;{tr('All files')} (*)"
    path = path or ask_open(parent, tr("Import a spreadsheet"), filters)
    if path is None:
        return None
    dialog = ImportDialog(parent, opened, set_id, path)
    return dialog.filled if dialog.run() else None


def export_sheet(parent: QWidget, opened: OpenProject, set_id: str) -> None:
    card_set = opened.find(set_id)
    if card_set is None:
        return
    filters = f"{tr('Excel workbook')} (*.xlsx);;CSV (*.csv)"
    path = ask_save(parent, tr("Export a spreadsheet"), filters, f"{safe_name(card_set.name)}.xlsx")
    if path is None:
        return

    def announce(count: int) -> None:
        said = nmsg(
            "Wrote {n} card to {file}.", "Wrote {n} cards to {file}.", count, file=path.name
        )
        opened.notify(said.text())

    Task(parent, lambda _: export_spreadsheet(card_set, path, opened), announce)
