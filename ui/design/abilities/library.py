"""Picking one of the game's ready abilities and statuses."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from cards.abilities import Definition
from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.messages import Wording, labelled, msg, say, tr
from cards.sets.definitions import brought_with, library_of
from ui.design.abilities.search_list import Row, SearchList
from ui.forms import card_icon
from ui.shell import Dialog, Pick


class LibraryDialog(Dialog):
    """With a `holder`, it shows only the abilities that suit such a card."""

    def __init__(self, parent: QWidget, card_set: CardSet, holder: str = "") -> None:
        super().__init__(parent, tr("Library"), tr("Add"))
        self._library, self._own = library_of(card_set), card_set.lexicon.own
        self.entries: SearchList[str] = SearchList(tr("Library"), tall=True)
        holders = self._library.vocabulary.holders.items()
        labels = [("", tr("Everything")), *((key, say(each.label)) for key, each in holders)]
        self.holder = Pick(tr("Made for"), labels, letters=16)
        self.holder.choose(holder)
        if not holder:
            self.entries.bar.addWidget(self.holder)
        self.body.addWidget(self.entries, 1)
        self.resize(720, 580)
        self.entries.list.itemDoubleClicked.connect(self.accept_button.click)
        self.entries.search.textChanged.connect(self._enable)
        self.holder.currentIndexChanged.connect(self._fill)
        self._fill()
        self.entries.setFocus()

    def _fill(self) -> None:
        self.entries.offer(self._rows(self.holder.currentData()))
        self.entries.choose(next((row.value for row in self.entries.rows), None))
        self._enable()

    def _enable(self) -> None:
        self.accept_button.setEnabled(self.entries.chosen is not None)

    def _rows(self, wanted: str) -> Iterator[Row[str]]:
        library = self._library
        suited = [(each, library.holders(each)) for each in library.own.values()]
        for holder in [wanted] if wanted else library.vocabulary.holders:
            own = library.vocabulary.holders[holder].label
            for each, holders in sorted(suited, key=lambda pair: pair[1][:1] != [holder]):
                if holder in (holders if wanted else holders[:1]):
                    topic = own if holders[0] == holder else msg("Made for other cards")
                    taken = each.id in self._own
                    name = msg("{name} (in this set)", name=each.label) if taken else each.label
                    about, icon = self._about(each, holder), card_icon(each.icon)
                    yield Row(each.id, name, topic, about, icon, each.aliases)

    def _about(self, definition: Definition, holder: str) -> Wording:
        """Its sentence, and those of the others that come with it."""
        library = self._library
        needed = (library.by_id.get(id) for id in brought_with(library, definition.id)[1:])
        others = (
            labelled(each.label, library.sentence(each))
            for each in needed
            if each and each.id in library.own and each.rules
        )
        return in_a_row([library.sentence(definition, holder), *others])


def pick_from_library(parent: QWidget, card_set: CardSet, holder: str = "") -> str | None:
    dialog = LibraryDialog(parent, card_set, holder)
    return dialog.entries.chosen if dialog.run() else None
