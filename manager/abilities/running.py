"""Setting rules off, and running them as steps of the agenda (A5, A6, A8, A12, A13)."""

from collections.abc import Callable, Container, Iterator
from typing import Any, NamedTuple

from cards.abilities import Lexicon, Shape, key_of
from cards.model import local_values
from manager.abilities.compiling import CHOICE, ROLL
from manager.abilities.events import CutShort, Decided, Dropped, Prevented, Rolled
from manager.abilities.rulebook import Program
from manager.abilities.state import Host, lineage, mark
from manager.abilities.statuses import tokens_of, use_key, uses_left
from manager.engine import Step
from manager.engine.agenda import Frame

MOST_IN_A_CHAIN = 200
# Rules whose tests fail do not count as run, and yet there must be an end to them.
MOST_SET_OFF = 20_000
# Runs the queue empty.
QUEUE = Step("queue")
# The step of a blow that waits for its victim's `before hurt` rules. `done` is what is left of it.
LAND = "land"
_PLAIN = -1
_PREVENTING = Shape.PREVENTING


class Modifier(NamedTuple):
    """What a rule that holds does to one piece."""

    piece: int
    name: str
    value: Any
    ability: str


def frames(
    play: Host, piece: int, head: str, fresh_too: bool = True
) -> Iterator[tuple[Program, Frame]]:
    """A1: the piece's rules with this head, in order."""
    for program, frame in play.holding(piece).get(head, ()):
        assert program
        yield program, frame if frame.holder == piece else Frame(piece, *frame[1:6])
    if piece in play.abilities.tokens:
        yield from status_frames(play, piece, head, fresh_too)


def status_frames(
    play: Host, piece: int, head: str, fresh_too: bool = True
) -> Iterator[tuple[Program, Frame]]:
    abilities = play.abilities
    for status, count in abilities.tokens.get(piece, {}).items():
        rules = play.book.of_status(status).get(head)
        if rules and (fresh_too or (piece, status) not in abilities.fresh):
            card = abilities.givers.get(f"{piece}|{status}") or play.card_of(piece)
            for program, frame in rules:
                assert program
                yield program, Frame(piece, card, "", frame.ability, frame.rule, count)


def _set_off_by(
    play: Host, piece: int, head: str, cause: Frame | None, other: int, lost: int, fresh_too: bool
) -> list[Frame]:
    abilities, found, causes = play.abilities, [], lineage(cause) if cause else ()
    for _, frame in frames(play, piece, head, fresh_too):
        if abilities.set_off < MOST_SET_OFF and not (causes and mark(frame) in causes):
            abilities.set_off += 1
            if other or cause or lost:
                frame = Frame(*frame[:6], other, lost, cause.kinds if cause else (), causes)
            found.append(frame)
    return found


def set_off(
    play: Host,
    piece: int,
    head: str,
    cause: Frame | None = None,
    other: int = 0,
    lost: int = 0,
    fresh_too: bool = True,
) -> None:
    """They wait in the queue until a `QUEUE` step comes."""
    if head in play.holding(piece) or piece in play.abilities.tokens:
        play.abilities.queue += _set_off_by(play, piece, head, cause, other, lost, fresh_too)


def run_queue(play: Host, step: Step) -> None:
    abilities = play.abilities
    queue = abilities.queue
    if queue and (abilities.ran >= MOST_IN_A_CHAIN or abilities.set_off >= MOST_SET_OFF):
        play.events.append(CutShort(tuple(dict.fromkeys(frame.card for frame in queue))))
        queue.clear()
    if queue:
        play.agenda.append(step)
        run_frame(play, queue.pop(0))
    else:
        abilities.ran = abilities.set_off = 0


def rule_step(frame: Frame) -> Step:
    return Step("rule", 0, None, "", 0, frame)


def run_rule(play: Host, step: Step) -> None:
    if step.frame:
        run_frame(play, step.frame)


def run_frame(play: Host, frame: Frame) -> None:
    """Up to its next effect, or to a question. The rest of it goes on the agenda first."""
    program = play.book.program(frame)
    if program is None:
        return
    if program.shape is _PREVENTING:
        frame = frame._replace(lost=play.agenda[_landing(play)].done if _landing(play) else 0)
    if frame.done <= 0:
        if not (started := _started(play, frame, program)):
            return
        frame = started
    units, place = program.units, max(frame.done - 1, 0)
    while place < len(units):
        run, needs, _ = units[place]
        if len(frame.rolls) < len(needs):
            play.agenda.append(Step(needs[len(frame.rolls)], frame=frame._replace(done=place + 1)))
            return
        if place >= program.tested:
            if place == program.tested:
                _count(play, frame, program)
            if place + 1 < len(units):
                play.agenda.append(rule_step(frame._replace(done=place + 2, rolls=())))
            run(play, frame)
            return
        if not run(play, frame):
            return
        frame, place = frame._replace(rolls=()) if needs else frame, place + 1


