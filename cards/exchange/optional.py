"""The kinds and fields that a sheet gets only when its cells show that it means them.

People's monster lists say `Boss` under Type, and their heroes have prose under Abilities. So a
sheet is first read without these (see `Vocabulary`), and they are added here.
"""

from collections.abc import Collection, Sequence
from functools import partial

from cards.card_set import CardSet
from cards.exchange.columns import Column, unused_target
from cards.exchange.contents import mostly
from cards.exchange.headings import Vocabulary, is_optional, is_usual
from cards.exchange.sheet import warning
from cards.messages import InputError, msg
from cards.model import Field, Finding, Kind


def evident_kinds(columns: list[Column], into: CardSet) -> list[str]:
    """The rarer kinds for which a column holds values that no other kind has."""
    usual = Vocabulary(into, cautious=True)
    unclaimed = [column for column in columns if not usual.claims(column.heading)]
    rarer = (kind for kind in into.spec.kinds if not is_usual(kind))
    return [kind.name for kind in rarer if filled_well(unclaimed, kind, into) & _own(kind)]


def _own(kind: Kind) -> set[str]:
    return {field.name for field in kind.own_fields}


def filled_well(columns: list[Column], kind: Kind, into: CardSet) -> set[str]:
    """The kind's fields for which a column has the heading, and mostly valid cells."""
    claims = Vocabulary(into, [kind.name]).claims
    return {
        name
        for column in columns
        for name in (column.target or "", *(claim.field for claim in claims(column.heading)))
        if name in kind.by_name and mostly(partial(_fits, kind.by_name[name]), column.cells[:200])
    }


def fill_optional(
    columns: list[Column], kinds: Sequence[str | None], chosen: Collection[int], into: CardSet
) -> list[Finding]:
    """`kinds` has each row's kind, and `chosen` the numbers of the columns that the user set."""
    present = [kind for kind in into.spec.kinds if kind.name in kinds]
    vocabulary = Vocabulary(into, [kind.name for kind in present])
    rare = Vocabulary(into).fields.keys() - Vocabulary(into, cautious=True).fields.keys()
    found = []
    for kind in present:
        for field in kind.own_fields:
            optional = is_optional(kind, field)
            open_ = (c for c in columns if optional or c.target in rare or not is_usual(kind))
            column = next((c for c in columns if c.target == field.name), None) or _claimant(
                [c for c in open_ if c.field_of(kind.name) not in (None, *kind.by_name)],
                Vocabulary(into, [kind.name]),
                field,
                chosen,
                into,
            )
            if column is None:
                continue
            cells = (c for c, of in zip(column.cells, kinds, strict=True) if of == kind.name)
            checked = cells if optional and column.number not in chosen else ()
            if not (cause := next(filter(None, (_fault(field, c) for c in checked)), None)):
                column.by_kind[kind.name] = field.name
                continue
            if column.target == field.name:
                column.by_kind[kind.name] = unused_target(column, columns, vocabulary, into)
            said = msg(
                "For the kind “{kind}”, the column “{column}” is kept as text of your own, "
                "which has no effect in play. It is not a list of abilities: {cause}",
                kind=kind.label,
                column=column.title,
                cause=cause,
            )
            found.append(warning("own-column", said))
    for column in columns:
        _simplify(column, columns, kinds)
    return found


def _claimant(
    columns: list[Column],
    vocabulary: Vocabulary,
    field: Field,
    chosen: Collection[int],
    into: CardSet,
) -> Column | None:
    def words(column: Column) -> str:
        if column.number in chosen:
            return "" if column.target == column.own_name else str(column.target)
        own = column.heading in into.columns and column.heading != field.name
        return "" if own else column.heading

    claims = (
        (claim.rank, place)
        for place, column in enumerate(columns)
        for claim in vocabulary.claims(words(column))
        if claim.field == field.name and not claim.language
    )
    return columns[best[1]] if (best := min(claims, default=None)) else None


def _simplify(column: Column, columns: list[Column], kinds: Sequence[str | None]) -> None:
    """A column that fills one field in all its rows has that for its target."""
    filled = {kind for kind, cell in zip(kinds, column.cells, strict=True) if kind and cell}
    fields = {column.field_of(kind) for kind in (*filled, *column.by_kind)}
    if column.by_kind and len(fields) == 1 and not fields & {other.target for other in columns}:
        column.target = fields.pop()


def _fits(field: Field, cell: str) -> bool:
    return _fault(field, cell) is None


def _fault(field: Field, cell: str) -> InputError | None:
    try:
        field.clean(cell)
    except InputError as error:
        return error
    return None
