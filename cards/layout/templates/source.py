"""What all the cards of a set share while they are laid out."""

import re
from collections.abc import Mapping
from functools import cached_property

from cards.card_set import CardSet
from cards.model import Card, Field, Plain
from cards.model.values import as_text
from cards.progress import give_way, giving_way

_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d+)?")


def read_number(text: str) -> float | None:
    text = text.replace("−", "-").replace(",", ".")
    return float(text) if _NUMBER.fullmatch(text) else None


class Source:
    def __init__(self, card_set: CardSet, language: str) -> None:
        self.card_set = card_set
        self.language = language
        # The set that numbers the cards: a game may be played with a part of it.
        self.printed = card_set
        self._fields: dict[str, Mapping[str, Field]] = {}
        self._ranks: dict[str, dict[str, int]] = {}
        self._sorted: dict[tuple[str, str, str], dict[Plain | None, list[Card]]] = {}

    def fields(self, kind: str) -> Mapping[str, Field]:
        if kind not in self._fields:
            self._fields[kind] = {field.name: field for field in self.card_set.fields(kind)}
        return self._fields[kind]

    @cached_property
    def names(self) -> frozenset[str]:
        """The fields of every kind."""
        return frozenset(
            name for kind in self.card_set.spec.kinds for name in self.fields(kind.name)
        )

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        return {card.id: number for number, card in enumerate(self.printed.cards, 1)}

    def rank(self, field: str, value: str) -> int:
        """How many other values of the field come before this one in the set."""
        if field not in self._ranks:
            values = dict.fromkeys(card.fields.get(field, "") for card in self.card_set.cards)
            self._ranks[field] = {as_text(v): n for n, v in enumerate(v for v in values if v != "")}
        return self._ranks[field].setdefault(value, len(self._ranks[field]))

    def grouped(self, kind: str, match: str, order: str) -> Mapping[Plain | None, list[Card]]:
        """The printed cards of a kind, by their value of one field and sorted by another."""

        def place(card: Card) -> tuple[bool, float, str]:
            give_way()
            number = read_number(text := card.text(order))
            return number is None, number or 0, text.casefold()

        if (kind, match, order) not in self._sorted:
            groups = self._sorted[kind, match, order] = {}
            for card in giving_way(sorted(self.card_set.of_kind(kind), key=place)):
                if card.quantity:
                    groups.setdefault(card.fields.get(match), []).append(card)
        return self._sorted[kind, match, order]
