"""A rule as the sentences that a card prints. Every clause is a whole one, with its subject."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from cards.abilities.common import BEARER
from cards.abilities.syntax import Amount, Call, Comparison, N, Rule, Test
from cards.abilities.vocabulary import Block, Param, Role, Sentence, Shape, Takes, Vocabulary
from cards.messages import Message, Wording, msg, pmsg, say

Value = Wording | str | int
_IS = {
    "<": msg("{left} is less than {right}"),
    "<=": msg("{left} is at most {right}"),
    "=": msg("{left} is {right}"),
    "!=": msg("{left} is not {right}"),
    ">=": msg("{left} is at least {right}"),
    ">": msg("{left} is more than {right}"),
}
_HOW_MANY = {
    "<": msg("fewer than {n}"),
    "<=": msg("at most {n}"),
    "=": msg("exactly {n}"),
    ">=": msg("at least {n}"),
    ">": msg("more than {n}"),
}
# Chinese sets a number apart, and a clause cannot know whether its part will be one.
_SEAM = re.compile(r"(?<=[\u4e00-\u9fff])(?=[0-9XYZ−])|(?<=[0-9XYZ])(?=[\u4e00-\u9fff])")
_NONE = {("=", 0), ("<=", 0), ("<", 1)}
_LETTERS = "XYZWVUTSRQPNMLKJHGFEDCBA"


@dataclass(frozen=True)
class Polished:
    words: Wording

    def text(self, language: str | None = None) -> str:
        text = self.words.text(language)
        return _SEAM.sub(" ", text[:1].upper() + text[1:])


def in_a_row(sentences: Sequence[Wording]) -> Wording:
    """With whatever the language puts between two sentences."""
    return reduce(
        lambda a, b: pmsg("two sentences", "{first} {second}", first=a, second=b), sentences
    )


class Writer:
    """Words one rule. `n` is the ability's argument, or None to call it X."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        title: Callable[[Param, str], Wording],
        holder: str,
        head: Call,
        n: Value | None = None,
    ) -> None:
        self._vocabulary, self._title, self._is_status = vocabulary, title, holder == BEARER
        self._head = vocabulary.block(head, Role.HEAD)
        self._n = "X" if n is None and not self._is_status else n
        _, it, its = vocabulary.holders[holder]
        self._holder: dict[str, Wording] = {"it": it, "its": its or _possessive(it)}
        # Amounts that are too long for their place, and stand there as a letter.
        self._lettered: dict[Amount, str] = {}

    def rule(self, rule: Rule) -> Wording:
        effects = _listed([self.clause(Role.EFFECT, effect) for effect in rule.effects])
        sentence = self._frame(bool(rule.tests)).fill(when=self.clause(Role.HEAD, rule.head))
        if rule.tests:
            tests = [self.test(test) for test in rule.tests]
            both = reduce(lambda a, b: msg("{first} and {second}", first=a, second=b), tests)
            sentence = sentence.fill(tests=both)
        sentences: list[Wording] = [Polished(sentence.fill(effects=effects))]
        for amount, letter in self._lettered.items():
            sentences.append(
                Polished(msg("{letter} is {amount}.", letter=letter, amount=self.amount(amount)))
            )
        if rule.limit:
            sentences.append(self._vocabulary.periods[rule.limit.period].fill(n=rule.limit.times))
        return in_a_row(sentences)

    def _frame(self, tested: bool) -> Message:
        if self._head.shapes is Shape.HOLDING:
            return msg("While {tests}, {effects}.") if tested else msg("{effects}.")
        if self._head.name == "used":
            return msg("If {tests}, {effects}.") if tested else msg("{effects}.")
        if self._head.shapes is Shape.CHOSEN:
            return msg("{when}, if {tests}: {effects}.") if tested else msg("{when}: {effects}.")
        return msg("{when}, if {tests}, {effects}.") if tested else msg("{when}, {effects}.")

    def test(self, test: Test) -> Wording:
        if not isinstance(test, Comparison):
            block = self._vocabulary.block(test.call, Role.FACT)
            return self._filled(block, test.call, _pick(block.sentence, test.negated))
        call, number = test.left.lone, test.right.fixed(self._n)
        block_of = self._vocabulary.block
        having = call and block_of(call, Role.AMOUNT).having
        if call and having and number is not None and test.operator in _HOW_MANY:
            words = _pick(having, (test.operator, number) in _NONE)
            filled = self._filled(block_of(call, Role.AMOUNT), call, words)
            return filled.fill(n=_HOW_MANY[test.operator].fill(n=number))
        return _IS[test.operator].fill(left=self.amount(test.left), right=self.amount(test.right))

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
        block = self._vocabulary.block(call, role)
        options = (block.by_option.get(str(argument)) for argument in call.args)
        sentence = next(filter(None, options), block.sentence)
        opposite = role is Role.HEAD and bool(call.args)
        for place, (param, argument) in enumerate(zip(block.params, call.args, strict=False)):
            if role is Role.EFFECT and param.takes is Takes.SIGNED and self._is_loss(argument):
                assert isinstance(argument, Amount)
                args = (*call.args[:place], -argument, *call.args[place + 1 :])
                call, opposite = Call(call.word, args), True
        return self._filled(block, call, _pick(sentence, opposite))

    def _is_loss(self, amount: object) -> bool:
        assert isinstance(amount, Amount)
        number = amount.fixed(self._n)
        return all(sign < 0 for sign, _ in amount.terms) if number is None else number < 0

    def _filled(self, block: Block, call: Call, words: Message) -> Message:
        args: dict[str, Value] = {"n": 1, **self._holder}
        for param, argument in zip(block.params, call.args, strict=False):
            if isinstance(argument, Amount):
                if f"{{{param.name}}}" in words.key + (words.plural or ""):
                    inline = block.role in (Role.AMOUNT, Role.FACT)
                    args[param.name] = self.amount(argument) if inline else self._short(argument)
            elif isinstance(argument, str):
                args[param.name] = self._title(param, argument)
            elif param.roles:
                args[param.name], whose, everyone = self.who(argument)
                args |= {"whose": whose, "all": everyone} if param.name == "who" else {}
            else:
                args[param.name] = self._n or "X"
        return words.fill(**args)

    def _short(self, amount: Amount) -> Value:
        if amount.fixed(self._n) is not None or (amount.lone == N and self._n is not None):
            return self.amount(amount)
        letter = _LETTERS[(len(self._lettered) + (self._n == "X")) % len(_LETTERS)]
        return self._lettered.setdefault(amount, letter)

    def who(self, call: Call) -> tuple[Wording, Wording, Wording]:
        """As a subject, as an owner, and as all of a group."""
        if call.word == "self":
            return self._holder["it"], self._holder["its"], self._holder["it"]
        block = self._vocabulary.block(call, Role.ONE, Role.GROUP)
        if call.word == "other" and self._head.other:
            return self._head.other, _possessive(self._head.other), self._head.other
        each, everyone = (
            self._filled(block, call, _pick(block.sentence, b)) for b in (False, True)
        )
        return each, _possessive(each), everyone

    def entry(self, block: Block) -> Wording:
        """The block's line in a list to pick from."""
        if block.label:
            return block.label
        if block.role is Role.ONE and not block.params:
            return self.who(Call(block.name))[0]
        gaps = dict.fromkeys(("n", "whose", "all", *(param.name for param in block.params)), "…")
        return block.sentence.usual.fill(**self._holder, **gaps)


def _pick(sentence: Sentence, opposite: bool) -> Message:
    return sentence.opposite if opposite and sentence.opposite else sentence.usual


def _possessive(owner: Wording) -> Wording:
    return msg("{owner}'s", owner=owner)


def _listed(clauses: Sequence[Wording]) -> Wording:
    *first, last = clauses
    if not first:
        return last
    opening = reduce(lambda a, b: pmsg("clauses", "{first}, {second}", first=a, second=b), first)
    return pmsg("clauses", "{first}, and {second}", first=opening, second=last)


@dataclass(frozen=True)
class OwnSentence:
    """A designer's wording, with the ability's argument in the place of `{n}`."""

    words: Wording
    n: Value

    def text(self, language: str | None = None) -> str:
        n = str(self.n) if isinstance(self.n, int) else say(self.n, language)
        return self.words.text(language).replace("{n}", n)
