"""One try at an import. It keeps what was understood before any error, for the preview."""

from dataclasses import dataclass
from pathlib import Path

from cards.exchange import (
    ID,
    KIND,
    Import,
    PictureFolder,
    Sheet,
    SheetOptions,
    Table,
    import_table,
    read_sheet,
    understand,
)
from cards.messages import InputError
from cards.model import CardSet
from cards.progress import Progress


@dataclass
class Attempt:
    into: CardSet
    options: SheetOptions
    sheet: Sheet | None = None
    table: Table | None = None
    done: Import | None = None
    error: InputError | None = None

    @property
    def fits_the_game(self) -> bool:
        """Whether the sheet looks like cards for the set's game, if the set has one."""
        if self.table is None or self.into.game == "free":
            return True
        targets = {column.target for column in self.table.columns}
        own = {field.name for kind in self.into.spec.kinds for field in kind.own_fields}
        names = self.table.column("name")
        known = names and {card.name for card in self.into.cards} & set(names.cells)
        return bool(known or targets & {ID, KIND}) or len(targets & own) >= 2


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
