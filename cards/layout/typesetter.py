"""Lays out a set's cards."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from cards.card_set import CardSet
from cards.layout import further_cards
from cards.layout.drawing.display import CARD_CUT
from cards.layout.filling import (
    Filled,
    FilledSide,
    fill,
    listed,
    on_page,
    plain_back,
)
from cards.layout.finishing import CardSide, Finisher
from cards.layout.further import Further, Note, Spans, joined
from cards.layout.games import game_layout
from cards.layout.games.interface import Single
from cards.layout.library import default_template, find_template, layouts, template_of
from cards.layout.pictures.reading import resources_of
from cards.layout.printed import Ink, Layout, PrintedCard
from cards.layout.problems import Problem, once_each
from cards.layout.templates.bindings import Values, bound_fields
from cards.layout.templates.column_roles import guess_roles
from cards.layout.templates.parts import CONTINUED, MORE_RULES, finished_with
from cards.layout.templates.source import Source
from cards.layout.templates.template import Element, Template
from cards.messages import InputError, msg
from cards.model import Assets, Card, Finding
from cards.progress import giving_way


class _Page(NamedTuple):
    """One side of a shared card, before it is filled."""

    subject: Card
    elements: Sequence[Element]
    number: int
    rows: tuple[Card, ...]


class Planned(NamedTuple):
    """A card of the deck, not yet laid out."""

    key: str
    # What it is filled from.
    sources: tuple[Card, ...]
    lay_out: Callable[[], PrintedCard]
    # What it leaves to the further cards.
    notes: Callable[[], Sequence[Note]] = tuple


class Typesetter:
    """Cheap to make: fonts, icons and pictures are kept between one and the next."""

    def __init__(
        self,
        card_set: CardSet,
        assets: Assets | None = None,
        language: str | None = None,
        ink: Ink = Ink.FULL,
        bleed: float = 0.0,
    ) -> None:
        self.card_set = card_set
        self.source = Source(card_set, language or card_set.language)
        self._resources = resources_of(card_set, assets)
        self._game = game_layout(card_set)
        # A free-form set has no rules that the typesetter knows of.
        self._further = (
            Further(self.source, self._resources, self._game.computed)
            if card_set.spec.vocabulary
            else None
        )
        self._finisher = Finisher(self.source, self._resources, ink, bleed)
        self._templates: dict[tuple[str, str], tuple[Template, tuple[Problem, ...]]] = {}
        self._plain_backs: dict[tuple[object, ...], FilledSide] = {}

    def card(self, card: Card, template: Template | None = None) -> PrintedCard:
        """A card of its own, in its own template unless another is given."""
        problems: tuple[Problem, ...] = ()
        if template is None:
            template, problems = self._template(template_of(self.card_set, card), card.kind)
        return self._single(card, template, problems)

    def deck(
        self, layout: Layout | None = None, only: Collection[str] | None = None
    ) -> list[PrintedCard]:
        """`only` holds card ids. A shared card is kept if any of its rows is."""
        return list(self.each(layout, only))

    def each(
        self, layout: Layout | None = None, only: Collection[str] | None = None
    ) -> Iterator[PrintedCard]:
        return (planned.lay_out() for planned in self.plan(layout, only))

    def findings(self, layout: Layout | None = None) -> list[Finding]:
        """For one layout, or for every one that the game has."""
        chosen = [layout] if layout else layouts(self.card_set)
        found = (f for each in chosen for printed in self.each(each) for f in printed.findings)
        return once_each(found)

    def plan(
        self, layout: Layout | None = None, only: Collection[str] | None = None
    ) -> Iterator[Planned]:
        wanted = None if only is None else set(only)
        layout = layout or self._game.layouts[0]
        yield from self._plan(layout, wanted)
        if self._further:
            yield from self._further_cards(self._notes(self._further, layout), layout, wanted)

    def _plan(self, layout: Layout, wanted: set[str] | None) -> Iterator[Planned]:
        cards = (
            card
            for card in giving_way(self.card_set.cards)
            if (wanted is None or card.id in wanted) and card.quantity
        )
        for part in self._game.plan(cards, layout):
            if isinstance(part, str):
                yield from self._shared(part, layout, wanted)
            else:
                lay_out, notes = partial(self._planned, part), partial(self._left_by, part)
                yield Planned(part.card.id, (part.card,), lay_out, notes)

    def _template_for(self, card: Card, stand_in: str) -> tuple[Template, tuple[Problem, ...]]:
        name = template_of(self.card_set, card)
        if stand_in and name == default_template(self.card_set, card.kind):
            name = stand_in
        return self._template(name, card.kind)

    def _planned(self, single: Single) -> PrintedCard:
        return self._single(single.card, *self._template_for(*single))

    def _left_by(self, single: Single) -> list[Note]:
        assert self._further
        card, further, (template, _) = single.card, self._further, self._template_for(*single)
        elements = filter(further.has_rules, (*template.front, *_back_of(card, template)))
        shown = fill(elements, Values(self.source, card, template)).filled
        return [further.note(card, [*further.shortened(shown)[1], *further.unsaid(card, shown)])]

    def _notes(self, further: Further, layout: Layout) -> Iterator[Note]:
        """Of the whole deck, so that the further cards are the same whichever cards are chosen."""
        placed = set[str]()
        for planned in giving_way(self._plan(layout, None)):
            placed.update(card.id for card in planned.sources)
            yield from planned.notes()
        for card in self.card_set.cards:
            if card.quantity and card.id not in placed:
                yield further.note(card, further.unsaid(card, ()))
        yield from further.of_the_set()

    def _further_cards(
        self, notes: Iterable[Note], layout: Layout, wanted: set[str] | None
    ) -> Iterator[Planned]:
        """Their backs are used only among cards that are all two-sided."""
        language, template = self.source.language, further_cards.template(self._game.further)
        flowed = further_cards.flowed(notes, language, self._resources)
        kind = self.card_set.spec.kinds[0].name
        faces = []
        for number, each in enumerate(flowed, 1):
            name = msg("{title} {n}", title=MORE_RULES, n=number) if len(flowed) > 1 else MORE_RULES
            spans = joined(each.paragraphs)
            fields = {"name": name.text(language), "rules": repr(spans)}
            faces.append((Card(f"{further_cards.FURTHER_KEY}-{number}", kind, fields), spans))

        def face(subject: Card, spans: Spans) -> CardSide:
            filled = fill(template.front, Values(self.source, subject, template)).filled
            return CardSide(
                subject, template, (*filled[:-1], filled[-1]._replace(spans=spans)), False
            )

        def lay_out(key: str, ids: tuple[str, ...], *sides: tuple[Card, Spans]) -> PrintedCard:
            front, *others = (face(*side) for side in sides)
            back = others[0] if others else self._face(front.card, template, template.back)
            return replace(self._finisher.printed(front, back, 1, (), key), card_ids=ids)

        step = 2 if layout is Layout.NINE else 1
        for number, start in enumerate(range(0, len(faces), step), 1):
            key, sides = f"{further_cards.FURTHER_KEY}/{number}", faces[start : start + step]
            ids = tuple({id: 0 for each in flowed[start : start + step] for id in each.card_ids})
            if wanted is None or wanted.intersection(ids):
                sources = tuple(subject for subject, _ in sides)
                yield Planned(key, sources, partial(lay_out, key, ids, *sides))

    def forget(self) -> None:
        """Lets go of the parts that were drawn, for a caller that keeps no drawings."""
        self._finisher.forget()
        self._plain_backs.clear()

    def _template(self, name: str, kind: str) -> tuple[Template, tuple[Problem, ...]]:
        if (name, kind) not in self._templates:
            try:
                self._templates[name, kind] = find_template(self.card_set, name), ()
            except InputError as error:
                usual = (
                    name
                    if name in (*self._game.shared, *self._game.purposes)
                    else default_template(self.card_set, kind)
                )
                cause = msg("The template “{name}” cannot be used. {cause}", name=name, cause=error)
                template = find_template(self.card_set, usual, own=False)
                self._templates[name, kind] = (
                    template,
                    (Problem("bad-template", cause, "template"),),
                )
        return self._templates[name, kind]

    def _face(
        self, card: Card, template: Template, elements: Sequence[Element], page: int | None = None
    ) -> CardSide:
        return CardSide(card, template, *fill(elements, Values(self.source, card, template), page))

    def _back_face(self, card: Card, template: Template) -> CardSide:
        """Most backs print nothing of their card's, and are filled once."""
        if (art := self.card_set.kind_backs.get(card.kind)) and not card.text("back_art"):
            card = replace(card, fields={**card.fields, "back_art": art})
        elements, steering = _back_of(card, template), plain_back(template)
        if steering is None or elements is not template.back:
            return self._face(card, template, elements)
        values = Values(self.source, card, template)
        key = template, card.kind, *map(values.raw, steering)
        if (side := self._plain_backs.get(key)) is None:
            side = self._plain_backs[key] = fill(elements, values)
        return CardSide(card, template, *side)

    def _single(self, card: Card, template: Template, problems: Sequence[Problem]) -> PrintedCard:
        front, back = self._face(card, template, template.front), self._back_face(card, template)
        if template.back_turned:
            back = back._replace(turned=True)
        if template.cut != CARD_CUT and not self._further:
            problems = (*problems, *self._rules_left_off(card, (*front.filled, *back.filled)))
        if further := self._further:
            problems = (*problems, *further.hidden(card, (*front.filled, *back.filled)))
            front, back = (f._replace(filled=further.shortened(f.filled)[0]) for f in (front, back))
        return self._finisher.printed(front, back, card.quantity, problems)

    @cached_property
    def _rules_fields(self) -> tuple[str, ...]:
        return "text", *guess_roles(self.card_set).prose

    def _rules_left_off(self, card: Card, filled: Iterable[Filled]) -> list[Problem]:
        """A free-form set has no further cards for what a token or a tile has no room for."""
        shown = {field for each in filled for field in bound_fields(each.element)}
        if "#others" in shown:
            shown.update(self.card_set.columns)
        cause = msg(
            "Its rules are not printed, since its template has no place for them. Add a text to "
            "the template's front or back, or move them to a rulebook page."
        )
        lost = (f for f in self._rules_fields if card.text(f, self.source.language))
        return [Problem("not-shown", cause, field) for field in lost if field not in shown]

    def _shared_face(self, page: _Page, template: Template, layout: Layout) -> CardSide:
        subject, elements, number, rows = page
        face = self._face(subject, template, elements, number)
        if not (further := self._further):
            return face

        def is_alone(card: Card) -> bool:
            return any(isinstance(part, Single) for part in self._game.plan([card], layout))

        filled, notes = further.with_marked_rows(face.filled, template, is_alone)
        if notes:
            flagged = replace(subject, fields={**subject.fields, CONTINUED: True})
            face = self._face(flagged, template, elements, number)
            filled, _ = further.with_marked_rows(face.filled, template, is_alone)
        filled, taken = further.shortened(filled)
        # Each page of a long table repeats its key.
        if taken and not number:
            title = subject.title.text(self.source.language)
            notes.append(Note(title, taken, tuple(row.id for row in rows)))
        return face._replace(filled=filled, notes=notes)

    def _shared(self, name: str, layout: Layout, wanted: set[str] | None) -> Iterator[Planned]:
        """Pages follow each other front and back, with more of them where rows run over."""
        template, problems = self._template(name, "")
        shared = self._game.shared[name]
        sides = (template.front, template.back) if shared.two_sided else (template.front,)
        pages = [
            page
            for subject in shared.subjects(self.source)
            for side in sides
            for page in self._pages(subject, side)
        ]
        if len(pages) % 2:
            pages.append(self._page(pages[-1].subject, template.back if len(sides) == 1 else (), 0))

        def lay_out(key: str, *pair: _Page) -> PrintedCard:
            front, back = (self._shared_face(page, template, layout) for page in pair)
            return self._finisher.printed(front, back, 1, problems, key)

        def notes(*pair: _Page) -> list[Note]:
            return [n for page in pair for n in self._shared_face(page, template, layout).notes]

        for number, (front, back) in enumerate(zip(pages[::2], pages[1::2], strict=True), 1):
            key, rows = f"{name}/{number}", (*front.rows, *back.rows)
            if wanted is None or any(card.id in wanted for card in rows):
                sources = (front.subject, *front.rows, back.subject, *back.rows)
                yield Planned(
                    key, sources, partial(lay_out, key, front, back), partial(notes, front, back)
                )

    def _pages(self, subject: Card, elements: Sequence[Element]) -> Iterator[_Page]:
        lists = (element for element in elements if element.type == "rows")
        counts = (math.ceil(len(listed(e, self.source, subject)) / e.capacity) for e in lists)
        for number in giving_way(range(max([1, *counts]))):
            yield self._page(subject, elements, number)

    def _page(self, subject: Card, elements: Sequence[Element], number: int) -> _Page:
        shown = (e for e in elements if e.type == "rows")
        lists = [(e.source, on_page(e, listed(e, self.source, subject), number)) for e in shown]
        if number:
            ended = {finished_with(kind): True for kind, rows in lists if not rows}
            subject = replace(subject, fields={**subject.fields, **ended})
        return _Page(subject, elements, number, tuple(card for _, rows in lists for card in rows))


def _back_of(card: Card, template: Template) -> tuple[Element, ...]:
    if not card.text("back_art"):
        return template.back
    art = Element("picture", *template.box("back"), "[back_art]")
    # Until the picture is found, the usual back stands in for it.
    picture = card.picture("back_art")
    return (art,) if picture and picture.digest else (*template.back, art)
