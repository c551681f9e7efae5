"""Using skills, potions, spells, weapons and special dice, and the abilities that are chosen."""

from collections.abc import Iterator
from functools import lru_cache

from cards.messages import Wording, msg
from manager.abilities.events import Used
from manager.abilities.rulebook import CHOSEN, Program
from manager.abilities.running import QUEUE, frames, passes, past_tests, rule_step
from manager.abilities.statuses import use_key
from manager.engine import Step
from manager.engine.agenda import Frame
from manager.engine.verbs import Slot, Verb
from manager.games.brawl.catalog import Effects
from manager.games.brawl.events.fight import Reminded
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import SEAT, hero_title, seat_named, unless_conscious
from manager.games.brawl.rules.state import MONSTER, Topic


@lru_cache(maxsize=4096)
def used_by(frame: Frame, holder: int, other: int) -> Frame:
    return Frame(holder, *frame[1:6], other)


def fire(play: Play, effects: Effects, user: int) -> None:
    """Puts them on the agenda, so what follows them must be there already."""
    agenda, chains = play.agenda, play.catalog.has_chains
    for program, frame in reversed(effects):
        if program is None:
            agenda.append(Step("remind", card=frame.ability))
            continue
        if chains:
            agenda.append(QUEUE)
        agenda.append(rule_step(used_by(frame, user + 1, MONSTER)))


def remind(play: Play, step: Step) -> None:
    play.events.append(Reminded(step.card))


def powers(play: Play, seat: int) -> list[tuple[Program, Frame]]:
    """The seat's chosen abilities."""
    return list(frames(play, seat + 1, CHOSEN))


def _why_not(play: Play, program: Program, frame: Frame, other: int | None) -> Wording | None:
    if (program.head == "support") != (other is not None):
        return msg("It needs a target.") if other is None else msg("It takes no target.")
    if other is not None and other + 1 == frame.holder:
        return msg("It is for another hero.")
    if "throw" in program.context and play.state.asked != Topic.MAGIC:
        card = play.book.lexicon.label(frame.ability)
        return msg("{card} can only be used just after a throw.", card=card)
    # It costs no action, so without a limit of its own it has one of once a round.
    if not program.limit and use_key(frame, "round") in play.abilities.uses:
        return msg("It has no uses left.")
    if not passes(play, aimed(frame, other), program):
        return msg("It has no uses left, or its conditions are not met.")
    return None if other is None else unless_conscious(play, other)


def aimed(frame: Frame, other: int | None) -> Frame:
    return frame._replace(other=0 if other is None else other + 1)


def usable(play: Play, seat: int) -> Iterator[tuple[Program, Frame, int | None]]:
    """Each that the seat could use now, with the seat that it would be for."""
    for program, frame in powers(play, seat) if play.state.heroes[seat].hp else ():
        for other in play.conscious() if program.head == "support" else [None]:
            if not _why_not(play, program, frame, other):
                yield program, frame, other


def spell_use(frame: Frame, other: int | None) -> str:
    """What follows `use SEAT`."""
    return frame.ability if other is None else f"{frame.ability} {other + 1}"


def has_power_for_the_throw(play: Play) -> bool:
    """Whether a window after the throw would be of any use to a chosen ability."""
    for seat in play.conscious() if play.catalog.has_chains else ():
        for program, frame in powers(play, seat):
            spent = not program.limit and use_key(frame, "round") in play.abilities.uses
            if "throw" in program.context and not spent and passes(play, frame, program):
                return True
    return False


def _read(play: Play, typed: str) -> tuple[str, int | None]:
    key, *other = typed.split()
    return key, seat_named(play, other[0]) if other else None


def _refusal(play: Play, seat: int, used: tuple[str, int | None]) -> Wording | None:
    key, other = used
    held = [_why_not(play, p, f, other) for p, f in powers(play, seat) if f.ability == key]
    if not held:
        return msg("{hero} has no such ability.", hero=hero_title(play, seat))
    return unless_conscious(play, seat) or (held[0] if all(held) else None)


def _use(play: Play, seat: int, used: tuple[str, int | None]) -> None:
    program, frame = next(
        (p, f) for p, f, other in usable(play, seat) if (f.ability, other) == used
    )
    if not program.limit:
        play.abilities.uses[use_key(frame, "round")] = 1
    frame = aimed(frame, used[1])
    play.events.append(Used(frame.ability, play.card_of(seat + 1), play.card_of(frame.other)))
    play.then("window" if play.state.asked == Topic.MAGIC else "next")
    play.agenda.extend((QUEUE, past_tests(frame, program)))


def _label(play: Play, seat: int, used: tuple[str, int | None]) -> Wording:
    key, other = used
    hero, name = hero_title(play, seat), play.book.lexicon.label(key)
    if other is None:
        return msg("{hero}: use {item}", hero=hero, item=name)
    return msg(
        "{hero}: use {item} for {other}", hero=hero, item=name, other=hero_title(play, other)
    )


def _offered(play: Play) -> Iterator[str]:
    for seat in play.conscious() if play.catalog.has_chains else ():
        yield from (spell_use(frame, other) for _, frame, other in usable(play, seat))


VERBS: tuple[Verb[Play], ...] = (
    Verb(
        "use",
        (Topic.THROW, Topic.MAGIC, Topic.DICE),
        (SEAT, Slot("ABILITY [SEAT]", _offered, _read, r"\S+(?: \S+)?")),
        _use,
        _label,
        _refusal,
    ),
)
