"""The state as JSON, and back. Cards are named by id, so a newer set can be brought in."""

from dataclasses import dataclass, field, replace

from cards.games.crawl import MONSTER_KINDS
from cards.messages import InputError, msg
from cards.model import Json
from cards.model.grid import SQUARES
from manager.abilities.running import drop_rules_under_way, has_its_frame
from manager.abilities.state import AbilityState, is_sound
from manager.engine import Status, Step
from manager.engine.saving import StateFormat
from manager.games.crawl.board.layouts import CARDS_A_FLOOR, Laid
from manager.games.crawl.board.squares import At, Board
from manager.games.crawl.catalog import EQUIPMENT_STATS, MONSTER_STATS, Catalog
from manager.games.crawl.rules.effects import change, refit
from manager.games.crawl.rules.state import Hero, Monster, Reason, State, Turn
from manager.games.crawl.rules.steps import FLOW, NAMING_A_MONSTER, WITH_A_FRAME, repair

CORRECTABLE = (*MONSTER_STATS, "armor")
_PRINTED = ("max_hp", *EQUIPMENT_STATS)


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
    loot: tuple[str, ...] = ()
    # Given if it is not what its card says, as when a boss has been transformed.
    guards: str | None = None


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
    abilities: AbilityState = field(default_factory=AbilityState)
    turn: Turn = field(default_factory=Turn)
    fallen: list[_SavedMonster] = field(default_factory=list)


_SAME = (
    *("status", "floor", "hero", "layout", "dealt", "opened"),
    *("killed", "kills", "spawned", "rounds", "killed_by", "agenda", "abilities", "turn"),
)


def _printed(catalog: Catalog, hero: Hero) -> dict[str, int]:
    return {s: catalog.cards.by_id[hero.card].number(s) for s in _PRINTED} if hero.card else {}


def dump(state: State) -> Json:
    saved = _Saved(
        printed=_printed(state.catalog, state.hero),
        map=state.board.rows,
        card_size=state.board.card_size,
        monsters=[_save_monster(state.catalog, monster) for monster in state.monsters],
        fallen=[_save_monster(state.catalog, monster) for monster in state.fallen],
        **{name: getattr(state, name) for name in _SAME},
    )
    return _FORMAT.dump(saved)


def _save_monster(catalog: Catalog, monster: Monster) -> _SavedMonster:
    card, printed = monster.card, catalog.monsters[monster.card.id]
    corrected = {
        s: getattr(card, s) for s in CORRECTABLE if getattr(card, s) != getattr(printed, s)
    }
    wounds = card.max_hp - monster.hp
    guards = None if card.guards == printed.guards else card.guards
    return _SavedMonster(
        monster.number, card.id, monster.at, wounds, monster.reason, corrected, monster.loot, guards
    )


def restore(catalog: Catalog, data: Json) -> State:
    saved = _FORMAT.load(data)
    state = _load(catalog, saved)
    catalog.require((item, ["item"]) for item in state.hero.items)
    catalog.require((s.card, ["event", "treasure"]) for s in state.agenda if s.name == "effect")
    return state


def carried_over(state: State, catalog: Catalog) -> State:
    """The position under newer cards."""
    saved = _FORMAT.load(dump(state))
    before = state.catalog.cards
    state = _load(catalog, saved)
    if before.definitions != catalog.cards.definitions:
        drop_rules_under_way(state, WITH_A_FRAME, before.lexicon)
    if not catalog.has_chains:
        state.abilities, state.turn, state.fallen = AbilityState(), Turn(), []
    # An item or an entry that has gone takes nothing from the position.
    state.hero.items = [item for item in state.hero.items if item in catalog.items]
    state.agenda = [s for s in state.agenda if s.name != "effect" or s.card in catalog.entries]
    _follow_card(state, saved.printed)
    repair(state)
    FLOW.advance(state)
    return state


def _load(catalog: Catalog, saved: _Saved) -> State:
    catalog.require((card, ["hero"]) for card in [saved.hero.card] if card)
    catalog.require((m.card, MONSTER_KINDS) for m in (*saved.monsters, *saved.fallen))
    state = State(catalog, board=Board(saved.map, saved.card_size, catalog.terrain))
    if unknown := {*"".join(saved.map)} - {*SQUARES, *catalog.terrain}:
        raise InputError(
            msg(
                "The floor has a square “{symbol}”, which the set no longer has.",
                symbol=min(unknown),
            )
        )
    for name in _SAME:
        setattr(state, name, getattr(saved, name))
    state.monsters = [_load_monster(catalog, monster, 1) for monster in saved.monsters]
    state.fallen = [_load_monster(catalog, monster, 0) for monster in saved.fallen]
    return state


def _load_monster(catalog: Catalog, saved: _SavedMonster, least_hp: int) -> Monster:
    card = catalog.monsters[saved.card]
    if saved.corrected or saved.guards is not None:
        guards = card.guards if saved.guards is None else saved.guards
        card = replace(card, guards=guards, **saved.corrected)  # type: ignore[arg-type]
    loot = tuple(item for item in saved.loot if item in catalog.items)
    return Monster(
        saved.number, card, saved.at, max(least_hp, card.max_hp - saved.wounds), saved.reason, loot
    )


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
        all(len(row) == width and row.isascii() for row in saved.map)
        and (inside and min(saved.card_size) > 0 if saved.map else dealing and not saved.monsters)
        and len({*pieces}) == len(pieces)
        and (bool(saved.hero.card) or names == ["hero"])
        and len(saved.dealt) < CARDS_A_FLOOR
        and FLOW.can_wait_at(saved.agenda)
        and "action" not in names
        and all(
            _names_its_monster(step, {m.number for m in saved.monsters}) for step in saved.agenda
        )
        and all(has_its_frame(step, WITH_A_FRAME) for step in saved.agenda)
        and is_sound(saved.abilities)
        and min(saved.turn.steps_left, saved.turn.actions_left) >= 0
        and all(s.done >= 0 for s in saved.agenda)
        and all({*m.corrected} <= {*CORRECTABLE} for m in (*saved.monsters, *saved.fallen))
    )


def _names_its_monster(step: Step, standing: set[int]) -> bool:
    unaimed = step.name == "spell" and not step.piece
    return step.name not in NAMING_A_MONSTER or unaimed or step.piece in standing


# Version 2 only adds what abilities need.
_FORMAT = StateFormat(_Saved, _is_sound, [dict])
