"""A position as a `[[scenario]]` table."""

from dataclasses import asdict, replace

from cards.games.brawl import COLOURS, GEAR
from cards.messages import InputError, msg
from cards.model import Ability, Json, spell
from cards.model.names import CardName
from manager.abilities.scenarios import definitions_of, outside_story, packed
from manager.engine import Game, Step
from manager.games.brawl.catalog import handle
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.merchant import merchant_card
from manager.games.brawl.rules.piles import unseen_items
from manager.games.brawl.rules.state import DRAWS, Fight, Hero, Item, Shop, Throw, Topic
from manager.games.brawl.scenarios.reader import FIGHT_FLAGS, FIGHT_NUMBERS, ITEM_KEYS, Progress


def to_scenario(game: Game) -> Json:
    game = outside_story(game)
    assert isinstance(game, Brawl)
    state = game.state
    if not game.conscious() or not all(hero.card for hero in state.heroes):
        raise InputError(msg("At least one hero must be conscious."))
    names = _names(game)
    table: Json = {
        "game": "brawl",
        "rules": dict(game.cards.settings),
        "heroes": [_hero(game, h, name) for h, name in zip(state.heroes, names, strict=True)],
        "chest": asdict(state.chest),
        "rally": state.fight.rally if state.fight else state.rally,
        "spells": [
            {
                **_printed(game, card, "cost", "timing", "effects"),
                "cast": copy < state.cast.count(card),
            }
            for card, printed in game.catalog.spells.items()
            for copy in range(min(printed.copies, 9))
        ],
        "fight": {"opener": names[state.opener]},
        "actions": [],
    }
    if state.shop:
        table["merchant"] = _shop(game, state.shop)
    if state.fight:
        table["fight"] |= _progress(game, state.fight, names)
        table |= _monster(game, state.fight)
    if game.catalog.has_chains:
        _add_abilities(game, table)
    return table


def _add_abilities(game: Brawl, table: Json) -> None:
    state, fight = game.state, game.state.fight
    if (
        state.asked in (*DRAWS - {Topic.ITEM}, Topic.CAPTAIN, Topic.ROUTE, Topic.OPENER)
        and not fight
    ):
        state = replace(state, agenda=[Step(Topic.DOOR)])
    elif state.asked == Topic.LANDING and len(state.agenda) == 1 and fight:
        state = replace(state, agenda=[Step(Topic.THROW)], fight=replace(fight, throw=None))
    for hero, shown in zip(state.heroes, table["heroes"], strict=True):
        shown |= {"id": _called(game, hero.card)} if _called(game, hero.card) else {}
    if fight and fight.condition in game.catalog.room_rules:
        table["room"]["abilities"] = _abilities(game, fight.condition, "abilities")
    known = (card for card in state.met_here if card in game.cards.by_id)
    progress = Progress(
        state.abilities,
        state.agenda,
        state.fight,
        state.thrown,
        state.opener,
        state.captain,
        state.floor,
    )
    table |= {
        **definitions_of(game.cards),
        "met": [{"abilities": _abilities(game, card, "abilities")} for card in known],
        "progress": packed(progress),
    }
    del table["fight"]


def _called(game: Brawl, card: str) -> str:
    """What the set's rules call this hero, if any names it."""
    lexicon = game.book.lexicon
    rules = (rule for definition in lexicon.own.values() for rule in lexicon.rules(definition))
    named = (
        (str(typed), lexicon.card(param, str(typed)))
        for rule in rules
        for param, typed in lexicon.vocabulary.arguments(rule)
    )
    return next((typed for typed, found in named if found and found.id == card), "")


def _names(game: Brawl) -> list[str]:
    names = [handle(h.player or game.cards.by_id[h.card].name) for h in game.state.heroes]
    usable = len(set(names)) == len(names) and not any(n.isdecimal() or not n for n in names)
    return names if usable else [f"Hero{seat}" for seat in range(1, len(names) + 1)]


