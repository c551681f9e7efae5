"""Draws the two filled sides of a card, and gathers what is wrong with them."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from cards.layout.drawer import Press
from cards.layout.drawing.cuts import cut_outline
from cards.layout.drawing.display import CARD_CUT, Box, Drawing, Group, Item, Matrix
from cards.layout.elements import Drawn, draw_element, draw_group
from cards.layout.filling import (
    Filled,
    too_many_parts,
)
from cards.layout.further import Note
from cards.layout.printed import Ink, PrintedCard
from cards.layout.problems import Problem
from cards.layout.templates.bindings import VOLATILE, bound_fields
from cards.layout.templates.parts import origin_of
from cards.layout.templates.source import Source
from cards.layout.templates.template import Element, Template
from cards.layout.text.resources import Resources
from cards.model import Card

# A back that shows only these tells a player nothing that the front does not.
_DECORATION = frozenset({"#set", "#kind", "#icon", "level", "floor", "back_art", *VOLATILE})
# A piece's ink ends just outside its cut, so that the screen shows no white rim.
_OVERLAP = 0.2


class _Blank(NamedTuple):
    """What is printed on."""

    box: Box
    cut: str


class CardSide(NamedTuple):
    """One side of a card, before it is drawn."""

    card: Card
    template: Template
    filled: tuple[Filled, ...]
    crowded: bool
    # What it leaves to the further cards.
    notes: Sequence[Note] = ()
    # It is designed a quarter turn from the card.
    turned: bool = False


class Finisher:
    """Keeps what it has drawn, since cards have most of their parts in common."""

    def __init__(self, source: Source, resources: Resources, ink: Ink, bleed: float) -> None:
        self.source, self._resources = source, resources
        self._low_ink, self._bleed = ink == Ink.LOW, bleed
        self._drawn: dict[tuple[_Blank, bool, tuple[Filled, ...]], Drawn] = {}
        self._backs: dict[tuple[_Blank, object], tuple[Drawing, list[Problem], bool]] = {}

    def forget(self) -> None:
        self._drawn.clear()
        self._backs.clear()

    def printed(
        self,
        front: CardSide,
        back: CardSide,
        quantity: int,
        problems: Sequence[Problem],
        shared_key: str = "",
    ) -> PrintedCard:
        language, card, template = self.source.language, front.card, front.template
        blank = _Blank(Box(0, 0, template.width, template.height), template.cut)
        front_drawing, found = self._draw(blank, front.filled)
        back_drawing, found_behind, two_sided = self._back(
            blank._replace(box=template.box("back")) if back.turned else blank, back.filled
        )
        if back.turned and back_drawing.items:
            back_drawing = _turned(back_drawing)
        if front.crowded or back.crowded:
            problems = (*problems, too_many_parts())
        own_id = None if shared_key else card.id
        findings = [
            self._traced(problem, face.card).on(face.card.title, own_id)
            for face, own in ((front, (*problems, *found)), (back, found_behind))
            for problem in own
        ]
        return PrintedCard(
            key=shared_key or card.id,
            name=card.title.text(language),
            card_ids=_row_ids(front, back) if shared_key else (card.id,),
            quantity=quantity,
            front=front_drawing,
            back=back_drawing if back_drawing.items else None,
            two_sided=two_sided,
            findings=tuple(
                {(f.code, f.card_id, f.message.text("en")): f for f in findings}.values()
            ),
            content=partial(_content, blank, self._low_ink, front.filled, back.filled),
            own_files=(*self.source.card_set.fonts.items(), *self.source.card_set.icons.items()),
        )

    def _back(
        self, blank: _Blank, filled: tuple[Filled, ...]
    ) -> tuple[Drawing, list[Problem], bool]:
        """Also whether the game needs it."""
        if (known := self._backs.get((blank, filled))) is None:
            needed = any(bound_fields(each.element) - _DECORATION for each in filled)
            known = self._backs[blank, filled] = *self._draw(blank, filled), needed
        return known

    def _traced(self, problem: Problem, subject: Card) -> Problem:
        """From a stand-in's field to the card that it has its value from."""
        field, _, id = subject.text(origin_of(problem.field or "")).partition(" ")
        card = self.source.card_set.by_id.get(id)
        return problem._replace(card=card, field=field) if card else problem

    def _draw(self, blank: _Blank, filled: tuple[Filled, ...]) -> tuple[Drawing, list[Problem]]:
        """Neighbours that show no field, such as a frame's parts, are drawn once for all cards."""
        box, cut = blank
        press = Press(
            self.source, self._resources, box, self._bleed, self._low_ink, len(filled) == 1, cut
        )
        items: list[Item] = []
        problems: list[Problem] = []
        for (is_fixed, group), neighbours in groupby(filled, _run):
            for run in (
                [tuple(neighbours)] if is_fixed or group else [(each,) for each in neighbours]
            ):
                drawn = self._drawn.get((blank, press.lone, run))
                if drawn is None:
                    parts = [draw_element(press, each) for each in run]
                    own = tuple(item for part in parts for item in part.items)
                    if group:
                        parts.append(draw_group(press, group, own))
                        own = parts[-1].items
                    grouped = (Group(own, shared=True),) if is_fixed and own else own
                    drawn = self._drawn[blank, press.lone, run] = Drawn(
                        grouped, tuple(p for part in parts for p in part.problems)
                    )
                items += drawn.items
                problems += drawn.problems
        if items and cut != CARD_CUT:
            items = [Group(tuple(items), clip=cut_outline(cut, box, self._bleed or _OVERLAP))]
        return Drawing(box.width, box.height, tuple(items), self._bleed, cut), problems


def _run(filled: Filled) -> tuple[bool, Filled | None]:
    """Whether it is the same on every card, and the group that it is drawn with."""
    return not bound_fields((filled.group or filled).element), filled.group


def _turned(drawing: Drawing) -> Drawing:
    """Its top goes to the card's left if the card lies sideways, and else to its right."""
    width, height = drawing.height, drawing.width
    matrix = Matrix(0, -1, 1, 0, 0, height) if width > height else Matrix(0, 1, -1, 0, width, 0)
    return Drawing(width, height, (Group(drawing.items, matrix),), drawing.bleed, drawing.cut)


def _content(blank: _Blank, low_ink: bool, *sides: tuple[Filled, ...]) -> object:
    # A card is spelled as it was before there were pieces, so that earlier prints still count.
    shape = blank.box if blank.cut == CARD_CUT else blank
    return shape, low_ink, [f for side in sides for f in side if not _is_stamp(f.element)]


def _is_stamp(element: Element) -> bool:
    """Whether it prints only the card's number or the set's version."""
    fields = bound_fields(element)
    return not fields.isdisjoint(VOLATILE) and fields <= _DECORATION


def _row_ids(*faces: CardSide) -> tuple[str, ...]:
    return tuple(row.card.id for face in faces for filled in face.filled for row in filled.rows)
