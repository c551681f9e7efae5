"""The panels that count: copies by a field, a curve, and one field against another."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFrame, QLayout

from cards.card_set import CardSet
from cards.figures.scale import spelled
from cards.messages import labelled, nmsg, pmsg, say, tr
from cards.model import Card
from cards.model.kinds import COMMON, QUANTITY
from cards.statistics import Facet, Group, averages, copies_of, crossing, curve, facets_of, groups
from ui.shell import Pick, column, label, row
from ui.statistics.charts import Bar, Chart, Columns, Grid, Rows

MOST_ROWS = 12
MOST_CROSSED = 10
AnyChart = TypeVar("AnyChart", bound=Chart)


class Deck:
    """The cards that are counted, and the fields that are worth counting them by."""

    def __init__(self, card_set: CardSet, cards: Sequence[Card]) -> None:
        self.card_set, self.cards, self.copies = card_set, cards, copies_of(cards)
        every = {f: {v for c in cards for v in f.values(c)} for f in facets_of(card_set, cards)}
        self._values = {facet: values for facet, values in every.items() if any(values)}
        self.facets = list(self._values)

    @cached_property
    def numbers(self) -> list[Facet]:
        """One that differs among the cards comes first. Serial numbers say least."""

        def dullness(facet: Facet) -> tuple[bool, bool]:
            return len(self._values[facet]) in (1, len(self.cards)), facet.field is QUANTITY

        return sorted((f for f in self.facets if f.is_numeric(self.cards)), key=dullness)

    @cached_property
    def telling(self) -> Facet:
        """The field to begin with: a few words that sort the cards into groups."""

        def dullness(facet: Facet) -> tuple[bool, ...]:
            count = len(self._values[facet] - {""})
            nearly_unique = count > max(2, len(self.cards) / 2)
            return count < 2, nearly_unique, facet in self.numbers, facet.field in COMMON

        return min(self.facets, key=dullness)


class FieldPick(Pick):
    """It shows a likely field until the designer chooses one, and then keeps to that."""

    def __init__(self, name: str) -> None:
        super().__init__(name, letters=9)
        self._facets: Sequence[Facet] = ()
        self._chosen: str | None = None
        self.currentIndexChanged.connect(self._keep)

    @property
    def facet(self) -> Facet:
        return self._facets[self.currentIndex()]

    def offer_facets(self, facets: Sequence[Facet], likely: Facet) -> None:
        self._facets, names = facets, [facet.field.name for facet in facets]
        with QSignalBlocker(self):
            self.offer((facet.field.name, say(facet.field.label)) for facet in facets)
            self.choose(self._chosen if self._chosen in names else likely.field.name)

    def _keep(self) -> None:
        self._chosen = self.currentData()


class Panel(QFrame):
    opened = Signal(object)
    deck: Deck

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")

    def show_deck(self, deck: Deck) -> None:
        self.deck = deck
        self._offer()
        self.refresh()

    def _offer(self) -> None:
        """Fits the controls to the deck."""

    def refresh(self) -> None:
        raise NotImplementedError

    def _pick(self, name: str) -> FieldPick:
        pick = FieldPick(name)
        pick.currentIndexChanged.connect(self.refresh)
        return pick

    def _lay_out(self, chart: AnyChart, *above: QLayout) -> AnyChart:
        self.setLayout(column(*above, (chart, 1), margin=14))
        chart.opened.connect(self.opened)
        return chart


def _title(facet: Facet, group: Group) -> str:
    return labelled(facet.field.label, say(group.label)[:60]).text()


class CopiesPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.field = self._pick(name := tr("Copies by"))
        self.chart = self._lay_out(Rows(name), row(label(name, "heading"), self.field, None))

    def _offer(self) -> None:
        self.field.offer_facets(self.deck.facets, self.deck.telling)

    def refresh(self) -> None:
        facet, bars = self.field.facet, []
        for group in groups(facet, self.deck.cards, MOST_ROWS):
            figure = f"{group.copies} · {spelled(group.copies / (self.deck.copies or 1), True, 0)}"
            name, title = say(group.label), _title(facet, group)
            bars.append(Bar(name, group.copies, figure, title, group.cards, not group.value))
        self.chart.show_bars(bars)


class CurvePanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.field, self.middle = self._pick(name := tr("Curve of")), label(role="muted", wrap=True)
        heading = row(label(name, "heading"), self.field, (self.middle, 1))
        self.chart = self._lay_out(Columns(name), heading)

    def _offer(self) -> None:
        self.field.offer_facets(self.deck.numbers, self.deck.numbers[0])

    def refresh(self) -> None:
        facet, cards, facts = self.field.facet, self.deck.cards, []
        steps = curve(facet, cards)
        self.chart.show_bars(
            [
                Bar(say(g.label), g.copies, str(g.copies or ""), _title(facet, g), g.cards)
                for g in steps
            ]
        )
        if middle := averages(facet, cards):
            mean, median = (spelled(each, False) for each in middle)
            facts.append(tr("Average {mean}, median {median}", mean=mean, median=median))
        if without := self.deck.copies - sum(step.copies for step in steps):
            facts.append(nmsg("{n} copy has none", "{n} copies have none", without).text())
        self.middle.setText(" · ".join(facts))


class CrossingPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.down, self.across = self._pick(tr("Rows")), self._pick(tr("Columns"))
        between = label(say(pmsg("one field against another", "against")), "heading")
        heading = row(self.down, between, self.across, None)
        self.chart = self._lay_out(Grid(tr("One field against another")), heading)

    def _offer(self) -> None:
        deck = self.deck
        self.down.offer_facets(deck.facets, deck.telling)
        others = (facet for facet in (*deck.numbers, *deck.facets) if facet != deck.telling)
        self.across.offer_facets(deck.facets, next(others))

    def refresh(self) -> None:
        down, across = self.down.facet, self.across.facet
        rows, columns, cells = crossing(down, across, self.deck.cards, MOST_CROSSED)
        bars = []
        for one, line in zip(rows, cells, strict=True):
            for other, cards in zip(columns, line, strict=True):
                title, copies = f"{_title(down, one)} · {_title(across, other)}", copies_of(cards)
                bars.append(Bar("", copies, str(copies or ""), title, cards))
        self.chart.show_cells([say(g.label) for g in rows], [say(g.label) for g in columns], bars)
