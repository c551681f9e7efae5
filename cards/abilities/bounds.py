"""Whether a rule's tests could ever pass, judged by the least and most that each amount can be."""

from collections import Counter
from math import inf

from cards.abilities.definition import Definition
from cards.abilities.lexicon import Lexicon
from cards.abilities.syntax import Call, Comparison, Fact, N, Rule
from cards.abilities.vocabulary import Role, Takes
from cards.model import DIE_FACES

Span = tuple[float, float]
# A sum of blocks, each with the number of times that it counts.
_Sum = tuple[tuple[Call, int], ...]

_ALLOWED: dict[str, Span] = {
    "<": (-inf, -1),
    "<=": (-inf, 0),
    "=": (0, 0),
    ">=": (0, inf),
    ">": (1, inf),
    "!=": (-inf, inf),
}


def can_pass(lexicon: Lexicon, definition: Definition, rule: Rule) -> bool:
    """False only where that is certain."""
    vocabulary = lexicon.vocabulary
    facts: dict[Call, bool] = {}
    spans: dict[_Sum, Span] = {}
    for test in rule.tests:
        # Two rolls, or two questions, may come out differently.
        steady = not any(block.rolls or block.asks for block, _ in vocabulary.in_test(test))
        if isinstance(test, Fact):
            if steady and facts.setdefault(test.call, test.negated) != test.negated:
                return False
            continue
        terms, number = _difference(test)
        total: _Sum = tuple(terms)
        if steady:
            counts = Counter[Call]()
            for call, sign in terms:
                counts[call] += sign
            total = tuple(sorted((each for each in counts.items() if each[1]), key=str))
        least, most = (limit - number for limit in _ALLOWED[test.operator])
        equal = -number
        if total and total[0][1] < 0:
            # So that `2 > hp(self)` meets `hp(self) > 4`.
            total = tuple((call, -times) for call, times in total)
            least, most, equal = -most, -least, number
        low, high = spans.get(total) or _span_of_sum(lexicon, definition, total)
        low, high = max(low, least), min(high, most)
        if low > high or (test.operator == "!=" and low == high == equal):
            return False
        if steady:
            spans[total] = low, high
    return True


def _difference(test: Comparison) -> tuple[list[tuple[Call, int]], int]:
    """The left side less the right: its blocks with their signs, and its plain number."""
    terms, number = [], 0
    for sign, value in (*test.left.terms, *(-test.right).terms):
        if isinstance(value, int):
            number += sign * value
        else:
            terms.append((value, sign))
    return terms, number


def _span_of_sum(lexicon: Lexicon, definition: Definition, total: _Sum) -> Span:
    ends = [[times * end for end in _span(lexicon, definition, call)] for call, times in total]
    return sum(map(min, ends)), sum(map(max, ends))


def _span(lexicon: Lexicon, definition: Definition, call: Call) -> Span:
    block = lexicon.vocabulary.block(call, Role.AMOUNT)
    if call == N:
        return (1, definition.most) if definition.is_status else (-inf, inf)
    if block.rolls == 1:
        return DIE_FACES[0], DIE_FACES[-1]
    for param, argument in zip(block.params, call.args, strict=True):
        if param.takes is Takes.SIGNED:
            return -inf, inf
        if param.takes is Takes.STATUS:
            return 0, lexicon.status(str(argument)).most
    return 0, inf
