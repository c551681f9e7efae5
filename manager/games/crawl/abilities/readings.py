"""The crawl's heads, its words for pieces, its amounts and its facts."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from cards.abilities import Role
from cards.model import plain_abilities
from cards.model.grid import SQUARES
from manager.abilities.behaviours import Rate, Usually
from manager.abilities.rulebook import Held
from manager.abilities.running import reads_plain
from manager.abilities.state import NOBODY
from manager.engine.agenda import Frame
from manager.games.crawl.board.sight import sees
from manager.games.crawl.board.squares import At, distance
from manager.games.crawl.catalog import BEHAVIOURS, Catalog
from manager.games.crawl.rules.combat import targets
from manager.games.crawl.rules.rounds import in_turn
from manager.games.crawl.rules.state import ENTRY, HERO, Hero, Monster, State
from manager.games.crawl.rules.stats import can_see, stats_of

BEHAVIOURS.heads(
    hits=Rate(0.45, other=-1),
    misses=Rate(0.5, other=-1),
    attacks=Rate(0.9, other=-1),
    attacked=Rate(0.9, other=-1),
    hurt=Rate(0.35, other=-1),
    dies=Rate(a_fight=1, other=-1),
    kills=Rate(a_fight=1),
    turn_start=Rate(1),
    turn_end=Rate(1),
    round_end=Rate(1),
    floor_start=Rate(a_floor=1),
    appears=Rate(a_fight=1),
    steps=Rate(a_fight=2),
    casts=Rate(a_fight=0.3, other=-1),
    drinks=Rate(a_fight=0.25),
    bought=Rate(a_floor=0.5),
    entered=Rate(a_fight=1, other=-1),
    opened=Rate(a_fight=1, other=-1),
    used=Rate(a_fight=1),
    action=Rate(0.3, other=-1),
    spell=Rate(0.1, other=-1),
    throw=Rate(0.3, other=-1),
)
BEHAVIOURS.add(Role.ONE, "hero", Usually("players"), lambda state, frame: HERO)
BEHAVIOURS.add(
    Role.ONE, "self", Usually("own"), lambda state, f: HERO if f.holder == ENTRY else f.holder
)


def symbol_of(state: State, terrain: str) -> str | None:
    """Of a terrain card by its id, or of a built-in square by its name."""
    own = (symbol for symbol, kind in state.catalog.terrain.items() if kind.card == terrain)
    built_in = (square.symbol for square in SQUARES.values() if square.name == terrain.casefold())
    return next(own, None) or next((s for s in built_in if s in ".#~^C"), None)


def _others(state: State, frame: Frame, keep: Callable[[Monster], bool]) -> list[int]:
    """A2: monsters but the holder, in turn."""
    kept = [m for m in state.monsters if m.number != frame.holder and keep(m)]
    return [monster.number for monster in in_turn(kept, state.hero.at)]


def _sees(state: State, frame: Frame, at: At) -> bool:
    start, holder = state.place_of(frame.holder), state.piece(frame.holder)
    if start is None:
        return False
    if holder is None or reads_plain(frame):
        return sees(state.board, state.occupied(), start, at)
    return can_see(state, stats_of(state, holder), start, at)


@BEHAVIOURS.group("monsters", Usually("monsters", 1.5))
def _monsters(state: State, frame: Frame) -> list[int]:
    return _others(state, frame, lambda monster: True)


@BEHAVIOURS.group("near", Usually("opposite", 0.9))
def _near(state: State, frame: Frame, reach: int) -> list[int]:
    if (at := state.place_of(frame.holder)) is None:
        return []
    hero = frame.holder not in (HERO, ENTRY) and distance(at, state.hero.at) <= reach
    return [HERO] * hero + _others(state, frame, lambda m: distance(at, m.at) <= reach)


@BEHAVIOURS.group("around", Usually("monsters", 0.4))
def _around(state: State, frame: Frame, centre: int, reach: int) -> list[int]:
    if (at := state.place_of(centre)) is None:
        return []
    return _others(state, frame, lambda m: m.number != centre and distance(at, m.at) <= reach)


@BEHAVIOURS.group("seen", Usually("monsters", 1.2))
def _seen(state: State, frame: Frame) -> list[int]:
    return _others(state, frame, lambda monster: _sees(state, frame, monster.at))


@BEHAVIOURS.one("nearest", Usually("monsters", 0.7))
def _nearest(state: State, frame: Frame) -> int:
    at = state.place_of(frame.holder) or state.hero.at
    return min(_seen(state, frame), key=lambda n: distance(at, state.monster(n).at), default=NOBODY)


@BEHAVIOURS.fact("has", 0.5)
def _has(state: State, frame: Frame, who: int, ability: str) -> bool:
    piece, catalog = state.piece(who), state.catalog
    rules: Iterable[Held] = piece.card.rules if isinstance(piece, Monster) else ()
    if isinstance(piece, Hero):
        carried = (held for item in piece.items for held in catalog.items[item].rules)
        own = catalog.book.held(piece.card, plain_abilities(", ".join(piece.abilities)))
        rules = (*catalog.hero_rules[piece.card], *own, *carried, *catalog.spells)
    return any(held.frame.ability == ability for held in rules)


@BEHAVIOURS.group("kin", Usually("monsters", 0.7))
def _kin(state: State, frame: Frame, ability: str) -> list[int]:
    return _others(state, frame, lambda monster: _has(state, frame, monster.number, ability))


@BEHAVIOURS.group("passed", Usually("monsters", 0.1))
def _passed(state: State, frame: Frame) -> list[int]:
    """Beside both ends of the step, where diagonals count."""
    ends = [at for at in (state.place_of(frame.holder), state.place_of(frame.other)) if at]

    def beside_both(monster: Monster) -> bool:
        return all(max(abs(monster.at[0] - x), abs(monster.at[1] - y)) == 1 for x, y in ends)

    return _others(state, frame, beside_both) if len(ends) == 2 else []


@BEHAVIOURS.group("blast", Usually("monsters"))
def _blast(state: State, frame: Frame) -> list[int]:
    if state.catalog.rules.wide_fireball and frame.power:
        struck = targets(state, frame.power)
        if _plays_own_rules(state.catalog):
            struck = in_turn(struck, state.hero.at)
        return [monster.number for monster in struck]
    return [frame.other]


@lru_cache(maxsize=8)
def _plays_own_rules(catalog: Catalog) -> bool:
    """Only those can tell a group's order, and without them it stays as released."""
    held = [*catalog.spells, *(each for card in catalog.monsters.values() for each in card.rules)]
    held += (each for card in catalog.items.values() for each in card.rules)
    for rules in (*catalog.hero_rules.values(), *catalog.terrain_rules.values()):
        held += rules
    return any(each.program and each.frame.ability in catalog.book.lexicon.own for each in held)


