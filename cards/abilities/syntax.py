"""A rule as data. `str` gives the spelling of each part."""

import re
from dataclasses import dataclass
from typing import NamedTuple

OPERATORS = ("<=", ">=", "!=", "<", "=", ">")
# The heads that are spelled without `when`.
OWN_HEADS = ("before hurt", "always", "action", "spell", "throw", "support")


@dataclass(frozen=True)
class Call:
    """A block with its arguments. A name or a choice is a string."""

    word: str
    args: tuple["Call | Amount | str", ...] = ()

    def __str__(self) -> str:
        args = (_quoted(a) if isinstance(a, str) else str(a) for a in self.args)
        return f"{self.word}({', '.join(args)})" if self.args else self.word


def _quoted(name: str) -> str:
    """As in a spreadsheet, a quotation mark inside quotation marks is written twice."""
    return '"' + name.replace('"', '""') + '"' if re.search('[(),"]', name) else name


N = Call("n")


class Term(NamedTuple):
    # 1 or -1. A number is never below 0.
    sign: int
    value: int | Call


@dataclass(frozen=True)
class Amount:
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, value: int | Call) -> "Amount":
        below = isinstance(value, int) and value < 0
        return cls((Term(-1 if below else 1, abs(value) if isinstance(value, int) else value),))

    @property
    def lone(self) -> Call | None:
        """The block that it consists of, if that is all."""
        sign, value = self.terms[0]
        return value if len(self.terms) == 1 and sign > 0 and isinstance(value, Call) else None

    def fixed(self, n: object = None) -> int | None:
        """Its value, if it holds only numbers, and `n` where that is given."""
        values = [(sign, n if value == N else value) for sign, value in self.terms]
        numbers = [sign * value for sign, value in values if isinstance(value, int)]
        return sum(numbers) if len(numbers) == len(values) else None

    def __neg__(self) -> "Amount":
        return Amount(tuple(Term(-sign, value) for sign, value in self.terms))

    def __str__(self) -> str:
        spelled = " ".join(f"{'+' if sign > 0 else '-'} {value}" for sign, value in self.terms)
        return spelled[2:] if spelled[0] == "+" else "-" + spelled[2:]


@dataclass(frozen=True)
class Comparison:
    left: Amount
    operator: str
    right: Amount

    def __str__(self) -> str:
        return f"{self.left} {self.operator} {self.right}"


@dataclass(frozen=True)
class Fact:
    """A test that is true or false by itself, such as `sees(hero)`."""

    call: Call
    negated: bool = False

    def __str__(self) -> str:
        return f"not {self.call}" if self.negated else str(self.call)


Test = Comparison | Fact


class Limit(NamedTuple):
    times: int
    period: str


@dataclass(frozen=True)
class Rule:
    head: Call
    tests: tuple[Test, ...] = ()
    limit: Limit | None = None
    effects: tuple[Call, ...] = ()

    def __str__(self) -> str:
        words = str(self.head) if self.head.word in OWN_HEADS else f"when {self.head}"
        if self.tests:
            words += " if " + " and ".join(map(str, self.tests))
        if self.limit:
            words += f" limit {self.limit.times} a {self.limit.period}"
        return f"{words}: {', '.join(map(str, self.effects))}"
