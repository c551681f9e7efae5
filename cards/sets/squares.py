"""Adding a kind of square to a set: from the library's abilities, or from another set's map."""

import json
from collections.abc import Mapping
from dataclasses import replace

from cards.abilities import Takes, dump_definitions, read_definitions, shipped
from cards.abilities.card_names import by_names
from cards.abilities.lexicon import needed_by
from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.model import Art, Card, Field
from cards.model.names import reference_to
from cards.sets.definitions import (
    abilities_on,
    with_definitions,
    with_library_entry,
    with_name_changed,
)
from cards.squares import free_symbol, square_cards, square_kind, taken_symbols

_ID, _DEFINITIONS = "id", "definitions"


def _kind(card_set: CardSet) -> str:
    kind = square_kind(card_set)
    assert kind
    return kind


def with_library(card_set: CardSet) -> CardSet:
    """A draft, in which a new square may take any ability of the library."""
    lexicon = card_set.lexicon
    library = (d for d in shipped(lexicon.vocabulary, "library") if d.id not in lexicon.by_id)
    return replace(card_set, definitions=(*card_set.definitions, *library))


def square_fields(card_set: CardSet) -> tuple[Field, ...]:
    return card_set.kind(_kind(card_set)).fields


def with_new_square(card_set: CardSet, values: Mapping[str, object]) -> tuple[CardSet, Card]:
    """The library's abilities come along. The first gives the name and icon, if there is none."""
    draft = with_library(card_set)
    card = draft.new_card(_kind(card_set), values)
    words = [ability.word for ability in abilities_on(draft, card)]
    copied = [word for word in words if word not in card_set.lexicon.by_id]
    for word in copied:
        card_set = with_library_entry(card_set, word)
    first = draft.lexicon.by_id[words[0]] if words else None
    if not (card.name or first):
        raise InputError(msg("Give it a name."))
    if first:
        main, *others = card_set.languages
        names = {f"name@{code}": first.label.text(code) for code in others}
        usual = {} if card.name else {"name": first.label.text(main), **names}
        lacking = {n: v for n, v in (usual | {"icon": first.icon}).items() if not card.text(n)}
        card = card_set.edited(card, lacking)
    after = card_set.with_cards([card])
    for refusal in taken_symbols(card_set, after).values():
        raise InputError(refusal)
    return _pointed_at(after, card, copied), card


def _pointed_at(card_set: CardSet, card: Card, copied: list[str]) -> CardSet:
    """A ready rule that names a square which the set lacks means this one, by any name."""
    lexicon = card_set.lexicon
    for rule in (rule for word in copied for rule in lexicon.rules(lexicon.by_id[word])):
        for param, name in lexicon.vocabulary.arguments(rule):
            if not (card.kind in param.kinds and isinstance(name, str)):
                continue
            built_in = param.choice and name in (each.name for each in param.choice.options)
            if not (built_in or lexicon.card(param, name)):
                card_set = with_name_changed(card_set, Takes.CARD, name, reference_to(card))
    return card_set


def packed(card_set: CardSet, card: Card) -> dict[str, str]:
    """A square as named texts, with the set's own rules for it. Its pictures stay behind."""
    fields = card_set.kind(card.kind).fields
    left = {"template", *(field.name for field in fields if isinstance(field.type, Art))}
    texts = {name: str(v) for name, v in card.fields.items() if v != "" and name not in left}
    lexicon = card_set.lexicon
    ids = needed_by(lexicon, (ability.word for ability in abilities_on(card_set, card)))
    document = dump_definitions(
        by_names(lexicon, lexicon.own[id]) for id in ids if id in lexicon.own
    )
    return texts | {_ID: card.id, _DEFINITIONS: json.dumps(document, ensure_ascii=False)}


def with_unpacked(card_set: CardSet, texts: Mapping[str, str]) -> tuple[CardSet, Card]:
    """The set keeps its own definition of a key, and the square gives up a taken symbol."""
    try:
        document = dict(json.loads(texts.get(_DEFINITIONS) or "{}"))
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(msg("Its rules are damaged.")) from error
    lexicon = card_set.lexicon
    brought = read_definitions(lexicon.vocabulary, document)
    card_set = with_definitions(card_set, (d for d in brought if d.id not in lexicon.own))
    values = {name: text for name, text in texts.items() if name not in (_ID, _DEFINITIONS)}
    wanted = values.get("symbol", "") + values.get("name", "")
    values["symbol"] = free_symbol(square_cards(card_set), wanted)
    card = card_set.new_card(_kind(card_set), values)
    return card_set.with_cards([card]), card
