"""Runs a `[[scenario]]` table: its monsters, tables and shop become a set, played as any other."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from cards.card_set import CardSet
from cards.messages import InputError, labelled, msg, not_one_of, within
from cards.model import DIE_FACES, Card, Flag, Json, Text, Whole
from cards.model.grid import MAX_SIDE, Grid
from cards.toml_table import TomlTable
from manager.abilities.running import set_off
from manager.abilities.scenarios import read_statuses, unpacked
from manager.abilities.state import AbilityState
from manager.engine import Status, Step
from manager.engine.script import Script
from manager.games.crawl.board.squares import At, Board
from manager.games.crawl.catalog import EQUIPMENT_STATS, MONSTER_STATS, Catalog
from manager.games.crawl.game import Crawl
from manager.games.crawl.rules.corrections import HERO_FIELDS
from manager.games.crawl.rules.effects import equip
from manager.games.crawl.rules.state import HERO, Hero, Monster, State, Turn, square_piece
from manager.games.crawl.rules.stats import card_stats
from manager.games.crawl.rules.steps import FLOW, NAMING_A_MONSTER, WITH_A_FRAME, repair
from manager.games.crawl.saving import dump, restore

MAX_MONSTERS = 200
# Each table of a scenario, and the kind of card that its entries become.
TABLES = {"events": "event", "treasure": "treasure"}
_MONSTER_KEYS = ("name", *MONSTER_STATS, "habits")
_STANDING_KEYS = ("at", "hp", "statuses", "number", "loot")
_ITEM_KEYS = ("id", "name", "price", *EQUIPMENT_STATS, "red", "blue", "abilities")
_HERO_KEYS = ("name", "at", *HERO_FIELDS, "hp_rise", "abilities", "statuses", "items")
_PENDING = (FLOW.questions.keys() | FLOW.automatic.keys()) - {"hero", "free", "lay", "action"}


@dataclass
class Progress:
    """What is under way when a position with abilities is saved."""

    abilities: AbilityState
    turn: Turn
    agenda: list[Step]
    changes: dict[str, int]
    spawned: int


class CrawlScript(Script):
    game_name = "crawl"
    keys = (
        *("map", "card_size", "floor", "round", "killed", "hero", "monsters", "kinds", "minions"),
        *(*TABLES, "shop", "terrain", "squares", "start", "pending", "fallen", "progress"),
    )
    game: Crawl

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.game = _position(self.table, self.blank)

    def takes(self, action: str) -> bool:
        return bool(self.game.question()) and self.game.step.name != "lay"

    def unscripted(self, next_action: str) -> None:
        if self.game.step.name in ("lair", "respawn") and not self.game.state.catalog.lairs:
            raise InputError(msg("A monster respawns, so the scenario needs six `kinds`."))

    def state(self) -> Json:
        return self.game.position()


def position_of(scenario: Json) -> Crawl:
    """The game before the scenario's first action."""
    return CrawlScript(scenario).game


def _position(table: TomlTable, blank: CardSet) -> Crawl:
    floor = table.whole("floor", 1, 1, 99)
    blank = blank.with_cards(_terrain(blank, table))
    with within("hero"):
        hero = TomlTable(table.data.get("hero", {}), _HERO_KEYS)
        printed = {
            k: v
            for k, v in hero.plain("at", "items").items()
            if k in ("name", "hp_rise", "abilities")
        }
        hero_card = blank.new_card("hero", {"name": msg("Hero").text(), **printed}, "hero")
        held = _items(blank, hero, "items", {"quantity": 0})
    # A rule that names a monster finds the first of that name.
    monsters = {
        key: _monsters(blank, table, key, floor)
        for key in ("kinds", "minions", "monsters", "fallen")
    }
    cards = [hero_card, *chain.from_iterable(monsters.values()), *held]
    cards += [*_items(blank, table, "shop", {"floor": floor}), *_entries(blank, table, floor)]
    if len({card.id for card in (*cards, *blank.cards)}) < len(cards) + len(blank.cards):
        raise InputError(msg("Two different cards have the same id."))
    catalog = Catalog(blank.with_cards(cards))
    state = State(
        catalog, floor=floor, board=_board(table, catalog), killed=table.whole("killed", 0)
    )
    state.rounds = table.whole("round", 0, high=10**9)
    with within("hero"):
        state.hero = _hero(hero, hero_card, state)
        _hold(state, hero, held)
        read_statuses(state, HERO, hero)
    for key in ("monsters", "fallen"):
        for card, given in zip(monsters[key], table.items(key), strict=True):
            with within(card.id):
                _stand(state, card, TomlTable(given), fallen=key == "fallen")
    for number, given in enumerate(table.items("squares"), 1):
        with within(f"squares[{number}]"):
            square = TomlTable(given, ("at", "statuses"))
            read_statuses(state, square_piece(_square(square, state, flying=True)), square)
    _begin(state, table)
    return Crawl(state)


