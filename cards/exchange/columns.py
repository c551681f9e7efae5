"""Decides which field each column fills."""

import dataclasses
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cards.card_set import CardSet
from cards.exchange.contents import is_number, is_picture, mostly
from cards.exchange.headings import ID, KIND, Claim, Vocabulary, is_headed, key, names_a_kind_column
from cards.exchange.sheet import SheetOptions, some
from cards.messages import InputError, msg
from cards.model import fold, split_language
from cards.model.parts import Part

# What `export` adds to the heading of a designer's own column that is called `id` or `kind`.
OWN = " (own)"
SKIP = ""

_OUR_ID = re.compile("dd-[0-9a-f]{12}")
# Under these, a cell that is no count is a mistake to report.
_PLAIN_QUANTITIES = ("quantity", "qty", "copies", "count", "数量", "张数")
COPIES = re.compile(r"[x×]\s*(\d+)|(\d+)\s*[x×张張份]", re.IGNORECASE)


@dataclass(eq=False)
class Column:
    # From 1. The column that names the tab is 0.
    number: int
    heading: str
    cells: Sequence[str]
    # A field, `ID`, `KIND` or `SKIP`. It is `None` only while it is undecided.
    target: str | None = None
    # The field that it fills in the rows of a kind, where that may not be its target.
    by_kind: dict[str, str] = dataclasses.field(default_factory=dict)
    # The part that the user chose for it.
    part: Part | None = None
    is_chosen: bool = False
    # Hidden in the workbook.
    is_hidden: bool = False
    # A side table or stray cells.
    is_aside: bool = False

    def field_of(self, kind: str) -> str | None:
        return self.by_kind.get(kind, self.field)

    @property
    def title(self) -> str:
        return self.heading or str(self.number)

    @property
    def own_name(self) -> str:
        """Its target if it is kept as a column of the designer's own."""
        name = self.heading or f"Column {self.number}"
        return name + OWN if name in (ID, KIND) else name

    @property
    def field(self) -> str | None:
        if self.target in (None, SKIP, ID, KIND):
            return None
        return (
            self.target.removesuffix(OWN) if self.target in (ID + OWN, KIND + OWN) else self.target
        )


def apply_choices(
    columns: list[Column], options: SheetOptions, into: CardSet, *, strict: bool
) -> None:
    """Sets the targets and parts that the user chose. Unless `strict`, a column may be lacking."""
    vocabulary = Vocabulary(into)
    for typed in (*options.columns, *options.parts) if strict else ():
        if not find_column(columns, typed):
            raise no_such_column(columns, typed)
    for typed, part in options.parts.items():
        if column := find_column(columns, typed):
            column.part = Part(part)
    for typed, wanted in options.columns.items():
        target = wanted.strip()
        if not (column := find_column(columns, typed)):
            continue
        # `--map 3=HP` means `max_hp`, but a column may also keep its own heading.
        if target not in (ID, KIND, column.own_name, *into.columns):
            claims = [c for c in vocabulary.claims(target) if c.rank < 100 and not c.language]
            target = claims[0].field if claims else target
        if target and any(other.target == target and other is not column for other in columns):
            raise InputError(msg("Two columns are set to fill “{field}”.", field=target))
        column.target = target
    for column in columns:
        column.is_chosen = column.target is not None or column.part is not None


def find_column(columns: Sequence[Column], typed: str) -> Column | None:
    tests = (
        lambda column: f"#{column.number}" == typed,
        lambda column: column.heading == typed.strip(),
        lambda column: str(column.number) == typed.strip(),
        lambda column: fold(column.own_name) == fold(typed),
    )
    return next((column for test in tests for column in columns if test(column)), None)


def no_such_column(columns: Sequence[Column], typed: str) -> InputError:
    titles = some([*dict.fromkeys(column.title for column in columns)], most=30)
    return InputError(msg("It has no column “{column}”. It has: {all}.", column=typed, all=titles))


def keep_parted(columns: list[Column], into: CardSet) -> None:
    """A column that was given a part is the designer's own, whatever its heading."""
    for column in columns:
        if column.part and column.target is None:
            column.target = unused_target(column, columns, Vocabulary(into), into)


