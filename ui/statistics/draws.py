"""The panels about drawing: the odds of a sort of card turn by turn, and a sample hand."""

import secrets
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QSpinBox

from cards.layout import Drawing, Typesetter
from cards.messages import InputError, current_language, pmsg, say, tr
from cards.model import Assets, Card
from cards.statistics import Condition, Relation, chance_of, copies_of, groups, percent, sample_hand
from cards.statistics.facets import number_in
from ui.drawing import CardView
from ui.shell import Pick, button, column, label, row, spoken
from ui.statistics.charts import Bar, Columns
from ui.statistics.panels import Panel

USUAL_HAND, LARGEST_HAND = 5, 24
TURNS_SHOWN = 8
MOST_VALUES = 500
IN_A_ROW, CARD_HEIGHT = 8, 190


class OddsPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.field = self._pick(tr("Field"))
        self.relation, self.value = Pick(tr("Comparison"), letters=5), Pick(tr("Value"), letters=7)
        self.relation.activated.connect(self.refresh)
        self.value.activated.connect(self.refresh)
        self.at_least = self._number(tr("At least"), 1, 1, 99)
        self.hand = self._number(tr("Opening hand"), USUAL_HAND, 0, 99)
        self.each_turn = self._number(tr("Each turn"), 1, 0, 20)
        self.turn = self._number(tr("By turn"), 3, 0, 40)
        self.chance, self.basis = label(role="large"), label(role="muted", wrap=True)
        sort = row(label(tr("Odds of drawing"), "heading"), spacing=6)
        for pick, stretch in ((self.field, 3), (self.relation, 2), (self.value, 3)):
            sort.addWidget(pick, stretch)
        numbers = row(spacing=6)
        for box in (self.at_least, self.hand, self.each_turn, self.turn):
            numbers.addLayout(column(label(box.accessibleName(), "section"), box, spacing=1))
        answer = row(self.chance, (self.basis, 1), spacing=10)
        self.chart = self._lay_out(Columns(tr("Odds of drawing")), sort, numbers, answer)
        self.chart.setMinimumHeight(100)

    def _number(self, name: str, usual: int, least: int, most: int) -> QSpinBox:
        box = spoken(QSpinBox(minimum=least, maximum=most, value=usual), name)
        box.valueChanged.connect(self.refresh)
        return box

    def _offer(self) -> None:
        self.field.offer_facets(self.deck.facets, self.deck.telling)

    def _condition(self) -> Condition:
        """Fits the comparisons and the values to the field, and reads them."""
        facet = self.field.facet
        relations = {Relation.IS: "=", Relation.IS_NOT: "≠"}
        found = groups(facet, self.deck.cards)[:MOST_VALUES]
        if facet in self.deck.numbers:
            relations |= {Relation.AT_MOST: "≤", Relation.AT_LEAST: "≥"}
        with QSignalBlocker(self.relation), QSignalBlocker(self.value):
            self.relation.offer((relation.value, sign) for relation, sign in relations.items())
            relation = Relation(self.relation.currentData())
            if relation in (Relation.AT_MOST, Relation.AT_LEAST):
                found = [group for group in found if number_in(group.value) is not None]
            self.value.offer((group.value, say(group.label)[:60]) for group in found)
        return Condition(facet, relation, self.value.currentData())

    def refresh(self) -> None:
        deck, cards = self.deck.copies, tuple(self._condition().among(self.deck.cards))
        wanted, asked = copies_of(cards), self.turn.value()
        title = " ".join(pick.currentText() for pick in (self.field, self.relation, self.value))
        bars, first = [], max(0, asked + 2 - TURNS_SHOWN)
        for turn in range(first, first + TURNS_SHOWN):
            drawn = min(deck, self.hand.value() + turn * self.each_turn.value())
            chance = chance_of(deck, wanted, drawn, self.at_least.value())
            name = tr("Turn {n}", n=turn) if turn else say(pmsg("before the first turn", "Start"))
            bars.append(Bar(name, chance, percent(chance), title, cards, turn != asked))
            if turn == asked:
                self.chance.setText(percent(chance))
                self.basis.setText(
                    tr(
                        "{wanted} of {deck} copies are of this sort, and you draw {n}.",
                        wanted=wanted,
                        deck=deck,
                        n=drawn,
                    )
                )
        self.chart.show_bars(bars, peak=1)


class HandPanel(Panel):
    """The same copies stay in the hand while cards are edited."""

    def __init__(self, assets: Assets, size: QSpinBox) -> None:
        super().__init__()
        self._assets, self._size = assets, size
        self._seed, self._extra = secrets.randbits(48), 0
        self.hand: list[Card] = []
        self.views: list[CardView] = []
        self._grid = QGridLayout()
        for place in range(IN_A_ROW):
            self._grid.setColumnStretch(place, 1)
        again = button(tr("New hand"), self._deal, icon_name="shuffle")
        self._more = button(tr("Draw a card"), self._draw, icon_name="plus")
        heading = row(label(tr("Sample hand"), "heading"), 6, again, self._more, None)
        self.setLayout(column(heading, self._grid, margin=14))
        size.valueChanged.connect(self.refresh)

    def refresh(self) -> None:
        deck = self.deck
        most = min(deck.copies, LARGEST_HAND)
        self.hand = sample_hand(deck.cards, min(most, self._size.value() + self._extra), self._seed)
        self._more.setEnabled(len(self.hand) < most)
        while len(self.views) < len(self.hand):
            self._add_view()
        typesetter = Typesetter(deck.card_set, self._assets, current_language())
        for place, view in enumerate(self.views):
            view.setVisible(place < len(self.hand))
            if place < len(self.hand):
                view.show_drawing(_front(typesetter, self.hand[place]))

    def _add_view(self) -> None:
        view, place = CardView(), len(self.views)
        view.setFixedHeight(CARD_HEIGHT)
        view.setCursor(Qt.CursorShape.PointingHandCursor)
        view.clicked.connect(partial(self._open, place))
        self._grid.addWidget(view, *divmod(place, IN_A_ROW))
        self.views.append(view)

    def _open(self, place: int) -> None:
        card = self.hand[place]
        self.opened.emit(Bar("", 1, "", say(card.title), (card,)))

    def _deal(self) -> None:
        self._seed, self._extra = secrets.randbits(48), 0
        self.refresh()

    def _draw(self) -> None:
        self._extra += 1
        self.refresh()


def _front(typesetter: Typesetter, card: Card) -> Drawing | None:
    try:
        return typesetter.card(card).front
    except InputError:  # Design's problems panel says what is wrong with it
        return None
