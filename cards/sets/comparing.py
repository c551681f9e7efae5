"""What differs between two versions of a set, card by card."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from cards.abilities import Definition, Takes
from cards.card_set import CardSet
from cards.messages import Message, Wording, msg, say
from cards.model import Card, Plain
from cards.squares import own_squares


class Change(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    CHANGED = "changed"


class FieldChange(NamedTuple):
    field: str
    before: Plain
    after: Plain


@dataclass(frozen=True)
class CardChange:
    change: Change
    # As it is in the later version, unless it was removed.
    card: Card
    fields: tuple[FieldChange, ...] = ()


class LineChange(NamedTuple):
    label: Wording
    before: Plain
    after: Plain


@dataclass(frozen=True)
class DefinitionChange:
    change: Change
    # As it is in the later version, unless it was removed.
    definition: Definition
    lines: tuple[LineChange, ...] = ()


@dataclass(frozen=True)
class Comparison:
    cards: tuple[CardChange, ...]
    definitions: tuple[DefinitionChange, ...]
    settings: tuple[FieldChange, ...]
    # The names of the set's other parts that differ.
    parts: tuple[Message, ...]

    def __bool__(self) -> bool:
        return bool(self.cards or self.definitions or self.settings or self.parts)


def compare(before: CardSet, after: CardSet) -> Comparison:
    """Cards are paired by id, so a renamed card is one change."""
    cards = []
    for card in after.cards:
        old = before.by_id.get(card.id)
        if old is None:
            cards.append(CardChange(Change.ADDED, card))
        elif fields := _differences(_whole(before, old), _whole(after, card)):
            cards.append(CardChange(Change.CHANGED, card, fields))
    cards += [CardChange(Change.REMOVED, c) for c in before.cards if c.id not in after.by_id]
    parts = {
        msg("Templates"): ("templates", "kind_templates"),
        msg("Fonts and icons"): ("fonts", "icons"),
        msg("Languages"): ("languages",),
        msg("Custom fields"): ("columns", "column_parts", "column_types", "column_choices"),
        msg("Kinds of card"): ("kind_icons", "kind_backs"),
        msg("Keywords"): ("glossary",),
        msg("Rulebook"): ("pages",),
        msg("Stories"): ("stories",),
        msg("Version"): ("version",),
    }
    differing = [
        label
        for label, names in parts.items()
        if any(getattr(before, name) != getattr(after, name) for name in names)
    ]
    if _order(before.cards, after) != _order(after.cards, before):
        differing.append(msg("Order of the cards"))
    definitions = tuple(_definition_changes(before, after))
    settings = _differences(before.rules, after.rules)
    return Comparison(tuple(cards), definitions, settings, tuple(differing))


def _definition_changes(before: CardSet, after: CardSet) -> Iterator[DefinitionChange]:
    earlier = {definition.id: definition for definition in before.definitions}
    for new in after.definitions:
        old = earlier.pop(new.id, None)
        if old is None:
            yield DefinitionChange(Change.ADDED, new)
        elif old != new:
            lines = (
                LineChange(msg("Name"), say(old.label), say(new.label)),
                *(
                    LineChange(msg("Rule {n}", n=number), *rules)
                    for number, rules in enumerate(
                        zip_longest(old.rules, new.rules, fillvalue=""), 1
                    )
                ),
                LineChange(msg("Text"), _printed(before, old), _printed(after, new)),
            )
            changed = tuple(line for line in lines if line.before != line.after)
            yield DefinitionChange(Change.CHANGED, new, changed)
    yield from (DefinitionChange(Change.REMOVED, old) for old in earlier.values())


def _printed(card_set: CardSet, definition: Definition) -> str:
    return say(card_set.lexicon.sentence(definition))


def _whole(card_set: CardSet, card: Card) -> dict[str, Plain]:
    """A card from an older release lacks the newer fields, and plays with their first values."""
    lacking = (f for f in card_set.kind(card.kind).own_fields if f.name not in card.fields)
    return {**card.fields, **{field.name: field.initial for field in lacking}}


def _differences(old: Mapping[str, Plain], new: Mapping[str, Plain]) -> tuple[FieldChange, ...]:
    pairs = (FieldChange(name, old.get(name, ""), new.get(name, "")) for name in {**new, **old})
    return tuple(pair for pair in pairs if pair.before != pair.after)


def _order(cards: Iterable[Card], other: CardSet) -> list[str]:
    return [card.id for card in cards if card.id in other.by_id]


def alike_but_for_cards(before: CardSet, after: CardSet) -> bool:
    """Whether a card that is the same in both also prints the same, but for its number."""
    if replace(before, cards=(), stories=()) != replace(after, cards=(), stories=()):
        return False
    # A map's value and its look both depend on these.
    if own_squares(before) != own_squares(after):
        return False
    # Other cards print these by name.
    named = [kind.name for kind in after.spec.kinds if "key" in kind.by_name]
    same = all(before.of_kind(kind) == after.of_kind(kind) for kind in named)
    return same and _titles_in_rules(before) == _titles_in_rules(after)


def _titles_in_rules(card_set: CardSet) -> list[object]:
    found: list[object] = []
    for definition in card_set.definitions:
        lexicon = card_set.lexicon
        for rule in lexicon.rules(definition):
            named = (
                pair
                for pair in lexicon.vocabulary.arguments(rule)
                if pair[0].kinds or pair[0].takes is Takes.PASSAGE
            )
            found += (lexicon.title(param, str(name)) for param, name in named)
    return found
