"""Fields that a sheet has no column for, and columns that will not print."""

from collections.abc import Mapping, Sequence

from cards.card_set import CardSet
from cards.exchange.card_sheet import CardSheet
from cards.exchange.headings import is_optional
from cards.exchange.rows import Row
from cards.exchange.sheet import SheetOptions, about, some, warning
from cards.messages import InputError, msg
from cards.model import Card, Finding, split_language
from cards.model.parts import Part


def lacking_columns(table: CardSheet, rows: list[Row], into: CardSet) -> list[Finding]:
    """A heading that was not understood must not turn into a default unnoticed."""
    found = []
    for name in dict.fromkeys(row.kind for row in rows if row.card is None):
        kind, filled = into.kind(name), table.filling(name)
        fields = (field for field in kind.own_fields if not is_optional(kind, field))
        unknown = any(f and split_language(f)[0] not in kind.by_name for f in filled)
        lacking = [f for f in fields if f.name not in filled and (f.required or unknown)]
        names = some([field.name for field in lacking], most=20)
        if (
            not table.header_row
            and table.sheet.keys is None
            and any(field.required for field in lacking)
        ):
            said = msg("It has no header. Choose the columns that hold: {fields}.", fields=names)
            raise about(table.sheet.path, table.said(said))
        if lacking:
            said = msg(
                "No column was found for {fields}, so each new card of the kind “{kind}” "
                "has the default.",
                fields=names,
                kind=kind.label,
            )
            found.append(warning("no-column", said))
    return found


def settle_gone_columns(rows: Sequence[Row], into: CardSet, options: SheetOptions) -> list[Finding]:
    """A linked sheet's own column takes its values with it. Other fields keep theirs."""
    followed = set(options.earlier_fields)
    cleared, kept = dict[str, Card](), dict[str, Card]()
    for row in rows:
        held = row.card.fields if row.card else {}
        for name in (name for name in held if name not in row.values and held[name] != ""):
            assert row.card
            is_own = name not in into.kind(row.kind).by_name
            if name in followed and (is_own or name == "text"):
                row.values[name], cleared[name] = "", row.card
            elif name in followed or (not followed and name in into.columns):
                kept[name] = row.card
    found = []
    if names := [name for name, card in cleared.items() if _prints(into, card, name)]:
        said = msg(
            "The sheet has lost columns that the cards printed, so they are now blank: {names}.",
            names=some(names),
        )
        found.append(warning("column-gone", said))
    if names := [n for n, card in kept.items() if n == "quantity" or _prints(into, card, n)]:
        said = msg(
            "The sheet has no column for these fields, so the cards print what they had: {names}.",
            names=some(names),
        )
        found.append(warning("column-gone", said))
    return found


def followed_fields(
    tables: Sequence[CardSheet], into: CardSet, options: SheetOptions
) -> tuple[str, ...]:
    """Those that have a column, and a game's that had one, since their numbers stay stale."""
    filled = (column.field for table in tables for column in table.columns if column.field)
    own = {field.name for kind in into.spec.kinds for field in kind.own_fields}
    return tuple(dict.fromkeys((*filled, *(f for f in options.earlier_fields if f in own))))


def _prints(card_set: CardSet, card: Card, field: str) -> bool:
    from cards.layout.library import find_template, template_of  # few imports come this far
    from cards.layout.templates.bindings import bound_fields

    name = split_language(field)[0]
    try:
        template = find_template(card_set, template_of(card_set, card))
    except InputError:
        return True
    elements = (*template.front, *template.back)
    shown = {each.when for each in elements}.union(*map(bound_fields, elements))
    if name not in card_set.columns:
        return name in shown or not card_set.spec.free_form or name == "back_art"
    return name in shown or ("#others" in shown and card_set.column_parts.get(name) != Part.HIDDEN)


def settle_unprinted(rows: Sequence[Row], options: SheetOptions) -> list[Finding]:
    """A row that is shown again prints again, though the sheet has no quantities to say so."""
    unprinted, hidden = [], set(options.earlier_hidden)
    for row in rows:
        if row.card and "quantity" not in row.values and row.card.fields.get("quantity") == 0:
            if row.card.id in hidden:
                row.values["quantity"] = "1"
            else:
                unprinted.append(row.card.title)
    said = msg(
        "The sheet has no quantities, so these cards keep quantity 0 and do not print: {names}.",
        names=some(unprinted),
    )
    return [warning("unprinted", said)] if unprinted else []


def covered_backs(cards: Sequence[Card], parts: Mapping[str, str]) -> list[Finding]:
    backs = [name for name, part in parts.items() if part == Part.BACK]
    covered = [c.title for c in cards if backs and c.text("back_art") and any(map(c.text, backs))]
    said = msg(
        "A picture fills the back of these cards, so their back text is not printed: {names}.",
        names=some(covered),
    )
    return [warning("not-printed", said)] if covered else []


def hidden_columns(
    tables: Sequence[CardSheet], parts: Mapping[str, str], into: CardSet
) -> list[Finding]:
    """Those that a guess has just taken off the cards."""
    columns = {
        column.field: column
        for table in tables
        for column in table.columns
        if parts.get(column.field or "") == Part.HIDDEN
        and column.field not in into.column_parts
        and not column.part
    }
    if not columns:
        return []
    said = msg(
        "These columns are kept, and not printed: {names}. "
        "To print one, give it another part (--part {number}=detail).",
        names=some([column.title for column in columns.values()]),
        number=next(iter(columns.values())).number,
    )
    return [warning("not-printed", said)]
