"""The list of the cards and the house rules to which an ability can be given."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.messages import labelled, msg, tr
from cards.model import Abilities, Card, Field
from cards.sets.definitions import ability_fields, in_house_rules, listing
from cards.sets.examples import card_for, lists_for
from ui.design.abilities.picker import Deed, Picker
from ui.design.abilities.search_list import Row
from ui.forms import icon_in_set
from ui.shell import OpenProject, icon, reported


class Giving:
    def __init__(
        self, page: QWidget, opened: OpenProject, card_set: CardSet, ability: Definition
    ) -> None:
        self._page, self._opened, self._card_set, self._ability = page, opened, card_set, ability

    def drop_from(self, anchor: QWidget) -> None:
        rows = [*self._house_rules(), *self._cards()]
        picker = Picker(self._page, tr("Cards"), rows)
        picker.entries.choose(rows[0].value if rows else None)
        picker.drop_from(anchor)

    def _house_rules(self) -> Iterator[Row[Deed]]:
        card_set = self._card_set
        having = [
            field for field, each in in_house_rules(card_set) if each.word == self._ability.id
        ]
        likeliest = card_set.lexicon.holders(self._ability)[:1]
        for field in card_set.spec.settings:
            listed = field.type
            if isinstance(listed, Abilities) and listed.holder in likeliest and field not in having:
                give = partial(self._give_to_all, field, listed.holder)
                yield Row(give, field.label, msg("House rules"), field.help, icon("settings-2"))

    def _cards(self) -> Iterator[Row[Deed]]:
        card_set = self._card_set
        for holder, kind, field in lists_for(card_set, self._ability):
            several = len(ability_fields(card_set, kind.name)) > 1
            topic = labelled(kind.plural, field.label) if several else kind.plural
            for card in card_set.of_kind(kind.name):
                if all(each.word != self._ability.id for each in card.abilities(field.name)):
                    picture = icon_in_set(self._page, card_set, card.text("icon") or kind.icon)
                    give = partial(self._give, card, field.name, holder)
                    yield Row(give, card.title, topic, picture=picture)
            new = partial(self._give_to_new, kind.name, field.name, holder)
            yield Row(new, msg("New: {kind}", kind=kind.label), topic, picture=icon("plus"))

    def _give_to_new(self, kind: str, field: str, holder: str) -> None:
        with reported(self._page):
            self._give(card_for(self._card_set, kind, self._ability), field, holder)

    def _give(self, card: Card, field: str, holder: str) -> None:
        card_set = self._card_set
        with reported(self._page):
            spelled = listing(card_set, holder, card.text(field), self._ability.id)
            given = card_set.with_cards([card_set.edited(card, {field: spelled})])
            self._opened.edit(tr("Edit {name}", name=card.title), given)

    def _give_to_all(self, field: Field, holder: str) -> None:
        card_set = self._card_set
        with reported(self._page):
            spelled = listing(card_set, holder, str(card_set.rules[field.name]), self._ability.id)
            given = card_set.with_settings({field.name: spelled})
            self._opened.edit(tr("Change the house rules"), given)
