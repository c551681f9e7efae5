"""What an import would do to a set, change by change, so that each can be declined."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cards.card_set import CardSet
from cards.exchange.headings import KIND
from cards.messages import LocalText, Wording, labelled, msg
from cards.model import Art, Card, split_language

# In a key, in place of a field: the card comes or goes.
WHOLE = ""

# A card's id and a field, as `SheetOptions.declined` holds them.
Key = tuple[str, str]


class Change(NamedTuple):
    key: Key
    card: Wording
    # A field's name, or that the card is added or removed.
    what: Wording
    old: str = ""
    new: str = ""

    @property
    def said(self) -> Wording:
        if self.key[1] == WHOLE:
            return labelled(self.card, self.what)
        old, new = (" ".join(text.split()) for text in (self.old, self.new))
        return labelled(
            self.card, msg("{field}, “{old}” → “{new}”", field=self.what, old=old, new=new)
        )


def addition_key(place: tuple[str | None, int]) -> Key:
    """A new card has another id at each reading, so it goes by its tab and row."""
    return f"{place[0] or ''} {place[1]}", WHOLE


def changes_of(
    before: CardSet, cards: Iterable[tuple[tuple[str | None, int], Card]], removed: Iterable[Card]
) -> list[Change]:
    """What would be lost comes first. `cards` are the sheet's, each after its place."""
    changed, added = list[Change](), []
    for place, card in cards:
        if old := before.by_id.get(card.id):
            changed += _differences(before, old, card)
        else:
            added.append(Change(addition_key(place), card.title, msg("New"), new=card.text("text")))
    gone = [Change((c.id, WHOLE), c.title, msg("Removed"), c.text("text")) for c in removed]
    return [*changed, *gone, *added]


def _differences(card_set: CardSet, old: Card, new: Card) -> Iterator[Change]:
    kind = card_set.kind(old.kind if card_set.spec.free_form else new.kind)
    if old.kind != new.kind and not card_set.spec.free_form:
        was = card_set.kind(old.kind).label.text()
        yield Change((old.id, KIND), old.title, msg("Kind"), was, kind.label.text())
        return
    for name in {**old.fields, **new.fields}:
        base, language = split_language(name)
        field = card_set.field_of(kind.name, base)
        was, now = (card.text(name) for card in (old, new))
        if was == now:
            continue
        label = field.label if field else LocalText(base)
        if language:
            label = msg("{field} ({language})", field=label, language=language)
        if field and isinstance(field.type, Art):
            was, now = _picture_names(old, new, name)
        yield Change((old.id, name), old.title, label, was, now)


def _picture_names(old: Card, new: Card, field: str) -> tuple[str, str]:
    was, now = (p.name if (p := card.picture(field)) else "" for card in (old, new))
    return was, msg("{name}, changed", name=now).text() if was == now else now
