"""The numbers inside a set's own ability or status, in the order spelled."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from cards.abilities import BEARER, MAX_TOKENS, Definition, Lexicon, Role, Rule, Term
from cards.abilities.rewriting import with_terms
from cards.abilities.wording import Polished
from cards.messages import Wording, labelled, msg


class Number(NamedTuple):
    # The word of its effect or head, or `if`, `limit` or `most`.
    name: str
    # Without its sign, as its sentence has it.
    value: int
    low: int
    label: Wording


def numbers_in(lexicon: Lexicon, definition: Definition) -> Iterator[Number]:
    """Each rule's terms and then its limit, and last a status's most tokens."""
    holder, rules = [*lexicon.holders(definition), BEARER][0], lexicon.rules(definition)
    for place, rule in enumerate(rules, 1):
        for number in _in_rule(lexicon, holder, rule):
            placed = labelled(msg("Rule {n}", n=place), number.label)
            yield number._replace(label=placed) if len(rules) > 1 else number
    if definition.most < MAX_TOKENS:
        yield Number("most", definition.most, 1, msg("Most tokens"))


def _in_rule(lexicon: Lexicon, holder: str, rule: Rule) -> Iterator[Number]:
    writer, bare = lexicon.writer(holder, rule.head), Rule(replace(rule.head, args=()))
    parts: list[tuple[str, Rule, Wording]] = [
        (rule.head.word, Rule(rule.head), writer.clause(Role.HEAD, rule.head)),
        *(
            ("if", replace(bare, tests=(test,)), msg("if {test}", test=writer.test(test)))
            for test in rule.tests
        ),
        *(
            (effect.word, replace(bare, effects=(effect,)), writer.clause(Role.EFFECT, effect))
            for effect in rule.effects
        ),
    ]
    for name, part, clause in parts:
        values = _values(part)
        for place, value in enumerate(values, 1):
            which = msg("{clause} (number {n})", clause=clause, n=place)
            yield Number(name, value, 0, Polished(which if len(values) > 1 else clause))
    if rule.limit:
        times, period = rule.limit
        yield Number("limit", times, 1, lexicon.vocabulary.periods[period].fill(n=times))


def _values(rule: Rule) -> list[int]:
    found = []

    def note(term: Term) -> Term:
        if isinstance(term.value, int):
            found.append(term.value)
        return term

    with_terms(rule, note)
    return found


def with_number(lexicon: Lexicon, definition: Definition, place: int, value: int) -> Definition:
    """`place` counts as `numbers_in` does."""
    places = count()

    def change(term: Term) -> Term:
        chosen = isinstance(term.value, int) and next(places) == place
        return term._replace(value=value) if chosen else term

    rules = []
    for rule in lexicon.rules(definition):
        rule = with_terms(rule, change)
        if rule.limit and next(places) == place:
            rule = replace(rule, limit=rule.limit._replace(times=value))
        rules.append(str(rule))
    if next(places) == place:
        return replace(definition, most=value)
    return replace(definition, rules=tuple(rules))
