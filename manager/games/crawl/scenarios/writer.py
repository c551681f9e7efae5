"""A position as a `[[scenario]]` table, which plays on exactly as the game would."""

from dataclasses import asdict
from itertools import chain

from cards.abilities import Takes
from cards.messages import InputError, msg
from cards.model import DIE_FACES, Ability, Card, Json, spell
from manager.abilities.scenarios import definitions_of, outside_story, packed
from manager.engine import Game, Status, Step
from manager.games.crawl.board.squares import FLOOR
from manager.games.crawl.catalog import MONSTER_STATS, EffectCard, ItemCard, MonsterCard
from manager.games.crawl.game import as_crawl
from manager.games.crawl.rules.corrections import HERO_FIELDS
from manager.games.crawl.rules.state import Monster, State
from manager.games.crawl.scenarios.reader import Progress


def to_scenario(game: Game) -> Json:
    state = as_crawl(outside_story(game)).state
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
            **_abilities(state, hero.card, "abilities"),
        },
        "monsters": [_standing(state, monster) for monster in state.in_reading_order()],
        "events": [_effects(state, catalog.events.get(place)) for place in places],
        "treasure": [_effects(state, catalog.treasure.get(place)) for place in places],
        "shop": [_item(state, item) for item in state.shop if item.id not in hero.items],
        "rolls": [],
        # A game is won by an action, so it is saved just before that.
        "actions": ["leave"] if won else [],
        "expect": {"status": state.status.value, "refused": 0},
    }
    if hero.abilities:
        printed = scenario["hero"].get("abilities")
        scenario["hero"]["abilities"] = ", ".join(filter(None, (printed, *hero.abilities)))
    if all(place in catalog.lairs for place in places):
        scenario["kinds"] = [_monster(state, catalog.lairs[place]) for place in places]
    if catalog.has_chains:
        _add_abilities(state, scenario)
    elif state.agenda:
        scenario["pending"] = _pending(state)
    if catalog.terrain:
        scenario["terrain"] = _terrain(state)
    return scenario


def _map(state: State) -> str:
    rows = [list(row) for row in state.board.rows]
    for x, y in state.opened:
        rows[y][x] = FLOOR
    return "".join("".join(row) + "\n" for row in rows)


def _abilities(state: State, card: str, field: str) -> Json:
    spelled = spell(_played(state, card, field))
    return {field: spelled} if spelled or field == "habits" else {}


def _played(state: State, card: str, field: str) -> list[Ability]:
    """Reminders are the table's to resolve. Where no rule could ask for one, it is left out."""
    listed = state.catalog.cards.by_id[card].abilities(field)
    return [a for a in listed if state.catalog.has_chains or not state.book.is_reminder(a.word)]


def _monster(state: State, card: MonsterCard) -> Json:
    habits = _played(state, card.id, "habits")
    printed = state.catalog.monsters[card.id].armor
    if card.armor != printed:
        # Armor is no key of its own, so what was corrected or changed goes into the habit.
        was = sum(each.n for each in habits if each.word == "armor")
        habits = [each for each in habits if each.word != "armor"]
        habits += [Ability("armor", n) for n in [min(99, was + card.armor - printed)] if n > 0]
    name = state.catalog.cards.by_id[card.id].name
    return {"name": name, **{s: getattr(card, s) for s in MONSTER_STATS}, "habits": spell(habits)}


def _standing(state: State, monster: Monster) -> Json:
    table = {"at": list(monster.at), "hp": monster.hp, **_monster(state, monster.card)}
    if monster.card.guards:
        table["guards"] = monster.card.guards
    if state.catalog.has_chains:
        table |= {"number": monster.number, "loot": list(monster.loot)}
    return table


def _item(state: State, item: ItemCard) -> Json:
    return {
        **({"id": item.id} if state.catalog.has_chains else {}),
        "name": state.catalog.spelling(item.id),
        "price": item.price,
        **item.stats,
        **{colour: n for colour, n in (("red", item.red), ("blue", item.blue)) if n},
        **_abilities(state, item.id, "abilities"),
    }


def _effects(state: State, entry: EffectCard | None) -> str:
    """A reminder becomes `nothing`, so that the effects after it keep their places."""
    effects = state.catalog.cards.by_id[entry.id].abilities("effects") if entry else ()
    return (
        spell(Ability("nothing") if state.book.is_reminder(e.word) else e for e in effects)
        or "nothing"
    )


def _named_cards(state: State) -> dict[str, Card]:
    """The cards that the set's rules name, by what the rules call them."""
    lexicon, found = state.book.lexicon, {}
    for definition in lexicon.own.values():
        for param, typed in chain.from_iterable(
            map(lexicon.vocabulary.arguments, lexicon.rules(definition))
        ):
            if param.takes is Takes.CARD and (card := lexicon.card(param, str(typed))):
                found[str(typed)] = card
    return found


def _terrain(state: State) -> list[Json]:
    names = {card.id: typed for typed, card in _named_cards(state).items()}
    return [
        {
            "id": kind.card,
            "name": names.get(kind.card) or state.catalog.cards.by_id[kind.card].name,
            "symbol": symbol,
            "barrier": kind.barrier,
            "cost": kind.cost,
            **_abilities(state, kind.card, "abilities"),
        }
        for symbol, kind in state.catalog.terrain.items()
    ]


def _add_abilities(state: State, scenario: Json) -> None:
    catalog, hero = state.catalog, state.hero
    named = ((typed, catalog.monsters.get(card.id)) for typed, card in _named_cards(state).items())
    stolen = {item for monster in state.monsters for item in monster.loot}
    scenario["shop"] += [
        _item(state, catalog.items[id])
        for id in sorted(stolen - {i.id for i in state.shop} - {*hero.items})
    ]
    scenario["hero"]["items"] = [_item(state, catalog.items[id]) for id in hero.items]
    agenda = [
        step._replace(card=_entry(state, step)) if step.name == "effect" else step
        for step in state.agenda
    ]
    scenario |= {
        **definitions_of(catalog.cards),
        "round": state.rounds,
        "minions": [{**_monster(state, card), "name": typed} for typed, card in named if card],
        "fallen": [_standing(state, monster) for monster in state.fallen],
        "progress": packed(
            Progress(state.abilities, state.turn, agenda, hero.changes, state.spawned)
        ),
    }


def _entry(state: State, step: Step) -> str:
    card = state.catalog.cards.by_id[step.card]
    return f"{'events' if card.kind == 'event' else 'treasure'}[{card.number('face')}]"


def _pending(state: State) -> list[Json]:
    numbers = {m.number: place for place, m in enumerate(state.in_reading_order(), 1)}
    steps = []
    for step in reversed(state.agenda):
        values = {
            "step": step.name,
            "monster": numbers.get(step.piece),
            "at": step.at and list(step.at),
            "entry": step.card and _entry(state, step),
            "done": step.done,
        }
        steps.append({key: value for key, value in values.items() if value})
    return steps
