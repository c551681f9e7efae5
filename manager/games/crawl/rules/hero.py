"""The hero's half of a round: which actions are legal, and what they set off (C7 to C16)."""

from collections.abc import Callable

from cards.messages import Message, Wording, msg
from manager.engine import Step
from manager.engine.verbs import Slot, Verb, choice_slot
from manager.games.crawl.board.squares import CHEST, DIRECTIONS, EXIT, KEY, SHOP, At, beside
from manager.games.crawl.catalog import title
from manager.games.crawl.rules import floors
from manager.games.crawl.rules.combat import aim
from manager.games.crawl.rules.events import Acted, Walked
from manager.games.crawl.rules.slots import square_slot
from manager.games.crawl.rules.state import State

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

_DIRECTIONS = {
    "n": msg("Move north"),
    "e": msg("Move east"),
    "s": msg("Move south"),
    "w": msg("Move west"),
}
_POTIONS = {"red": msg("Drink a red potion"), "blue": msg("Drink a blue potion")}


def _action(
    word: str,
    slots: tuple[Slot[State], ...],
    do: Callable[..., None],
    label: Callable[..., Wording],
    refusal: Callable[..., Wording | None],
) -> Verb[State]:
    """C7: whatever the hero does, the monsters' turn follows."""

    def act(state: State, *values: object) -> None:
        state.rounds += 1
        state.agenda.append(_MONSTERS_MOVE)
        do(state, *values)

    return Verb(word, ("action",), slots, act, label, refusal)


def _move(state: State, direction: str) -> None:
    hero = state.hero
    start, hero.at = hero.at, beside(hero.at, direction)
    state.events.append(Walked(start, hero.at))
    if state.board.crosses(start, hero.at):
        state.agenda.append(Step("event"))


def _why_not_move(state: State, direction: str) -> Message | None:
    to = beside(state.hero.at, direction)
    if to not in state.board.walking.open:
        return _CLOSED
    return _TAKEN if state.monster_at(to) else None


def _why_not_aim(state: State, at: At, reach: int) -> Message | None:
    if not state.monster_at(at):
        return _NO_TARGET
    return None if state.in_reach(state.hero.at, at, reach) else _OUT_OF_REACH


def _aiming(
    word: str, label: Message, refusal: Callable[[State, At], Message | None]
) -> Verb[State]:
    def caption(state: State, at: At) -> Wording:
        monster = state.monster_at(at)
        name = title(state.catalog.cards, monster.card.id if monster else None)
        return label.fill(monster=name, x=at[0], y=at[1])

    def do(state: State, at: At) -> None:
        target = state.monster_at(at)
        assert target
        aim(state, word, target)

    monsters = square_slot(lambda state: sorted(state.occupied()))
    return _action(word, (monsters,), do, caption, refusal)


def _on_square(
    word: str,
    symbol: str,
    do: Callable[[State], None],
    label: Message,
    elsewhere: Message,
    refusal: Callable[[State], Message | None] = lambda state: None,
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
    if state.catalog.rules.wait or not any(any(verb.answers(state)) for verb in _BUSY):
        return None
    return _NO_WAITING


_DIRECTION: Slot[State] = Slot(
    "n|e|s|w",
    lambda state: DIRECTIONS,
    lambda state, word: word[0].lower(),
    "north|east|south|west|[nesw]",
)
_BUSY = (
    _action("move", (_DIRECTION,), _move, lambda state, way: _DIRECTIONS[way], _why_not_move),
    _aiming(
        "attack",
        msg("Attack {monster} at ({x}, {y})"),
        lambda state, at: _why_not_aim(state, at, state.hero.range),
    ),
    _aiming(
        "fireball",
        msg("Fireball {monster} at ({x}, {y})"),
        lambda state, at: (
            _why_not_aim(state, at, state.hero.magic) if state.hero.magic else _NO_MAGIC
        ),
    ),
    _on_square(
        "take",
        KEY,
        _take_key,
        msg("Take the key"),
        _NO_KEY_HERE,
        lambda state: _NO_KEY_HERE if state.hero.key else None,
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
        lambda state: None if state.hero.key else _LOCKED,
    ),
    _action(
        "heal",
        (),
        lambda state: state.agenda.append(Step("heal")),
        lambda state: msg("Cast heal"),
        lambda state: None if state.hero.magic else _NO_MAGIC,
    ),
    _action(
        "drink",
        (choice_slot(*_POTIONS),),
        _drink,
        lambda state, colour: _POTIONS[colour],
        lambda state, colour: None if getattr(state.hero, colour) else _NO_POTION,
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
