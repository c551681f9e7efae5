"""A position as a `[[scenario]]` table, which plays on exactly as the game would."""

from dataclasses import asdict

from cards.messages import InputError, msg
from cards.model import DIE_FACES, Ability, Json, spell
from manager.engine import Game, Status
from manager.games.crawl.board.squares import FLOOR
from manager.games.crawl.catalog import MONSTER_STATS, EffectCard, MonsterCard
from manager.games.crawl.game import as_crawl
from manager.games.crawl.rules.corrections import HERO_FIELDS
from manager.games.crawl.rules.state import State


def to_scenario(game: Game) -> Json:
    state = as_crawl(game).state
    if not state.on_floor:
        raise InputError(msg("The floor is not laid out yet."))
    catalog, hero = state.catalog, state.hero
    card = catalog.cards.by_id[hero.card]
    places = [(state.floor, face) for face in DIE_FACES]
    defaults = {setting.name: setting.initial for setting in catalog.cards.spec.settings}
    won = state.status is Status.WON
    scenario: Json = {
        "game": "crawl",
        "map": _map(state),
        "card_size": list(state.board.card_size),
        "floor": state.floor,
        "killed": state.killed,
        "rules": {name: v for name, v in asdict(catalog.rules).items() if v != defaults[name]},
        "hero": {
            "name": card.name,
            "at": list(hero.at),
            **{stat: getattr(hero, stat) for stat in HERO_FIELDS},
            "key": hero.key or won,
            "hp_rise": card.number("hp_rise"),
        },
        "monsters": [
            {"at": list(monster.at), "hp": monster.hp, **_monster(state, monster.card)}
            for monster in state.in_reading_order()
        ],
        "events": [_effects(catalog.events.get(place)) for place in places],
        "treasure": [_effects(catalog.treasure.get(place)) for place in places],
        "shop": [
            {
                "name": catalog.spelling(item.id),
                "price": item.price,
                **item.stats,
                **{colour: n for colour, n in (("red", item.red), ("blue", item.blue)) if n},
            }
            for item in state.shop
            if item.id not in hero.items
        ],
        "rolls": [],
        # A game is won by an action, so it is saved just before that.
        "actions": ["leave"] if won else [],
        "expect": {"status": state.status.value, "refused": 0},
    }
    if all(place in catalog.lairs for place in places):
        scenario["kinds"] = [_monster(state, catalog.lairs[place]) for place in places]
    if state.agenda:
        scenario["pending"] = _pending(state)
    return scenario


def _map(state: State) -> str:
    rows = [list(row) for row in state.board.rows]
    for x, y in state.opened:
        rows[y][x] = FLOOR
    return "".join("".join(row) + "\n" for row in rows)


def _monster(state: State, card: MonsterCard) -> Json:
    """Keywords are left out: they are the table's to resolve."""
    habits = [Ability(word, n) for word in ("armor", "flee") if (n := getattr(card, word))]
    habits += [Ability(word) for word in ("flying", "regenerate", "swift") if getattr(card, word)]
    return {
        "name": state.catalog.cards.by_id[card.id].name,
        **{stat: getattr(card, stat) for stat in MONSTER_STATS},
        "habits": spell(habits),
    }


def _effects(entry: EffectCard | None) -> str:
    """A keyword becomes `nothing`, so that the effects after it keep their places."""
    effects = entry.effects if entry else ()
    return (
        spell(
            e
            if e.word in ("heal", "hurt", "gold", "magic", "red", "blue", "respawn")
            else Ability("nothing")
            for e in effects
        )
        or "nothing"
    )


def _pending(state: State) -> list[Json]:
    numbers = {m.number: place for place, m in enumerate(state.in_reading_order(), 1)}
    steps = []
    for step in reversed(state.agenda):
        entry = ""
        if step.card:
            card = state.catalog.cards.by_id[step.card]
            entry = f"{'events' if card.kind == 'event' else 'treasure'}[{card.number('face')}]"
        values = {
            "step": step.name,
            "monster": numbers.get(step.piece),
            "at": step.at and list(step.at),
            "entry": entry,
            "done": step.done,
        }
        steps.append({key: value for key, value in values.items() if value})
    return steps
