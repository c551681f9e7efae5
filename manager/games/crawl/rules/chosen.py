"""The abilities that the hero chooses to use: actions, throws and spells (A14, C13)."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.messages import Message, Wording, msg
from manager.abilities.events import Used
from manager.abilities.rulebook import CHOSEN, Program
from manager.abilities.running import frames, passes, past_tests, set_off
from manager.abilities.statuses import uses_left
from manager.engine import Step
from manager.engine.agenda import Frame
from manager.games.crawl.board.squares import At, reading_order
from manager.games.crawl.rules.combat import FUMBLE, aim, spell_needs
from manager.games.crawl.rules.effects import then_run_queue
from manager.games.crawl.rules.events import Cast
from manager.games.crawl.rules.state import HERO, State, square_piece
from manager.games.crawl.rules.stats import hero_stats

# The two usual spells have verbs and steps of their own: the key, and whether it is aimed.
SPELL_VERBS: dict[str, tuple[str, bool]] = {
    "fireball": ("fireball", True),
    "heal": ("healing", False),
}
_VERBS = {spell: verb for verb, spell in SPELL_VERBS.items()}

NO_TARGET = msg("No monster stands there.")
OUT_OF_REACH = msg("That monster is out of the hero's reach.")
_NO_MAGIC = msg("A spell needs at least 1 magic.")
_SILENCED = msg("The hero cannot cast spells just now.")
_NOT_HELD = msg("The hero has no such ability.")
_USED_UP = msg("It has no uses left.")
_NOT_NOW = msg("Its conditions are not met.")
_NEEDS_TARGET = msg("It needs a target.")
_NEEDS_NONE = msg("It takes no target.")
_NO_SQUARE = msg("That square is out of the hero's reach.")


@dataclass(slots=True)
class Power:
    """One copy of an ability that the hero may choose."""

    program: Program
    frame: Frame

    @property
    def key(self) -> str:
        return self.frame.ability

    @property
    def is_spell(self) -> bool:
        return self.program.head == "spell"

    @property
    def aims_at(self) -> str:
        """`monster`, `square`, or empty."""
        if self.program.reach is None:
            return ""
        return "square" if self.program.head == "throw" else "monster"

    @property
    def verb(self) -> str:
        """What its answer begins with."""
        own = _VERBS.get((self.key, bool(self.aims_at))) if self.is_spell else None
        return own or f"use {self.key}"

    def answer(self, at: At | None = None) -> str:
        return f"{self.verb} {at[0]} {at[1]}" if at else self.verb


def powers(state: State, key: str = "") -> list[Power]:
    held = frames(state, HERO, CHOSEN)
    return [Power(program, frame) for program, frame in held if not key or key == frame.ability]


def reach(state: State, power: Power) -> int:
    unit = power.program.reach
    found: int = unit.run(state, power.frame) if unit else 0
    return min(found, 1) if "see" in hero_stats(state).forbidden else found


def uses_of(state: State, key: str) -> int | None:
    """Of all its copies together. None if one has no limit."""
    left = [uses_left(state.abilities, power.frame, power.program) for power in powers(state, key)]
    return None if None in left else sum(filter(None, left))


def aimed(state: State, power: Power, at: At | None) -> Frame:
    monster = state.monster_at(at) if power.aims_at == "monster" else None
    other = monster.number if monster else square_piece(at) if at else 0
    return Frame(*power.frame[:6], other, 0, (), (), state.hero.magic)


def _why_not(state: State, power: Power, at: At | None) -> Message | None:
    hero, aims_at, program = state.hero, power.aims_at, power.program
    if power.is_spell:
        if not hero.magic:
            return _NO_MAGIC
        if "cast" in hero_stats(state).forbidden:
            return _SILENCED
    if bool(at) != bool(aims_at):
        return _NEEDS_NONE if at else _NEEDS_TARGET
    if at and aims_at == "monster" and not state.monster_at(at):
        return NO_TARGET
    if at and not (
        state.board.neighbours(flying=True).is_open(at)
        and state.in_reach(hero.at, at, reach(state, power))
    ):
        return OUT_OF_REACH if aims_at == "monster" else _NO_SQUARE
    if program.limit and not uses_left(state.abilities, power.frame, program):
        return _USED_UP
    if program.tested and not passes(state, aimed(state, power, at), program):
        return _NOT_NOW
    return None


def why_not_use(state: State, key: str, at: At | None = None) -> Wording | None:
    refusals = [_why_not(state, power, at) for power in powers(state, key)]
    return None if None in refusals else refusals[0] if refusals else _NOT_HELD


def targets_of(state: State, power: Power) -> list[At | None]:
    """Where it may be used just now. None stands for no target."""
    offered: list[At | None] = [None]
    if power.aims_at == "monster":
        offered = [*sorted(state.occupied())]
    elif power.aims_at:
        (x, y), far = state.hero.at, reach(state, power)
        squares = state.board.neighbours(flying=True).open
        offered = [
            *sorted((a for a in squares if abs(a[0] - x) + abs(a[1] - y) <= far), key=reading_order)
        ]
    return [at for at in offered if not _why_not(state, power, at)]


def spelled_uses(state: State) -> Iterator[str]:
    """What may follow `use`."""
    for power in powers(state):
        if power.verb not in SPELL_VERBS:
            yield from (power.answer(at).removeprefix("use ") for at in targets_of(state, power))


def _ready(state: State, key: str, at: At | None) -> Power | None:
    """The first copy that could be used, or else the first."""
    held = powers(state, key)
    if len(held) > 1:
        held = [power for power in held if not _why_not(state, power, at)] or held
    return held[0] if held else None


def use(state: State, key: str, at: At | None = None) -> None:
    power = _ready(state, key, at)
    assert power
    frame = aimed(state, power, at)
    if not power.is_spell:
        state.events.append(Used(key, state.hero.card, state.card_of(frame.other)))
        then_run_queue(state)
        state.agenda.append(past_tests(frame, power.program))
        return
    if target := state.monster_at(at):
        aim(state, target)
    own = power.verb in SPELL_VERBS
    state.agenda.append(Step(power.verb if own else "spell", frame.other, None, "" if own else key))


def spell_key(step: Step) -> str:
    return step.card or SPELL_VERBS.get(step.name, ("",))[0]


def roll_spell(state: State, step: Step, roll: int) -> None:
    """C13. A correction may have taken the spell away since it was chosen."""
    hero, key, target = state.hero, spell_key(step), state.standing(step.piece)
    at = target.at if target else None
    spell = _ready(state, key, at)
    power = hero.magic if spell and roll <= spell_needs(hero.magic) else 0
    state.events.append(
        Cast(step.card or step.name, hero.at, at or hero.at, roll, hero.magic, power)
    )
    if roll == FUMBLE:
        state.agenda.append(Step("event"))
    if spell and power:
        frame = aimed(state, spell, at)
        hero.magic -= 1
        if state.catalog.has_chains:
            then_run_queue(state)
            state.agenda.append(Step("cast", frame=frame))
        state.agenda.append(past_tests(frame, spell.program))


def after_casting(state: State, step: Step) -> None:
    assert step.frame
    set_off(state, HERO, "casts", step.frame, step.frame.other)
