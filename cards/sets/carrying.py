"""The definitions that go with cards into another set."""

from collections.abc import Iterable, Sequence

from cards.abilities import Definition
from cards.abilities.lexicon import needed_by
from cards.card_set import CardSet
from cards.sets.cells import Cell
from cards.sets.definitions import ability_fields, with_definitions


def carried_by(card_set: CardSet, cells: Iterable[Cell]) -> list[Definition]:
    """The set's own abilities in these cells, and all that their rules lead to."""
    if not card_set.definitions:
        return []
    lexicon, words = card_set.lexicon, []
    for card_id, name in cells:
        card = card_set.by_id[card_id]
        if any(field.name == name for field in ability_fields(card_set, card.kind)):
            words += [ability.word for ability in card.abilities(name)]
    return [lexicon.own[id] for id in needed_by(lexicon, words) if id in lexicon.own]


def with_carried(
    card_set: CardSet, carried: Sequence[Definition]
) -> tuple[CardSet, list[Definition]]:
    """The set with those that it lacks, and then those of its own that play differently.

    It keeps these, since its other cards rely on them.
    """
    if not carried:
        return card_set, []
    known = card_set.lexicon.by_id
    differing = [known[d.id] for d in carried if d.id in known and _play(d) != _play(known[d.id])]
    return with_definitions(card_set, (d for d in carried if d.id not in known)), differing


def _play(definition: Definition) -> object:
    return definition.rules, definition.tags, definition.fades, definition.lasts, definition.most
