"""Runs a `[[scenario]]` table: its monsters, tables and shop become a set, played as any other."""

from collections.abc import Collection
from dataclasses import replace

from cards.games.crawl import EFFECTS, FACES, MAX_SIDE, Grid
from cards.messages import InputError, labelled, msg, not_one_of, within
from cards.model import Card, CardSet, Flag, Json, Text, Whole
from manager.crawl.agenda import AUTOMATIC, QUESTIONS, repair
from manager.crawl.board import At, Board
from manager.crawl.corrections import HERO_FIELDS
from manager.crawl.deck import EQUIPMENT_STATS, MONSTER_STATS, Deck
from manager.crawl.effects import spawn
from manager.crawl.game import Crawl
from manager.crawl.saving import NAMING_A_MONSTER
from manager.crawl.state import Hero, State, Step
from manager.engine import IllegalAction, MalformedAction, Status
from manager.engine.scenario import COMMON_KEYS, Table

MAX_MONSTERS = 200
# Each table of a scenario, and the kind of card that its entries become.
TABLES = {"events": "event", "treasure": "treasure"}

_KEYS = (
    *COMMON_KEYS,
    *("map", "card_size", "floor", "killed", "hero", "monsters", "kinds", *TABLES),
    *("shop", "rolls", "pending"),
)
_BREED_KEYS = ("name", *MONSTER_STATS, "habits")
_ITEM_KEYS = ("name", "price", *EQUIPMENT_STATS, "red", "blue")
_PENDING = (QUESTIONS.keys() | AUTOMATIC.keys()) - {"hero", "free", "lay", "action"}


def run_scenario(scenario: Json) -> Json:
    table = Table(scenario, _KEYS)
    game = position_of(scenario)
    rolls = table.values("rolls", Whole(1, 6))[::-1]
    actions = table.values("actions", Text())
    taken, refusal = 0, ""
    while (question := game.question()) and question.topic != "lay":
        if question.chance and (rolls or actions):
            game.apply(f"roll {_next_roll(game, rolls)}")
            continue
        if taken == len(actions):
            break
        taken += 1
        try:
            game.apply(actions[taken - 1])
        except (IllegalAction, MalformedAction) as error:
            refusal = str(error)
            break
    refused = taken if refusal else 0
    return {**game.position(), "rolls_left": len(rolls), "refused": refused, "refusal": refusal}


def _next_roll(game: Crawl, rolls: list[int]) -> int:
    if not rolls:
        raise InputError(msg("The rolls ran out at: {prompt}", prompt=game.prompt()))
    if game.step.name in ("lair", "respawn") and not game.state.deck.monsters:
        raise InputError(msg("A monster respawns, so the scenario needs six `kinds`."))
    return rolls.pop()


def position_of(scenario: Json) -> Crawl:
    """The game before the scenario's first action."""
    table = Table(scenario, _KEYS)
    floor = table.whole("floor", 1, 1, 99)
    blank = CardSet("scenario", "crawl")
    with within("rules"):
        blank = blank.with_settings(Table(table.data.get("rules", {})).plain())
    with within("hero"):
        hero = Table(table.data.get("hero", {}), ("name", "at", *HERO_FIELDS, "hp_rise"))
        printed = {
            key: value for key, value in hero.plain("at").items() if key in ("name", "hp_rise")
        }
        hero_card = blank.new_card("hero", {"name": msg("Hero").text(), **printed}, "hero")
    monsters = _cards(blank, table, "monsters", floor)
    cards = [hero_card, *monsters, *_cards(blank, table, "kinds", floor)]
    cards += [*_cards(blank, table, "shop", floor), *_entries(blank, table, floor)]
    deck = Deck(blank.with_cards(cards))
    state = State(deck, floor=floor, board=_board(table), killed=table.whole("killed", 0))
    with within("hero"):
        state.hero = _hero(hero, hero_card, state.board)
    for card, given in zip(monsters, table.items("monsters"), strict=True):
        with within(card.id):
            _stand(state, card, Table(given))
    if state.hero.hp:
        state.agenda = _pending(state, table)
        repair(state)
    else:
        state.status = Status.LOST
    return Crawl(state)


def _board(table: Table) -> Board:
    rows = table.value("map", Grid(2 * MAX_SIDE)).split("\n")
    size = table.values("card_size", Whole(1, 2 * MAX_SIDE), 2)
    return Board(rows, (size[0], size[1]) if size else None)


def _cards(blank: CardSet, table: Table, key: str, floor: int) -> list[Card]:
    cards = []
    given = table.items(key, len(FACES) if key == "kinds" else None)
    if len(given) > MAX_MONSTERS:
        raise InputError(msg("A list holds at most {limit} items.", limit=MAX_MONSTERS))
    for number, item in enumerate(given, 1):
        place = f"{key}[{number}]"
        with within(place):
            if key == "shop":
                entry = Table(item, _ITEM_KEYS)
                values = {**entry.plain(), "floor": floor, "name": entry.value("name", Text())}
                cards.append(blank.new_card("item", values, place))
                continue
            standing = key == "monsters"
            entry = Table(item, (*_BREED_KEYS, "hp", "at") if standing else _BREED_KEYS)
            values = {"name": place, "max_hp": None, **entry.plain("at", "hp"), "floor": floor}
            # One that stands on the map is in no die table.
            values |= {"quantity": 0} if standing else {"face": number}
            cards.append(blank.new_card("monster", values, place))
    return cards


def _entries(blank: CardSet, table: Table, floor: int) -> list[Card]:
    return [
        blank.new_card(
            kind,
            {"name": effects, "floor": floor, "face": face, "effects": effects},
            f"{key}[{face}]",
        )
        for key, kind in TABLES.items()
        for face, effects in enumerate(table.values(key, EFFECTS, len(FACES)), 1)
    ]


def _square(table: Table, board: Board, flying: bool = False) -> At:
    if "at" not in table:
        raise InputError(labelled("at", msg("This needs a value.")))
    x, y = table.values("at", Whole(-999, 999), 2)
    if (x, y) not in board.neighbours(flying).open:
        raise InputError(msg("That piece cannot stand at ({x}, {y}).", x=x, y=y))
    return x, y


def _hero(table: Table, card: Card, board: Board) -> Hero:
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


def _stand(state: State, card: Card, table: Table) -> None:
    breed = state.deck.breeds[card.id]
    at = _square(table, state.board, breed.flying)
    if not state.is_free(at):
        raise InputError(msg("Another piece stands at ({x}, {y}).", x=at[0], y=at[1]))
    spawn(state, breed, at).hp = table.whole("hp", breed.max_hp, 1, breed.max_hp)


def _pending(state: State, table: Table) -> list[Step]:
    """The rest of a round that was saved part-way through, first step first."""
    steps = []
    for number, item in enumerate(table.items("pending"), 1):
        with within(f"pending[{number}]"):
            entry = Table(item, ("step", "monster", "at", "entry", "done"))
            name = _one_of(entry, "step", _PENDING)
            step = Step(name, done=entry.whole("done", 0))
            if name in NAMING_A_MONSTER:
                step = step._replace(monster=entry.whole("monster", None, 1, len(state.monsters)))
            elif name in ("lair", "respawn"):
                step = step._replace(at=_square(entry, state.board))
            elif name == "effect":
                step = step._replace(card=_one_of(entry, "entry", state.deck.entries))
            steps.append(step)
    return steps[::-1]


def _one_of(table: Table, key: str, known: Collection[str]) -> str:
    word: str = table.value(key, Text())
    if word not in known:
        raise InputError(not_one_of(word, sorted(known)))
    return word
