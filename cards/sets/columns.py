"""A designer's own fields, and a set's languages."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from cards.card_set import CardSet
from cards.layout.library import with_field_renamed
from cards.messages import InputError, LocalText, msg, too_long
from cards.model import Card, Text, fold, split_language
from cards.model.own_fields import MAX_CHOICES, ColumnType
from cards.model.parts import Part
from cards.sets.cells import Cell, with_cells

MAX_NAME = 60
_Note = TypeVar("_Note")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")


def with_column(card_set: CardSet, typed: str) -> CardSet:
    return replace(card_set, columns=(*card_set.columns, _free_name(card_set, typed)))


def with_column_renamed(card_set: CardSet, old: str, typed: str) -> CardSet:
    others = replace(card_set, columns=tuple(name for name in card_set.columns if name != old))
    new = _free_name(others, typed)
    columns = tuple(new if name == old else name for name in card_set.columns)
    renamed = _rekeyed(card_set, lambda name, language: (new if name == old else name, language))
    return with_field_renamed(_with_notes_moved(renamed, old, new, columns), old, new)


def with_column_part(card_set: CardSet, column: str, part: str | None) -> CardSet:
    """With no part, it is placed by what it holds. One column at most holds the kinds."""
    if part == Part.KIND:
        card_set = with_column_type(card_set.without_kinds, column, ColumnType.TEXT)
    parts = {**card_set.column_parts, column: part}
    return replace(card_set, column_parts={name: each for name, each in parts.items() if each})


def with_column_type(
    card_set: CardSet, column: str, type: ColumnType, choices: Iterable[str] | None = None
) -> CardSet:
    """Raises `InputError`, naming the cards whose values do not fit.

    A choice offers the values that the cards have, unless it is given others.
    """
    held = {Cell(c.id, column): c.text(column) for c in card_set.cards if column in c.fields}
    types, offers = dict(card_set.column_types), dict(card_set.column_choices)
    types.pop(column, None)
    offers.pop(column, None)
    if type is not ColumnType.TEXT:
        types[column] = type.value
    if type is ColumnType.CHOICE:
        offers[column] = _choices(held.values() if choices is None else choices)
    typed = replace(card_set, column_types=types, column_choices=offers)
    if type is ColumnType.SWITCH and typed.spec.free_form:
        # Any other part would print the word "yes".
        hidden = typed.column_parts.get(column) == Part.HIDDEN
        typed = typed if hidden else with_column_part(typed, column, Part.KEYWORD.value)
    if type is ColumnType.PICTURE:
        # Only a template's picture element shows it.
        typed = with_column_part(typed, column, Part.HIDDEN.value)
    return with_cells(typed, held)


def _choices(typed: Iterable[str]) -> tuple[str, ...]:
    choices = tuple(dict.fromkeys(filter(None, map(Text().clean, typed))))
    if len(choices) > MAX_CHOICES:
        words = msg("That would be {n} choices, and the limit is {limit}.")
        raise InputError(words.fill(n=len(choices), limit=MAX_CHOICES))
    return choices


def _with_notes_moved(card_set: CardSet, old: str, new: str, columns: tuple[str, ...]) -> CardSet:
    """What the set says of a column goes to its new name, or goes with it."""

    def moved(notes: Mapping[str, _Note]) -> dict[str, _Note]:
        return {new if n == old else n: note for n, note in notes.items() if new or n != old}

    return replace(
        card_set,
        columns=columns,
        column_parts=moved(card_set.column_parts),
        column_types=moved(card_set.column_types),
        column_choices=moved(card_set.column_choices),
    )


def without_column(card_set: CardSet, gone: str) -> CardSet:
    emptied = _rekeyed(card_set, lambda name, language: None if name == gone else (name, language))
    columns = tuple(name for name in card_set.columns if name != gone)
    return _with_notes_moved(emptied, gone, "", columns)


def with_language(card_set: CardSet, typed: str) -> CardSet:
    first, *rest = typed.strip().replace("_", "-").split("-")
    code = "-".join((first.lower(), *rest))
    if not _LANGUAGE.fullmatch(code):
        raise InputError(msg("“{value}” is not a language code such as fr or pt-BR.", value=typed))
    return replace(card_set, languages=tuple(dict.fromkeys((*card_set.languages, code))))


def without_language(card_set: CardSet, gone: str) -> CardSet:
    if gone == card_set.language:
        raise InputError(msg("A set's main language cannot be removed."))
    emptied = _rekeyed(card_set, lambda name, code: None if code == gone else (name, code))

    def rest(text: LocalText) -> LocalText:
        return LocalText(text.main, {c: each for c, each in text.translations.items() if c != gone})

    glossary, pages = (
        tuple(replace(entry, name=rest(entry.name), text=rest(entry.text)) for entry in entries)
        for entries in (card_set.glossary, card_set.pages)
    )
    languages = tuple(code for code in card_set.languages if code != gone)
    return replace(emptied, languages=languages, glossary=glossary, pages=pages)


def _free_name(card_set: CardSet, typed: str) -> str:
    name = " ".join(Text().clean(typed).split())
    if not name:
        raise InputError(msg("A field needs a name."))
    if len(name) > MAX_NAME:
        raise InputError(too_long(MAX_NAME))
    if set(name) & set("@{}"):
        raise InputError(msg("A field's name cannot hold @ or curly brackets."))
    declared = (field.name for kind in card_set.spec.kinds for field in kind.fields)
    if fold(name) in map(fold, ("id", "kind", *declared, *card_set.columns)):
        raise InputError(msg("There is already a field named “{name}”.", name=name))
    return name


def _rekeyed(
    card_set: CardSet, rule: Callable[[str, str | None], tuple[str, str | None] | None]
) -> CardSet:
    """Renames or drops translations and custom values. A kind's own fields always stay."""
    cards = []
    for card in card_set.cards:
        declared, fields = card_set.kind(card.kind).by_name, {}
        for key, value in card.fields.items():
            if key in declared:
                fields[key] = value
            elif kept := rule(*split_language(key)):
                fields["@".join(filter(None, kept))] = value
        cards.append(card if fields == card.fields else Card(card.id, card.kind, fields))
    return replace(card_set, cards=tuple(cards))
