"""A scenario's position. Its heroes, monster and items become a little set of their own."""

from collections import Counter
from dataclasses import dataclass, fields, replace

from cards.card_set import CardSet
from cards.games.brawl import COLOUR, COLOURS, GEAR, SPECIAL
from cards.messages import InputError, msg, within
from cards.model import Abilities, Card, Flag, Json, Text, plain_abilities
from cards.toml_table import TomlTable
from manager.abilities.scenarios import read_statuses, unpacked
from manager.abilities.state import AbilityState
from manager.engine import Step
from manager.engine.verbs import not_on_offer
from manager.games.brawl.catalog import handle
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.corrections import DICE
from manager.games.brawl.rules.damage import coloured_dice
from manager.games.brawl.rules.fight import ask_magic, ask_next, open_fight
from manager.games.brawl.rules.gear import note_crowding
from manager.games.brawl.rules.merchant import ask_stock
from manager.games.brawl.rules.setup import MAX_PLAYERS
from manager.games.brawl.rules.slots import seat_named
from manager.games.brawl.rules.state import (
    MONSTER,
    Chest,
    Fight,
    Hero,
    Item,
    Shop,
    State,
    Throw,
    Topic,
)
from manager.games.brawl.rules.victory import ask_scar
from manager.games.brawl.saving import FORMAT, require_in_play

KEYS = (
    *("heroes", "monster", "chest", "special_die", "rally", "room", "spells", "merchant", "fight"),
    *("met", "progress"),
)
ITEM_KEYS = {
    "weapon": ("bonus", "throw", "effects"),
    "armor": ("block", "durability", "abilities"),
    "potion": ("effects",),
}
_HERO_KEYS = (
    *("name", "hp", "max_hp", "dead", "lost", "learned", "statuses", "id", *COLOURS, *GEAR),
    *(f"{kind}_slots" for kind in GEAR),
)
_FOE_KEYS = ("name", "max_hp", "hp", "level", "damage", "gold", "abilities", "boss", "statuses")
_SHOP_KEYS = ("stock", "deck", "swaps", "beaten", "max_hp", "level", "damage", "gold", "abilities")
FIGHT_NUMBERS = ("round", "mark", "poison", "deaths")
FIGHT_FLAGS = ("sacrificed", "unbound")
_FIGHT_KEYS = ("dice", "again", "opener", "thrower", "threw", "throw", *FIGHT_NUMBERS, *FIGHT_FLAGS)


class _Cards:
    """Gathers the cards. An item's name is its id, so that actions and `expect` can use it."""

    def __init__(self, blank: CardSet) -> None:
        self.blank = blank
        self.cards: dict[str, Card] = {}
        self.copies = Counter[str]()
        self.unnamed = Counter[str]()

    def add(self, kind: str, values: Json, id: str) -> str:
        card = self.blank.new_card(kind, values, id)
        if self.cards.setdefault(id, card) != card:
            raise InputError(msg("Two different cards are called “{name}”.", name=id))
        self.copies[id] += 1
        return id

    def named(self, kind: str, table: TomlTable, *skipped: str) -> str:
        if "name" not in table:
            self.unnamed[kind] += 1
        name = table.value("name", Text(), f"{kind}{self.unnamed[kind]}") or kind
        return self.add(kind, {**table.plain(*skipped), "name": name}, handle(name))

    def item(self, kind: str, data: object, *extra: str) -> Item:
        own = ("free", "left", *extra)
        table = TomlTable(data, ("name", "price", *ITEM_KEYS[kind], *own))
        card = self.cards[self.named(kind, table, *own)]
        left = table.whole("left", card.number("durability"), low=1)
        free = table.value("free", Flag(), False) or not card.number("price")
        return Item(card.id, left, free, table.value("frozen", Flag(), False))

    def wares(self, table: TomlTable, key: str) -> list[Item]:
        found = []
        for number, data in enumerate(table.items(key), 1):
            with within(f"{key}[{number}]"):
                kind = TomlTable(data).value("kind", Text())
                if kind not in GEAR:
                    raise not_on_offer(kind, GEAR)
                found.append(self.item(kind, data, "kind", "frozen"))
        return found

    def done(self) -> CardSet:
        counted = (
            self.blank.edited(c, {"quantity": self.copies[c.id]}) for c in self.cards.values()
        )
        return self.blank.with_cards(counted)


