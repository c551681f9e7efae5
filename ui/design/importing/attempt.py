"""One try at an import. It keeps what was understood before any error, for the preview."""

from dataclasses import dataclass
from pathlib import Path

from cards.card_set import CardSet
from cards.exchange import (
    ID,
    KIND,
    CardSheet,
    Import,
    PictureFolder,
    Sheet,
    SheetOptions,
    import_table,
    read_sheet,
    understand,
)
from cards.messages import InputError
from cards.progress import Progress


@dataclass
class Attempt:
    into: CardSet
    options: SheetOptions
    sheet: Sheet | None = None
    table: CardSheet | None = None
    done: Import | None = None
    error: InputError | None = None

    @property
    def belongs(self) -> bool:
        """Whether the sheet looks like cards of this set, rather than another deck."""
        into, table = self.into, self.table
        if table is None or not (into.cards or not into.spec.free_form):
            return True
        targets, names = {column.target for column in table.columns}, table.column("name")
        if targets & {ID, KIND} or (
            names and {c.name for c in into.cards} & set(names.cells) - {""}
        ):
            return True
        own = {field.name for kind in into.spec.kinds for field in kind.own_fields}
        return len(targets & {*own, *into.columns}) >= 2


def attempt_import(
    path: Path, into: CardSet, options: SheetOptions, pictures: PictureFolder, progress: Progress
) -> Attempt:
    attempt = Attempt(into, options)
    try:
        attempt.sheet = read_sheet(path, into, options)
        attempt.table = understand(attempt.sheet, into, options)
        attempt.done = import_table(attempt.table, into, options, pictures, progress)
    except InputError as error:
        attempt.error = error
    return attempt
