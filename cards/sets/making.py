"""New sets and new cards."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count

from cards.games import PLAYABLE, game_spec
from cards.messages import msg
from cards.model import Card, CardSet, new_id
from cards.starter import starter_set

# A new card stands where the one before it does, so that a floor or a level fills in one go.
_PLACES = ("floor", "level")


def unused_name(wanted: str, taken: Collection[str]) -> str:
    """`wanted`, or else `wanted 2`, `wanted 3` and so on."""
    if wanted not in taken:
        return wanted
    stem, _, number = wanted.rpartition(" ")
    stem = stem if stem and number.isdecimal() else wanted
    return next(name for n in count(2) if (name := f"{stem} {n}") not in taken)


def new_set(name: str, game: str, language: str = "en", *, from_starter: bool = False) -> CardSet:
    """A blank set in `language`, or one that holds the game's starter cards."""
    if from_starter and game in PLAYABLE:
        return replace(starter_set(game), name=name, id=new_id())
    return CardSet(name, game_spec(game).name, languages=(language,))


def next_card(card_set: CardSet, kind: str, beside: Card | None = None) -> Card:
    """A valid new card with a name of its own, on a die face that is still free."""
    declared, siblings = card_set.kind(kind), card_set.of_kind(kind)
    model = beside.fields if beside else {}
    values = {name: model[name] for name in _PLACES if name in model and name in declared.by_name}
    name = msg("New: {kind}", kind=declared.label).text(card_set.language)
    values["name"] = unused_name(name, {card.name for card in siblings})
    card = card_set.new_card(kind, values)
    if {"floor", "face"} <= declared.by_name.keys():
        used = {c.fields.get("face") for c in siblings if c.text("floor") == card.text("floor")}
        card = card_set.edited(card, {"face": next((f for f in range(1, 7) if f not in used), 1)})
    return card


def copies_of(card_set: CardSet, cards: Iterable[Card]) -> list[Card]:
    """The same cards with new ids, and names that tell them from the originals."""
    taken = {card.name for card in card_set.cards}
    copies = []
    for card in cards:
        name = unused_name(card.name, taken) if card.name else ""
        taken.add(name)
        copies.append(Card(new_id(), card.kind, {**card.fields, "name": name}))
    return copies