def _abilities(game: Brawl, card: str, field: str) -> str:
    """Where no rule could ask for a reminder, it is left out."""
    lexicon, found = game.book.lexicon, []
    for ability in game.cards.by_id[card].abilities(field):
        definition = lexicon.by_id.get(ability.word)
        if definition and isinstance(lexicon.argument(definition), CardName):
            found.append(
                Ability(ability.word, game.catalog.named("condition", str(ability.argument)))
            )
        elif game.catalog.has_chains or not game.book.is_reminder(ability.word):
            found.append(ability)
    return spell(found)


def _printed(game: Brawl, card: str, *keys: str) -> Json:
    values: Json = {key: game.cards.by_id[card].fields.get(key, "") for key in keys}
    for key in values.keys() & {"effects", "abilities", *COLOURS}:
        values[key] = _abilities(game, card, key)
    if "throw" in values:
        values["throw"] = game.catalog.items[card].condition
    return {"name": handle(card), **values}


def _item(game: Brawl, item: Item) -> Json:
    kind = game.catalog.items[item.card].kind
    table = _printed(game, item.card, "price", *ITEM_KEYS[kind])
    if item.durability != table.get("durability", 0):
        table["left"] = item.durability
    return table | {flag: True for flag in ("free", "frozen") if getattr(item, flag)}


def _hero(game: Brawl, hero: Hero, name: str) -> Json:
    table = _printed(game, hero.card, *COLOURS, *(f"{kind}_slots" for kind in GEAR))
    table |= {"name": name, "hp": hero.hp, "max_hp": hero.max_hp, "dead": hero.dead}
    table["lost"] = [colour for colour in COLOURS if colour not in hero.skills]
    if hero.abilities:
        table["learned"] = ", ".join(hero.abilities)
    for kind in GEAR:
        if held := game.held(hero, kind):
            table[kind] = [_item(game, item) for item in held]
    return table


def _shop(game: Brawl, shop: Shop) -> Json:
    def wares(items: list[Item]) -> list[Json]:
        return [{"kind": game.catalog.items[i.card].kind, **_item(game, i)} for i in items]

    card = merchant_card(game)
    table = _printed(game, card, "max_hp", "level", "damage", "gold", "abilities") if card else {}
    table.pop("name", None)
    deck = [game.new_item(item) for item in unseen_items(game)[:100]]
    return table | {
        "swaps": shop.swaps,
        "beaten": shop.beaten,
        "stock": wares(shop.stock),
        "deck": wares(deck),
    }


def _monster(game: Brawl, fight: Fight) -> Json:
    stats = {
        key: getattr(fight, key) for key in ("max_hp", "hp", "level", "damage", "gold", "boss")
    }
    name = game.cards.by_id[fight.monster].name
    rune = (
        _abilities(game, fight.special, "effects")
        if fight.special in game.catalog.die_effects
        else ""
    )
    return {
        "monster": {
            "name": name,
            **stats,
            "abilities": _abilities(game, fight.monster, "abilities"),
        },
        "room": {"throw": fight.condition, "gold": fight.treasure, "fountain": fight.fountain},
        "special_die": rune or bool(fight.special),
    }


def _progress(game: Brawl, fight: Fight, names: list[str]) -> Json:
    table: Json = {key: getattr(fight, key) for key in (*FIGHT_NUMBERS, *FIGHT_FLAGS)}
    table |= {"dice": list(fight.dice), "thrower": names[fight.thrower]}
    table["threw"] = [names[seat] for seat in fight.threw]
    if fight.again:
        table["again"] = fight.again
    if fight.throw and game.state.asked == Topic.MAGIC:
        plain = asdict(Throw(""))
        table["throw"] = {
            key: list(value) if isinstance(value, tuple) else value
            for key, value in asdict(fight.throw).items()
            if value != plain[key] or key == "zone"
        }
    return table