def _started(play: Host, frame: Frame, program: Program) -> Frame | None:
    """A6, up to the tests."""
    if program.is_status:
        frame = frame._replace(n=tokens_of(play.abilities, frame.holder, key_of(frame.ability)))
        if not frame.n:
            return None
    if not play.is_present(frame, program.head):
        return None
    if program.limit and not uses_left(play.abilities, frame, program):
        return None
    return None if program.shape is _PREVENTING and not frame.lost else frame


def _count(play: Host, frame: Frame, program: Program) -> None:
    abilities = play.abilities
    play.acted[frame.ability] += 1
    if abilities.set_off and program.shape is not _PREVENTING:
        abilities.ran += 1
    if limit := program.limit:
        key = use_key(frame, limit.period)
        abilities.uses[key] = abilities.uses.get(key, 0) + 1


def answer(play: Host, step: Step, value: int) -> None:
    """A die's face, or 1 or 0 for the player's choice."""
    frame = step.frame
    assert frame
    if step.name == ROLL:
        play.abilities.last_roll = value
        play.events.append(Rolled(frame.ability, value))
    else:
        play.abilities.last_choice = bool(value)
        play.events.append(Decided(frame.ability, bool(value)))
    play.agenda.append(rule_step(frame._replace(rolls=(*frame.rolls, value))))


def passes(play: Host, frame: Frame, program: Program) -> bool:
    """Whether a rule is within its limit, and passes those of its tests that ask nothing."""
    if uses_left(play.abilities, frame, program) == 0:
        return False
    return all(needs or run(play, frame) for run, needs, _ in program.units[: program.tested])


def past_tests(frame: Frame, program: Program) -> Step:
    """For a chosen rule, whose tests were passed when it was offered."""
    return rule_step(frame._replace(done=program.tested + 1))


def hold(play: Host, frame: Frame, program: Program) -> list[Modifier]:
    """A12: what a rule that holds does just now."""
    frame, found = Frame(*frame[:6], done=_PLAIN), []
    for place, (run, _, _) in enumerate(program.units):
        if place >= program.tested:
            found += run(play, frame)
        elif not run(play, frame):
            break
    return found


def reads_plain(frame: Frame) -> bool:
    return frame.done == _PLAIN


def as_blow(play: Host, frame: Frame, *kinds: str) -> Frame:
    """The rule as the cause of harm, which is of the kinds that its definition is tagged with."""
    program = play.book.program(frame)
    tags = (*program.definition.tags, *["spell"] * (program.head == "spell")) if program else ()
    return Frame(*frame[:6], 0, 0, (*kinds, *tags), frame.causes)


def await_prevention(play: Host, piece: int, amount: int, blow: Frame, source: int) -> bool:
    """A13. If the piece has such rules, they go on the agenda, over a `LAND` step."""
    if amount <= 0:
        return False
    rules = _set_off_by(play, piece, "before hurt", blow, source, amount, True)
    if rules:
        play.agenda.append(Step(LAND, piece, None, "", amount, blow))
        play.agenda.extend(map(rule_step, reversed(rules)))
    return bool(rules)


def _landing(play: Host) -> int:
    """Where the blow in hand lies, counted from the agenda's end. 0 if a correction removed it."""
    agenda = play.agenda
    return next((-n for n in range(1, len(agenda) + 1) if agenda[-n].name == LAND), 0)


def prevent(play: Host, frame: Frame, amount: int) -> int:
    """Gives how much it took off."""
    if not (place := _landing(play)):
        return 0
    blow = play.agenda[place]
    if spared := min(amount, blow.done):
        play.agenda[place] = blow._replace(done=blow.done - spared)
        card, harm = play.card_of(blow.piece), blow.frame.ability if blow.frame else ""
        play.events.append(Prevented(frame.ability, blow.piece, card, spared, harm))
    return spared


AUTOMATIC: dict[str, Callable[[Any, Step], None]] = {"queue": run_queue, "rule": run_rule}
# The steps that cannot do without a frame.
WITH_A_FRAME = frozenset({"rule", ROLL, CHOICE, LAND})


def has_its_frame(step: Step, needing: Container[str]) -> bool:
    """Of a stored step."""
    frame = step.frame
    if frame is None:
        return step.name not in needing
    return all(0 <= roll <= 6 for roll in frame.rolls) and 0 <= frame.done < 99


def drop_rules_under_way(play: Host, needing: Container[str], before: Lexicon) -> None:
    """Their definitions have changed, so there is no telling where they stand."""
    steps = (step for step in play.agenda[::-1] if step.name != LAND and step.name in needing)
    dropped = [step.frame for step in steps if step.frame] + play.abilities.queue
    ids = dict.fromkeys(frame.ability for frame in dropped if frame.ability in before.by_id)
    if ids:
        names = tuple(local_values("name", before.by_id[id].label) for id in ids)
        play.events.append(Dropped(names))
    play.abilities.queue.clear()
    play.agenda[:] = [step for step in play.agenda if step.name == LAND or step.name not in needing]
