"""A rule in which a status or an ability goes by a new key."""

from dataclasses import replace

from cards.abilities.syntax import Amount, Call, Comparison, Fact, Rule, Term, Test
from cards.abilities.vocabulary import Role, Takes, Vocabulary


def renamed(vocabulary: Vocabulary, rule: Rule, takes: Takes, old: str, new: str) -> Rule:
    def in_call(call: Call, *roles: Role) -> Call:
        args: list[Call | Amount | str] = []
        for param, argument in zip(vocabulary.block(call, *roles).params, call.args, strict=False):
            if isinstance(argument, Amount):
                args.append(in_amount(argument))
            elif isinstance(argument, Call) and param.roles:
                args.append(in_call(argument, *param.roles))
            else:
                args.append(new if (param.takes, argument) == (takes, old) else argument)
        return Call(call.word, tuple(args))

    def in_amount(amount: Amount) -> Amount:
        terms = (
            Term(s, v if isinstance(v, int) else in_call(v, Role.AMOUNT)) for s, v in amount.terms
        )
        return Amount(tuple(terms))

    def in_test(test: Test) -> Test:
        if isinstance(test, Fact):
            return replace(test, call=in_call(test.call, Role.FACT))
        return Comparison(in_amount(test.left), test.operator, in_amount(test.right))

    effects = tuple(in_call(effect, Role.EFFECT) for effect in rule.effects)
    return Rule(in_call(rule.head, Role.HEAD), tuple(map(in_test, rule.tests)), rule.limit, effects)
