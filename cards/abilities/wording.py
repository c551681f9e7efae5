"""A rule as the sentence that a card prints: whole clauses, which `grammar` then joins.

A block's `by_option` may give it other words. The first of these keys that it has is taken:

- `again`: the same effect stands there `{times}` times over;
- `when HEAD ARGUMENT`, `when HEAD`: under that head;
- `within 1 at a thing`, `within 1`: its first amount, where 99 stands for any distance at all;
- all its arguments, or one of them, as they are spelled;
- `at a thing`, `at the hero`: its place, or else the holder, is that;
- `measured`: its amount is no plain number, and stands whole in the place of `{n}`.

For a test of an amount, `some` is for its being above 0, and a key such as `= 1` for just that.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from cards.abilities.common import BEARER
from cards.abilities.grammar import THING, Mark, Part, Parts, Prose, possessive, spaced
from cards.abilities.syntax import Amount, Call, Comparison, N, Rule, Test
from cards.abilities.vocabulary import Block, Param, Role, Sentence, Shape, Takes, Vocabulary
from cards.messages import Message, Wording, msg, pmsg, say

Value = Wording | str | int
Words = Wording | str
_IS = {
    "<": msg("{left} is less than {right}"),
    "<=": msg("{left} is at most {right}"),
    "=": msg("{left} is {right}"),
    "!=": msg("{left} is not {right}"),
    ">=": msg("{left} is at least {right}"),
    ">": msg("{left} is more than {right}"),
}
_HOW_MANY = {
    "<": msg("less than {n}"),
    "<=": msg("at most {n}"),
    "=": msg("exactly {n}"),
    ">=": msg("at least {n}"),
    ">": msg("more than {n}"),
}
_ROLLED = {
    "<": msg("on less than {n}"),
    "<=": msg("on {n} or less"),
    "=": msg("on a {n}"),
    "!=": msg("on anything but {n}"),
    ">=": msg("on {n} or more"),
    ">": msg("on more than {n}"),
}
_NONE = {("=", 0), ("<=", 0), ("<", 1)}
_SOME = {("!=", 0), (">", 0), (">=", 1)}
_ANY_DISTANCE = 99


@dataclass(frozen=True)
class Polished:
    """A clause that stands alone, as a label."""

    words: Wording

    def text(self, language: str | None = None) -> str:
        text = self.words.text(language)
        return spaced(text[:1].upper() + text[1:])


def in_a_row(sentences: Sequence[Wording]) -> Wording:
    """With whatever the language puts between two sentences."""
    return _Row(sentences)


@dataclass(frozen=True)
class _Row:
    sentences: Sequence[Wording]

    def text(self, language: str | None = None) -> str:
        gap = pmsg("two sentences", "{first} {second}", first="", second="").text(language)
        return gap.join(sentence.text(language) for sentence in self.sentences)


class Writer:
    """Words one rule, or its parts. `n` is the ability's argument, or None to call it X."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        title: Callable[[Param, str], Wording],
        holder: str,
        head: Call,
        n: Value | None = None,
    ) -> None:
        self._vocabulary, self._title, self._holder = vocabulary, title, holder
        self._head = vocabulary.block(head, Role.HEAD)
        self._n = "X" if n is None and holder != BEARER else n
        _, self._it, its = vocabulary.holders[holder]
        self._its = its or possessive(self._it)

    def rule(self, rule: Rule) -> Wording:
        writer = _Marking(self._vocabulary, self._title, self._holder, rule.head, self._n)
        return writer.prose(rule)

    def test(self, test: Test) -> Wording:
        if not isinstance(test, Comparison):
            block = self._vocabulary.block(test.call, Role.FACT)
            return self._filled(block, test.call, _pick(block.sentence, test.negated))
        return self._having(test) or _IS[test.operator].fill(
            left=self.amount(test.left), right=self.amount(test.right)
        )

    def _having(self, test: Comparison) -> Message | None:
        """For an amount that is compared with a number, as in: it has at least 2 HP."""
        call, number = test.left.lone, test.right.fixed(self._n)
        block = self._vocabulary.block(call, Role.AMOUNT) if call else None
        if not (call and block) or (number or 0) < 0:
            return None
        key = "some" if (test.operator, number) in _SOME else f"{test.operator} {number}"
        if key in block.by_option:
            return self._filled(block, call, block.by_option[key].usual)
        if not block.having:
            return None
        if (test.operator, number) in _NONE and block.having.opposite:
            return self._filled(block, call, block.having.opposite)
        words = block.having.usual
        # "{all}" is a plural, and has no form for one.
        is_plain = number is not None or (test.right.lone == N and self._n is not None)
        if test.operator not in _HOW_MANY or not is_plain or (number == 1 and "{all}" in words.key):
            return None
        is_fewer = test.operator == "<" and (words.plural or "{all}" in words.key)
        count = msg("fewer than {n}") if is_fewer else _HOW_MANY[test.operator]
        words = replace(words, plural=None) if number == 1 else words
        return self._filled(block, call, words).fill(n=count.fill(n=self.amount(test.right)))

    def amount(self, amount: Amount) -> Value:
        if (number := amount.fixed(self._n)) is not None:
            return number if number >= 0 else f"−{-number}"
        found: Value | None = None
        for sign, value in amount.terms:
            term = value if isinstance(value, int) else self._term(value)
            if found is None:
                found = term if sign > 0 else msg("minus {amount}", amount=term)
            else:
                words = msg("{first} plus {second}") if sign > 0 else msg("{first} minus {second}")
                found = words.fill(first=found, second=term)
        return found or 0

    def _term(self, call: Call) -> Value:
        if call != N:
            return self.clause(Role.AMOUNT, call)
        return msg("the number of these tokens") if self._n is None else self._n

    def clause(self, role: Role, call: Call) -> Message:
        return self._clause(role, call)

    def _clause(self, role: Role, call: Call, times: int = 1) -> Message:
        block = self._vocabulary.block(call, role)
        opposite = role is Role.HEAD and bool(call.args)
        for place, (param, argument) in enumerate(zip(block.params, call.args, strict=False)):
            if role is Role.EFFECT and param.takes is Takes.SIGNED and self._is_loss(argument):
                assert isinstance(argument, Amount)
                args = (*call.args[:place], -argument, *call.args[place + 1 :])
                call, opposite = Call(call.word, args), True
        # Said once for all, a roll would seem to be made only once.
        rolled = times > 1 and any(b.rolls for b, _ in [*self._vocabulary.within(call, role)][1:])
        key = self._variant(block, call, 1 if rolled else times)
        words = _pick(block.by_option.get(key, block.sentence), opposite)
        clause = self._filled(block, call, words, whole=key == "measured").fill(times=times)
        if times == 1 or key == "again":
            return clause
        again = msg("{clause} (twice)") if times == 2 else msg("{clause} ({times} times)")
        return again.fill(clause=clause, times=times)

    def _variant(self, block: Block, call: Call, times: int = 1) -> str:
        keys = self._keys(block, call, times) if block.by_option else ()
        return next((key for key in keys if key in block.by_option), "")

    def _keys(self, block: Block, call: Call, times: int) -> Iterator[str]:
        given = {p.name: a for p, a in zip(block.params, call.args, strict=False)}
        spelled = [
            str(a)
            for p, a in zip(block.params, call.args, strict=False)
            if p.takes is not Takes.CARD
        ]
        amount = next((a for a in call.args if isinstance(a, Amount)), None)
        if times > 1:
            yield "again"
        yield from (f"when {self._head.name} {argument}" for argument in spelled)
        yield f"when {self._head.name}"
        place = given.get("place")
        noun = self._named(place) if isinstance(place, Call) else self._it
        where = "a thing" if noun.context == THING else noun.key
        if amount and (number := amount.fixed(self._n)) is not None:
            yield f"within {min(number, _ANY_DISTANCE)} at {where}"
            yield f"within {min(number, _ANY_DISTANCE)}"
        yield ", ".join(spelled)
        yield from spelled
        yield f"at {where}"
        if amount and not self._is_plain(amount):
            yield "measured"

    def _is_loss(self, amount: object) -> bool:
        assert isinstance(amount, Amount)
        number = amount.fixed(self._n)
        return all(sign < 0 for sign, _ in amount.terms) if number is None else number < 0

    def _is_plain(self, amount: Amount) -> bool:
        return amount.fixed(self._n) is not None or (amount.lone == N and self._n is not None)

    def _filled(self, block: Block, call: Call, words: Message, whole: bool = False) -> Message:
        it, its = self._noun(self._it)
        args: dict[str, Value] = {"n": 1, "it": it, "its": its}
        if isinstance(subject := words.args.get("subject"), Message):
            args["subject"] = self._noun(subject)[0]
        for param, argument in zip(block.params, call.args, strict=False):
            if isinstance(argument, Amount):
                if param.takes is Takes.AMOUNT and (argument.fixed(self._n) or 0) < 0:
                    args[param.name] = 0
                elif whole or self._is_plain(argument):
                    args[param.name] = self.amount(argument)
                elif block.role in (Role.AMOUNT, Role.FACT):
                    args[param.name] = self._operand(argument)
                else:
                    args[param.name] = self._measure(argument)
            elif isinstance(argument, str):
                args[param.name] = self._name(self._title(param, argument))
            elif param.roles:
                noun, role = self._named(argument), self._role(argument)
                args[param.name], args["whose"] = self._noun(noun, role)
                if param.name == "who":
                    args["all"] = self._named(argument, together=True)
            else:
                args[param.name] = self._name(self._n or "X")
        return words.fill(**args)

    def _operand(self, amount: Amount) -> Value:
        words = self.amount(amount)
        return msg("({sum})", sum=words) if len(amount.terms) > 1 else words

    def _role(self, call: Call) -> Role:
        return self._vocabulary.block(call, Role.ONE, Role.GROUP).role

    def _named(self, call: Call, together: bool = False) -> Message:
        if call.word == "self":
            return self._it
        if call.word == "other" and self._head.other:
            return self._head.other
        block = self._vocabulary.block(call, Role.ONE, Role.GROUP)
        words = _pick(block.by_option.get(self._variant(block, call), block.sentence), together)
        # A plain noun stays equal to itself, wherever it was declared.
        return self._filled(block, call, words) if "{" in words.key else words

    def _noun(self, noun: Message, role: Role = Role.ONE) -> tuple[Words, Words]:
        """As a subject or an object, and as an owner."""
        return noun, self._its if noun == self._it else possessive(noun)

    def _name(self, name: Value) -> Value:
        return name

    def _measure(self, amount: Amount) -> Value:
        return msg("({sum})", sum=self.amount(amount))

    def who(self, call: Call) -> tuple[Wording, Wording, Wording]:
        """As a subject, as an owner, and as all of a group."""
        noun = self._named(call)
        whose = self._its if noun == self._it else possessive(noun)
        return noun, whose, self._named(call, together=True)

    def entry(self, block: Block) -> Wording:
        """The block's line in a list to pick from."""
        if block.label:
            return block.label
        if block.name in ("self", "other") or (block.role is Role.GROUP and not block.params):
            return self.who(Call(block.name))[0]
        gaps = dict.fromkeys(("n", "whose", "all", *(param.name for param in block.params)), "…")
        words = block.by_option.get(f"when {self._head.name}", block.sentence).usual
        return words.fill(it=self._it, its=self._its, **gaps)


