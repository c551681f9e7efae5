"""A throw-away game with one card in play, even if the rest of its set is not ready."""

from collections.abc import Callable, Sequence
from functools import partial

from cards.abilities import Call
from cards.card_set import CardSet
from cards.games.crawl import MONSTER_KINDS
from cards.messages import InputError, msg
from cards.model import Card
from cards.starter import starter_set
from manager.abilities.rulebook import Program
from manager.abilities.running import QUEUE, frames, set_off
from manager.abilities.statuses import end_statuses, set_tokens, tokens_of
from manager.abilities.trying import Needs
from manager.engine import Dice, Step, settle
from manager.engine.agenda import Frame
from manager.games.crawl.board.sight import sees
from manager.games.crawl.board.squares import FLOOR, At, distance, reading_order
from manager.games.crawl.catalog import Catalog, MonsterCard
from manager.games.crawl.check import map_faults
from manager.games.crawl.game import Crawl
from manager.games.crawl.rules.effects import equip, obtain, spawn
from manager.games.crawl.rules.floors import walked_from
from manager.games.crawl.rules.slots import laying
from manager.games.crawl.rules.state import HERO, Hero, State, square_piece
from manager.games.crawl.rules.steps import FLOW

# Far enough to watch it come, near enough to meet it.
_MEETING_DISTANCE = 4
_DICE_TO_SUMMON = 3
_GOLD_TO_SPEND = 6
_AMOUNTS = range(100)


def try_card(cards: CardSet, card_id: str, dice: Dice) -> Crawl:
    card = cards.by_id[card_id]
    floor = card.number("floor") if "floor" in cards.kind(card.kind).by_name else 1
    catalog = Catalog.of(_playable(cards, card, floor))
    hero = card if card.kind == "hero" else catalog.heroes[0]
    state = State(catalog, floor=floor, hero=Hero.of(hero), agenda=[Step("lay")])
    _outfit(state, card)
    game = Crawl(state)
    if card.kind == "map":
        own = [laid for laid in catalog.dealer.options([]) if laid.card == card.id]
        if not own:
            words = msg("No layout with {map} has exactly one entrance, exit and key.")
            raise InputError(words.fill(map=card.title))
        game.apply(laying(catalog, own[0]))
    settle(game, dice)
    if card.kind in MONSTER_KINDS:
        _introduce(state, catalog.monsters[card.id])
    elif card.kind == "terrain":
        for at in _lay_beside(state, card)[:1]:
            _meet_tests(state, at)
    elif card.kind in ("event", "treasure"):
        # The roll is asked for, and every face of its table is this card.
        state.agenda.append(Step(card.kind))
    elif card.kind != "map" and card.abilities("abilities") and (foe := _sparring_partner(state)):
        _introduce(state, foe)
    state.agenda += [QUEUE] * bool(state.abilities.queue)
    FLOW.advance(state)
    return game


def _playable(cards: CardSet, card: Card, floor: int) -> CardSet:
    """The card goes last, so that it wins its die face. The starter lends what is missing."""
    tried = cards.edited(card, {"quantity": card.quantity or 1})
    added = [tried]
    if card.kind in ("event", "treasure"):
        faces = (face for face in range(1, 7) if face != card.number("face"))
        added += [
            cards.new_card(card.kind, {**tried.fields, "face": f}, f"{card.id}/{f}") for f in faces
        ]
    cards = cards.without_cards([card.id]).with_cards(added)
    starter = starter_set("crawl")
    if not Catalog.of(cards).heroes:
        cards = cards.with_cards(starter.of_kind("hero")[:1])
    if map_faults(cards):
        cards = _with_starter_maps(cards, tried)
    return cards.with_settings({"floors": max(floor, Catalog.of(cards).rules.floors)})


def _with_starter_maps(cards: CardSet, tried: Card) -> CardSet:
    lent = [
        cards.new_card("map", card.fields, f"lent/{card.id}")
        for card in starter_set("crawl").of_kind("map")
    ]
    others = [card.id for card in cards.of_kind("map") if card.id != tried.id]
    mended = cards.without_cards(others).with_cards(lent)
    if map_faults(mended):
        raise InputError(*(fault.message for fault in map_faults(cards)))
    return mended


