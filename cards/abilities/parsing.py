"""Reads a rule's spelling. A wrong one is refused with its place and the cause."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from cards.abilities.syntax import (
    OPERATORS,
    OWN_HEADS,
    Amount,
    Call,
    Comparison,
    Fact,
    Limit,
    N,
    Rule,
    Term,
    Test,
)
from cards.abilities.vocabulary import Block, Param, Role, Shape, Takes, Vocabulary
from cards.messages import InputError, Wording, msg, not_one_of, too_long
from cards.model.values import as_text, suggestion

T = TypeVar("T")
MAX_LENGTH = 500
# Of a rule's tests, of its effects, and of an amount's terms.
MAX_PARTS = 8
MAX_DEPTH = 4
MAX_NUMBER = 999
_WORD = re.compile(r"[^\W\d]\w*")
_NUMBER = re.compile(r"[0-9]+")
_NAME = re.compile(r'"((?:[^"]|"")+)"|([^(),"]+)')
_SIGNS = str.maketrans({"−": "-", "≤": "<=", "≥": ">=", "≠": "!=", "“": '"', "”": '"'})
_WRONG_SHAPE = {
    Shape.HOLDING: msg("“{word}” cannot stand in an “always” rule."),
    Shape.PREVENTING: msg("“{word}” cannot stand in a “before hurt” rule."),
    Shape.SET_OFF: msg("“{word}” cannot stand in a “when” rule."),
    Shape.CHOSEN: msg("“{word}” cannot stand in a rule that is chosen."),
}


@lru_cache(maxsize=4096)
def parse_rule(vocabulary: Vocabulary, text: str) -> Rule:
    if len(text) > MAX_LENGTH:
        raise InputError(too_long(MAX_LENGTH))
    rule = _Reader(vocabulary, plainly(text)).rule()
    # What is stored is its own spelling, which may have more spaces than was typed.
    if len(str(rule)) > MAX_LENGTH:
        raise InputError(too_long(MAX_LENGTH))
    return rule


def plainly(text: str) -> str:
    """As a rule keeps it, whatever keyboard it was typed on."""
    plain = unicodedata.normalize("NFKC", as_text(text)).translate(_SIGNS).replace("==", "=")
    return " ".join(plain.split())


class _Reader:
    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self._vocabulary, self._text = vocabulary, text
        self._at = self._depth = 0
        self._shape = Shape.ANY
        # Whether a choice is offered on the strength of what is being read.
        self._offering = False

    def rule(self) -> Rule:
        head = self._head()
        tests = self._several(self._test, "and") if self._skip_word("if") else []
        limit = self._limit() if self._skip_word("limit") else None
        if limit and self._shape is Shape.HOLDING:
            raise self._fault(_WRONG_SHAPE[Shape.HOLDING].fill(word="limit"))
        self._offering = False
        self._expect(":")
        effects = self._several(lambda: self._call(Role.EFFECT), ",")
        if self._rest():
            raise self._fault(msg("“{mark}” is missing.", mark=","))
        return Rule(head, tuple(tests), limit, tuple(effects))

    def _head(self) -> Call:
        vocabulary, start = self._vocabulary, self._at
        own = [name for name in OWN_HEADS if vocabulary.find(name, Role.HEAD)]
        if self._skip_word("when"):
            block = self._block([b for b in vocabulary.of(Role.HEAD) if b.name not in OWN_HEADS])
        elif name := next((name for name in own if self._skip_word(name)), None):
            block = vocabulary.blocks[Role.HEAD, name]
        else:
            raise self._fault(not_one_of(re.split("[ :(]", self._text)[0], ["when", *own]), start)
        self._shape, self._offering = block.shapes, block.shapes is Shape.CHOSEN
        return self._arguments(block)

    def _several(self, read: Callable[[], T], joint: str) -> list[T]:
        found = [read()]
        while self._skip_word(joint) if joint.isalpha() else self._skip(joint):
            if len(found) == MAX_PARTS:
                raise self._fault(msg("A rule has at most {limit} of these.", limit=MAX_PARTS))
            found.append(read())
        return found

    def _limit(self) -> Limit:
        start, times = self._at, self._number()
        if times is None:
            raise self._fault(msg("A limit is a number, as in “limit 1 a floor”."), start)
        if not self._skip_word("a"):
            raise self._fault(msg("“{mark}” is missing.", mark="a"))
        start, period = self._at, self._word()
        if period not in self._vocabulary.periods:
            raise self._fault(not_one_of(period, self._vocabulary.periods), start)
        return Limit(times, period)

    def _test(self) -> Test:
        negated, start = self._skip_word("not"), self._at
        is_fact = self._vocabulary.find(self._word(), Role.FACT)
        self._at = start
        if negated or is_fact:
            return Fact(self._call(Role.FACT), negated)
        left = self._amount()
        operator = next((each for each in OPERATORS if self._skip(each)), None)
        if operator is None:
            raise self._fault(msg("A test compares two amounts, as in “hp(self) <= 2”."))
        return Comparison(left, operator, self._amount())

    def _amount(self) -> Amount:
        terms: list[Term] = []
        while True:
            sign = -1 if self._skip("-") else 1 if self._skip("+") or not terms else 0
            if not sign:
                return Amount(tuple(terms))
            if len(terms) == MAX_PARTS:
                raise self._fault(msg("A rule has at most {limit} of these.", limit=MAX_PARTS))
            if self._skip("-"):
                sign = -sign
            number = self._number()
            terms.append(Term(sign, self._call(Role.AMOUNT) if number is None else number))

    def _call(self, *roles: Role) -> Call:
        start, block = self._at, self._block(self._vocabulary.of(*roles))
        if not block.shapes & self._shape:
            raise self._fault(_WRONG_SHAPE[self._shape].fill(word=block.name), start)
        if self._offering and (block.rolls or block.asks):
            cause = msg("“{word}” cannot decide whether an action is allowed.", word=block.name)
            raise self._fault(cause, start)
        return self._arguments(block)

    def _block(self, blocks: list[Block]) -> Block:
        start, word = self._at, self._word()
        known = {block.name: block for block in blocks}
        if word in known:
            return known[word]
        if close := suggestion(word, known):
            cause = msg("“{value}” is unknown. Did you mean “{close}”?", value=word, close=close)
            raise self._fault(cause, start)
        raise self._fault(not_one_of(word or self._rest()[:1], known), start)

    def _arguments(self, block: Block) -> Call:
        if not block.params or (block.params[0].optional and not self._rest().startswith("(")):
            return Call(block.name)
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise self._fault(msg("Brackets go at most {limit} deep.", limit=MAX_DEPTH))
        form = f"{block.name}({', '.join(_placeholder(param) for param in block.params)})"
        args: list[Call | Amount | str] = []
        for param in (*block.params, None):
            if not self._skip(")" if param is None else "," if args else "("):
                raise self._fault(msg("Write it like this: {form}", form=form))
            args += [self._argument(param)] if param else []
        self._depth -= 1
        return Call(block.name, tuple(args))

    def _argument(self, param: Param) -> Call | Amount | str:
        if param.takes in (Takes.AMOUNT, Takes.SIGNED):
            return self._amount()
        if param.roles:
            return self._call(*param.roles)
        start = self._at
        if param.takes is Takes.CARD:
            match = self._match(_NAME)
            word = (match[1] or match[2]).replace('""', '"').strip() if match else ""
        else:
            word = self._word()
        if param.open and word == N.word:
            return N
        if not word:
            raise self._fault(msg("This needs a value."), start)
        try:
            return (
                param.choice.clean(word) if param.takes is Takes.CHOICE and param.choice else word
            )
        except InputError as error:
            raise self._fault(error, start) from error

    def _rest(self) -> str:
        self._at += self._text.startswith(" ", self._at)
        return self._text[self._at :]

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self._rest())
        self._at += match.end() if match else 0
        return match

    def _word(self) -> str:
        match = self._match(_WORD)
        return match[0].casefold() if match else ""

    def _number(self) -> int | None:
        start, match = self._at, self._match(_NUMBER)
        if match and int(match[0]) > MAX_NUMBER:
            raise self._fault(msg("A number is at most {limit}.", limit=MAX_NUMBER), start)
        return int(match[0]) if match else None

    def _skip(self, mark: str) -> bool:
        return bool(self._match(re.compile(re.escape(mark))))

    def _skip_word(self, word: str) -> bool:
        return bool(self._match(re.compile(rf"{word}\b", re.IGNORECASE)))

    def _expect(self, mark: str) -> None:
        if not self._skip(mark):
            raise self._fault(msg("“{mark}” is missing.", mark=mark))

    def _fault(self, cause: Wording, at: int | None = None) -> InputError:
        rest = self._text[self._at if at is None else at :].strip()
        if not rest:
            return InputError(msg("At the end: {cause}", cause=cause))
        return InputError(msg("At “{place}”: {cause}", place=rest[:24], cause=cause))


def _placeholder(param: Param) -> str:
    if param.takes is Takes.CHOICE and param.choice:
        return "|".join(option.name for option in param.choice.options)
    return "AMOUNT" if param.takes is Takes.SIGNED else param.takes.name
