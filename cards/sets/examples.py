"""A card on which an ability or a status can be seen and tried."""

from dataclasses import replace
from typing import NamedTuple

from cards.abilities import BEARER, Definition, Role, Shape
from cards.abilities.checks import given_statuses
from cards.abilities.common import HARMFUL
from cards.card_set import CardSet
from cards.messages import LocalText, msg
from cards.model import Abilities, Card, Field, Kind
from cards.sets.definitions import cards_using, in_house_rules, listing, unused_label, with_label
from cards.sets.making import next_card

_TOKENS, _REACH = 3, 9
# Blocks that speak of an item, and do nothing on a hero's own card.
_OF_ITEMS = {"bought", "discard"}


class Example(NamedTuple):
    # The set, or a copy of it that must not be stored.
    cards: CardSet
    card: Card


def example(card_set: CardSet, definition: Definition) -> Example | None:
    """A card that has it or gives it. None for a status that no ability gives."""
    ability = _giver(card_set, definition) if definition.is_status else definition
    return _on_a_card(card_set, ability) if ability else None


def trial(card_set: CardSet, definition: Definition) -> Example:
    """A card to play with. A status that nothing gives gets an ability that does."""
    ability = _giver(card_set, definition) if definition.is_status else definition
    if ability is None:
        card_set = with_label(card_set, None, _new_giver(card_set, definition))
        ability = card_set.definitions[-1]
    found = _on_a_card(card_set, ability)
    everyone_has_it = any(each.word == ability.id for _, each in in_house_rules(card_set))
    if everyone_has_it and found.card.id in card_set.by_id:
        return Example(card_set, card_set.by_id[found.card.id])
    return found


def lists_for(card_set: CardSet, ability: Definition) -> list[tuple[str, Kind, Field]]:
    """The lists in which it can act, the likeliest first, each with its holder."""
    lexicon = card_set.lexicon
    used = {b.name for rule in lexicon.rules(ability) for b, _ in lexicon.vocabulary.used(rule)}
    kinds = list(card_set.spec.kinds)
    if used & _OF_ITEMS:
        kinds.sort(key=lambda kind: "price" not in kind.by_name)
    return [
        (holder, kind, field)
        for holder in lexicon.holders(ability) or lexicon.vocabulary.holders
        if holder in ability.holders or ability.id in lexicon.own
        for kind in kinds
        for field in kind.own_fields
        if isinstance(field.type, Abilities) and field.type.holder == holder
    ]


def _on_a_card(card_set: CardSet, ability: Definition) -> Example:
    if users := cards_using(card_set, ability.name):
        return Example(card_set, min(users, key=lambda card: not card.quantity))
    holder, kind, field = lists_for(card_set, ability)[0]
    printed = (card for card in card_set.of_kind(kind.name) if card.quantity)
    card = next(printed, None) or next_card(card_set, kind.name)
    spelled = listing(card_set, holder, card.text(field.name), ability.name)
    card = replace(card, fields={**card.fields, field.name: spelled})
    return Example(card_set.with_cards([card]), card)


def _giver(card_set: CardSet, status: Definition) -> Definition | None:
    """An ability that adds its tokens: for choice, one that is on a card."""
    lexicon, found = card_set.lexicon, []
    for each in lexicon.own.values():
        given = (key for rule in lexicon.rules(each) for _, key in given_statuses(lexicon, rule))
        if not each.is_status and status.name in given:
            found.append(each)
    return min(found, key=lambda each: not cards_using(card_set, each.name), default=None)


def _new_giver(card_set: CardSet, status: Definition) -> Definition:
    """A hero's action, since that is there to be pressed at once."""
    lexicon = card_set.lexicon
    action = next(b for b in lexicon.vocabulary.of(Role.HEAD) if b.shapes is Shape.CHOSEN)
    heroes = action.holders - {BEARER}
    bearable = all(any(lexicon.suits(r, h) for h in heroes) for r in lexicon.rules(status))
    head, who = action.name, "self"
    if HARMFUL in status.tags or not bearable:
        foe = lexicon.vocabulary.find("monster", Role.ONE)
        head, who = (head, foe.name) if foe else (f"{head}({_REACH})", "other")
    words = msg("Give {status}", status=status.label)
    texts = {language: words.text(language)[:36] for language in card_set.languages}
    label = unused_label(card_set, LocalText(texts.pop(card_set.language), texts))
    return Definition(
        "", label, status.icon, rules=(f"{head}: give({who}, {status.name}, {_TOKENS})",)
    )
