"""Picking one of a project's backups."""

from pathlib import Path

from PySide6.QtWidgets import QListWidget, QWidget

from cards.files import MEGABYTE
from cards.messages import tr
from cards.store.backups import KEPT, backups_of, taken_at
from ui.shell import Dialog, column, label


def choose_backup(parent: QWidget, project: Path) -> Path | None:
    backups, listing = backups_of(project), QListWidget()
    for backup in backups:
        size = backup.stat().st_size / MEGABYTE
        listing.addItem(f"{taken_at(backup).astimezone():%Y-%m-%d  %H:%M:%S}    {size:.1f} MB")
    listing.setCurrentRow(0)
    about = tr(
        "Deckdelve backs a project up before your first edit and every half hour of work, and "
        "keeps the last {count}. A backup is restored as a new file, beside the project as it is.",
        count=KEPT,
    )
    shown = listing if backups else label(tr("There is no backup of this project yet."))
    body = column(label(about, "muted", wrap=True), shown)
    dialog = Dialog(parent, tr("Restore a backup"), tr("Restore"), body)
    dialog.accept_button.setEnabled(bool(backups))
    listing.itemActivated.connect(dialog.accept)
    return backups[listing.currentRow()] if dialog.run() else None
