"""The state as JSON, and back. Cards are named by id, so a newer set can be brought in."""

from dataclasses import dataclass, replace

from cards.model import Json
from cards.model.grid import SQUARES
from manager.engine import Status, Step
from manager.engine.saving import StateFormat
from manager.games.crawl.board.layouts import CARDS_A_FLOOR, Laid
from manager.games.crawl.board.squares import At, Board
from manager.games.crawl.catalog import EQUIPMENT_STATS, MONSTER_STATS, Catalog
from manager.games.crawl.rules.effects import change, refit
from manager.games.crawl.rules.state import Hero, Monster, Reason, State
from manager.games.crawl.rules.steps import FLOW, repair

CORRECTABLE = (*MONSTER_STATS, "armor")
_PRINTED = ("max_hp", *EQUIPMENT_STATS)
NAMING_A_MONSTER = {"attack", "fireball", "go", "place", "strike"}


@dataclass
class _SavedMonster:
    number: int
    card: str
    at: At
    # Not its HP, so that an unhurt monster stays unhurt when its card changes.
    wounds: int
    reason: Reason
    # The stats that the table has set to something other than its card's.
    corrected: dict[str, int]


@dataclass
class _Saved:
    status: Status
    floor: int
    hero: Hero
    # The hero's card as it was, to tell which of its stats a newer set changes.
    printed: dict[str, int]
    map: tuple[str, ...]
    card_size: At
    layout: list[Laid]
    dealt: list[Laid]
    monsters: list[_SavedMonster]
    opened: list[At]
    killed: int
    kills: int
    spawned: int
    rounds: int
    killed_by: str | None
    agenda: list[Step]


_SAME = (
    *("status", "floor", "hero", "layout", "dealt", "opened"),
    *("killed", "kills", "spawned", "rounds", "killed_by", "agenda"),
)


def _printed(catalog: Catalog, hero: Hero) -> dict[str, int]:
    return {s: catalog.cards.by_id[hero.card].number(s) for s in _PRINTED} if hero.card else {}


def dump(state: State) -> Json:
    saved = _Saved(
        printed=_printed(state.catalog, state.hero),
        map=state.board.rows,
        card_size=state.board.card_size,
        monsters=[_save_monster(state.catalog, monster) for monster in state.monsters],
        **{name: getattr(state, name) for name in _SAME},
    )
    return _FORMAT.dump(saved)


def _save_monster(catalog: Catalog, monster: Monster) -> _SavedMonster:
    card, printed = monster.card, catalog.monsters[monster.card.id]
    corrected = {
        s: getattr(card, s) for s in CORRECTABLE if getattr(card, s) != getattr(printed, s)
    }
    wounds = card.max_hp - monster.hp
    return _SavedMonster(monster.number, card.id, monster.at, wounds, monster.reason, corrected)


def restore(catalog: Catalog, data: Json) -> State:
    saved = _FORMAT.load(data)
    state = _load(catalog, saved)
    catalog.require((item, ["item"]) for item in state.hero.items)
    catalog.require((s.card, ["event", "treasure"]) for s in state.agenda if s.name == "effect")
    return state


def carried_over(state: State, catalog: Catalog) -> State:
    """The position under newer cards."""
    saved = _FORMAT.load(dump(state))
    state = _load(catalog, saved)
    # An item or an entry that has gone takes nothing from the position.
    state.hero.items = [item for item in state.hero.items if item in catalog.items]
    state.agenda = [s for s in state.agenda if s.name != "effect" or s.card in catalog.entries]
    _follow_card(state, saved.printed)
    repair(state)
    FLOW.advance(state)
    return state


def _load(catalog: Catalog, saved: _Saved) -> State:
    catalog.require((card, ["hero"]) for card in [saved.hero.card] if card)
    catalog.require((monster.card, ["monster"]) for monster in saved.monsters)
    state = State(catalog, board=Board(saved.map, saved.card_size))
    for name in _SAME:
        setattr(state, name, getattr(saved, name))
    state.monsters = [_load_monster(catalog, monster) for monster in saved.monsters]
    return state


def _load_monster(catalog: Catalog, saved: _SavedMonster) -> Monster:
    card = replace(catalog.monsters[saved.card], **saved.corrected)  # type: ignore[arg-type]
    return Monster(saved.number, card, saved.at, max(1, card.max_hp - saved.wounds), saved.reason)


def _follow_card(state: State, before: dict[str, int]) -> None:
    hero, now = state.hero, _printed(state.catalog, state.hero)
    changed = [stat for stat in now if now[stat] != before.get(stat, now[stat])]
    refit(state, (stat for stat in changed if stat != "max_hp"))
    if "max_hp" in changed and hero.hp:
        rise = now["max_hp"] - before["max_hp"]
        hero.max_hp = max(1, hero.max_hp + rise)
        change(hero, "hp", max(rise, 0))


def _is_sound(saved: _Saved) -> bool:
    names = [step.name for step in saved.agenda]
    dealing = bool({"hero", "free", "lay"} & {*names})
    width = len(saved.map[0]) if saved.map else 0
    pieces = [saved.hero.at, *(monster.at for monster in saved.monsters)]
    squares = [*pieces, *(step.at for step in saved.agenda if step.at)]
    inside = all(0 <= x < width and 0 <= y < len(saved.map) for x, y in squares)
    return (
        all(len(row) == width and {*row} <= SQUARES.keys() for row in saved.map)
        and (inside and min(saved.card_size) > 0 if saved.map else dealing and not saved.monsters)
        and len({*pieces}) == len(pieces)
        and (bool(saved.hero.card) or names == ["hero"])
        and len(saved.dealt) < CARDS_A_FLOOR
        and FLOW.can_wait_at(saved.agenda)
        and "action" not in names
        and {s.piece for s in saved.agenda} <= {0, *(m.number for m in saved.monsters)}
        and all((s.name in NAMING_A_MONSTER) == (s.piece > 0) for s in saved.agenda)
        and all(s.done >= 0 for s in saved.agenda)
        and all({*m.corrected} <= {*CORRECTABLE} for m in saved.monsters)
    )


_FORMAT = StateFormat(_Saved, _is_sound)
