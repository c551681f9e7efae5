"""The definitions that go with cards into another set."""

from collections.abc import Iterable, Sequence

from cards.abilities import Definition, Lexicon
from cards.abilities.card_names import by_names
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
    needed = (lexicon.own[id] for id in needed_by(lexicon, words) if id in lexicon.own)
    return [by_names(lexicon, each) for each in needed]


def with_carried(
    card_set: CardSet, carried: Sequence[Definition]
) -> tuple[CardSet, list[Definition]]:
    """The set with those that it lacks, and then those of its own that play differently.

    It keeps these, since its other cards rely on them.
    """
    if not carried:
        return card_set, []
    lexicon = card_set.lexicon
    known = lexicon.by_id
    pairs = ((known[d.id], d) for d in carried if d.id in known)
    differing = [own for own, d in pairs if _play(lexicon, own) != _play(lexicon, d)]
    return with_definitions(card_set, (d for d in carried if d.id not in known)), differing


def _play(lexicon: Lexicon, definition: Definition) -> object:
    rules = by_names(lexicon, definition).rules
    return rules, definition.tags, definition.fades, definition.lasts, definition.most