class _Marking(Writer):
    """Writes the clauses of one sentence, with marks for `grammar` in place of their parts."""

    def prose(self, rule: Rule) -> Prose:
        self._parts = Parts()
        tests, roll = list(rule.tests), []
        last = tests[-1] if tests else None
        if isinstance(last, Comparison) and last.left.lone == Call("roll"):
            tests, roll = tests[:-1], [self._result(last)]
        return Prose(
            self._frame(bool(tests), bool(roll)),
            self._opening(rule),
            [self.test(test) for test in tests],
            roll,
            [self._clause(Role.EFFECT, call, len([*run])) for call, run in groupby(rule.effects)],
            rule.limit and self._vocabulary.periods[rule.limit.period].fill(n=rule.limit.times),
            self._parts,
            Part(self._it, self._it.context),
            self._n == "X",
        )

    def _opening(self, rule: Rule) -> Message:
        """A head may come only at some of its times, for what the rest of the rule needs."""
        for block, _ in [*self._vocabulary.used(rule)][1:]:
            for needed in sorted(block.context):
                if words := self._head.by_option.get(f"needing {needed}"):
                    return words.usual
        return self.clause(Role.HEAD, rule.head)

    def _result(self, test: Comparison) -> Message:
        right = self.amount(test.right)
        if self._is_plain(test.right):
            return _ROLLED[test.operator].fill(n=right)
        return msg("if {test}", test=_IS[test.operator].fill(left=msg("the roll"), right=right))

    def _frame(self, tested: bool, rolled: bool) -> Message:
        if self._head.shapes is Shape.HOLDING:
            return msg("While {tests}, {effects}.") if tested else msg("{effects}.")
        if self._head.shapes is Shape.CHOSEN:
            return msg("{when}, if {tests}: {effects}.") if tested else msg("{when}: {effects}.")
        if self._head.name == "used":
            frames = (
                (msg("{effects}."), msg("Roll a die: {roll}, {effects}.")),
                (msg("If {tests}, {effects}."), msg("If {tests}, roll a die: {roll}, {effects}.")),
            )
        else:
            frames = (
                (msg("{when}, {effects}."), msg("{when}, roll a die: {roll}, {effects}.")),
                (
                    msg("{when}, if {tests}, {effects}."),
                    msg("{when}, if {tests}, roll a die: {roll}, {effects}."),
                ),
            )
        return frames[tested][rolled]

    def _noun(self, noun: Message, role: Role = Role.ONE) -> tuple[Words, Words]:
        part = Part(noun, THING if role is Role.GROUP else noun.context)
        return self._parts.mark(Mark.NOUN, part), self._parts.mark(Mark.OWNER, part)

    def _name(self, name: Value) -> Value:
        if isinstance(name, int) or name == "X":
            return name
        return self._parts.mark(Mark.NAME, Part(name))

    def _measure(self, amount: Amount) -> Value:
        words = self.amount(amount)
        return self._parts.mark(Mark.MEASURE, Part(str(words) if isinstance(words, int) else words))


def _pick(sentence: Sentence, opposite: bool) -> Message:
    return sentence.opposite if opposite and sentence.opposite else sentence.usual


@dataclass(frozen=True)
class OwnSentence:
    """A designer's wording, with the ability's argument in the place of `{n}`."""

    words: Wording
    n: Value

    def text(self, language: str | None = None) -> str:
        n = str(self.n) if isinstance(self.n, int) else say(self.n, language)
        return self.words.text(language).replace("{n}", n)
