"""A card on which an ability or a status can be seen and tried."""

from dataclasses import replace
from typing import NamedTuple

from cards.abilities import BEARER, Definition, Param, Role, Shape
from cards.abilities.checks import given_statuses
from cards.abilities.common import HARMFUL
from cards.abilities.offers import holders_for
from cards.card_set import CardSet
from cards.messages import LocalText, msg
from cards.model import Abilities, Card, Field, Kind, in_language, spell
from cards.sets.definitions import cards_using, in_house_rules, listing, unused_label, with_label
from cards.sets.lacking import kinds_for, lacking_cards, named_card, with_card_for
from cards.sets.making import next_card, unused_name
from cards.squares import square_kind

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
    """A card to play with. The copy gains whatever the rules need: a giver, a minion."""
    ability = _giver(card_set, definition) if definition.is_status else definition
    if ability is None:
        card_set = with_label(card_set, None, _new_giver(card_set, definition))
        ability = card_set.definitions[-1]
    for name, param in lacking_cards(card_set, ability).items():
        card_set = with_lacking_card(card_set, ability, param, name).cards
    for field, listed in in_house_rules(card_set):
        if listed.word == ability.id and not cards_using(card_set, ability.id):
            # It moves to a card, since that is what a game is set up for.
            others = (a for f, a in in_house_rules(card_set) if f is field and a != listed)
            without = card_set.with_settings({field.name: spell(others)})
            return _on_a_card(without, ability, str(listed))
    return _on_a_card(card_set, ability)


def with_lacking_card(card_set: CardSet, owner: Definition, param: Param, name: str) -> Example:
    """Makes a card that a rule names. One that is the ability's namesake, as a portal, holds it."""
    kind = kinds_for(card_set, param)[0]
    card = named_card(card_set, kind.name, name, owner.icon)
    namesake = not owner.is_status and name == owner.label.main
    for holder, each, field in lists_for(card_set, owner) if namesake else ():
        if each.name == kind.name:
            listed = {field.name: listing(card_set, holder, "", owner.name)}
            card = card_set.edited(card_for(card_set, kind.name, owner), listed)
    return Example(with_card_for(card_set, name, card), card)


def card_for(card_set: CardSet, kind: str, ability: Definition) -> Card:
    """A new card that is named after the ability, and on which it can act."""
    main, *others = card_set.languages
    taken = {card.name for card in card_set.of_kind(kind)}
    names = {in_language("name", code): ability.label.translations.get(code, "") for code in others}
    values = {"name": unused_name(ability.label.text(main), taken), "icon": ability.icon, **names}
    if kind == square_kind(card_set) and "opened" in _words(card_set, ability):
        # Only a square that is shut can be opened.
        values["barrier"] = "solid"
    return card_set.edited(next_card(card_set, kind), values)


def lists_for(card_set: CardSet, ability: Definition) -> list[tuple[str, Kind, Field]]:
    """The lists in which it can act, the likeliest first, each with its holder."""
    lexicon = card_set.lexicon
    kinds = list(card_set.spec.kinds)
    if _words(card_set, ability) & _OF_ITEMS:
        kinds.sort(key=lambda kind: "price" not in kind.by_name)
    return [
        (holder, kind, field)
        for holder in holders_for(lexicon, ability) or lexicon.vocabulary.holders
        if holder in ability.holders or ability.id in lexicon.own
        for kind in kinds
        for field in kind.own_fields
        if isinstance(field.type, Abilities) and field.type.holder == holder
    ]


def _words(card_set: CardSet, ability: Definition) -> set[str]:
    lexicon = card_set.lexicon
    return {b.name for rule in lexicon.rules(ability) for b, _ in lexicon.vocabulary.used(rule)}


def _on_a_card(card_set: CardSet, ability: Definition, spelled: str = "") -> Example:
    if users := cards_using(card_set, ability.name):
        return Example(card_set, min(users, key=lambda card: not card.quantity))
    holder, kind, field = lists_for(card_set, ability)[0]
    # A square is all of a piece with its abilities, so none is borrowed.
    spare = [] if kind.name == square_kind(card_set) else card_set.of_kind(kind.name)
    card = next((c for c in spare if c.quantity), None) or card_for(card_set, kind.name, ability)
    listed = ", ".join(filter(None, (card.text(field.name), spelled)))
    listed = listing(card_set, holder, listed, ability.name)
    card = replace(card, fields={**card.fields, field.name: listed})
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
