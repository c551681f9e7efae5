"""Turns the parts of a rule into functions of the play and the frame."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cards.abilities import Amount, Call, Fact, Lexicon, N, Param, Role, Takes, Test
from manager.abilities.behaviours import Behaviours
from manager.engine.agenda import Frame

# Amounts can feed on each other, and must stay small enough to store.
MOST = 9_999
ROLL, CHOICE = "roll", "choice"
COMPARE: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
Reader = Callable[[Any, Frame], Any]


class Unit(NamedTuple):
    """A test or an effect. What it needs is asked first, so that it then runs without a stop."""

    run: Reader
    needs: tuple[str, ...]
    # An effect's arguments, for a bot to look at.
    args: tuple[Reader, ...] = ()


class Compiler:
    """Of one unit."""

    def __init__(self, lexicon: Lexicon, behaviours: Behaviours) -> None:
        self._lexicon, self._behaviours = lexicon, behaviours
        self._needs: list[str] = []

    def test(self, test: Test) -> Unit:
        if isinstance(test, Fact):
            fact, negated = self._call(test.call, Role.FACT)[0], test.negated
            return Unit(lambda play, frame: bool(fact(play, frame)) != negated, tuple(self._needs))
        left, right = self._amount(test.left, -MOST), self._amount(test.right, -MOST)
        compare = COMPARE[test.operator]
        return Unit(
            lambda play, frame: compare(left(play, frame), right(play, frame)), tuple(self._needs)
        )

    def unit(self, call: Call, role: Role) -> Unit:
        run, args = self._call(call, role)
        return Unit(run, tuple(self._needs), args)

    def _call(self, call: Call, *roles: Role) -> tuple[Reader, tuple[Reader, ...]]:
        block = self._lexicon.vocabulary.block(call, *roles)
        given = list(zip(block.params, call.args, strict=False))
        # A3: an effect's amount is read before its group.
        order = sorted(range(len(given)), key=lambda place: given[place][0].takes is Takes.WHO)
        compiled = {place: self._argument(*given[place]) for place in order}
        args = tuple(compiled[place] for place in range(len(given)))
        first = len(self._needs)
        self._needs += [ROLL] * block.rolls + [CHOICE] * block.asks
        asked = [_answer(place) for place in range(first, len(self._needs))]
        return _applying(self._behaviours[block.role, block.name].run, [*args, *asked]), args

    def _argument(self, param: Param, argument: Call | Amount | str) -> Reader:
        if isinstance(argument, Amount):
            return self._amount(argument, -MOST if param.takes is Takes.SIGNED else 0)
        if isinstance(argument, str):
            card = self._lexicon.card(param, argument) if param.takes is Takes.CARD else None
            name = card.id if card else argument
            return lambda play, frame: name
        if not param.roles:
            return lambda play, frame: str(frame.n)
        read = self._call(argument, *param.roles)[0]
        if param.takes is Takes.WHO and self._lexicon.vocabulary.find(argument.word, Role.ONE):
            return lambda play, frame: (read(play, frame),)
        return read

    def _amount(self, amount: Amount, least: int) -> Reader:
        if (fixed := amount.fixed()) is not None:
            number = max(least, fixed)
            return lambda play, frame: number
        if amount.lone == N:
            return lambda play, frame: max(least, frame.n) if type(frame.n) is int else 0
        base = sum(sign * value for sign, value in amount.terms if isinstance(value, int))
        terms = [(s, self._call(v, Role.AMOUNT)[0]) for s, v in amount.terms if isinstance(v, Call)]

        def read(play: Any, frame: Frame) -> int:
            total: int = base
            for sign, term in terms:
                total += sign * term(play, frame)
            return max(least, min(total, MOST))

        return read


def _answer(place: int) -> Reader:
    return lambda play, frame: frame.rolls[place]


def _applying(run: Callable[..., Any], args: Sequence[Reader]) -> Reader:
    """The short cases are spelled out, since every throw and blow goes through them."""
    if not args:
        return run
    if len(args) == 1:
        a = args[0]
        return lambda play, frame: run(play, frame, a(play, frame))
    if len(args) == 2:
        a, b = args
        return lambda play, frame: run(play, frame, a(play, frame), b(play, frame))
    return lambda play, frame: run(play, frame, *[read(play, frame) for read in args])
