"""The designer's own kinds of card, in a free-form set."""

from collections.abc import Mapping
from dataclasses import replace

from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.model import Text
from cards.model.own_kinds import kind_name
from cards.model.parts import Part
from cards.sets.columns import with_column, with_column_part


def with_kind_column(card_set: CardSet, column: str) -> CardSet:
    """A field that the set lacks is added. With none, the cards are all of one kind again."""
    if not column:
        return card_set.without_kinds
    if column not in card_set.columns:
        card_set = with_column(card_set, column)
        column = card_set.columns[-1]
    return with_column_part(card_set, column, Part.KIND.value)


def with_kind_added(card_set: CardSet, typed: str) -> CardSet:
    """A kind is there while it has a card, so it starts with one."""
    label = _label(typed)
    if card_set.of_kind(kind_name(label)):
        raise InputError(msg("There is already a kind named “{name}”.", name=label))
    name = msg("New: {kind}", kind=label).text(card_set.language)
    return card_set.with_cards([card_set.new_card("", {"name": name, card_set.kind_column: label})])


def with_kind_renamed(card_set: CardSet, old: str, typed: str) -> CardSet:
    """Its template, icon and back go with it. Under another kind's name, its cards join that."""
    label = _label(typed)
    new, column = kind_name(label), card_set.kind_column
    joins = new != old and bool(card_set.of_kind(new))

    def moved(by_kind: Mapping[str, str]) -> Mapping[str, str]:
        kept = {kind: value for kind, value in by_kind.items() if kind != old}
        return kept | ({new: by_kind[old]} if old in by_kind and not joins else {})

    cards = (
        card_set.edited(card, {column: label})
        if joins
        else replace(card, fields={**card.fields, column: label})
        for card in card_set.of_kind(old)
    )
    return replace(
        card_set.with_cards(cards),
        kind_templates=moved(card_set.kind_templates),
        kind_icons=moved(card_set.kind_icons),
        kind_backs=moved(card_set.kind_backs),
    )


def with_kind_icon(card_set: CardSet, kind: str, icon: str) -> CardSet:
    return replace(card_set, kind_icons=_with(card_set.kind_icons, kind, icon))


def with_kind_back(card_set: CardSet, kind: str, picture: str) -> CardSet:
    return replace(card_set, kind_backs=_with(card_set.kind_backs, kind, picture))


def _with(by_kind: Mapping[str, str], kind: str, value: str) -> dict[str, str]:
    return {name: each for name, each in {**by_kind, kind: value}.items() if each}


def _label(typed: str) -> str:
    if label := " ".join(Text().clean(typed).split()):
        return label
    raise InputError(msg("A kind needs a name."))
