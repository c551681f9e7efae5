"""How rules name cards: by an id, which outlasts a new name, or by a name, which outlasts the card.

An id means nothing to a reader or to another set, so whatever leaves its set goes by names.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace

from cards.abilities.definition import Definition
from cards.abilities.files import rules_of
from cards.abilities.lexicon import Lexicon
from cards.abilities.renaming import renamed
from cards.abilities.vocabulary import Param, Takes
from cards.messages import InputError
from cards.model import Card
from cards.model.names import find_among
from cards.model.values import fold


def by_names(
    lexicon: Lexicon, definition: Definition, ids: Collection[str] | None = None
) -> Definition:
    """With names in place of these ids, or of all. A name that could be mistaken is not used."""

    def name(param: Param, typed: str, card: Card) -> str:
        if typed != card.id or (ids is not None and typed not in ids):
            return typed
        rivals = [c for c in lexicon.cards if c.kind in param.kinds and c.id != card.id]
        options = [option.name for option in param.choice.options] if param.choice else []
        taken = find_among(rivals, card.name) or fold(card.name) in options
        return typed if taken else card.name

    return _respelled(lexicon, definition, name)


def following(lexicon: Lexicon, definition: Definition, edited: Mapping[str, Card]) -> Definition:
    """With its id for each card that is about to lose the name that the rules give it."""

    def name(param: Param, typed: str, card: Card) -> str:
        return typed if find_among([edited.get(card.id, card)], typed) else card.id

    return _respelled(lexicon, definition, name)


def _respelled(
    lexicon: Lexicon, definition: Definition, name: Callable[[Param, str, Card], str]
) -> Definition:
    """The rules mean what they did, so no wording goes stale."""
    vocabulary = lexicon.vocabulary
    for place, rule in enumerate(lexicon.rules(definition)):
        for param, typed in list(vocabulary.arguments(rule)):
            if param.takes is not Takes.CARD or not isinstance(typed, str):
                continue
            card = lexicon.card(param, typed)
            if card is None or (new := name(param, typed, card)) == typed:
                continue
            wanted = renamed(vocabulary, rule, Takes.CARD, typed, new)
            rules = (*definition.rules[:place], str(wanted), *definition.rules[place + 1 :])
            changed = respelled_as(definition, rules)
            # A rule cannot spell every name, such as one with a quotation mark.
            with suppress(InputError):
                if rules_of(vocabulary, changed)[place] == wanted:
                    definition, rule = changed, wanted
    return definition


def respelled_as(definition: Definition, rules: tuple[str, ...]) -> Definition:
    """With the same rules in another spelling."""
    is_current = definition.worded_for == definition.rules
    return replace(
        definition, rules=rules, worded_for=rules if is_current else definition.worded_for
    )
