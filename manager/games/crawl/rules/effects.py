"""What befalls the hero: events, treasure, wounds and items (C15, C17, C18)."""

from collections.abc import Iterable
from functools import lru_cache

from cards.games.crawl import MAX_POTIONS
from manager.abilities.rulebook import Held, reminders_in
from manager.abilities.running import QUEUE, rule_step, set_off
from manager.abilities.statuses import forget_uses
from manager.engine import Status, Step
from manager.games.crawl.board.squares import LAIR, At
from manager.games.crawl.catalog import ItemCard, MonsterCard
from manager.games.crawl.rules.events import Died, Drawn, Reminded, Spawned
from manager.games.crawl.rules.state import ENTRY, HERO, Hero, Monster, State

MOST_GOLD = 999_999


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
    after = max(0, min(before + amount, MOST_GOLD))
    if (most := maximum(hero, stat)) is not None:
        after = min(after, most)
    setattr(hero, stat, after)
    return after - before


def check_death(state: State, cause: str | None) -> None:
    if state.hero.hp == 0:
        state.status, state.killed_by = Status.LOST, cause
        state.agenda.clear()
        state.abilities.queue.clear()
        state.events.append(Died(state.hero.at, cause))


def equip(hero: Hero, item: ItemCard) -> None:
    """C15: items do not add up, though potions do."""
    for stat, value in item.stats.items():
        setattr(hero, stat, max(getattr(hero, stat), value + hero.changes.get(stat, 0)))
    change(hero, "red", item.red)
    change(hero, "blue", item.blue)
    if item.equipment and item.id not in hero.items:
        hero.items.append(item.id)


def refit(state: State, stats: Iterable[str]) -> None:
    """Works these stats out afresh, from the hero's card and the equipment held."""
    hero, catalog = state.hero, state.catalog
    for stat in stats:
        given = (catalog.items[item].stats.get(stat, 0) for item in hero.items)
        plain = max([catalog.cards.by_id[hero.card].number(stat), *given])
        setattr(hero, stat, max(int(stat == "range"), plain + hero.changes.get(stat, 0)))
    hero.magic = min(hero.magic, hero.max_magic)


def unequip(state: State, item: str) -> None:
    state.hero.items.remove(item)
    refit(state, state.catalog.items[item].stats)


def obtain(state: State, item: ItemCard) -> None:
    """A new copy, with all its uses. Its `bought` rules wait in the queue."""
    equip(state.hero, item)
    if item.rules:
        forget_uses(state.abilities, lambda key: f"|{item.id}/" in key)
        bought = (held for held in item.rules if held.program and held.program.head == "bought")
        state.abilities.queue += (held.by(HERO) for held in bought)
        state.events += (Reminded(item.id, key) for key in reminders_in(item.rules))


def then_run_queue(state: State) -> None:
    """A5: once what is put on the agenda after this is done."""
    if state.catalog.has_chains:
        state.agenda.append(QUEUE)


# The same few come up in every game, and finding a step is quicker than making it.
@lru_cache(maxsize=1024)
def _effect_step(card: str, done: int) -> Step:
    return Step("effect", card=card, done=done)


@lru_cache(maxsize=1024)
def _entry_step(held: Held) -> Step:
    return rule_step(held.by(ENTRY))


def roll_on_table(state: State, step: Step, roll: int) -> None:
    table = state.catalog.events if step.name == "event" else state.catalog.treasure
    entry = table.get((state.floor, roll))
    state.events.append(Drawn(step.name, roll, entry.id if entry else None))
    if entry:
        state.agenda.append(_effect_step(entry.id, 0))


def next_effect(state: State, step: Step) -> None:
    """Effects go one at a time, since one may end the game or need a roll."""
    effects = state.catalog.entries[step.card].effects
    if step.done < len(effects):
        state.agenda.append(_effect_step(step.card, step.done + 1))
        then_run_queue(state)
        for held in reversed(effects[step.done]):
            if held.program:
                state.agenda.append(_entry_step(held))
            else:
                state.events.append(Reminded(step.card, held.frame.ability))


def has_room(state: State) -> bool:
    """Whether a monster die is free. A boss needs none."""
    return sum(not m.card.guards for m in state.monsters) < state.catalog.rules.monster_dice


def lair_for_respawn(state: State) -> At | None:
    if not state.killed or not has_room(state):
        return None
    board = state.board
    card = board.card_of(state.hero.at)
    return next(
        (a for a in board.find(LAIR) if board.card_of(a) == card and state.is_free(a)), None
    )


def roll_for_lair(state: State, step: Step, roll: int) -> None:
    """C6 and C18: the face picks the floor's kind."""
    card = state.catalog.lairs.get((state.floor, roll))
    if card and step.at and state.is_free(step.at):
        returned = step.name == "respawn"
        state.killed = max(0, state.killed - returned)
        monster = spawn(state, card, step.at)
        state.events.append(Spawned(monster.number, card.id, step.at, roll, returned))
        set_off(state, monster.number, "appears")


def spawn(state: State, card: MonsterCard, at: At) -> Monster:
    state.spawned += 1
    monster = Monster(state.spawned, card, at, card.max_hp)
    state.monsters.append(monster)
    return monster