def _begin(state: State, table: TomlTable) -> None:
    if not state.hero.hp:
        state.status = Status.LOST
        return
    state.agenda = _pending(state, table)
    if "progress" in table:
        progress = unpacked(Progress, table, "progress")
        state.abilities, state.turn, state.agenda = (
            progress.abilities,
            progress.turn,
            progress.agenda,
        )
        state.hero.changes, state.spawned = progress.changes, max(state.spawned, progress.spawned)
        with within("progress"):
            restore(state.catalog, dump(state))
        return
    if table.value("start", Flag(), False):
        state.agenda.append(Step("floor_start"))
        for monster in state.monsters:
            set_off(state, monster.number, "appears")
    repair(state)
    FLOW.advance(state)


def _board(table: TomlTable, catalog: Catalog) -> Board:
    rows = table.value("map", Grid(2 * MAX_SIDE, "".join(catalog.terrain))).split("\n")
    size = table.values("card_size", Whole(1, 2 * MAX_SIDE), 2)
    return Board(rows, (size[0], size[1]) if size else None, catalog.terrain)


def _listed(
    table: TomlTable, key: str, count: int | None = None
) -> Iterator[tuple[int, str, object]]:
    given = table.items(key, count)
    if len(given) > MAX_MONSTERS:
        raise InputError(msg("A list holds at most {limit} items.", limit=MAX_MONSTERS))
    return ((number, f"{key}[{number}]", item) for number, item in enumerate(given, 1))


def _terrain(blank: CardSet, table: TomlTable) -> Iterator[Card]:
    for _, place, item in _listed(table, "terrain"):
        with within(place):
            entry = TomlTable(item, ("id", "name", "symbol", "barrier", "cost", "abilities"))
            values = {"name": entry.value("symbol", Text()), **entry.plain("id")}
            card = blank.new_card("terrain", values, entry.value("id", Text(), place))
        yield card


def _items(blank: CardSet, table: TomlTable, key: str, more: Json) -> list[Card]:
    cards = []
    for _, place, item in _listed(table, key):
        with within(place):
            entry = TomlTable(item, _ITEM_KEYS)
            values = {**entry.plain("id"), **more, "name": entry.value("name", Text())}
            cards.append(blank.new_card("item", values, entry.value("id", Text(), place)))
    return cards


def _monsters(blank: CardSet, table: TomlTable, key: str, floor: int) -> list[Card]:
    cards = []
    for number, place, item in _listed(table, key, len(DIE_FACES) if key == "kinds" else None):
        with within(place):
            placed = key in ("monsters", "fallen")
            entry = TomlTable(
                item, (*_MONSTER_KEYS, *_STANDING_KEYS, "guards") if placed else _MONSTER_KEYS
            )
            values = {"name": place, "max_hp": None, **entry.plain(*_STANDING_KEYS), "floor": floor}
            # Only the six kinds are in the die table.
            values |= {"face": number} if key == "kinds" else {"quantity": 0}
            cards.append(blank.new_card("boss" if "guards" in entry else "monster", values, place))
    return cards


