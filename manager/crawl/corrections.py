"""The table overrules the position: `set`, `move`, `add`, `remove`, `give` and `take`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from cards.games.crawl import SPEC
from cards.messages import InputError, Listing, Wording, msg, not_one_of
from cards.model import Card, CardSet, Field, Whole
from manager.crawl.actions import SQUARE
from manager.crawl.agenda import repair
from manager.crawl.board import At
from manager.crawl.deck import EQUIPMENT_STATS, MONSTER_STATS, title
from manager.crawl.effects import change, check_death, equip, maximum, refit, spawn
from manager.crawl.shop import require_room
from manager.crawl.state import Monster, State
from manager.engine import Event, IllegalAction, MalformedAction, Status

_HERO, _MONSTER = SPEC.kind("hero").by_name, SPEC.kind("monster").by_name

# What can be set, and within which limits.
HERO_FIELDS = {
    field.name: field
    for field in (
        Field("hp", msg("HP"), Whole(0, 9999), icon="hearts"),
        replace(_HERO["max_hp"], type=Whole(1, 9999)),
        Field("magic", msg("Magic"), Whole(), icon="magic-swirl"),
        *(_HERO[stat] for stat in ("max_magic", *EQUIPMENT_STATS[:-1], "red", "blue")),
        replace(_HERO["gold"], type=Whole(0, 999_999)),
        Field("key", msg("Key"), Whole(0, 1), icon="key"),
    )
}
MONSTER_FIELDS = {
    field.name: field
    for field in (
        replace(HERO_FIELDS["hp"], type=Whole(1, 999)),
        *(_MONSTER[stat] for stat in MONSTER_STATS),
        _HERO["armor"],
    )
}


@dataclass(slots=True)
class Corrected(Event):
    """`card` is the piece or the item that the correction is about."""

    tag = "crawl.corrected"
    verb: str
    card: str
    at: At | None = None
    stat: str = ""
    value: int = 0

    def sentence(self, cards: CardSet) -> Wording | None:
        words = {
            "set": msg("The table sets {stat} of {card} to {value}."),
            "move": msg("The table moves {card} to ({x}, {y})."),
            "add": msg("The table adds {card} at ({x}, {y})."),
            "remove": msg("The table removes {card} from ({x}, {y})."),
            "give": msg("The table gives the hero {card}."),
            "take": msg("The table takes {card} from the hero."),
        }.get(self.verb)
        field, (x, y) = HERO_FIELDS.get(self.stat), self.at or (0, 0)
        stat = field.label if field else self.stat
        card = title(cards, self.card)
        return words and words.fill(card=card, stat=stat, value=self.value, x=x, y=y)


def _at(match: re.Match[str], x: str = "x", y: str = "y") -> At:
    return int(match[x]), int(match[y])


def _monster(state: State, match: re.Match[str]) -> Monster:
    monster = state.monster_at(_at(match)) if state.on_floor else None
    if monster is None:
        raise IllegalAction(msg("No monster stands there."))
    return monster


def _card(state: State, kind: str, typed: str) -> Card:
    found = state.deck.named(kind, typed)
    if not found:
        label = SPEC.kind(kind).label
        raise IllegalAction(msg("The set has no {kind} “{name}”.", kind=label, name=typed[:40]))
    return next((card for card in found if card.id in state.hero.items), found[0])


def _value(fields: dict[str, Field], match: re.Match[str]) -> tuple[str, int]:
    stat = match["stat"].lower()
    if stat not in fields:
        raise MalformedAction(not_one_of(stat, fields))
    try:
        return stat, int(fields[stat].clean(match["value"]))
    except InputError as error:
        raise IllegalAction(error) from error


def _require_at_most(value: int, most: int | None) -> None:
    if most is not None and value > most:
        raise IllegalAction(msg("The most is {limit}. Raise the maximum first.", limit=most))


def _require_free(state: State, at: At, flying: bool) -> None:
    if not state.on_floor:
        raise IllegalAction(msg("The floor is not laid out yet."))
    if at not in state.board.neighbours(flying).open or not state.is_free(at):
        raise IllegalAction(msg("That piece cannot stand at ({x}, {y}).", x=at[0], y=at[1]))


def _set_hero(state: State, match: re.Match[str]) -> Corrected:
    hero = state.hero
    stat, value = _value(HERO_FIELDS, match)
    _require_at_most(value, maximum(hero, stat))
    if (stat, value) == ("hp", 0) and not state.on_floor:
        raise IllegalAction(msg("The floor is not laid out yet."))
    setattr(hero, stat, bool(value) if stat == "key" else value)
    hero.hp, hero.magic = min(hero.hp, hero.max_hp), min(hero.magic, hero.max_magic)
    return Corrected("set", hero.card, None, stat, value)


def _set_monster(state: State, match: re.Match[str]) -> Corrected:
    monster = _monster(state, match)
    stat, value = _value(MONSTER_FIELDS, match)
    if stat == "hp":
        _require_at_most(value, monster.breed.max_hp)
        monster.hp = value
    else:
        wounds = monster.breed.max_hp - monster.hp
        monster.breed = replace(monster.breed, **{stat: value})  # type: ignore[arg-type]
        monster.hp = max(1, monster.breed.max_hp - wounds)
    return Corrected("set", monster.breed.id, monster.at, stat, value)


def _move_hero(state: State, match: re.Match[str]) -> Corrected:
    _require_free(state, _at(match), flying=False)
    state.hero.at = _at(match)
    return Corrected("move", state.hero.card, state.hero.at)


def _move_monster(state: State, match: re.Match[str]) -> Corrected:
    monster, to = _monster(state, match), _at(match, "to_x", "to_y")
    _require_free(state, to, monster.breed.flying)
    monster.at = to
    return Corrected("move", monster.breed.id, to)


def _add(state: State, match: re.Match[str]) -> Corrected:
    breed = state.deck.breeds[_card(state, "monster", match["name"]).id]
    _require_free(state, _at(match), breed.flying)
    return Corrected("add", breed.id, spawn(state, breed, _at(match)).at)


def _remove(state: State, match: re.Match[str]) -> Corrected:
    monster = _monster(state, match)
    state.monsters.remove(monster)
    return Corrected("remove", monster.breed.id, monster.at)


def _give(state: State, match: re.Match[str]) -> Corrected:
    hero, item = state.hero, state.deck.items[_card(state, "item", match["name"]).id]
    require_room(hero, item)
    equip(hero, item)
    return Corrected("give", item.id)


def _take(state: State, match: re.Match[str]) -> Corrected:
    hero, item = state.hero, state.deck.items[_card(state, "item", match["name"]).id]
    if item.id in hero.items:
        hero.items.remove(item.id)
        refit(state, item.stats)
    elif not item.equipment and hero.red >= item.red and hero.blue >= item.blue:
        change(hero, "red", -item.red)
        change(hero, "blue", -item.blue)
    else:
        raise IllegalAction(msg("The hero does not have that."))
    return Corrected("take", item.id)


_STAT = r"(?P<stat>\S+) (?P<value>\S+)"
_FORMS: dict[str, tuple[str, Callable[[State, re.Match[str]], Corrected]]] = {
    "set hero STAT N": (f"set hero {_STAT}", _set_hero),
    "set X Y STAT N": (f"set {SQUARE} {_STAT}", _set_monster),
    "move hero X Y": (f"move hero {SQUARE}", _move_hero),
    "move X Y X Y": (rf"move {SQUARE} (?P<to_x>-?\d{{1,6}}) (?P<to_y>-?\d{{1,6}})", _move_monster),
    "add MONSTER X Y": (f"add (?P<name>.+) {SQUARE}", _add),
    "remove X Y": (f"remove {SQUARE}", _remove),
    "give ITEM": ("give (?P<name>.+)", _give),
    "take ITEM": ("take (?P<name>.+)", _take),
}


def correct(state: State, correction: str) -> None:
    words = " ".join(correction.split())
    for pattern, change_state in _FORMS.values():
        if match := re.fullmatch(pattern, words, re.IGNORECASE):
            if not state.hero.card:
                raise IllegalAction(msg("Choose a hero."))
            if state.status is not Status.PLAYING:
                raise IllegalAction(msg("The game is over. Undo its last step to correct it."))
            state.events.append(change_state(state, match))
            check_death(state, None)
            repair(state)
            return
    raise MalformedAction(msg("Write a correction as one of: {forms}.", forms=Listing([*_FORMS])))
