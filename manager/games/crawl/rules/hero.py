"""The hero's half of a round: which actions are legal, and what they set off (C7 to C16)."""

import re
from collections.abc import Callable
from functools import partial

from cards.messages import Message, Wording, msg
from cards.model.values import fold, spellings
from manager.abilities.running import frames, passes, set_off
from manager.engine import Step
from manager.engine.agenda import piece_step
from manager.engine.verbs import Slot, Verb, choice_slot
from manager.games.crawl.board.squares import CHEST, DIRECTIONS, EXIT, KEY, SHOP, At, beside
from manager.games.crawl.catalog import title
from manager.games.crawl.rules import floors
from manager.games.crawl.rules.chapter import last_goal, take_prize, why_no_way_out
from manager.games.crawl.rules.chosen import (
    NO_TARGET,
    OUT_OF_REACH,
    SPELL_VERBS,
    powers,
    spelled_uses,
    use,
    why_not_use,
)
from manager.games.crawl.rules.combat import aim
from manager.games.crawl.rules.effects import then_run_queue
from manager.games.crawl.rules.events import Acted, Walked
from manager.games.crawl.rules.rounds import after_step
from manager.games.crawl.rules.slots import square_slot
from manager.games.crawl.rules.state import HERO, State, square_piece
from manager.games.crawl.rules.stats import hero_stats, in_position

# Made once: bots try many actions, and read no refusals.
_CLOSED = msg("The hero cannot walk there.")
_SHUT = msg("It does not open.")
_HELD = msg("The hero cannot move just now.")
_DISARMED = msg("The hero cannot attack just now.")
_STRIDING = msg("The hero is in the middle of a move: take another step, or wait.")
_TAKEN = msg("A monster stands there.")
_NO_POTION = msg("The hero has no such potion.")
_NO_KEY_HERE = msg("There is no key here.")
_NO_CHEST = msg("There is no closed chest here.")
_NO_SHOP = msg("There is no shop here.")
_NO_EXIT = msg("The exit is not here.")
_LOCKED = msg("The exit is locked: find the key first.")
_NO_WAITING = msg("Waiting is a house rule, and it is off.")

_MONSTERS_MOVE = Step("moves")

_DIRECTIONS = {
    "n": msg("Move north"),
    "e": msg("Move east"),
    "s": msg("Move south"),
    "w": msg("Move west"),
}
_POTIONS = {"red": msg("Drink a red potion"), "blue": msg("Drink a blue potion")}


def _action(
    word: str,
    slots: tuple[Slot[State], ...],  # one at most
    do: Callable[..., None],
    label: Callable[..., Wording],
    refusal: Callable[..., Wording | None],
) -> Verb[State]:
    """C7: whatever the hero does, the monsters' turn follows."""

    def act(state: State, value: object = None) -> None:
        if state.catalog.has_chains:
            _spend_action(state, word)
        else:
            state.rounds += 1
            state.agenda.append(_MONSTERS_MOVE)
        do(state, value) if slots else do(state)

    def why_not(state: State, value: object = None) -> Wording | None:
        if state.turn.steps_left:
            return _STRIDING
        return refusal(state, value) if slots else refusal(state)

    return Verb(
        word, ("action",), slots, act, label, refusal if word in ("move", "wait") else why_not
    )


def _spend_action(state: State, word: str) -> None:
    """A hero with several steps takes them as one action, which `wait` cuts short."""
    turn = state.turn
    state.agenda.append(Step("action_done"))
    if turn.steps_left:
        turn.steps_left = turn.steps_left - 1 if word == "move" else 0
        return
    if turn.going_on:
        turn.actions_left -= 1
    else:
        state.rounds, turn.fell = state.rounds + 1, False
    turn.steps_left = max(0, hero_stats(state).steps - 1) if word == "move" else 0


def _flies_to(state: State, at: At) -> bool:
    return hero_stats(state).flying and at in state.board.neighbours(flying=True).open


def can_open(state: State, at: At) -> bool:
    """Whether moving into this closed square would set a rule off."""
    if state.board[at] not in state.catalog.terrain:
        return False
    rules = frames(state, square_piece(at), "opened")
    return any(passes(state, frame._replace(other=HERO), program) for program, frame in rules)


def _move(state: State, direction: str) -> None:
    hero = state.hero
    start, to = hero.at, beside(hero.at, direction)
    if not state.board.walking.is_open(to) and not _flies_to(state, to):
        state.turn.steps_left = 0
        then_run_queue(state)
        set_off(state, square_piece(to), "opened", other=HERO)
        return
    hero.at = to
    state.events.append(Walked(start, to))
    if state.board.crosses(start, to):
        state.agenda.append(Step("event"))
    if state.catalog.has_chains:
        after_step(state, hero, start)


def _why_not_move(state: State, direction: str) -> Wording | None:
    to = beside(state.hero.at, direction)
    if not state.board.walking.is_open(to) and not _flies_to(state, to):
        if can_open(state, to):
            return None
        return (
            _SHUT if "opened" in state.catalog.terrain_holding.get(state.board[to], ()) else _CLOSED
        )
    if state.catalog.has_chains and not hero_stats(state).steps:
        return _HELD
    return _TAKEN if state.monster_at(to) else None


def _attack(state: State, at: At) -> None:
    target = state.monster_at(at)
    assert target
    aim(state, target)
    state.agenda.append(piece_step("attack", target.number))


def _why_not_attack(state: State, at: At) -> Message | None:
    stats = hero_stats(state)
    if not state.monster_at(at):
        return NO_TARGET
    if "attack" in stats.forbidden:
        return _DISARMED
    return None if in_position(state, stats, state.hero.at, at) else OUT_OF_REACH