def read_position(table: TomlTable, blank: CardSet) -> tuple[Brawl, Fight | None]:
    cards = _Cards(blank)
    with within("chest"):
        chest = TomlTable(table.data.get("chest", {}), ("gold", "souls", "xp"))
        amounts = [chest.whole(key, 0, high=99_999) for key in ("gold", "souls", "xp")]
    state = State(_heroes(table, cards), Chest(*amounts), throws="table", captain=0)
    state.rally = table.value("rally", Flag(), False) and bool(cards.blank.rules["rally"])
    for number, spell in enumerate(table.items("spells"), 1):
        with within(f"spells[{number}]"):
            keys = TomlTable(spell, ("name", "cost", "timing", "effects", "cast"))
            state.cast += [cards.named("spell", keys, "cast")] * keys.value("cast", Flag(), False)
    if "merchant" in table:
        with within("merchant"):
            state.shop = _shop(TomlTable(table.data["merchant"], _SHOP_KEYS), cards)
    fight = _fight(table, cards) if "monster" in table else None
    shown = [*(state.shop.stock if state.shop else ()), *(i for h in state.heroes for i in h.gear)]
    state.dealt = [item.card for item in shown]
    for number, data in enumerate(table.items("met"), 1):
        with within(f"met[{number}]"):
            state.met_here.append(
                cards.add("monster", TomlTable(data, ("abilities",)).plain(), f"met {number}")
            )
    game = Brawl(cards.done(), state)
    if "progress" in table:
        return _under_way(game, fight, table)
    for piece, data in [
        *enumerate(table.items("heroes"), 1),
        (MONSTER, table.data.get("monster", {})),
    ]:
        read_statuses(game, piece, TomlTable(data))
    _begin(game, table, fight)
    game.flow.advance(game)
    note_crowding(game)
    return game, fight


@dataclass
class Progress:
    """What is under way when a position with abilities is saved."""

    abilities: AbilityState
    agenda: list[Step]
    fight: Fight | None
    thrown: Throw | None
    opener: int
    captain: int | None
    floor: int


def _under_way(game: Brawl, fight: Fight | None, table: TomlTable) -> tuple[Brawl, Fight | None]:
    """What can be read in the scenario stands over its copy in `progress`."""
    progress, state = unpacked(Progress, table, "progress"), game.state
    if fight and progress.fight:
        shown = (
            "monster",
            "hp",
            "max_hp",
            "level",
            "damage",
            "gold",
            "boss",
            "condition",
            "special",
        )
        state.fight = replace(progress.fight, **{key: getattr(fight, key) for key in shown})
        state.rally = False
    else:
        state.beaten, state.path = "monster", ["A"]
    state.abilities, state.agenda, state.thrown = (
        progress.abilities,
        progress.agenda,
        progress.thrown,
    )
    state.opener, state.captain, state.floor = progress.opener, progress.captain, progress.floor
    with within("progress"):
        state = FORMAT.load(FORMAT.dump(state))
    game = Brawl(game.cards, state)
    require_in_play(game)
    note_crowding(game)
    return game, state.fight


def _begin(game: Brawl, table: TomlTable, fight: Fight | None) -> None:
    state = game.state
    if not game.conscious():
        raise InputError(msg("At least one hero must be conscious."))
    state.captain = game.conscious()[0]
    with within("fight"):
        progress = TomlTable(table.data.get("fight", {}), _FIGHT_KEYS)
        state.opener = seat_named(game, handle(progress.value("opener", Text(), "1")))
        if fight and ("fight" in table or not fight.hp):
            _resume(game, fight, progress)
            return
    if fight:
        open_fight(game, fight)
    elif state.shop:
        ask_stock(game)
    elif "fight" in table:
        state.beaten, state.path = "monster", ["A"]
        game.ask(Topic.DOOR)
    else:
        raise InputError(msg("A scenario needs a monster or a merchant."))


def _heroes(table: TomlTable, cards: _Cards) -> list[Hero]:
    listed = table.items("heroes")
    if not 1 <= len(listed) <= MAX_PLAYERS:
        raise InputError(msg("A scenario needs 1 to {n} heroes.", n=MAX_PLAYERS))
    heroes: list[Hero] = []
    for number, data in enumerate(listed, 1):
        with within(f"heroes[{number}]"):
            hero = _hero(TomlTable(data, _HERO_KEYS), cards, number)
            if any(handle(other.player) == handle(hero.player) for other in heroes):
                raise InputError(msg("“{word}” is given twice.", word=hero.player))
        heroes.append(hero)
    return heroes


