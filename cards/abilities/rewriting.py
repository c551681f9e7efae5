"""A rule with some of its values changed."""

from collections.abc import Callable
from dataclasses import replace

from cards.abilities.syntax import Amount, Call, Comparison, Fact, N, Rule, Term, Test


def with_terms(rule: Rule, change: Callable[[Term], Term], open: str | None = None) -> Rule:
    """Each term goes through `change`, in the order spelled. `open` fills a choice left to `n`."""

    def in_part(part: Call | Amount | str) -> Call | Amount | str:
        if isinstance(part, Amount):
            return in_amount(part)
        if part == N and open is not None:
            return open
        return in_call(part) if isinstance(part, Call) else part

    def in_call(call: Call) -> Call:
        return Call(call.word, tuple(map(in_part, call.args)))

    def in_amount(amount: Amount) -> Amount:
        terms = (Term(s, v if isinstance(v, int) else in_call(v)) for s, v in amount.terms)
        return Amount(tuple(map(change, terms)))

    def in_test(test: Test) -> Test:
        if isinstance(test, Fact):
            return replace(test, call=in_call(test.call))
        return Comparison(in_amount(test.left), test.operator, in_amount(test.right))

    head, tests = in_call(rule.head), tuple(map(in_test, rule.tests))
    return Rule(head, tests, rule.limit, tuple(map(in_call, rule.effects)))


def with_argument(rule: Rule, argument: int | str | None) -> Rule:
    """As it reads on a card that gives the ability this argument."""
    if not isinstance(argument, int):
        return with_terms(rule, lambda term: term, argument)
    sign, size = Amount.of(argument).terms[0]
    return with_terms(
        rule, lambda t: Term(t.sign * sign, size) if t.value == N else t, str(argument)
    )
