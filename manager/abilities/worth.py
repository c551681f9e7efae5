"""What rules are worth to the players, in HP, from what they do and never from a name."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cards.abilities import Amount, Call, Fact, Lexicon, Role, Shape, Takes, Test, status_id
from cards.model import DIE_FACES
from manager.abilities.behaviours import Rate
from manager.abilities.compiling import COMPARE
from manager.abilities.rulebook import Held, Program, Rulebook
from manager.abilities.state import Host
from manager.engine.agenda import Frame

# Of a fight.
USUAL_ROUNDS = 4.0
# A status may give a status, and so on without end.
_DEEPEST = 3
# Stand-ins for dice that are not yet rolled.
_ROLLS = tuple([4, 3] * 300)


class Subject(NamedTuple):
    """A piece, or a group of like ones, as a bot sees it."""

    # 1 for the players', -1 for a monster, 0 for nobody.
    side: int
    hp: float = 5
    missing: float = 3
    # What one of its HP is worth.
    weight: float = 1
    number: float = 1
    # A real piece has every status here. For a usual one, it depends on what is asked.
    tokens: Mapping[str, int] = {}

    def worth(self, hp: float) -> float:
        """To the players, of something that is as good for this piece as so many HP."""
        return self.side * self.weight * hp


def real_tokens(play: Host, piece: int) -> Mapping[str, int]:
    statuses = dict.fromkeys((each.name for each in play.book.lexicon.statuses), 0)
    return statuses | play.abilities.tokens.get(piece, {})


@dataclass(slots=True)
class Case:
    """One rule, as it is being weighed."""

    appraiser: "Appraiser"
    holder: Subject
    other: Subject
    n: float
    # How long the fight will last yet.
    rounds: float = USUAL_ROUNDS
    roll: float = 3.5
    depth: int = 0

    @property
    def lexicon(self) -> Lexicon:
        return self.appraiser.book.lexicon

    def status(self, bearer: Subject, status: str, tokens: float) -> float:
        """Of so many tokens on the bearer, for as long as they last."""
        definition = self.lexicon.status(status)
        tokens = min(tokens, definition.most)
        if tokens <= 0 or self.depth >= _DEEPEST:
            return 0
        rounds = min(tokens, self.rounds) if definition.fades else self.rounds
        n = (tokens + 1) / 2 if definition.fades else tokens
        return self.appraiser.of_status(status, bearer.side, n, rounds, self.depth + 1)


class Appraiser:
    """`usual` is what a piece of each side is like, and `action` what using an ability costs."""

    def __init__(self, book: Rulebook, usual: Mapping[int, Subject], action: float = 0) -> None:
        self.book, self._usual, self._action = book, {0: Subject(0), **usual}, action
        self._effect_words = {
            block.name: (
                book.behaviours[Role.EFFECT, block.name].worth,
                [param.takes for param in block.params],
            )
            for block in book.lexicon.vocabulary.of(Role.EFFECT)
        }
        self._statuses: dict[tuple[str, int, int, int, int], float] = {}

    def over(self, rules: Iterable[Held], side: int, rounds: float, fights: float = 1) -> float:
        """Of rules that a piece of this side holds, over so many rounds and fights of a floor."""
        return sum(
            self._over(program, side, frame.n if isinstance(frame.n, int) else 0, rounds, fights)
            for program, frame in rules
            if program
        )

    def once(self, rules: Iterable[Held], side: int) -> float:
        """Of each of these rules being set off once."""
        total = 0.0
        for program, frame in rules:
            if program:
                case = self._case(program, side, frame.n if isinstance(frame.n, int) else 0)
                total += self._chance(case, program) * self._effects(case, program)
        return total

    def of_status(self, status: str, side: int, n: float, rounds: float, depth: int) -> float:
        key = status, side, round(n), round(rounds), depth
        if key not in self._statuses:
            programs = self.book.programs(status_id(status))
            worths = (
                self._over(p, side, key[2], key[3], min(1, key[3]) / 2, depth) for p in programs
            )
            self._statuses[key] = sum(worths)
        return self._statuses[key]

    def now(
        self,
        play: Host,
        frame: Frame,
        subject: Callable[[int], Subject],
        rounds: float,
        skip: Container[str] = (),
    ) -> float:
        """Of a rule's effects in this very position. `subject` sizes a piece up."""
        program = self.book.program(frame)
        if program is None:
            return 0
        n = frame.n if isinstance(frame.n, int) else 0
        case, total = Case(self, subject(frame.holder), subject(frame.other), n, rounds), 0.0
        for call, values in self.effects_now(play, frame, program):
            if call.word not in skip:
                total += self.effect_now(case, call, values, subject)
        return total

    def effects_now(
        self, play: Host, frame: Frame, program: Program
    ) -> list[tuple[Call, list[Any]]]:
        """Each effect, with what its arguments come to in this position."""
        if program.rolls_for_effects:
            frame = frame._replace(rolls=_ROLLS)
        found = []
        for place, call in enumerate(program.rule.effects, program.tested):
            values = []
            for read in program.units[place].args:
                values.append(read(play, frame))
            found.append((call, values))
        return found

    def effect_now(
        self, case: Case, call: Call, values: list[Any], subject: Callable[[int], Subject]
    ) -> float:
        worth, takes = self._effect_words[call.word]
        if Takes.ONE in takes:
            values = [
                subject(v) if t is Takes.ONE else v for t, v in zip(takes, values, strict=True)
            ]
        if not takes or takes[0] is not Takes.WHO:
            return _value(worth, case, values)
        total = 0.0
        for piece in values[0]:
            total += _value(worth, case, [subject(piece), *values[1:]])
        return total

    def _case(
        self, program: Program, side: int, n: float, rounds: float = USUAL_ROUNDS, depth: int = 0
    ) -> Case:
        rate: Rate = self.book.behaviours[Role.HEAD, program.head].worth
        return Case(self, self._usual[side], self._usual[side * rate.other], n, rounds, depth=depth)

    def _over(
        self, program: Program, side: int, n: float, rounds: float, fights: float, depth: int = 0
    ) -> float:
        rate: Rate = self.book.behaviours[Role.HEAD, program.head].worth
        case = self._case(program, side, n, min(rounds, USUAL_ROUNDS) or USUAL_ROUNDS, depth)
        times = rate.a_round * rounds + rate.a_fight * fights + rate.a_floor
        times *= self._chance(case, program)
        if limit := program.limit:
            periods = {"round": rounds, "fight": fights, "floor": 1, "game": 0.5}
            times = min(times, limit.times * periods[limit.period])
        if "discard" in program.words:
            times = min(times, 0.5)
        worth = self._effects(case, program)
        return times * (max(0, worth - self._action) if program.shape is Shape.CHOSEN else worth)

    def _chance(self, case: Case, program: Program) -> float:
        chance = 1.0
        for test in program.rule.tests:
            chance *= self._passing(case, test)
        return chance

    def _passing(self, case: Case, test: Test) -> float:
        if isinstance(test, Fact):
            chance: float = self.book.behaviours[Role.FACT, test.call.word].worth
            return 1 - chance if test.negated else chance
        words = {block.name for block, _ in case.lexicon.vocabulary.in_test(test)}
        if not words & {"roll", "same_roll"} and words - {"n"}:
            return 0.6
        cases = [replace(case, roll=face) for face in DIE_FACES]
        compare = COMPARE[test.operator]
        return sum(
            compare(self._amount(c, test.left), self._amount(c, test.right)) for c in cases
        ) / len(cases)

    def _effects(self, case: Case, program: Program) -> float:
        total = 0.0
        for call in program.rule.effects:
            values = self._arguments(case, call, Role.EFFECT)
            count = values[0].number if values and isinstance(values[0], Subject) else 1
            total += count * _value(
                self.book.behaviours[Role.EFFECT, call.word].worth, case, values
            )
        return total

    def _arguments(self, case: Case, call: Call, role: Role) -> list[Any]:
        values: list[Any] = []
        for param, argument in zip(
            case.lexicon.vocabulary.block(call, role).params, call.args, strict=False
        ):
            if isinstance(argument, Amount):
                amount = self._amount(case, argument)
                values.append(amount if param.takes is Takes.SIGNED else max(0, amount))
            elif isinstance(argument, Call) and param.roles:
                values.append(self._subject(case, argument))
            else:
                card = (
                    case.lexicon.card(param, str(argument)) if param.takes is Takes.CARD else None
                )
                values.append(card.id if card else str(argument))
        return values

    def _amount(self, case: Case, amount: Amount) -> float:
        total = 0.0
        for sign, value in amount.terms:
            if isinstance(value, Call):
                usual = self.book.behaviours[Role.AMOUNT, value.word].worth
                total += sign * _value(usual, case, self._arguments(case, value, Role.AMOUNT))
            else:
                total += sign * value
        return max(-99, min(total, 99))

    def _subject(self, case: Case, call: Call) -> Subject:
        block = case.lexicon.vocabulary.block(call, Role.ONE, Role.GROUP)
        whose, count = self.book.behaviours[block.role, block.name].worth
        own = case.holder.side
        sides = {
            "players": 1,
            "monsters": -1,
            "own": own,
            "opposite": -own,
            "other": case.other.side,
        }
        return self._usual[sides[whose]]._replace(number=count)


def _value(worth: float | Callable[..., float], case: Case, values: list[Any]) -> float:
    return worth(case, *values) if callable(worth) else worth