def _entries(blank: CardSet, table: TomlTable, floor: int) -> list[Card]:
    return [
        blank.new_card(
            kind,
            {"name": effects, "floor": floor, "face": face, "effects": effects},
            f"{key}[{face}]",
        )
        for key, kind in TABLES.items()
        for face, effects in enumerate(
            table.values(key, blank.kind(kind).by_name["effects"].type, len(DIE_FACES)), 1
        )
    ]


def _square(table: TomlTable, state: State, flying: bool = False) -> At:
    if "at" not in table:
        raise InputError(labelled("at", msg("This needs a value.")))
    x, y = table.values("at", Whole(-999, 999), 2)
    # Abilities can leave a piece where it could not walk.
    if (x, y) not in state.board.neighbours(flying or state.catalog.has_chains).open:
        raise InputError(msg("That piece cannot stand at ({x}, {y}).", x=x, y=y))
    return x, y


def _hero(table: TomlTable, card: Card, state: State) -> Hero:
    hero = replace(Hero.of(card), at=_square(table, state))
    for stat, field in HERO_FIELDS.items():
        setattr(
            hero,
            stat,
            table.value(stat, Flag() if stat == "key" else field.type, getattr(hero, stat)),
        )
    for stat, most in (("hp", "max_hp"), ("magic", "max_magic")):
        value, limit = getattr(hero, stat), getattr(hero, most)
        if value > limit and stat in table and most in table:
            table.whole(stat, high=limit)
        # Of a value and its maximum, the one that is left out gives way.
        setattr(hero, *((most, max(value, limit)) if stat in table else (stat, min(value, limit))))
    return hero


def _hold(state: State, table: TomlTable, items: list[Card]) -> None:
    """Gear raises only the stats that the scenario leaves out."""
    given = {stat: getattr(state.hero, stat) for stat in HERO_FIELDS if stat in table}
    for card in items:
        equip(state.hero, state.catalog.items[card.id])
    for stat, value in given.items():
        setattr(state.hero, stat, value)


def _stand(state: State, printed: Card, table: TomlTable, fallen: bool) -> None:
    card = state.catalog.monsters[printed.id]
    at = _square(table, state, card_stats(state.catalog, card, card.max_hp).flying)
    if not (fallen or state.is_free(at)):
        raise InputError(msg("Another piece stands at ({x}, {y}).", x=at[0], y=at[1]))
    number = table.whole("number", state.spawned + 1, 1, 10**9)
    if state.piece(number):
        raise InputError(msg("“{word}” is given twice.", word=number))
    monster = Monster(
        number, card, at, table.whole("hp", card.max_hp, int(not fallen), card.max_hp)
    )
    monster.loot = tuple(_one_of(id, state.catalog.items) for id in table.values("loot", Text()))
    (state.fallen if fallen else state.monsters).append(monster)
    state.spawned = max(state.spawned, number)
    read_statuses(state, number, table)


def _pending(state: State, table: TomlTable) -> list[Step]:
    """The rest of a round that was saved part-way through, first step first."""
    steps = []
    for number, item in enumerate(table.items("pending"), 1):
        with within(f"pending[{number}]"):
            entry = TomlTable(item, ("step", "monster", "at", "entry", "done"))
            name = _one_of(entry.value("step", Text()), _PENDING - WITH_A_FRAME)
            step = Step(name, done=entry.whole("done", 0))
            if name in (*NAMING_A_MONSTER, "go"):
                step = step._replace(piece=entry.whole("monster", None, 1, len(state.monsters)))
            elif name in ("lair", "respawn"):
                step = step._replace(at=_square(entry, state))
            elif name == "effect":
                step = step._replace(
                    card=_one_of(entry.value("entry", Text()), state.catalog.entries)
                )
            steps.append(step)
    return steps[::-1]


def _one_of(word: str, known: Collection[str]) -> str:
    if word not in known:
        raise InputError(not_one_of(word, sorted(known)))
    return word
