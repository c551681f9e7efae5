"""What a card says, and which deck it belongs to, for a table that shows words beside it."""

import re

from cards.layout import PrintedCard
from cards.layout.templates.bindings import Values
from cards.layout.templates.source import Source
from cards.layout.templates.template import Element, Template
from cards.model.parts import Part
from printing.deck import Deck

# A stat's name follows its icon, and says the same.
_LEADING_ICON = re.compile(r"^\([\w-]+\) *", re.M)


class Describer:
    def __init__(self, deck: Deck) -> None:
        self._card_set, self._source = deck.card_set, Source(deck.card_set, deck.language)
        parts = deck.card_set.column_parts.items()
        # `#others` lists what a template does not show. The back must not be given away.
        unsaid = " ".join(f"[{n}]" for n, part in parts if part in (Part.BACK, Part.COLOUR))
        self._template = Template((Element("text", content=unsaid),))

    def deck(self, printed: PrintedCard) -> str:
        """Empty in a set of one kind, and for a card that several others share."""
        card = self._card_set.by_id.get(printed.key)
        if card is None or len(self._card_set.spec.kinds) == 1:
            return ""
        return self._card_set.kind(card.kind).plural.text(self._source.language)

    def description(self, printed: PrintedCard) -> str:
        if (card := self._card_set.by_id.get(printed.key)) is None:
            return printed.front.text
        values = Values(self._source, card, self._template)
        text, stats, others = (
            "".join(f"({span.text})" if span.icon else span.text for span in values.spans(words))
            for words in ("[text]", "[#stats]\n[#abilities]", "[#others]")
        )
        return "\n".join(filter(None, (text, _LEADING_ICON.sub("", stats), others)))
