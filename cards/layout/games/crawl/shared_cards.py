"""The crawl's shared cards, on which heroes, monsters, shops and events are rows."""

from collections.abc import Iterable

from cards.layout.templates.abilities import describe_in_general
from cards.layout.templates.parts import CONTINUED, finished_with, origin_of
from cards.layout.templates.source import Source
from cards.messages import msg
from cards.model import Abilities, Card, Plain
from cards.progress import giving_way

TRACKER = "crawl-tracker"
MONSTER_TABLE = "crawl-monsters"
SHOP_TABLE = "crawl-shop"
EVENT_TABLE = "crawl-events"
SHARED = (TRACKER, MONSTER_TABLE, SHOP_TABLE, EVENT_TABLE)

COMPUTED = {
    "least_hp": msg("Lowest max HP"),
    "most_hp": msg("Highest HP"),
    "most_gold": msg("Most gold"),
    "habit_key": msg("Key to the habits"),
    CONTINUED: msg("Some rows go on to a further card"),
    finished_with("item"): msg("No items are left to list"),
    finished_with("event"): msg("No events are left to list"),
    finished_with("treasure"): msg("No treasure is left to list"),
}
_KINDS = {
    MONSTER_TABLE: ("monster",),
    SHOP_TABLE: ("item", "event", "treasure"),
    EVENT_TABLE: ("event", "treasure"),
}
_SHORTEST_GOLD_TRACK = 31


def table_subjects(source: Source, template: str) -> list[Card]:
    printed = [card for card in giving_way(source.card_set.cards) if card.quantity]
    if template == TRACKER:
        return _tracker(source, printed)
    floors: dict[int, list[Card]] = {}
    for card in giving_way(printed):
        if card.kind in _KINDS[template]:
            floors.setdefault(_whole(card, "floor"), []).append(card)
    return [_floor(source, template, floor, cards) for floor, cards in sorted(floors.items())]


def _whole(card: Card, field: str) -> int:
    value = card.fields.get(field)
    return value if isinstance(value, int) else 0


def _most(name: str, amounts: Iterable[tuple[int, str, Card]], least: int = 0) -> dict[str, Plain]:
    """The highest amount, and the field and the card that it is of."""
    amount, field, card = max(amounts, key=lambda each: each[0])
    return (
        {name: amount, origin_of(name): f"{field} {card.id}"} if amount > least else {name: least}
    )


def _tracker(source: Source, cards: list[Card]) -> list[Card]:
    heroes = [card for card in cards if card.kind == "hero"]
    if not heroes:
        return []
    floors = next(
        source.card_set.settings.get(f.name, f.initial)
        for f in source.card_set.spec.settings
        if f.name == "floors"
    )
    rises = floors - 1 if isinstance(floors, int) else 0
    sums = (("gold" if card.kind == "hero" else "price", card) for card in cards)
    grown = ((_whole(h, "max_hp") + rises * _whole(h, "hp_rise"), "max_hp", h) for h in heroes)
    fields: dict[str, Plain] = {
        "name": msg("Hero tracker").text(source.language),
        "least_hp": min(_whole(hero, "max_hp") for hero in heroes),
        **_most("most_hp", grown),
        **_most(
            "most_gold", ((_whole(c, name), name, c) for name, c in sums), _SHORTEST_GOLD_TRACK
        ),
    }
    return [Card(TRACKER, "hero", fields)]


def _floor(source: Source, template: str, floor: int, cards: list[Card]) -> Card:
    title = {
        MONSTER_TABLE: msg("Floor {n}: monsters", n=floor),
        SHOP_TABLE: msg("Floor {n}: shop and events", n=floor),
        EVENT_TABLE: msg("Floor {n}: events", n=floor),
    }[template]
    fields: dict[str, Plain] = {"name": title.text(source.language), "floor": floor}
    if template == MONSTER_TABLE:
        wounded = (*cards, *_visitors(source, floor))
        fields |= _most("most_hp", ((_whole(card, "max_hp"), "max_hp", card) for card in wounded))
        fields["habit_key"] = _habit_key(source, cards)
    return Card(f"{template}-{floor}", _KINDS[template][0], fields)


def _visitors(source: Source, floor: int) -> list[Card]:
    """The monsters that are on no table, and whose wounds this floor's track may have to count."""
    bosses = source.grouped("boss", "floor", "").get(floor, [])
    return [*bosses, *source.grouped("minion", "", "").get(None, [])]


def _habit_key(source: Source, monsters: list[Card]) -> str:
    """What the habits' icons mean, for those that these monsters have."""
    vocabulary = source.fields("monster")["habits"].type
    assert isinstance(vocabulary, Abilities)
    used = {ability.word for monster in monsters for ability in monster.abilities("habits")}
    return "\n".join(
        describe_in_general(source.card_set, source.language, word)
        for word in vocabulary.words
        if word.name in used
    )