def _hero(table: TomlTable, cards: _Cards, number: int) -> Hero:
    name, dead = table.value("name", Text()), table.value("dead", Flag(), False)
    max_hp = 0 if dead else table.whole("max_hp", 9, low=1)
    gear, slots = [], {}
    for kind in GEAR:
        given = table.data.get(kind, [])
        with within(kind):
            held = [
                cards.item(kind, data) for data in (given if isinstance(given, list) else [given])
            ]
        gear += held
        slots[f"{kind}_slots"] = max(1, len(held))
    printed = table.plain("hp", "max_hp", "dead", "lost", "learned", "statuses", "id", *GEAR)
    values = {**dict.fromkeys(COLOURS, "strike(1)"), **slots, **printed}
    lost = table.values("lost", COLOUR)
    words = Abilities("skill", words=cards.blank.lexicon.words("skill"))
    return Hero(
        cards.add("hero", values, table.value("id", Text(), f"hero {number}")),
        name,
        hp=table.whole("hp", max_hp, high=max_hp),
        max_hp=max_hp,
        skills=[colour for colour in COLOURS if colour not in lost],
        gear=gear,
        dead=dead,
        abilities=tuple(map(str, plain_abilities(table.value("learned", words, "")))),
    )


def _shop(table: TomlTable, cards: _Cards) -> Shop:
    cards.add("merchant", table.plain("stock", "deck", "swaps", "beaten"), "the merchant")
    # The deck's cards come first in the set, and so are drawn before any discard.
    cards.wares(table, "deck")
    stock, beaten = cards.wares(table, "stock"), table.value("beaten", Flag(), False)
    for item in stock:
        item.free |= beaten
    return Shop(stock, 0, table.whole("swaps", 0), beaten)


def _fight(table: TomlTable, cards: _Cards) -> Fight:
    with within("monster"):
        foe = TomlTable(table.data["monster"], _FOE_KEYS)
        printed = {key: foe.value(key, Text(), "") for key in ("name", "abilities")}
        max_hp = foe.whole("max_hp", low=1, high=99_999)
        fight = Fight(
            cards.add("monster", printed, "the monster"),
            foe.whole("hp", max_hp, high=max_hp),
            max_hp,
            foe.whole("level", 1, low=1),
            foe.whole("damage", 1),
            foe.whole("gold", 0),
            foe.value("boss", Flag(), False),
        )
    with within("room"):
        room = TomlTable(table.data.get("room", {}), ("throw", "gold", "fountain", "abilities"))
        fight.condition = room.value("throw", Text(), "").casefold()
        if "abilities" in room:
            fight.condition = fight.condition or "the room"
            cards.add(
                "condition",
                {"key": fight.condition, **room.plain("throw", "gold", "fountain")},
                fight.condition,
            )
        fight.treasure, fight.fountain = (
            room.whole("gold", 0),
            room.value("fountain", Flag(), False),
        )
    if isinstance(table.data.get("special_die"), str):
        effects = table.value("special_die", cards.blank.kind("die").by_name["effects"].type)
        fight.special = cards.add("die", {"effects": effects}, "the die")
    elif table.value("special_die", Flag(), False):
        fight.special = SPECIAL
    return fight


def _resume(game: Brawl, fight: Fight, table: TomlTable) -> None:
    """A fight whose opening is past."""
    state = game.state
    state.fight, fight.rally, state.rally = fight, state.rally, False
    for key in FIGHT_NUMBERS:
        setattr(fight, key, table.whole(key, getattr(fight, key), high=99_999))
    for key in FIGHT_FLAGS:
        setattr(fight, key, table.value(key, Flag(), False))
    fight.thrower = seat_named(game, handle(table.value("thrower", Text(), str(state.opener + 1))))
    fight.threw = [seat_named(game, handle(name)) for name in table.values("threw", Text())]
    fight.dice = [SPECIAL] * bool(fight.special) + coloured_dice(game)
    if "dice" in table:
        fight.dice = [_one_of(die, DICE) for die in table.values("dice", Text())]
    if "again" in table:
        fight.again = _one_of(table.value("again", Text()), tuple(fight.dice))
    if not fight.hp:
        ask_scar(game)
    elif "throw" in table:
        with within("throw"):
            fight.throw = _throw(
                game, TomlTable(table.data["throw"], [f.name for f in fields(Throw)])
            )
        ask_magic(game)
    else:
        ask_next(game)


def _throw(game: Brawl, table: TomlTable) -> Throw:
    throw = Throw(_one_of(table.value("die", Text()), DICE))
    throw.zone = _one_of(table.value("zone", Text()), game.catalog.target.zones)
    throw.skills = tuple(table.values("skills", COLOUR))
    weapons = map(handle, table.values("weapons", Text()))
    throw.weapons = tuple(_one_of(weapon, tuple(game.catalog.items)) for weapon in weapons)
    for key in table.data.keys() - {"die", "zone", "skills", "weapons"}:
        is_flag = isinstance(getattr(throw, key), bool)
        setattr(throw, key, table.value(key, Flag()) if is_flag else table.whole(key))
    return throw


def _one_of(word: str, options: tuple[str, ...]) -> str:
    if word not in options:
        raise not_on_offer(word, options)
    return word
