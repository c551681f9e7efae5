"""A list of abilities that can also take one from the library, or make a new one."""

from collections.abc import Callable

from cards.card_set import CardSet
from cards.messages import tr
from cards.model import Abilities
from cards.sets.definitions import listing, with_library_entry
from cards.sets.lacking import lacking_cards
from ui.design.abilities.library import pick_from_library
from ui.design.abilities.making import with_new
from ui.design.definition_links import field_of
from ui.forms.abilities import AbilitiesEditor
from ui.shell import OpenProject, ShowCard, action, reported

# Gives the set in which the edited list has been changed by the function.
Give = Callable[[CardSet, Callable[[str], str]], CardSet]


class SourcedEditor(AbilitiesEditor):
    def __init__(self, opened: OpenProject, listed: Abilities, give: Give) -> None:
        super().__init__(listed)
        self._opened, self._holder, self._give = opened, listed.holder, give
        library = action(self, tr("From the library…"), self._take, icon_name="library-big")
        self.lead_to([library, action(self, tr("New ability…"), self._make, icon_name="plus")])
        self.open_wanted.connect(self._open)

    def _settled(self) -> CardSet:
        self.finished.emit()
        assert self._opened.current
        return self._opened.current

    def _take(self) -> None:
        with reported(self):
            if key := pick_from_library(self, self._settled(), self._holder):
                card_set = with_library_entry(self._settled(), key)
                self._store(tr("Add from the library"), card_set, key)
                if lacking_cards(card_set, card_set.lexicon.by_id[key]):
                    self._open(key)

    def _make(self) -> None:
        with reported(self):
            card_set, made = with_new(self._settled(), holder=self._holder)
            self._store(tr("New ability"), card_set, made.name)
            self._open(made.id)

    def _store(self, label: str, card_set: CardSet, key: str) -> None:
        given = self._give(card_set, lambda spelled: listing(card_set, self._holder, spelled, key))
        self._opened.edit(label, given)

    def _open(self, id: str) -> None:
        self._opened.request(ShowCard(self._settled().id, field=field_of(id)))
