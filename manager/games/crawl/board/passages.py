"""What a set's own squares do to the hero's way, read from their rules and never from a name.

A rule may hang on what no map can tell, such as a roll. So the rules are read twice: once for
what is sure to get the hero through, and once for what may.
"""

import operator
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cards.abilities.definition import MAX_TOKENS
from cards.abilities.syntax import Call, Comparison, Fact, Rule, Test
from cards.card_set import CardSet
from cards.games.crawl import MONSTER_KINDS, terrain_by_symbol
from cards.games.crawl.vocabulary import TERRAIN
from cards.model import Ability, Card, plain_abilities
from cards.model.grid import SQUARES
from cards.sets.definitions import abilities_on, in_play
from manager.games.crawl.board.squares import CLOSED_TO_WALKERS, KEY

# What the hero carries: `KEY`, and the keys of statuses, which are never capitals.
Carried = frozenset[str]
NOTHING: Carried = frozenset()
# As the target of a warp: any square that can be walked on.
ANYWHERE = ""

_THE_HERO = ("hero", "other")
_ONLY_MONSTERS = ("nearest", "monsters", "around", "seen", "kin", "passed", "blast")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class Passage(NamedTuple):
    """One kind of square. Each of its deeds begins with what the hero must carry for it."""

    # Whether a hero who steps on it can walk on from there. A closed square has to be opened.
    stays: bool = True
    opens: tuple[Carried, ...] = ()
    gives: tuple[tuple[Carried, str], ...] = ()
    # To the next square with this symbol.
    warps: tuple[tuple[Carried, str], ...] = ()


class Passages(NamedTuple):
    """By symbol, for the squares that do anything."""

    sure: tuple[tuple[str, Passage], ...] = ()
    possible: tuple[tuple[str, Passage], ...] = ()


NO_PASSAGES = Passages()


class _Deed(NamedTuple):
    """One effect of a square's rule, with the rule's tests summed up."""

    effect: Call
    # Whether it is set off by the hero's walking into the square.
    on_touch: bool
    needs: Carried
    sure: bool
    optional: bool
    limited: bool
    # Whether it happens each time, to a hero who does not refuse.
    always: bool


def passages_of(cards: CardSet) -> Passages:
    terrain = terrain_by_symbol(cards.cards)
    if not any(card.text("abilities") for card in terrain.values()):
        return NO_PASSAGES
    at_hand = frozenset(_given_elsewhere(cards))
    deeds = {symbol: list(_deeds(cards, card, at_hand)) for symbol, card in terrain.items()}
    wanted = {name for each in deeds.values() for deed in each for name in deed.needs}

    def read(sure: bool) -> tuple[tuple[str, Passage], ...]:
        found = (
            (symbol, _passage(cards, terrain, symbol, deeds[symbol], wanted, sure))
            for symbol in terrain
        )
        return tuple((s, each) for s, each in found if each != Passage(not _closed(terrain[s])))

    return Passages(read(True), read(False))


def idle_abilities(cards: CardSet, card: Card) -> list[str]:
    """The keys of a terrain's abilities with a rule that its barrier keeps from ever acting."""
    never = "entered" if _closed(card) else "opened"
    return list(dict.fromkeys(a.word for rule, a in _rules(cards, card) if rule.head.word == never))


def _closed(card: Card) -> bool:
    return card.text("barrier") not in ("", "none")


def _touch(card: Card) -> str:
    return "opened" if _closed(card) else "entered"


def _rules(cards: CardSet, card: Card) -> Iterator[tuple[Rule, Ability]]:
    lexicon = cards.lexicon
    for ability in abilities_on(cards, card):
        if definition := lexicon.by_id.get(ability.word):
            yield from ((rule, ability) for rule in lexicon.rules(definition))


def _given_elsewhere(cards: CardSet) -> Iterator[str]:
    """The statuses that the hero may get without walking into a square."""
    held = [
        (rule, card.kind not in (*MONSTER_KINDS, "terrain"))
        for card in cards.cards
        if card.quantity or card.kind in ("terrain", "minion")
        for rule, _ in _rules(cards, card)
        if card.kind != "terrain" or rule.head.word not in ("entered", "opened")
    ]
    spells = {ability.word for ability in plain_abilities(str(cards.rules["spells"]))}
    for definition in in_play(cards):
        if definition.is_status or definition.id in spells:
            held += ((rule, True) for rule in cards.lexicon.rules(definition))
    for rule, self_is_hero in held:
        not_the_hero = _ONLY_MONSTERS if self_is_hero else ("self", *_ONLY_MONSTERS)
        for effect in rule.effects:
            if effect.word == "give" and _word(effect, 0) not in not_the_hero:
                yield _word(effect, 1)


