"""What befalls the hero: events, treasure, wounds and items (C15, C17, C18)."""

from collections.abc import Iterable

from cards.games.crawl import MAX_POTIONS
from cards.model import Ability
from manager.engine import Status, Step
from manager.games.crawl.board.squares import LAIR, At
from manager.games.crawl.catalog import ItemCard, MonsterCard
from manager.games.crawl.rules.events import Affected, Died, Drawn, Reminded, Spawned
from manager.games.crawl.rules.state import Hero, Monster, State

_CHANGED = {
    "heal": "hp",
    "hurt": "hp",
    "gold": "gold",
    "magic": "magic",
    "red": "red",
    "blue": "blue",
}


def maximum(hero: Hero, stat: str) -> int | None:
    match stat:
        case "hp":
            return hero.max_hp
        case "magic":
            return hero.max_magic
        case "red" | "blue":
            return MAX_POTIONS
    return None


def change(hero: Hero, stat: str, amount: int) -> int:
    """Keeps the stat between 0 and its maximum, and gives what it really changed by."""
    before: int = getattr(hero, stat)
    after = max(0, before + amount)
    if (most := maximum(hero, stat)) is not None:
        after = min(after, most)
    setattr(hero, stat, after)
    return after - before


def check_death(state: State, cause: str | None) -> None:
    if state.hero.hp == 0:
        state.status, state.killed_by = Status.LOST, cause
        state.agenda.clear()
        state.events.append(Died(state.hero.at, cause))


def equip(hero: Hero, item: ItemCard) -> None:
    """C15: items do not add up, though potions do."""
    for stat, value in item.stats.items():
        setattr(hero, stat, max(getattr(hero, stat), value))
    change(hero, "red", item.red)
    change(hero, "blue", item.blue)
    if item.equipment and item.id not in hero.items:
        hero.items.append(item.id)


def refit(state: State, stats: Iterable[str]) -> None:
    """Works these stats out afresh, from the hero's card and the equipment held."""
    hero, catalog = state.hero, state.catalog
    for stat in stats:
        given = (catalog.items[item].stats.get(stat, 0) for item in hero.items)
        setattr(hero, stat, max([catalog.cards.by_id[hero.card].number(stat), *given]))
    hero.magic = min(hero.magic, hero.max_magic)


def roll_on_table(state: State, step: Step, roll: int) -> None:
    table = state.catalog.events if step.name == "event" else state.catalog.treasure
    entry = table.get((state.floor, roll))
    state.events.append(Drawn(step.name, roll, entry.id if entry else None))
    if entry:
        state.agenda.append(Step("effect", card=entry.id))


def next_effect(state: State, step: Step) -> None:
    """Effects go one at a time, since one may end the game or need a roll."""
    effects = state.catalog.entries[step.card].effects
    if step.done < len(effects):
        state.agenda.append(Step("effect", card=step.card, done=step.done + 1))
        _apply(state, step.card, effects[step.done])


def _apply(state: State, card: str, effect: Ability) -> None:
    if effect.word in state.catalog.keywords:
        state.events.append(Reminded(card, effect.word))
    elif effect.word in _CHANGED:
        amount = -effect.n if effect.word == "hurt" else effect.n
        changed = change(state.hero, _CHANGED[effect.word], amount)
        state.events.append(Affected(card, effect.word, changed))
        check_death(state, card)
    elif effect.word == "respawn":
        if lair := _lair_for_respawn(state):
            state.agenda.append(Step("respawn", at=lair))
        else:
            state.events.append(Affected(card, effect.word))


def _lair_for_respawn(state: State) -> At | None:
    if not state.killed or len(state.monsters) >= state.catalog.rules.monster_dice:
        return None
    board = state.board
    card = board.card_of(state.hero.at)
    return next(
        (a for a in board.find(LAIR) if board.card_of(a) == card and state.is_free(a)), None
    )


def roll_for_lair(state: State, step: Step, roll: int) -> None:
    """C6 and C18: the face picks the floor's kind."""
    card = state.catalog.lairs.get((state.floor, roll))
    if card and step.at:
        returned = step.name == "respawn"
        state.killed = max(0, state.killed - returned)
        monster = spawn(state, card, step.at)
        state.events.append(Spawned(monster.number, card.id, step.at, roll, returned))


def spawn(state: State, card: MonsterCard, at: At) -> Monster:
    state.spawned += 1
    monster = Monster(state.spawned, card, at, card.max_hp)
    state.monsters.append(monster)
    return monster
