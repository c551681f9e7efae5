"""One side of a change: its value in full, on a card that shows it."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cards.card_set import CardSet
from cards.layout import Drawing, Typesetter
from cards.layout.library import find_template, sample_cards
from cards.merging.fingerprints import Path
from cards.messages import InputError
from cards.model import Assets
from cards.sets import cards_using
from ui.design.listing import reading_language
from ui.drawing import CardView
from ui.shell import button, column, label


class SideView(QWidget):
    def __init__(
        self, title: str, verb: str, choose: Callable[[], object], card_set: CardSet, assets: Assets
    ) -> None:
        super().__init__()
        self._card_set, self._language = card_set, reading_language(card_set)
        self._typesetter = Typesetter(card_set, assets, self._language)
        self.card, self.value = CardView(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.value.setAccessibleName(title)
        self.button = button(verb, choose)
        heading = label(title, "section")
        self.setLayout(column(heading, (self.card, 5), (self.value, 2), self.button))

    def show_change(self, path: Path, value: str, *, with_card: bool) -> None:
        self.value.setPlainText(value)
        self.card.show_drawing(self.drawing(path))
        self.card.setVisible(with_card)

    def drawing(self, path: Path) -> Drawing | None:
        card_set, name, template = self._card_set, str(path[1:2] and path[1]), None
        with suppress(InputError):
            if path[0] == "templates" and path[1:]:
                template = find_template(card_set, name)
                cards = sample_cards(card_set, name, self._language)
            elif path[0] == "definitions":
                cards = cards_using(card_set, name)
            elif str(path[0]).startswith("kind_"):
                cards = card_set.of_kind(name)
            else:
                cards = [card_set.by_id[name]] if name in card_set.by_id else []
            if cards:
                printed = self._typesetter.card(cards[0], template)
                turned = {"back", "back_art", "kind_backs"}.intersection(map(str, path))
                return printed.back if turned else printed.front
        return None
