"""A large deck, imposed before it is laid out: one card stands in for all that have its shape."""

import re
from collections.abc import Hashable
from dataclasses import replace
from functools import cache

from cards.layout import PrintedCard
from cards.layout.filling import is_shown
from cards.layout.library import find_template, template_of
from cards.layout.templates.bindings import Values, bound_fields
from cards.layout.templates.template import Template
from cards.messages import InputError
from cards.model import Card
from cards.progress import Progress
from printing.deck import Deck
from printing.options import PrintOptions
from printing.pieces import ready_to_cut

# An icon in a text, or the start of a keyword, which may have one.
_MARK = re.compile(r"\{([^(}][^}]*)\}|\[")


class StandIns:
    def __init__(self, deck: Deck, options: PrintOptions, progress: Progress) -> None:
        self._deck, self._options = deck, options
        self._typesetter = deck.typesetter(options.ink, options.bleed)
        self._plan = {each.key: each for each in self._typesetter.plan(deck.layout, deck.only)}
        self._template = cache(self._find_template)
        # Each has its own name and quantity, and the faces of the first card like it.
        self.cards: list[PrintedCard] = []
        firsts: dict[Hashable, PrintedCard] = {}
        for key in self._plan:
            progress(len(self.cards), len(self._plan))
            card = deck.card_set.by_id.get(key)
            shape = self._shape(card) if card else key.partition("/")[0]
            if shape not in firsts:
                firsts[shape] = replace(self.laid_out(key), findings=())
            first = firsts[shape]
            self.cards.append(replace(first, key=key, quantity=card.quantity if card else 1))

    def laid_out(self, key: str) -> PrintedCard:
        return ready_to_cut([self._plan[key].lay_out()], self._deck, self._options)[0]

    def forget(self) -> None:
        self._typesetter.forget()

    def _shape(self, card: Card) -> Hashable:
        """All that decides its size, whether it has a back, and whether the game needs that.

        The margin credits the icons, so cards that may have one are told from the rest.
        """
        name = template_of(self._deck.card_set, card)
        template, fields = self._template(name)
        values = Values(self._typesetter.source, card, template)
        own = self._deck.card_set.icons
        shown = (is_shown(element, values) for element in template.back if element.when)
        filled = (bool(card.fields.get(field)) for field in fields)
        marks = _MARK.findall(" ".join(map(str, card.fields.values())))
        return (
            card.kind,
            name,
            *shown,
            *filled,
            any(mark not in own for mark in marks),
            card.text("icon") in own,
        )

    def _find_template(self, name: str) -> tuple[Template, set[str]]:
        """With its back's and icons' fields. A damaged one is replaced when it is laid out."""
        try:
            template = find_template(self._deck.card_set, name)
        except InputError:
            template = Template()
        parts = (part for each in template.front for part in (each, *each.children))
        icons = [part for part in parts if part.type == "icon" or part.icon]
        bound = map(bound_fields, (*template.back, *icons))
        return template, {"back_art", "art", "icon", *(e.when for e in icons)}.union(*bound)
