"""A few of the sheet's cards, as they will print."""

from dataclasses import replace
from itertools import islice

from PySide6.QtWidgets import QFrame

from cards.exchange import Import
from cards.exchange.changes import addition_key
from cards.layout import Drawing, Typesetter
from cards.messages import tr
from ui.drawing import CardView
from ui.shell import row, set_role

_SHOWN = 3


class Samples(QFrame):
    def __init__(self) -> None:
        super().__init__()
        set_role(self, "sunken")
        self.views = [CardView() for _ in range(_SHOWN)]
        for view in self.views:
            view.setAccessibleName(tr("A card as it will print"))
        self.setLayout(row(*self.views, spacing=2, margin=6))
        self._shown: tuple[Import, Typesetter] | None = None
        self._first = -1

    def take(self, done: Import | None, name: str) -> None:
        """`name` is for a set that has none yet."""
        self._shown, self._first = None, -1
        if done:
            card_set = done.without_refused_art
            named = replace(card_set, name=card_set.name or name)
            self._shown = done, Typesetter(named, done.assets)

    def show_card(self, key: tuple[str, str]) -> None:
        """The card that a change is to, unless it is removed or declined."""
        if self._shown:
            done = self._shown[0]
            for place, card in zip(done.places, done.cards, strict=True):
                if key[0] == card.id or key == addition_key(place):
                    self.show_from(place)

    def show_from(self, place: tuple[str | None, int] | None) -> None:
        """The card of this tab and row, and those after it. A back with words follows its front."""
        sides: list[Drawing] = []
        if self._shown:
            done, typesetter = self._shown
            first = done.places.index(place) if place in done.places else 0
            if first == self._first:
                return
            self._first = first
            cards = (*done.cards[first:], *done.cards[:first])
            for card in islice((c for c in cards if c.quantity or c is cards[0]), _SHOWN):
                printed = typesetter.card(typesetter.card_set.by_id[card.id])
                sides += [
                    printed.front,
                    *([printed.back] if printed.two_sided and printed.back else []),
                ]
        for index, view in enumerate(self.views):
            view.show_drawing(sides[index] if index < len(sides) else None)
