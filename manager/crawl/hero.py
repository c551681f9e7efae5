"""The hero's half of a round: which actions are legal, and what they set off (C7 to C16)."""

from collections.abc import Callable

from cards.messages import Message, msg
from manager.crawl import floors
from manager.crawl.actions import Action, at_square, parse
from manager.crawl.board import CHEST, DIRECTIONS, EXIT, KEY, SHOP, beside
from manager.crawl.combat import aim
from manager.crawl.events import Acted, Walked
from manager.crawl.state import State, Step
from manager.engine import IllegalAction

# Made once: bots try many actions, and read no refusals.
_CLOSED = msg("The hero cannot walk there.")
_TAKEN = msg("A monster stands there.")
_NO_TARGET = msg("No monster stands there.")
_OUT_OF_REACH = msg("That monster is out of the hero's reach.")
_NO_MAGIC = msg("A spell needs at least 1 magic.")
_NO_POTION = msg("The hero has no such potion.")
_NO_KEY_HERE = msg("There is no key here.")
_NO_CHEST = msg("There is no closed chest here.")
_NO_SHOP = msg("There is no shop here.")
_NO_EXIT = msg("The exit is not here.")
_LOCKED = msg("The exit is locked: find the key first.")
_NO_WAITING = msg("Waiting is a house rule, and it is off.")

_MONSTERS_MOVE = Step("moves")
_MOVES = [f"move {direction}" for direction in DIRECTIONS]
_OTHERS = ["take", "open", "shop", "leave", "heal", "drink red", "drink blue"]


def _why_not_move(state: State, action: Action) -> Message | None:
    to = beside(state.hero.at, action.word)
    if to not in state.board.walking.open:
        return _CLOSED
    return _TAKEN if state.monster_at(to) else None


def _why_not_aim(state: State, action: Action) -> Message | None:
    hero = state.hero
    if action.verb == "fireball" and not hero.magic:
        return _NO_MAGIC
    if not state.monster_at(action.at):
        return _NO_TARGET
    reach = hero.magic if action.verb == "fireball" else hero.range
    return None if state.in_reach(hero.at, action.at, reach) else _OUT_OF_REACH


def _why_not_use_square(state: State, action: Action) -> Message | None:
    hero = state.hero
    square = state.board[hero.at]
    match action.verb:
        case "take":
            return None if square == KEY and not hero.key else _NO_KEY_HERE
        case "open":
            return None if square == CHEST and hero.at not in state.opened else _NO_CHEST
        case "shop":
            return None if square == SHOP else _NO_SHOP
    if square != EXIT:
        return _NO_EXIT
    return None if hero.key else _LOCKED


def _why_not_wait(state: State, action: Action) -> Message | None:
    """A hero who can do nothing else may always wait, so that a game never sticks."""
    return None if state.deck.rules.wait or not _busy_actions(state) else _NO_WAITING


_WHY_NOT: dict[str, Callable[[State, Action], Message | None]] = {
    "move": _why_not_move,
    "attack": _why_not_aim,
    "fireball": _why_not_aim,
    "heal": lambda state, _: None if state.hero.magic else _NO_MAGIC,
    "drink": lambda state, action: None if getattr(state.hero, action.word) else _NO_POTION,
    "wait": _why_not_wait,
    **dict.fromkeys(("take", "open", "shop", "leave"), _why_not_use_square),
}
VERBS = tuple(_WHY_NOT)


def why_not(state: State, answer: str) -> Message | None:
    """Why the hero may not take this action, if it is the hero's turn and they may not."""
    action = parse(answer)
    return _WHY_NOT[action.verb](state, action)


def _busy_actions(state: State) -> list[str]:
    hero = state.hero
    x, y = hero.at
    reach = max(hero.range, hero.magic)
    near = sorted(m.at for m in state.monsters if abs(m.at[0] - x) + abs(m.at[1] - y) <= reach)
    aimed = [at_square(verb, at) for verb in ("attack", "fireball") for at in near]
    return [answer for answer in (*_MOVES, *aimed, *_OTHERS) if not why_not(state, answer)]


def legal_actions(state: State) -> list[str]:
    busy = _busy_actions(state)
    return [*busy, "wait"] if state.deck.rules.wait or not busy else busy


def act(state: State, action: Action) -> None:
    if refusal := _WHY_NOT[action.verb](state, action):
        raise IllegalAction(refusal)
    hero, agenda = state.hero, state.agenda
    state.rounds += 1
    agenda.append(_MONSTERS_MOVE)
    match action.verb:
        case "move":
            start, hero.at = hero.at, beside(hero.at, action.word)
            state.events.append(Walked(start, hero.at))
            if state.board.crosses(start, hero.at):
                agenda.append(Step("event"))
        case "attack" | "fireball" if target := state.monster_at(action.at):
            aim(state, action.verb, target)
        case "heal":
            agenda.append(Step("heal"))
        case "drink":
            setattr(hero, action.word, getattr(hero, action.word) - 1)
            agenda.append(Step(action.word))
        case "open":
            state.opened.append(hero.at)
            agenda.append(Step("treasure"))
        case "take":
            hero.key = True
            state.events.append(Acted("take"))
        case "shop":
            agenda.append(Step("shop"))
            state.events.append(Acted("shop"))
        case "wait":
            state.events.append(Acted("wait"))
        case "leave":
            floors.leave(state)