def _outfit(state: State, card: Card) -> None:
    """The hero as they might arrive: rested, and with the equipment of the floors above."""
    hero, catalog = state.hero, state.catalog
    hero.max_hp += (state.floor - 1) * catalog.cards.by_id[hero.card].number("hp_rise")
    for floor in range(1, state.floor):
        for item in catalog.shops.get(floor, ()):
            if item.equipment:
                equip(hero, item)
    if card.kind == "item":
        obtain(state, catalog.items[card.id])
    hero.hp, hero.magic = hero.max_hp, hero.max_magic
    # Healing shows only on the wounded, and nothing can be taken from an empty purse.
    needs = Needs(catalog.cards, card)
    if needs.wounded_hero(card.kind in MONSTER_KINDS):
        hero.hp = (hero.max_hp + 1) // 2
    if needs.some("gold"):
        hero.gold = max(hero.gold, _GOLD_TO_SPEND)


def _introduce(state: State, card: MonsterCard) -> None:
    """Stands the monster in the hero's sight, in place of any other that is."""
    board, hero = state.board, state.hero.at
    others = [m for m in state.monsters if m.card.id != card.id and not sees(board, (), m.at, hero)]
    # A die is left for it, and a few for whatever it may summon.
    spare = 1 + _DICE_TO_SUMMON * state.catalog.has_chains
    state.monsters = others[: max(0, state.catalog.rules.monster_dice - spare)]
    end_statuses(
        state,
        [piece for piece in state.abilities.tokens if piece > 0 and not state.standing(piece)],
    )
    free = sorted(filter(state.is_free, board.walking.open), key=reading_order)
    at = min(
        free,
        key=lambda a: (not sees(board, (), a, hero), abs(distance(a, hero) - _MEETING_DISTANCE)),
    )
    set_off(state, spawn(state, card, at).number, "appears")


def _sparring_partner(state: State) -> MonsterCard | None:
    """The floor's toughest, which lasts long enough for an ability to show."""
    own = (card for (floor, _), card in state.catalog.lairs.items() if floor == state.floor)
    return max(own, key=lambda card: card.max_hp, default=None) or next(
        iter(state.catalog.monsters.values()), None
    )


def _lay_beside(state: State, card: Card) -> list[At]:
    """Next to the hero, and a second one further on, for a teleporter to lead to."""
    symbol = card.text("symbol")
    way = walked_from(state.board.walking, state.hero.at)
    plain = [at for at in way if state.board[at] == FLOOR and state.is_free(at)]
    laid = plain[:1] + plain[_MEETING_DISTANCE * 3 :][:1]
    for at in laid:
        state.board = state.board.with_square(at, symbol)
    return laid


def _meet_tests(state: State, at: At) -> None:
    """Gives the hero what the square's rules ask for: the key, a toll, tokens or a wound."""
    vocabulary = state.book.lexicon.vocabulary
    for head in state.catalog.terrain_holding.get(state.board[at], ()):
        for program, frame in list(frames(state, square_piece(at), head)):
            passed = partial(_tests_passed, state, program, frame._replace(other=HERO))
            for test in program.rule.tests:
                for _, call in vocabulary.in_test(test):
                    if supply := _supply(state, call):
                        _give_best(*supply, passed)


def _tests_passed(state: State, program: Program, frame: Frame) -> int:
    tests = program.units[: program.tested]
    return sum(bool(needs or run(state, frame)) for run, needs, _ in tests)


def _supply(state: State, call: Call) -> tuple[Callable[[int], object], Sequence[int]] | None:
    """How to set what this block reads of the hero, and values to try, the present one first."""
    hero = state.hero
    match call.word, call.args:
        case "has_key", _:
            return partial(setattr, hero, "key"), (hero.key, True)
        case "tokens", (Call("hero" | "other"), str(status)):
            now = tokens_of(state.abilities, HERO, status)
            return partial(set_tokens, state, HERO, status), (now, *_AMOUNTS)
        case "hp" | "wounds", (Call("hero" | "other"),):
            return partial(setattr, hero, "hp"), range(hero.hp, 0, -1)
        case "gold" | "red" | "blue" as stat, (Call("hero" | "other"),):
            return partial(setattr, hero, stat), (getattr(hero, stat), *_AMOUNTS)
    return None


def _give_best(
    give: Callable[[int], object], values: Sequence[int], passed: Callable[[], int]
) -> None:
    def tried(value: int) -> int:
        give(value)
        return passed()

    give(max(values, key=tried))
