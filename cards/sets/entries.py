"""A set's keywords, and its own pages of the rulebook."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cards.card_set import CardSet
from cards.layout.templates.keywords import Keywords
from cards.messages import InputError, msg, too_long
from cards.model import Card, Text, fold, split_language
from cards.model.entry import Entry

_LONGEST_KEYWORD = 60


def with_pages(card_set: CardSet, pages: Sequence[Entry]) -> CardSet:
    if not all(page.name.main for page in pages):
        raise InputError(msg("A page needs a heading."))
    return replace(card_set, pages=tuple(pages))


def with_glossary(card_set: CardSet, glossary: Sequence[Entry]) -> CardSet:
    """The cards follow a keyword to its new name."""
    _require_names(glossary)
    before, now = {entry.id: entry for entry in card_set.glossary}, {e.id: e for e in glossary}
    renamed = {id for id in before.keys() & now.keys() if not _names(before[id]) <= _names(now[id])}
    after, old = replace(card_set, glossary=tuple(glossary)), Keywords(card_set.glossary)

    def new_name(language: str, entry: Entry) -> str | None:
        return now[entry.id].name.text(language) if entry.id in renamed else None

    def followed(card: Card) -> Card:
        fields = dict(card.fields)
        for key, value in card.fields.items():
            name, language = split_language(key)
            field = card_set.field_of(card.kind, name)
            if field and isinstance(field.type, Text) and field.type.multiline:
                names = partial(new_name, language or card_set.language)
                fields[key] = old.respelled(str(value), names, is_list=name in card_set.columns)
        return card if fields == card.fields else replace(card, fields=fields)

    return after.with_cards(map(followed, card_set.cards)) if renamed else after


def _names(entry: Entry) -> set[str]:
    return {fold(name) for name in (entry.name.main, *entry.name.translations.values())}


def _require_names(glossary: Sequence[Entry]) -> None:
    taken = set[str]()
    for entry in glossary:
        spellings = (entry.name.main, *entry.name.translations.values())
        if not fold(entry.name.main):
            raise InputError(msg("A keyword needs a name."))
        if max(map(len, spellings)) > _LONGEST_KEYWORD:
            raise InputError(too_long(_LONGEST_KEYWORD))
        if set("".join(spellings)) & set("[]"):
            raise InputError(msg("A keyword's name cannot hold square brackets."))
        if taken & _names(entry):
            raise InputError(msg("Two keywords are named “{name}”.", name=entry.name))
        taken |= _names(entry)
