"""How rules name cards: by an id, which outlasts a new name, or by a name, which outlasts the card.

An id means nothing to a reader or to another set, so whatever leaves its set goes by names.
A name that could be mistaken is followed by the number that is printed on the card: `Rat #12`.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from cards.abilities.definition import Definition
from cards.abilities.lexicon import Lexicon, called
from cards.abilities.parsing import parse_rule, plainly
from cards.abilities.renaming import renamed
from cards.abilities.syntax import N
from cards.abilities.vocabulary import Param, Takes
from cards.messages import InputError
from cards.model import Card
from cards.model.values import fold

_NUMBERED = re.compile(r"(.+) #([0-9]{1,9})")


def by_names(
    lexicon: Lexicon,
    definition: Definition,
    ids: Collection[str] | None = None,
    language: str | None = None,
) -> Definition:
    """With names in place of these ids, or of all. `by_ids` reads the numbered ones back."""

    def name(param: Param, typed: str) -> str:
        card = lexicon.card(param, typed)
        if card is None or typed != card.id or (ids is not None and typed not in ids):
            return typed
        name = plainly(card.text("name", language))
        rivals = [c for c in lexicon.cards if c.kind in param.kinds and c.id != card.id]
        words = [N.word, *(each.name for each in (param.choice.options if param.choice else ()))]
        if called(rivals, name) or fold(name) in words:
            return f"{name} #{lexicon.cards.index(card) + 1}"
        return name

    return _respelled(lexicon, definition, name)


def by_ids(
    lexicon: Lexicon, definition: Definition, before: Definition | None = None
) -> Definition:
    """With its id for each numbered name, since a card's number changes as others come and go.

    One that the rules had `before` is a deleted card's, and another may have its number by now.
    """
    old = before.rules if before else ()
    deleted = {typed for text in old for _, typed in _named(lexicon, text)}

    def name(param: Param, typed: str) -> str:
        match = _NUMBERED.fullmatch(typed)
        if not match or typed in deleted or lexicon.card(param, typed):
            return typed
        there = lexicon.cards[int(match[2]) - 1 : int(match[2])]
        card = called([card for card in there if card.kind in param.kinds], match[1])
        return card.id if card else typed

    return _respelled(lexicon, definition, name)


def following(lexicon: Lexicon, definition: Definition, edited: Mapping[str, Card]) -> Definition:
    """With its id for each card that is about to lose the name that the rules give it."""

    def name(param: Param, typed: str) -> str:
        card = lexicon.card(param, typed)
        return card.id if card and not called([edited.get(card.id, card)], typed) else typed

    return _respelled(lexicon, definition, name)


def _named(lexicon: Lexicon, text: str) -> Iterator[tuple[Param, str]]:
    """A wrong rule names nothing."""
    with suppress(InputError):
        for param, typed in lexicon.vocabulary.arguments(parse_rule(lexicon.vocabulary, text)):
            if param.takes is Takes.CARD and isinstance(typed, str):
                yield param, typed


def _respelled(
    lexicon: Lexicon, definition: Definition, name: Callable[[Param, str], str]
) -> Definition:
    """The rules mean what they did, so no wording goes stale."""
    vocabulary = lexicon.vocabulary

    def respelled(text: str) -> str:
        for param, typed in list(_named(lexicon, text)):
            if (new := name(param, typed)) != typed:
                wanted = renamed(vocabulary, parse_rule(vocabulary, text), Takes.CARD, typed, new)
                # A long name may make the rule too long.
                with suppress(InputError):
                    if parse_rule(vocabulary, str(wanted)) == wanted:
                        text = str(wanted)
        return text

    rules = tuple(map(respelled, definition.rules))
    return definition if rules == definition.rules else respelled_as(definition, rules)


def respelled_as(definition: Definition, rules: tuple[str, ...]) -> Definition:
    """With the same rules in another spelling."""
    is_current = definition.worded_for == definition.rules
    return replace(
        definition, rules=rules, worded_for=rules if is_current else definition.worded_for
    )
