"""The state as JSON, and back. Cards are named by id, so a newer set can be brought in."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.games.crawl import SQUARES
from cards.messages import damaged_record
from cards.model import Json
from manager.crawl.agenda import AUTOMATIC, QUESTIONS, repair
from manager.crawl.board import At, Board
from manager.crawl.deck import EQUIPMENT_STATS, MONSTER_STATS, Deck, require_cards
from manager.crawl.effects import change, refit
from manager.crawl.layouts import CARDS_A_FLOOR, Laid
from manager.crawl.state import Hero, Monster, Reason, State, Step
from manager.engine import Status
from manager.engine.storing import dump_record, load_record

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
    version: Literal[1]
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


def _printed(deck: Deck, hero: Hero) -> dict[str, int]:
    return {s: deck.cards.by_id[hero.card].number(s) for s in _PRINTED} if hero.card else {}


def dump(state: State) -> Json:
    saved = _Saved(
        version=1,
        printed=_printed(state.deck, state.hero),
        map=state.board.rows,
        card_size=state.board.card_size,
        monsters=[_save_monster(state.deck, monster) for monster in state.monsters],
        **{name: getattr(state, name) for name in _SAME},
    )
    return dump_record(saved)


def _save_monster(deck: Deck, monster: Monster) -> _SavedMonster:
    breed, printed = monster.breed, deck.breeds[monster.breed.id]
    corrected = {
        s: getattr(breed, s) for s in CORRECTABLE if getattr(breed, s) != getattr(printed, s)
    }
    wounds = breed.max_hp - monster.hp
    return _SavedMonster(monster.number, breed.id, monster.at, wounds, monster.reason, corrected)


def restore(deck: Deck, data: Json) -> State:
    saved = load_record(_Saved, data)
    if not _is_sound(saved):
        raise damaged_record()
    cards, hero = deck.cards, saved.hero
    require_cards(cards, "hero", filter(None, [hero.card]))
    require_cards(cards, "monster", (monster.card for monster in saved.monsters))
    state = State(deck, board=Board(saved.map, saved.card_size))
    for name in _SAME:
        setattr(state, name, getattr(saved, name))
    state.monsters = [_load_monster(deck, monster) for monster in saved.monsters]
    # An item or an entry that has gone takes nothing from the position.
    hero.items = [item for item in hero.items if item in deck.items]
    state.agenda = [s for s in state.agenda if s.name != "effect" or s.card in deck.entries]
    _follow_card(state, saved.printed)
    repair(state)
    state.events = []
    return state


def _load_monster(deck: Deck, saved: _SavedMonster) -> Monster:
    breed = replace(deck.breeds[saved.card], **saved.corrected)  # type: ignore[arg-type]
    return Monster(saved.number, breed, saved.at, max(1, breed.max_hp - saved.wounds), saved.reason)


def _follow_card(state: State, before: dict[str, int]) -> None:
    hero, now = state.hero, _printed(state.deck, state.hero)
    changed = [stat for stat in now if now[stat] != before.get(stat, now[stat])]
    refit(state, (stat for stat in changed if stat != "max_hp"))
    if "max_hp" in changed and hero.hp:
        rise = now["max_hp"] - before["max_hp"]
        hero.max_hp = max(1, hero.max_hp + rise)
        change(hero, "hp", max(rise, 0))


def _is_sound(saved: _Saved) -> bool:
    """A project may come from anyone, so nothing that the rules rely on is taken on trust."""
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
        and {*names} <= (QUESTIONS.keys() | AUTOMATIC.keys()) - {"action"}
        and all((s.name in NAMING_A_MONSTER) == (s.monster > 0) for s in saved.agenda)
        and all(s.done >= 0 for s in saved.agenda)
        and all({*m.corrected} <= {*CORRECTABLE} for m in saved.monsters)
    )
