"""The table overrules the position: `set`, `move`, `add`, `remove`, `give` and `take`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards.card_set import CardSet
from cards.games.crawl import SPEC
from cards.messages import InputError, Listing, Wording, msg, not_one_of
from cards.model import Card, Field, Whole
from manager.abilities.correcting import correct_tokens, correct_uses
from manager.engine import Event, IllegalAction, MalformedAction
from manager.engine.verbs import Complaints, Grammar, Verb, correction, word_slot
from manager.games.crawl.board.squares import At
from manager.games.crawl.catalog import EQUIPMENT_STATS, MONSTER_STATS, title
from manager.games.crawl.rules.effects import change, equip, maximum, spawn, unequip
from manager.games.crawl.rules.harm import remove
from manager.games.crawl.rules.shop import why_no_room
from manager.games.crawl.rules.slots import square_slot
from manager.games.crawl.rules.state import HERO, Monster, State, square_piece
from manager.games.crawl.rules.stats import card_stats, hero_stats, monster_stats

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
            "tokens": msg("The table sets {stat} of {card} to {value}."),
            "uses": msg("The table sets the uses left of {stat} to {value}."),
        }.get(self.verb)
        field, (x, y) = HERO_FIELDS.get(self.stat), self.at or (0, 0)
        stat = field.label if field else self.stat
        if self.verb in ("tokens", "uses"):
            stat = cards.lexicon.label(self.stat)
        if self.verb == "tokens" and not self.card:
            words = msg("The table sets {stat} on the square ({x}, {y}) to {value}.")
        return words and words.fill(
            card=title(cards, self.card), stat=stat, value=self.value, x=x, y=y
        )


def _monster(state: State, at: At) -> Monster:
    monster = state.monster_at(at) if state.on_floor else None
    if monster is None:
        raise IllegalAction(msg("No monster stands there."))
    return monster


def _card(state: State, kind: str, typed: str) -> Card:
    found = state.catalog.named(kind, typed)
    if not found:
        label = SPEC.kind(kind).label
        raise IllegalAction(msg("The set has no {kind} “{name}”.", kind=label, name=typed[:40]))
    return next((card for card in found if card.id in state.hero.items), found[0])


def _value(fields: dict[str, Field], stat: str, typed: str) -> tuple[str, int]:
    stat = stat.lower()
    if stat not in fields:
        raise MalformedAction(not_one_of(stat, fields))
    try:
        return stat, int(fields[stat].clean(typed))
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


def _set_hero(state: State, stat: str, typed: str) -> Corrected:
    hero = state.hero
    stat, value = _value(HERO_FIELDS, stat, typed)
    _require_at_most(value, maximum(hero, stat))
    if (stat, value) == ("hp", 0) and not state.on_floor:
        raise IllegalAction(msg("The floor is not laid out yet."))
    setattr(hero, stat, bool(value) if stat == "key" else value)
    hero.hp, hero.magic = min(hero.hp, hero.max_hp), min(hero.magic, hero.max_magic)
    return Corrected("set", hero.card, None, stat, value)


def _set_monster(state: State, at: At, stat: str, typed: str) -> Corrected:
    monster = _monster(state, at)
    stat, value = _value(MONSTER_FIELDS, stat, typed)
    if stat == "hp":
        _require_at_most(value, monster.card.max_hp)
        monster.hp = value
    else:
        wounds = monster.card.max_hp - monster.hp
        monster.card = replace(monster.card, **{stat: value})  # type: ignore[arg-type]
        monster.hp = max(1, monster.card.max_hp - wounds)
    return Corrected("set", monster.card.id, monster.at, stat, value)


def _move_hero(state: State, at: At) -> Corrected:
    _require_free(state, at, hero_stats(state).flying)
    state.hero.at = at
    return Corrected("move", state.hero.card, state.hero.at)


def _move_monster(state: State, at: At, to: At) -> Corrected:
    monster = _monster(state, at)
    _require_free(state, to, monster_stats(state, monster).flying)
    monster.at = to
    return Corrected("move", monster.card.id, to)


def _add(state: State, name: str, at: At) -> Corrected:
    card = state.catalog.monsters[_card(state, "monster", name).id]
    _require_free(state, at, card_stats(state.catalog, card, card.max_hp).flying)
    return Corrected("add", card.id, spawn(state, card, at).at)


def _remove(state: State, at: At) -> Corrected:
    monster = _monster(state, at)
    remove(state, monster)
    return Corrected("remove", monster.card.id, monster.at)


def _give(state: State, name: str) -> Corrected:
    hero, item = state.hero, state.catalog.items[_card(state, "item", name).id]
    if why := why_no_room(hero, item):
        raise IllegalAction(why)
    equip(hero, item)
    return Corrected("give", item.id)


def _take(state: State, name: str) -> Corrected:
    hero, item = state.hero, state.catalog.items[_card(state, "item", name).id]
    if item.id in hero.items:
        unequip(state, item.id)
    elif not item.equipment and hero.red >= item.red and hero.blue >= item.blue:
        change(hero, "red", -item.red)
        change(hero, "blue", -item.blue)
    else:
        raise IllegalAction(msg("The hero does not have that."))
    return Corrected("take", item.id)


def _set_tokens(state: State, at: At | None, status: str, typed: str) -> Corrected:
    """Of the hero, or else of the monster on the square, or else of the square."""
    monster = state.monster_at(at)
    if at and not (monster or (state.on_floor and at in state.board.neighbours(flying=True).open)):
        raise IllegalAction(msg("No monster stands there."))
    piece = monster.number if monster else square_piece(at) if at else HERO
    id, count = correct_tokens(state, piece, status, typed)
    return Corrected("tokens", state.card_of(piece), at, id, count)


def _set_uses(state: State, key: str, typed: str) -> Corrected:
    return Corrected("uses", state.hero.card, None, key, correct_uses(state, HERO, key, typed))


def _forms(typed: object, verbs: Sequence[Verb[State]]) -> Wording:
    return msg("Write a correction as one of: {forms}.", forms=Listing([v.form for v in verbs]))


_SQUARE, _STAT, _N = square_slot(), word_slot("STAT"), word_slot("N")
_STATUS = word_slot("STATUS")
_ITEM = word_slot("ITEM", ".+")
CORRECTIONS = Grammar(
    (
        correction("set", "hero", _STAT, _N, do=_set_hero),
        correction("set", _SQUARE, _STAT, _N, do=_set_monster),
        correction(
            "set",
            "hero",
            "tokens",
            _STATUS,
            _N,
            do=lambda state, *rest: _set_tokens(state, None, *rest),
        ),
        correction("set", _SQUARE, "tokens", _STATUS, _N, do=_set_tokens),
        correction("set", "hero", "uses", word_slot("ABILITY"), _N, do=_set_uses),
        correction("move", "hero", _SQUARE, do=_move_hero),
        correction("move", _SQUARE, _SQUARE, do=_move_monster),
        correction("add", word_slot("MONSTER", ".+"), _SQUARE, do=_add),
        correction("remove", _SQUARE, do=_remove),
        correction("give", _ITEM, do=_give),
        correction("take", _ITEM, do=_take),
    ),
    Complaints(_forms, _forms),
)