def _aimed_label(words: Message, state: State, at: At) -> Message:
    monster = state.monster_at(at)
    name = title(state.catalog.cards, monster.card.id if monster else None)
    return words.fill(monster=name, x=at[0], y=at[1])


def _read_use(state: State, typed: str) -> tuple[str, At | None]:
    """By its key, or by its name in any language."""
    match = re.fullmatch(r"(.+?)(?: (-?\d{1,6}) (-?\d{1,6}))?", typed)
    assert match
    at = (int(match[2]), int(match[3])) if match[2] else None
    for power in powers(state):
        if fold(match[1]) in spellings(power.key, power.program.definition.label, ()):
            return power.key, at
    return match[1], at


def _use_label(state: State, used: tuple[str, At | None]) -> Wording:
    key, at = used
    name = state.book.lexicon.label(key)
    if at and state.monster_at(at):
        return _aimed_label(msg("Use {card} on {monster} at ({x}, {y})", card=name), state, at)
    return (
        msg("Use {card} at ({x}, {y})", card=name, x=at[0], y=at[1])
        if at
        else msg("Use {card}", card=name)
    )


def _why_not_cast(state: State, verb: str, at: At | None = None) -> Wording | None:
    key = SPELL_VERBS[verb][0]
    if state.catalog.has_chains and any(power.verb != verb for power in powers(state, key)):
        return msg("Write this action as: {example}", example=f"use {key}")
    return why_not_use(state, key, at)


def _why_guarded(state: State, what: str) -> Wording | None:
    for monster in state.monsters:
        if monster.card.guards == what:
            return msg(
                "{monster} guards it, and must be slain first.",
                monster=title(state.catalog.cards, monster.card.id),
            )
    return None


def _on_square(
    word: str,
    symbol: str,
    do: Callable[[State], None],
    label: Message,
    elsewhere: Message,
    refusal: Callable[[State], Wording | None] = lambda state: None,
) -> Verb[State]:
    """C14."""
    return _action(
        word,
        (),
        do,
        lambda state: label,
        lambda state: refusal(state) if state.board[state.hero.at] == symbol else elsewhere,
    )


def _take_key(state: State) -> None:
    state.hero.key = True
    state.events.append(Acted("take"))
    if last_goal(state) == "fetch":
        take_prize(state)


def _open_chest(state: State) -> None:
    state.opened.append(state.hero.at)
    state.agenda.append(Step("treasure"))


def _enter_shop(state: State) -> None:
    state.agenda.append(Step("shop"))
    state.events.append(Acted("shop"))


def _drink(state: State, colour: str) -> None:
    setattr(state.hero, colour, getattr(state.hero, colour) - 1)
    state.agenda.append(Step(colour))


def _why_not_wait(state: State) -> Message | None:
    """A hero who can do nothing else may always wait, so that a game never sticks."""
    if (
        state.catalog.rules.wait
        or state.turn.going_on
        or last_goal(state) == "survive"
        or not any(any(verb.answers(state)) for verb in _BUSY)
    ):
        return None
    return _NO_WAITING


_DIRECTION: Slot[State] = Slot(
    "n|e|s|w",
    lambda state: DIRECTIONS,
    pattern="north|east|south|west|[nesw]",
    parse=lambda word: word[0].lower(),
)
_MONSTERS = square_slot(lambda state: sorted(state.occupied()))
_BUSY = (
    _action("move", (_DIRECTION,), _move, lambda state, way: _DIRECTIONS[way], _why_not_move),
    _action(
        "attack",
        (_MONSTERS,),
        _attack,
        partial(_aimed_label, msg("Attack {monster} at ({x}, {y})")),
        _why_not_attack,
    ),
    _action(
        "fireball",
        (_MONSTERS,),
        lambda state, at: use(state, "fireball", at),
        partial(_aimed_label, msg("Fireball {monster} at ({x}, {y})")),
        lambda state, at: _why_not_cast(state, "fireball", at),
    ),
    _on_square(
        "take",
        KEY,
        _take_key,
        msg("Take the key"),
        _NO_KEY_HERE,
        lambda state: _NO_KEY_HERE if state.hero.key else _why_guarded(state, "key"),
    ),
    _on_square(
        "open",
        CHEST,
        _open_chest,
        msg("Open the chest"),
        _NO_CHEST,
        lambda state: _NO_CHEST if state.hero.at in state.opened else None,
    ),
    _on_square("shop", SHOP, _enter_shop, msg("Enter the shop"), _NO_SHOP),
    _on_square(
        "leave",
        EXIT,
        floors.leave,
        msg("Leave the floor"),
        _NO_EXIT,
        lambda state: (
            why_no_way_out(state) or (_why_guarded(state, "exit") if state.hero.key else _LOCKED)
        ),
    ),
    _action(
        "heal",
        (),
        lambda state: use(state, "healing"),
        lambda state: msg("Cast heal"),
        lambda state: _why_not_cast(state, "heal"),
    ),
    _action(
        "drink",
        (choice_slot(*_POTIONS),),
        _drink,
        lambda state, colour: _POTIONS[colour],
        lambda state, colour: None if getattr(state.hero, colour) else _NO_POTION,
    ),
    _action(
        "use",
        (Slot("ABILITY [X Y]", spelled_uses, _read_use, ".+"),),
        lambda state, used: use(state, *used),
        _use_label,
        lambda state, used: why_not_use(state, *used),
    ),
)
VERBS: tuple[Verb[State], ...] = (
    *_BUSY,
    _action(
        "wait",
        (),
        lambda state: state.events.append(Acted("wait")),
        lambda state: msg("Wait"),
        _why_not_wait,
    ),
)
