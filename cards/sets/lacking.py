"""What a set's rules name and the set lacks, and making the cards among that."""

from collections.abc import Iterator

from cards.abilities import Definition, Param, Takes
from cards.abilities.lexicon import id_named, needed_by
from cards.card_set import CardSet
from cards.model import Card, Kind
from cards.sets.definitions import with_name_changed
from cards.sets.making import next_card


def is_lacking(card_set: CardSet, param: Param, name: str) -> bool:
    if param.takes is Takes.CARD:
        options = [option.name for option in param.choice.options] if param.choice else []
        return name not in options and card_set.lexicon.card(param, name) is None
    id = id_named(param, name)
    return id is not None and id not in card_set.lexicon.by_id


def lacking_cards(card_set: CardSet, definition: Definition) -> dict[str, Param]:
    """The names that its rules, or the rules of its statuses, give in vain."""
    return {
        name: param
        for param, name in _cards_named(card_set, definition)
        if is_lacking(card_set, param, name)
    }


def _cards_named(card_set: CardSet, definition: Definition) -> Iterator[tuple[Param, str]]:
    lexicon = card_set.lexicon
    for id in needed_by(lexicon, [definition.id]):
        for rule in lexicon.rules(lexicon.by_id[id]) if id in lexicon.by_id else ():
            for param, name in lexicon.vocabulary.arguments(rule):
                if param.takes is Takes.CARD and isinstance(name, str):
                    yield param, name


def kinds_for(card_set: CardSet, param: Param) -> list[Kind]:
    """The plainest first: it takes no place on a floor or in a die table."""
    return sorted(map(card_set.kind, param.kinds), key=lambda kind: len(kind.own_fields))


def named_card(card_set: CardSet, kind: str, name: str, icon: str = "") -> Card:
    card = next_card(card_set, kind)
    return card_set.edited(card, {"name": name.strip() or card.name, "icon": icon})


def with_card_for(card_set: CardSet, name: str, card: Card) -> CardSet:
    """The rules go by its id from now on, so that it can be renamed."""
    return with_name_changed(card_set.with_cards([card]), Takes.CARD, name, card.id)
