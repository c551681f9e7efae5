"""New sets and new cards."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count

from cards.card_set import CardSet
from cards.games import game_spec
from cards.messages import msg
from cards.model import DIE_FACES, Card, new_id, split_language
from cards.squares import free_symbol, square_cards, square_kind
from cards.starter import starter_set, starter_with_story

# A new card stands where the one before it does, so that a floor or a level fills in one go.
_PLACES = ("floor", "level")
# A kind with these fields is a die table.
_TABLE = ("floor", "face")


def unused_name(wanted: str, taken: Collection[str]) -> str:
    """`wanted`, or else `wanted 2`, `wanted 3` and so on."""
    if wanted not in taken:
        return wanted
    stem, _, number = wanted.rpartition(" ")
    stem = stem if stem and number.isdecimal() else wanted
    return next(name for n in count(2) if (name := f"{stem} {n}") not in taken)


def new_set(name: str, game: str, language: str = "en", *, starter: str | None = None) -> CardSet:
    """A blank set in `language`, or a copy of one of the game's starters."""
    if starter:
        return replace(starter_with_story(starter), name=name, id=new_id())
    return CardSet(name, game_spec(game).name, languages=(language,))


def next_card(card_set: CardSet, kind: str, beside: Card | None = None) -> Card:
    """A valid new card with a name of its own, on a die face that is still free."""
    declared, siblings = card_set.kind(kind), card_set.of_kind(kind)
    model = beside.fields if beside else {}
    values = {name: model[name] for name in _PLACES if name in model and name in declared.by_name}
    name = msg("New: {kind}", kind=declared.label).text(card_set.language)
    values["name"] = unused_name(name, {card.name for card in siblings})
    if kind == square_kind(card_set):
        values["symbol"] = free_symbol(square_cards(card_set))
    card = card_set.new_card(kind, values)
    if set(_TABLE) <= declared.by_name.keys():
        gaps = _gaps(card_set, kind, card.number("floor"))
        if gaps:
            card = card_set.edited(card, dict(zip(_TABLE, gaps[0], strict=True)))
    return card


def borrowed_cards(card_set: CardSet, lacking: Collection[str]) -> list[Card]:
    """The starter's cards of the `lacking` kinds, and of those that the set has none of.

    A die table gets only what fills its gaps. The cards come in the set's languages.
    """
    starter, borrowed = starter_set(card_set.game), []
    for kind in card_set.spec.kinds:
        if kind.name not in lacking and card_set.of_kind(kind.name):
            continue
        offered = starter.of_kind(kind.name)
        if set(_TABLE) <= kind.by_name.keys():
            by_place = {_place(card): card for card in offered}
            deepest = max(floor for floor, _ in by_place)
            for floor, face in _gaps(card_set, kind.name):
                card = by_place[min(floor, deepest), face]
                borrowed.append(Card(new_id(), card.kind, {**card.fields, "floor": floor}))
        else:
            last = int(card_set.rules.get("floors", 0))
            met = (card for card in offered if not last or card.number("floor") <= last)
            borrowed += [card for card in met if card.id not in card_set.by_id]
    return [_in_languages(card, card_set.languages) for card in borrowed]


def _place(card: Card) -> tuple[int, int]:
    return card.number("floor"), card.number("face")


def _gaps(card_set: CardSet, kind: str, first: int | None = None) -> list[tuple[int, int]]:
    """The floors and faces of a die table that have no card, from the floor `first` on."""
    floors = {*range(1, int(card_set.rules["floors"]) + 1), first or 1}
    taken = {_place(card) for card in card_set.of_kind(kind) if card.quantity}
    gaps = [(floor, face) for floor in floors for face in DIE_FACES if (floor, face) not in taken]
    return sorted(gaps, key=lambda gap: (gap[0] < (first or 1), gap))


def _in_languages(card: Card, languages: Sequence[str]) -> Card:
    main, *others = languages
    fields = {key: value for key, value in card.fields.items() if not split_language(key)[1]}
    for name in {name for name, language in map(split_language, card.fields) if language}:
        fields[name] = card.text(name, main)
        for language in {"en", "zh"}.intersection(others):
            fields[f"{name}@{language}"] = card.text(name, language)
    return replace(card, fields=fields)


def copies_of(card_set: CardSet, cards: Iterable[Card]) -> list[Card]:
    """The same cards with new ids, and names that tell them from the originals."""
    taken = {card.name for card in card_set.cards}
    copies = []
    for card in cards:
        name = unused_name(card.name, taken) if card.name else ""
        taken.add(name)
        copies.append(Card(new_id(), card.kind, {**card.fields, "name": name}))
    return copies
