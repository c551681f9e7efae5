"""A designer's own keywords."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cards.card_set import CardSet
from cards.games import game_spec
from cards.messages import InputError, LocalText, msg, too_long
from cards.model import Abilities, Card, Keyword, spell

MAX_LABEL = 40


def with_keyword(
    card_set: CardSet, label: LocalText, icon: str, sentence: LocalText, old: str | None = None
) -> CardSet:
    """Adds a keyword, or replaces the one named `old`, on the cards that use it too."""
    if len(label.main) > MAX_LABEL:
        raise InputError(too_long(MAX_LABEL))
    # What cards spell: letters and digits alone, since the other marks part one word from the next.
    name = "_".join(re.findall(r"[^\W_]+", label.main.casefold()))
    if not re.match(r"[^\W\d]", name):
        raise InputError(msg("A keyword's name must begin with a letter."))
    others = [keyword for keyword in card_set.keywords if keyword.name != old]
    vocabularies = [
        field.type.with_keywords(others)
        for kind in game_spec(card_set.game).kinds
        for field in kind.fields
        if isinstance(field.type, Abilities)
    ]
    for typed in (name, label.main, *label.translations.values()):
        if any(vocabulary.word(typed) for vocabulary in vocabularies):
            raise InputError(msg("“{word}” is already an ability's name.", word=typed))
    keyword = Keyword(name, label, icon, sentence)
    try:
        Abilities((keyword.as_word(),)).parse(name)[0]
    except (InputError, IndexError) as error:  # such as "none", which stands for no ability
        raise InputError(msg("“{word}” cannot be a keyword's name.", word=label.main)) from error
    if old is None:
        return replace(card_set, keywords=(*others, keyword))
    keywords = tuple(keyword if other.name == old else other for other in card_set.keywords)
    return replace(_respelled(card_set, old, name), keywords=keywords)


def without_keyword(card_set: CardSet, name: str) -> CardSet:
    """Takes it off every card too."""
    keywords = tuple(keyword for keyword in card_set.keywords if keyword.name != name)
    return replace(_respelled(card_set, name, None), keywords=keywords)


def cards_using(card_set: CardSet, word: str) -> list[Card]:
    return [card for card in card_set.cards if any(_fields_with(card_set, card, word))]


def _fields_with(card_set: CardSet, card: Card, word: str) -> Iterator[str]:
    for field in card_set.kind(card.kind).own_fields:
        if isinstance(field.type, Abilities) and any(
            ability.word == word for ability in card.abilities(field.name)
        ):
            yield field.name


def _respelled(card_set: CardSet, old: str, new: str | None) -> CardSet:
    cards = []
    for card in cards_using(card_set, old):
        fields = dict(card.fields)
        for name in _fields_with(card_set, card, old):
            fields[name] = spell(
                ability._replace(word=new) if new and ability.word == old else ability
                for ability in card.abilities(name)
                if new or ability.word != old
            )
        cards.append(Card(card.id, card.kind, fields))
    return card_set.with_cards(cards)
