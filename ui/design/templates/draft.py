"""The template that is being designed, and what is chosen in it."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from cards.card_set import CardSet
from cards.layout import Box, Matrix, PrintedCard, Typesetter, template_names
from cards.layout.filling import is_shown, listed
from cards.layout.library import find_template, sample_cards, template_of, with_template
from cards.layout.templates.bindings import Values
from cards.layout.templates.properties import HOLDERS
from cards.layout.templates.template import Element, Side, Template
from cards.messages import InputError
from cards.model import Card, MemoryAssets
from ui.design.listing import reading_language
from ui.design.templates import grouping
from ui.shell import OpenProject

# What print services ask for, in millimetres.
BLEED = 3.0


class Draft(QObject):
    """Its elements are those of one side, or of the row or the group that is entered."""

    # Whatever is being typed must be stored now, before the choice changes.
    leaving = Signal()
    # Anything but a preview.
    changed = Signal()
    redrawn = Signal()

    def __init__(self, opened: OpenProject, parent: QObject) -> None:
        super().__init__(parent)
        self.opened = opened
        self.card_set = CardSet("")
        self.name = template_names(self.card_set)[0]
        self.side: Side = "front"
        self.inside: int | None = None
        self.selected: tuple[int, ...] = ()
        self.language = self.card_set.language
        self._card_id = ""
        self._load()

    def show_set(self, card_set: CardSet, card: Card | None = None) -> None:
        before, self.card_set = self.card_set, card_set
        if card_set.id != before.id:
            self.language, self.name = reading_language(card_set), ""
            card = card or next(iter(card_set.cards), None)
            self._open(template_names(card_set)[0])
        elif card_set is before and card is None:
            return
        else:
            # An undo or a redo shows the template that it changed.
            names = {*card_set.templates, *before.templates}
            edited = [n for n in names if card_set.templates.get(n) != before.templates.get(n)]
            if edited and self.name not in edited:
                self._open(edited[0])
        if card:
            self._card_id = card.id
            self._open(template_of(card_set, card))
        self._load()

    def choose(
        self, *, name: str = "", side: Side | None = None, card_id: str = "", language: str = ""
    ) -> None:
        self.leaving.emit()
        self._open(name or self.name)
        if side and side != self.side:
            self.side, self.inside, self.selected = side, None, ()
        self._card_id, self.language = card_id or self._card_id, language or self.language
        self._load()

    def select(self, indices: Iterable[int]) -> None:
        chosen = tuple(sorted(set(indices)))
        if chosen != self.selected:
            self.leaving.emit()
            self.selected = chosen
            self.changed.emit()

    def enter(self, index: int | None) -> None:
        """Goes into a row or a group, or with None back out."""
        self.leaving.emit()
        self.selected = () if index is not None or self.inside is None else (self.inside,)
        self.inside = index
        self.changed.emit()

    @property
    def holder(self) -> Element | None:
        """The rows or the group that is entered."""
        return None if self.inside is None else self.stored.side(self.side)[self.inside]

    @property
    def elements(self) -> tuple[Element, ...]:
        return self._level(self.stored)

    @property
    def previewed(self) -> tuple[Element, ...]:
        return self._level(self.template)

    @property
    def chosen(self) -> list[Element]:
        return [self.elements[index] for index in self.selected]

    @property
    def area(self) -> Box:
        """The card, the row or the group that the elements are placed in."""
        return self.holder.inner if self.holder else self.template.box(self.side)

    @property
    def frame(self) -> Matrix:
        """From the elements' coordinates to the card's."""
        return (
            Matrix.placing(held.x, held.y).then(held.matrix) if (held := self.holder) else Matrix()
        )

    @property
    def subject(self) -> Card:
        """The card whose fields the elements show."""
        if (rows := self.holder) and rows.type == "rows":
            blank = Card("", rows.source if rows.source in self._kinds else self.card.kind, {})
            return next(iter(listed(rows, self._typesetter.source, self.card)), blank)
        return self.card

    @property
    def subjects(self) -> Sequence[Card]:
        """Every card that the elements may show."""
        is_row = self.holder and self.holder.type == "rows"
        return self.card_set.of_kind(self.subject.kind) if is_row else self.samples

    def values(self, card: Card) -> Values:
        return Values(self._typesetter.source, card, self.stored)

    def shown(self) -> list[bool]:
        """For each element, whether its condition lets it show on this card."""
        values = self.values(self.subject)
        return [is_shown(element, values) for element in self.elements]

    def with_elements(self, elements: Sequence[Element]) -> Template:
        side = list(self.stored.side(self.side))
        if self.inside is None:
            side[:] = elements
        else:
            side[self.inside] = replace(side[self.inside], children=tuple(elements))
        return self.stored.with_side(self.side, tuple(side))

    def with_chosen(self, replacements: Iterable[Element]) -> Template:
        new = dict(zip(self.selected, replacements, strict=True))
        return self.with_elements([new.get(n, old) for n, old in enumerate(self.elements)])

    def preview(self, template: Template) -> None:
        self.template = template
        if self.side == "back" and template.back_turned:
            # It is designed the right way up.
            width, height = template.box("back")[2:]
            template = replace(template, front=(), width=width, height=height, back_turned=False)
        self.printed: PrintedCard = self._typesetter.card(self.card, template)
        self.redrawn.emit()

    def commit(
        self,
        label: str,
        template: Template,
        *,
        select: Iterable[int] | None = None,
        merge: Hashable = None,
        assets: MemoryAssets | None = None,
    ) -> None:
        """One undo step. If the project refuses it, the preview goes back to what is stored."""
        try:
            if template != self.stored:
                if self.holder and self.holder.type == "group":
                    side = enumerate(template.side(self.side))
                    fitted = (grouping.refitted(e) if n == self.inside else e for n, e in side)
                    template = template.with_side(self.side, tuple(fitted))
                key = merge and (
                    self.card_set.id,
                    self.name,
                    self.side,
                    self.inside,
                    self.selected,
                    merge,
                )
                self.store(label, with_template(self.latest, self.name, template), key, assets)
        finally:
            self.preview(self.stored)
        if select is not None:
            self.select(select)

    @property
    def latest(self) -> CardSet:
        """The set as the project has it now, to build an edit on."""
        return self.opened.find(self.card_set.id) or self.card_set

    def store(
        self,
        label: str,
        card_set: CardSet,
        merge: Hashable = None,
        assets: MemoryAssets | None = None,
    ) -> None:
        if self.opened.find(card_set.id):
            self.opened.edit(label, card_set, merge=merge, assets=assets)
            self.show_set(self.latest)

    @property
    def _kinds(self) -> list[str]:
        return [kind.name for kind in self.card_set.spec.kinds]

    def _level(self, template: Template) -> tuple[Element, ...]:
        side = template.side(self.side)
        return side if self.inside is None else side[self.inside].children

    def _open(self, name: str) -> None:
        if name != self.name:
            self.name, self.inside, self.selected = name, None, ()

    def _load(self) -> None:
        card_set = self.card_set
        names = template_names(card_set, shared=True)
        if self.name not in names:
            self._open(names[0])
        if self.language not in card_set.languages:
            self.language = card_set.language
        self.fault = ""
        try:
            self.stored = find_template(card_set, self.name)
        except InputError as error:
            self.stored, self.fault = Template(), error.text()
        side = self.stored.side(self.side)
        if self.inside is not None and not any(e.type in HOLDERS for e in side[self.inside :][:1]):
            self.inside, self.selected = None, ()
        self.selected = tuple(index for index in self.selected if index < len(self.elements))
        self.samples = sample_cards(card_set, self.name, self.language)
        self.card = next(
            (card for card in self.samples if card.id == self._card_id), self.samples[0]
        )
        self._card_id = self.card.id
        self._typesetter = Typesetter(card_set, self.opened, self.language, bleed=BLEED)
        self.preview(self.stored)
        self.changed.emit()
