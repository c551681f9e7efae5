"""Runs a `[[scenario]]` table: its monsters, tables and shop become a set, played as any other."""

from collections.abc import Collection
from dataclasses import replace

from cards.card_set import CardSet
from cards.messages import InputError, labelled, msg, not_one_of, within
from cards.model import DIE_FACES, Card, Flag, Json, Text, Whole
from cards.model.grid import MAX_SIDE, Grid
from cards.toml_table import TomlTable
from manager.engine import Status, Step
from manager.engine.script import Script
from manager.games.crawl.board.squares import At, Board
from manager.games.crawl.catalog import EQUIPMENT_STATS, MONSTER_STATS, Catalog
from manager.games.crawl.game import Crawl
from manager.games.crawl.rules.corrections import HERO_FIELDS
from manager.games.crawl.rules.effects import spawn
from manager.games.crawl.rules.state import Hero, State
from manager.games.crawl.rules.steps import FLOW, repair
from manager.games.crawl.saving import NAMING_A_MONSTER

MAX_MONSTERS = 200
# Each table of a scenario, and the kind of card that its entries become.
TABLES = {"events": "event", "treasure": "treasure"}

_MONSTER_KEYS = ("name", *MONSTER_STATS, "habits")
_ITEM_KEYS = ("name", "price", *EQUIPMENT_STATS, "red", "blue")
_PENDING = (FLOW.questions.keys() | FLOW.automatic.keys()) - {"hero", "free", "lay", "action"}


class CrawlScript(Script):
    game_name = "crawl"
    keys = (
        *("map", "card_size", "floor", "killed", "hero", "monsters", "kinds", *TABLES),
        *("shop", "pending"),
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
    with within("hero"):
        hero = TomlTable(table.data.get("hero", {}), ("name", "at", *HERO_FIELDS, "hp_rise"))
        printed = {
            key: value for key, value in hero.plain("at").items() if key in ("name", "hp_rise")
        }
        hero_card = blank.new_card("hero", {"name": msg("Hero").text(), **printed}, "hero")
    monsters = _cards(blank, table, "monsters", floor)
    cards = [hero_card, *monsters, *_cards(blank, table, "kinds", floor)]
    cards += [*_cards(blank, table, "shop", floor), *_entries(blank, table, floor)]
    catalog = Catalog(blank.with_cards(cards))
    state = State(catalog, floor=floor, board=_board(table), killed=table.whole("killed", 0))
    with within("hero"):
        state.hero = _hero(hero, hero_card, state.board)
    for card, given in zip(monsters, table.items("monsters"), strict=True):
        with within(card.id):
            _stand(state, card, TomlTable(given))
    if state.hero.hp:
        state.agenda = _pending(state, table)
        repair(state)
        FLOW.advance(state)
    else:
        state.status = Status.LOST
    return Crawl(state)


def _board(table: TomlTable) -> Board:
    rows = table.value("map", Grid(2 * MAX_SIDE)).split("\n")
    size = table.values("card_size", Whole(1, 2 * MAX_SIDE), 2)
    return Board(rows, (size[0], size[1]) if size else None)


def _cards(blank: CardSet, table: TomlTable, key: str, floor: int) -> list[Card]:
    cards = []
    given = table.items(key, len(DIE_FACES) if key == "kinds" else None)
    if len(given) > MAX_MONSTERS:
        raise InputError(msg("A list holds at most {limit} items.", limit=MAX_MONSTERS))
    for number, item in enumerate(given, 1):
        place = f"{key}[{number}]"
        with within(place):
            if key == "shop":
                entry = TomlTable(item, _ITEM_KEYS)
                values = {**entry.plain(), "floor": floor, "name": entry.value("name", Text())}
                cards.append(blank.new_card("item", values, place))
                continue
            standing = key == "monsters"
            entry = TomlTable(item, (*_MONSTER_KEYS, "hp", "at") if standing else _MONSTER_KEYS)
            values = {"name": place, "max_hp": None, **entry.plain("at", "hp"), "floor": floor}
            # One that stands on the map is in no die table.
            values |= {"quantity": 0} if standing else {"face": number}
            cards.append(blank.new_card("monster", values, place))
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


def _square(table: TomlTable, board: Board, flying: bool = False) -> At:
    if "at" not in table:
        raise InputError(labelled("at", msg("This needs a value.")))
    x, y = table.values("at", Whole(-999, 999), 2)
    if (x, y) not in board.neighbours(flying).open:
        raise InputError(msg("That piece cannot stand at ({x}, {y}).", x=x, y=y))
    return x, y


def _hero(table: TomlTable, card: Card, board: Board) -> Hero:
    hero = replace(Hero.of(card), at=_square(table, board))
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


def _stand(state: State, printed: Card, table: TomlTable) -> None:
    card = state.catalog.monsters[printed.id]
    at = _square(table, state.board, card.flying)
    if not state.is_free(at):
        raise InputError(msg("Another piece stands at ({x}, {y}).", x=at[0], y=at[1]))
    spawn(state, card, at).hp = table.whole("hp", card.max_hp, 1, card.max_hp)


def _pending(state: State, table: TomlTable) -> list[Step]:
    """The rest of a round that was saved part-way through, first step first."""
    steps = []
    for number, item in enumerate(table.items("pending"), 1):
        with within(f"pending[{number}]"):
            entry = TomlTable(item, ("step", "monster", "at", "entry", "done"))
            name = _one_of(entry, "step", _PENDING)
            step = Step(name, done=entry.whole("done", 0))
            if name in NAMING_A_MONSTER:
                step = step._replace(piece=entry.whole("monster", None, 1, len(state.monsters)))
            elif name in ("lair", "respawn"):
                step = step._replace(at=_square(entry, state.board))
            elif name == "effect":
                step = step._replace(card=_one_of(entry, "entry", state.catalog.entries))
            steps.append(step)
    return steps[::-1]


def _one_of(table: TomlTable, key: str, known: Collection[str]) -> str:
    word: str = table.value(key, Text())
    if word not in known:
        raise InputError(not_one_of(word, sorted(known)))
    return word
