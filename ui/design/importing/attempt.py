"""One try at an import. It keeps what was understood before any error, for the preview."""

import re
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from cards.card_set import CardSet
from cards.exchange import (
    ID,
    KIND,
    CardSheet,
    Change,
    Column,
    Import,
    PictureFolder,
    Sheet,
    SheetOptions,
    import_tables,
    read_sheets,
    understand,
)
from cards.messages import InputError, say
from cards.model import Finding, split_language
from cards.progress import Progress

_OPTION = re.compile(r" ?[(（]--[a-z][^)）]*[)）]")


def in_window(finding: Finding) -> str:
    """Its words, without the command's option that stands after the name of a control."""
    return _OPTION.sub("", say(finding.message))


@dataclass
class Attempt:
    into: CardSet
    options: SheetOptions
    sheets: list[Sheet] = field(default_factory=list)
    tables: list[CardSheet] = field(default_factory=list)
    # Every change, the declined ones too. `done` is without those.
    changes: list[Change] = field(default_factory=list)
    done: Import | None = None
    error: InputError | None = None

    @property
    def belongs(self) -> bool:
        """Whether the sheet looks like cards of this set, rather than another deck."""
        into, done = self.into, self.done
        if not self.tables or not (into.cards or not into.spec.free_form):
            return True
        table = self.tables[0]
        targets, names = {column.target for column in table.columns}, table.column("name")
        if (done and len(done.added) < len(done.cards)) or targets & {ID, KIND}:
            return True
        if names and {card.name for card in into.cards} & set(names.cells) - {""}:
            return True
        own = {field.name for kind in into.spec.kinds for field in kind.own_fields}
        return len(targets & {*own, *into.columns}) >= 2

    def part_of(self, column: Column) -> str | None:
        parts = (self.done.card_set if self.done else self.into).column_parts
        return column.part or parts.get(split_language(column.field or "")[0])


def attempt_import(
    path: Path, into: CardSet, options: SheetOptions, pictures: PictureFolder, progress: Progress
) -> Attempt:
    attempt = Attempt(into, options)
    try:
        attempt.sheets = read_sheets(path, into, options)
        attempt.tables = understand(attempt.sheets, into, options)
        run = partial(import_tables, attempt.tables, into, pictures=pictures, progress=progress)
        whole = run(replace(options, declined=frozenset()))
        attempt.changes = whole.changes_to(into)
        attempt.done = run(options) if options.declined else whole
    except InputError as error:
        attempt.error = error
    return attempt
