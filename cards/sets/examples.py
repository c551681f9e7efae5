"""A card on which an ability or a status can be seen and tried."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cards.abilities import BEARER, Definition, Role, Shape
from cards.abilities.checks import given_statuses
from cards.abilities.common import HARMFUL
from cards.card_set import CardSet
from cards.messages import LocalText, msg
from cards.model import Abilities, Card, Field, Kind
from cards.sets.definitions import (
    cards_using,
    in_house_rules,
    listing,
    unused_label,
    with_label,
)
from cards.sets.making import next_card

_TOKENS, _REACH = 3, 9


class Example(NamedTuple):
    # The set, or a copy of it that must not be stored.
    cards: CardSet
    card: Card


def example(card_set: CardSet, definition: Definition) -> Example | None:
    """A card that has it, or else one that is given it. None for a status that nothing gives."""
    if definition.is_status:
        givers = sorted(
            _givers(card_set, definition), key=lambda d: not cards_using(card_set, d.name)
        )
        return example(card_set, givers[0]) if givers else None
    if users := cards_using(card_set, definition.name):
        return Example(card_set, min(users, key=lambda card: not card.quantity))
    holder, kind, field = lists_for(card_set, definition)[0]
    printed = (card for card in card_set.of_kind(kind.name) if card.quantity)
    card = next(printed, None) or next_card(card_set, kind.name)
    spelled = listing(card_set, holder, card.text(field.name), definition.name)
    card = replace(card, fields={**card.fields, field.name: spelled})
    return Example(card_set.with_cards([card]), card)


def trial(card_set: CardSet, definition: Definition) -> Example:
    """An example for any definition: a status that nothing gives gets an ability that does."""
    if found := example(card_set, definition):
        everyones = any(each.word == definition.id for _, each in in_house_rules(card_set))
        return (
            found._replace(cards=card_set)
            if everyones and found.card.id in card_set.by_id
            else found
        )
    words = msg("Give {status}", status=definition.label)
    texts = {language: words.text(language)[:36] for language in card_set.languages}
    label = unused_label(card_set, LocalText(texts.pop(card_set.language), texts))
    giver = Definition("", label, definition.icon, rules=(_giving(card_set, definition),))
    return trial(with_label(card_set, None, giver), definition)


def _giving(card_set: CardSet, status: Definition) -> str:
    """A rule that hands out the tokens: a hero's action, which is there to be pressed at once."""
    lexicon = card_set.lexicon
    action = next(b for b in lexicon.vocabulary.of(Role.HEAD) if b.shapes is Shape.CHOSEN)
    heroes = action.holders - {BEARER}
    bearable = all(any(lexicon.suits(r, h) for h in heroes) for r in lexicon.rules(status))
    head, who = action.name, "self"
    if HARMFUL in status.tags or not bearable:
        foe = lexicon.vocabulary.find("monster", Role.ONE)
        head, who = (head, foe.name) if foe else (f"{head}({_REACH})", "other")
    return f"{head}: give({who}, {status.name}, {_TOKENS})"


def _givers(card_set: CardSet, status: Definition) -> Iterator[Definition]:
    """The abilities with an effect that adds its tokens."""
    lexicon = card_set.lexicon
    for each in lexicon.own.values():
        given = (key for rule in lexicon.rules(each) for _, key in given_statuses(lexicon, rule))
        if not each.is_status and status.name in given:
            yield each


def lists_for(card_set: CardSet, ability: Definition) -> list[tuple[str, Kind, Field]]:
    """The lists in which it can act, the likeliest first, each with its holder."""
    lexicon = card_set.lexicon
    holders = lexicon.holders(ability) or [*lexicon.vocabulary.holders]
    return [
        (holder, kind, field)
        for holder in holders
        if holder in ability.holders or ability.id in lexicon.own
        for kind in card_set.spec.kinds
        for field in kind.own_fields
        if isinstance(field.type, Abilities) and field.type.holder == holder
    ]