def _reader(stat: str) -> Callable[[State, Frame, int], int]:
    """A3: a number that something lacks is 0."""
    changing = stat in ("skill", "damage", "armor", "range")

    def read(state: State, frame: Frame, who: int) -> int:
        piece = state.piece(who)
        owner: object = piece.card if isinstance(piece, Monster) and stat != "hp" else piece
        if piece and changing and not reads_plain(frame):
            owner = stats_of(state, piece)
        return getattr(owner, stat, 0)

    return read


_USUAL = {
    "skill": 3,
    "damage": 2,
    "armor": 1,
    "range": 1,
    "magic": 2,
    "max_magic": 3,
    "gold": 4,
    "red": 1,
    "blue": 1,
}
for _stat, _usual in _USUAL.items():
    BEHAVIOURS.add(Role.AMOUNT, _stat, _usual, _reader(_stat))
_hp, _max_hp = _reader("hp"), _reader("max_hp")
BEHAVIOURS.add(Role.AMOUNT, "hp", lambda case, who: who.hp, _hp)
BEHAVIOURS.add(Role.AMOUNT, "max_hp", lambda case, who: who.hp + who.missing, _max_hp)
BEHAVIOURS.add(
    Role.AMOUNT,
    "wounds",
    lambda case, who: who.missing,
    lambda state, frame, who: _max_hp(state, frame, who) - _hp(state, frame, who),
)
BEHAVIOURS.add(Role.AMOUNT, "power", 2.5, lambda state, frame: frame.power)


@BEHAVIOURS.amount("round", 20)
def _round(state: State, frame: Frame) -> int:
    """The count goes up as the hero acts, but the round has begun before that."""
    turn = state.turn
    acted = turn.going_on or any(step.name in ("action_done", "moves") for step in state.agenda)
    return state.rounds + (turn.side == "hero" and not acted)


BEHAVIOURS.add(Role.AMOUNT, "floor", 2, lambda state, frame: state.floor)


@BEHAVIOURS.amount("items", 1)
def _items(state: State, frame: Frame, who: int) -> int:
    piece = state.piece(who)
    return len(piece.items if isinstance(piece, Hero) else piece.loot if piece else ())


@BEHAVIOURS.amount("distance", 2)
def _distance(state: State, frame: Frame, who: int) -> int:
    start, to = state.place_of(frame.holder), state.place_of(who)
    return distance(start, to) if start and to else 0


@BEHAVIOURS.amount("named", 1)
def _named(state: State, frame: Frame, card: str) -> int:
    """By its name, since each monster of a scenario is a card of its own."""
    cards = state.catalog.cards.by_id
    name = cards[card].name if card in cards else card
    return sum(cards[monster.card.id].name == name for monster in state.monsters)


@BEHAVIOURS.fact("is", 0.2)
def _is(state: State, frame: Frame, who: int, card: str) -> bool:
    """By its name, like `named`."""
    cards, piece = state.catalog.cards.by_id, state.piece(who)
    name = cards[card].name if card in cards else card
    return isinstance(piece, Monster) and cards[piece.card.id].name == name


@BEHAVIOURS.fact("sees", 0.8)
def _sees_piece(state: State, frame: Frame, who: int) -> bool:
    at = state.place_of(who)
    return at is not None and _sees(state, frame, at)


@BEHAVIOURS.fact("on", 0.2)
def _on(state: State, frame: Frame, who: int, terrain: str) -> bool:
    at = state.place_of(who)
    return at is not None and state.board[at] == symbol_of(state, terrain)


BEHAVIOURS.add(Role.FACT, "is_hero", 0.8, lambda state, frame, who: who == HERO)
BEHAVIOURS.add(Role.FACT, "has_key", 0.5, lambda state, frame: state.hero.key)
BEHAVIOURS.add(
    Role.FACT, "every", 0.3, lambda state, frame, n: n > 0 and _round(state, frame) % n == 0
)