def _word(call: Call, place: int) -> str:
    argument = call.args[place] if place < len(call.args) else ""
    return argument.word if isinstance(argument, Call) else str(argument)


def _deeds(cards: CardSet, card: Card, at_hand: Carried) -> Iterator[_Deed]:
    for rule, ability in _rules(cards, card):
        on_touch = rule.head.word == _touch(card)
        readings = [_read_test(test, ability.n) for test in rule.tests]
        tests = [each for each in readings if each is not None]
        # Nothing stops on a closed square, and nobody tries to open an open one.
        if len(tests) < len(readings) or (rule.head.word in ("entered", "opened") and not on_touch):
            continue
        needs = NOTHING.union(*(needed for needed, _ in tests))
        once_a_game = rule.limit is not None and rule.limit.period == "game"
        sure = on_touch and not once_a_game and all(known for _, known in tests)
        optional = Fact(Call("chosen")) in rule.tests
        limited = rule.limit is not None
        always = sure and not (limited or needs)
        for effect in rule.effects:
            yield _Deed(effect, on_touch, needs - at_hand, sure, optional, limited, always)


def _read_test(test: Test, n: int) -> tuple[Carried, bool] | None:
    """What the hero needs for it and whether that is enough, or None if a hero never passes."""
    if isinstance(test, Comparison):
        return _read_comparison(test, n)
    if test.call.word == "is_hero" and _word(test.call, 0) in _THE_HERO:
        return None if test.negated else (NOTHING, True)
    if test == Fact(Call("has_key")):
        return frozenset([KEY]), True
    return NOTHING, test == Fact(Call("chosen"))


def _read_comparison(test: Comparison, n: int) -> tuple[Carried, bool]:
    for way, counted, other in ((1, test.left, test.right), (-1, test.right, test.left)):
        call, number = counted.lone, other.fixed(n)
        if call and call.word == "tokens" and _word(call, 0) in _THE_HERO and number is not None:
            compare = _COMPARE[test.operator]
            none, most = (compare(way * count, way * number) for count in (0, MAX_TOKENS))
            if not none:
                return frozenset([_word(call, 1)]), most
    return NOTHING, False


def _symbol(cards: CardSet, typed: str) -> str | None:
    if card := cards.lexicon.card(TERRAIN, typed):
        return card.text("symbol")
    return next((square.symbol for square in SQUARES.values() if square.name == typed), None)


def _passage(
    cards: CardSet,
    terrain: Mapping[str, Card],
    symbol: str,
    deeds: list[_Deed],
    wanted: set[str],
    sure: bool,
) -> Passage:
    closed = _closed(terrain[symbol])
    opens, gives, moves = [], [], []
    stays = not closed
    for deed in deeds:
        word, who = deed.effect.word, _word(deed.effect, 0)
        target = _symbol(cards, _word(deed.effect, 1)) if word in ("reshape", "warp") else None
        moving = word in ("scatter", "jump") or (word == "warp" and target)
        if word == "give" and deed.on_touch and who not in ("self", *_ONLY_MONSTERS):
            if _word(deed.effect, 1) in wanted and (not sure or (deed.sure and who in _THE_HERO)):
                gives.append((deed.needs, _word(deed.effect, 1)))
        elif word == "reshape" and target and (who == "self" or (deed.on_touch and not closed)):
            own = terrain.get(target)
            plain = not (_closed(own) or own.text("abilities")) if own else True
            if not closed:
                # It may close behind the hero, who may have to come back.
                stays &= not (sure and (target in CLOSED_TO_WALKERS or not plain))
            elif target not in CLOSED_TO_WALKERS and (not sure or (deed.sure and plain)):
                opens.append(deed.needs)
        elif deed.on_touch and (word == "fall" or (who in _THE_HERO and moving)):
            moves.append((deed, target))
    warps = []
    for deed, target in moves:
        exact = target is not None and len(moves) == 1 and not closed
        if not deed.optional and (sure or (exact and deed.always)):
            stays = False
        if target is not None and exact:
            if not sure or (deed.sure and not deed.limited):
                warps.append((deed.needs, target))
        elif not sure and deed.effect.word != "fall":
            warps.append((deed.needs, ANYWHERE))
    return Passage(stays, tuple(opens), tuple(gives), tuple(warps))