def find_id_and_kind(
    columns: list[Column], into: CardSet, evident: Collection[str], *, kind_given: bool
) -> None:
    """Other people's `ID` and `Type` columns are their own, and stay so."""
    vocabulary, usual = Vocabulary(into), Vocabulary(into, cautious=True)
    # What `export` writes names any kind.
    as_exported = [column.heading for column in columns[:2]] == [ID, KIND]

    def is_kind(cell: str) -> bool:
        kind = vocabulary.kind(cell)
        return bool(kind and (as_exported or kind in evident or usual.kind(cell)))

    for column in undecided(columns, KIND):
        if not names_a_kind_column(column.heading):
            continue
        named = [is_kind(cell) for cell in set(column.cells) if cell]
        # In a game, a misspelt kind is an error to report, not a reason to ignore the column.
        expected = not into.spec.free_form and key(column.heading) == KIND and not kind_given
        plain = column.heading == KIND or (not into.spec.free_form and bool(named))
        if (
            expected
            or (plain and all(named))
            or (not into.spec.free_form and mostly(is_kind, column.cells))
        ):
            column.target = KIND
            break
    exported = any(column.target == column.heading == KIND for column in columns)
    for column in undecided(columns, ID):
        ours = any(cell in into.by_id or _OUR_ID.fullmatch(cell) for cell in column.cells)
        if key(column.heading) == ID and (ours or (exported and column.heading == ID)):
            column.target = ID
            break


def undecided(columns: list[Column], target: str) -> list[Column]:
    """The undecided columns, or none if `target` is taken."""
    taken = any(column.target == target for column in columns)
    return [] if taken else [column for column in columns if column.target is None]


def by_headings(columns: list[Column], vocabulary: Vocabulary, into: CardSet) -> None:
    exported = any(column.target == ID for column in columns)
    claims: list[tuple[Claim, Column]] = []
    for column in columns:
        if column.target is None and split_language(column.heading)[0] not in into.columns:
            claims += [(claim, column) for claim in _claims(column, vocabulary)]
        elif column.target is None and column.heading in vocabulary.fields:
            claims.append((Claim(0, column.heading), column))
    # A column that is hidden gives way to one that is not.
    # The set's main language takes the field itself. Without it, the first translation does.
    foreign = {claim: claim.language not in (None, into.language) for claim, _ in claims}
    claims.sort(key=lambda c: (foreign[c[0]], c[1].is_hidden, c[0].rank, c[1].number))
    for claim, column in claims:
        spelled = split_language(column.heading)[1] is not None
        if exported and claim.rank >= 100:
            continue
        targets = [] if spelled else [claim.field]
        if claim.language and (spelled or claim.language != into.language):
            targets.append(f"{claim.field}@{claim.language}")
        for target in targets:
            if any(column is other for other in undecided(columns, target)):
                column.target = target


def _claims(column: Column, vocabulary: Vocabulary) -> list[Claim]:
    heading, cells = key(column.heading), column.cells
    counts = mostly(lambda cell: is_number(cell) or COPIES.fullmatch(cell), cells)
    if heading == "nombre" and counts:  # a name in Spanish, a count in French
        return [Claim(98, "quantity"), Claim(99, "name")]
    if mostly(is_picture, cells):
        if is_headed(column.heading, "part.back"):
            return [Claim(99, "back_art")]
        if heading in ("icon", "template", "card"):
            return [Claim(99, "art")] if heading != "template" else []
    claims = vocabulary.claims(column.heading)
    # An `Amount` that holds `5 gold` is no count of copies, nor is a `Body` of 3 a text.
    if any(cells) and not counts and heading not in _PLAIN_QUANTITIES:
        claims = [claim for claim in claims if claim.field != "quantity"]
    if counts:
        claims = [claim for claim in claims if claim.field != "text" or claim.rank <= 3]
    # A `Card` that holds 17 is the name only for want of another.
    return [
        c._replace(rank=99) if c.field == "name" and c.rank > 2 and counts else c for c in claims
    ]


def keep_the_rest(columns: list[Column], vocabulary: Vocabulary, into: CardSet) -> None:
    """Unknown columns become the designer's own, each under a name that no other has."""
    for column in columns:
        if column.target is None:
            column.target = unused_target(column, columns, vocabulary, into)


def unused_target(
    column: Column, columns: list[Column], vocabulary: Vocabulary, into: CardSet
) -> str:
    respelled = {fold(name): name for name in into.columns}
    name = column.own_name
    headings = {other.heading for other in columns}
    if name not in into.columns and respelled.get(fold(name), name) not in headings:
        name = respelled.get(fold(name), name)
    taken = {other.target for other in columns} | vocabulary.fields.keys()
    names = (name if n == 1 else f"{name} {n}" for n in range(1, len(columns) + 3))
    return next(each for each in names if each not in taken)
