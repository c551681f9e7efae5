"""A rule as lines of words and slots. Each entry of a slot holds the rule that picking it gives."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, TypeVar

from cards.abilities import (
    BEARER,
    Amount,
    Block,
    Call,
    Comparison,
    Fact,
    Limit,
    N,
    Param,
    Role,
    Rule,
    Shape,
    Takes,
    Term,
    Test,
)
from cards.abilities.offers import UNCHOSEN, Argument, Offers, Place
from cards.abilities.parsing import MAX_NUMBER, MAX_PARTS
from cards.abilities.wording import Writer
from cards.card_set import CardSet
from cards.messages import InputError, LocalText, Message, Wording, msg, pmsg, say, tr
from cards.sets.lacking import is_lacking
from ui.design.abilities import topics
from ui.design.abilities.names import names_for, typed_name

T = TypeVar("T")
Put = Callable[[T], Rule]
_GAP = re.compile("\0(.*?)\0")
_OPERATORS = {
    "<": msg("is less than"),
    "<=": msg("is at most"),
    "=": msg("is exactly"),
    "!=": msg("is not"),
    ">=": msg("is at least"),
    ">": msg("is more than"),
}
_SIGNS = {1: msg("plus"), -1: msg("minus")}
_USUAL_NUMBERS = (1, 2, 3)


class Entry(NamedTuple):
    text: Wording
    rule: Rule
    topic: Wording | None = None
    hint: Wording | None = None
    icon: str = ""


@dataclass(frozen=True)
class Slot:
    # Where it stands in the rule, which outlasts an edit.
    key: str
    text: str
    # What a screen reader calls it.
    name: Wording
    entries: Callable[[], Iterable[Entry]]
    # The entry for what was typed, where that may be a number or a new word.
    typed: Callable[[str], Entry | None] | None = None
    # For a name: what it names, the name, and how another is put there.
    naming: tuple[Param, str, Put[str]] | None = None
    lacking: bool = False
    # It says what the whole line does.
    leads: bool = False


Piece = Slot | str


class Line(NamedTuple):
    key: str
    lead: str
    pieces: list[Piece]
    # The rule without this line, and with it one up and one down.
    removed: Rule | None = None
    earlier: Rule | None = None
    later: Rule | None = None


def head_entries(card_set: CardSet, offers: Offers, rule: Rule | None) -> Iterator[Entry]:
    holder = offers.place(rule).holder if rule else offers.holders[0]
    for place, made in sorted(offers.heads(rule), key=lambda each: topics.rank(each[0], holder)):
        words = card_set.lexicon.writer(place.holder, made.head).clause(Role.HEAD, made.head)
        yield Entry(words, made, topics.of_head(place, holder))


class Sentence:
    def __init__(self, card_set: CardSet, offers: Offers, rule: Rule) -> None:
        self._card_set, self._offers, self._rule = card_set, offers, rule
        self._vocabulary, self._place = offers.vocabulary, offers.place(rule)

    def lines(self) -> list[Line]:
        rule = self._rule
        lines = [Line("head", "", self._head())]
        for i, test in enumerate(rule.tests):
            pieces = self._test(f"test{i}", test, partial(_with, self._tested, rule.tests, i))
            lead = pmsg("before a test", "and") if i else pmsg("before a test", "if")
            lines.append(Line(f"test{i}", say(lead), pieces, *_moves(self._tested, rule.tests, i)))
        for i, effect in enumerate(rule.effects):
            put = partial(_with, self._doing, rule.effects, i)
            lead = pmsg("before an effect", "and") if i else pmsg("before an effect", "then")
            pieces = self._effect(f"effect{i}", effect, put)
            line = Line(f"effect{i}", say(lead), pieces, *_moves(self._doing, rule.effects, i))
            lines.append(line if len(rule.effects) > 1 else line._replace(removed=None))
        if limit := rule.limit:
            times = partial(self._limits, [limit.period], range(1, 7))
            periods = partial(self._limits, self._vocabulary.periods, [limit.times])
            text = say(self._limit(limit).text).rstrip(".。")
            slot = Slot(
                "limit", text, msg("Limit"), lambda: (*times(), *periods()), self._typed_limit
            )
            lead = pmsg("before a limit", "limit")
            lines.append(Line("limit", say(lead), [slot], replace(rule, limit=None)))
        return lines

    def additions(self) -> list[Slot]:
        """The lists that add a line."""
        rule = self._rule
        tests = partial(self._tests, lambda test: self._tested((*rule.tests, test)))
        effects = partial(self._effects, lambda effect: self._doing((*rule.effects, effect)))
        found = []
        if (count := len(rule.tests)) < MAX_PARTS:
            found.append(Slot(f"+test{count}", tr("Test"), msg("Add a test"), tests))
        if (count := len(rule.effects)) < MAX_PARTS:
            found.append(Slot(f"+effect{count}", tr("Effect"), msg("Add an effect"), effects))
        if not rule.limit and self._place.head.shapes is not Shape.HOLDING:
            limits = partial(self._limits, self._vocabulary.periods, [1])
            found.append(Slot("+limit", tr("Limit"), msg("Add a limit"), limits))
        return found

    def slots(self) -> list[Slot]:
        pieces = (piece for line in self.lines() for piece in line.pieces)
        return [piece for piece in pieces if isinstance(piece, Slot)]

    def _tested(self, tests: Sequence[Test]) -> Rule:
        return replace(self._rule, tests=tuple(tests))

    def _doing(self, effects: Sequence[Call]) -> Rule:
        return replace(self._rule, effects=tuple(effects))

    @property
    def _writer(self) -> Writer:
        """A new one each time, since it remembers the letters that it has given out."""
        return Writer(self._vocabulary, self._title, self._place.holder, self._rule.head)

    def _title(self, param: Param, name: str) -> Wording:
        return LocalText("…") if name == UNCHOSEN else self._offers.lexicon.title(param, name)

    def _head(self) -> list[Piece]:
        rule, block = self._rule, self._place.head
        entries = partial(head_entries, self._card_set, self._offers, rule)
        slot = Slot("head", "", msg("When it acts"), entries, leads=True)
        words = (rule.head.args and block.sentence.opposite) or block.sentence.usual
        first, *rest = self._clause(
            self._place.in_head, slot, block, rule.head, words, lambda h: replace(rule, head=h)
        )
        if isinstance(first, Slot):
            first = replace(first, text=first.text[:1].upper() + first.text[1:])
        return [first, *rest]

    def _limit(self, limit: Limit) -> Entry:
        words = self._vocabulary.periods[limit.period].fill(n=limit.times)
        return Entry(words, replace(self._rule, limit=limit))

    def _limits(self, periods: Iterable[str], times: Iterable[int]) -> list[Entry]:
        return [self._limit(Limit(n, period)) for period in periods for n in times]

    def _typed_limit(self, typed: str) -> Entry | None:
        limit, times = self._rule.limit, _number(typed)
        return self._limit(limit._replace(times=times)) if limit and times else None

    def _tests(self, put: Put[Test], old: Sequence[tuple[Param, Argument]] = ()) -> list[Entry]:
        found = []
        for test in self._place.in_tests.tests(old):
            if isinstance(test, Fact):
                found.append(Entry(self._writer.test(test), put(test), topics.FACTS))
            elif call := test.left.lone:
                found.append(self._amount_entry(call, put(test)))
        return topics.in_order(found, lambda entry: entry.topic)

    def _test(self, key: str, test: Test, put: Put[Test]) -> list[Piece]:
        place = self._place.in_tests
        if isinstance(test, Fact):
            block = self._vocabulary.block(test.call, Role.FACT)
            entries = partial(self._tests, put, place.arguments(test.call, Role.FACT))
            words = (test.negated and block.sentence.opposite) or block.sentence.usual
            slot = Slot(key, "", msg("Test"), entries)
            return self._clause(
                place, slot, block, test.call, words, lambda call: put(Fact(call, test.negated))
            )
        left, operator, right = test.left, test.operator, test.right

        def operators() -> Iterator[Entry]:
            for each, words in _OPERATORS.items():
                yield Entry(words, put(Comparison(left, each, right)))

        return [
            *self._amount(
                place, f"{key}.left", left, lambda a: put(Comparison(a, operator, right))
            ),
            Slot(f"{key}.is", say(_OPERATORS[operator]), msg("Comparison"), operators),
            *self._amount(
                place, f"{key}.right", right, lambda a: put(Comparison(left, operator, a))
            ),
        ]

    def _effects(self, put: Put[Call], old: Call | None = None) -> list[Entry]:
        place, found = self._place, []
        for block in place.blocks(Role.EFFECT):
            call = place.call(block, place.arguments(old, Role.EFFECT) if old else ())
            call = old if old and old.word == call.word else call
            hint = self._writer.clause(Role.EFFECT, call)
            found.append(Entry(self._writer.entry(block), put(call), topics.of_effect(block), hint))
        return topics.in_order(found, lambda entry: entry.topic)

    def _effect(self, key: str, call: Call, put: Put[Call]) -> list[Piece]:
        block = self._vocabulary.block(call, Role.EFFECT)
        text, entries = say(self._writer.entry(block)), partial(self._effects, put, call)
        given = self._place.arguments(call, Role.EFFECT)
        chosen = (block.by_option.get(str(a)) for p, a in given if p.takes is Takes.CHOICE)
        words = next(filter(None, chosen), block.sentence).usual
        frame = self._framed(self._place, key, block, call, words, put)
        return [Slot(key, text, msg("Effect"), entries, leads=True), *_flat(frame)]

    def _clause(
        self, place: Place, slot: Slot, block: Block, call: Call, words: Message, put: Put[Call]
    ) -> list[Piece]:
        """The block's own sentence, in which the first run of words is the block's slot."""
        frame = self._framed(place, slot.key, block, call, words, put)
        runs = [part for part in frame if isinstance(part, str)]
        if not runs:
            return [replace(slot, text=say(self._writer.entry(block))), *_flat(frame)]
        first = next((run for run in runs if len(run) > 1), runs[0])
        frame[frame.index(first)] = [replace(slot, text=first)]
        return _flat(frame)

    def _framed(
        self, place: Place, key: str, block: Block, call: Call, words: Message, put: Put[Call]
    ) -> list[str | list[Piece]]:
        """The words in the language's own order, with each argument where it is named."""
        given = dict(zip((p.name for p in block.params), enumerate(call.args), strict=False))
        gaps = {name: f"\0{name}\0" for name in ("n", "whose", "all", *given)}
        it, its, _ = self._writer.who(Call("self"))
        if "n" in given and given["n"][1] == Amount.of(1):
            words = replace(words, plural=None)
        parts = _GAP.split(words.fill(it=it, its=its, **gaps).text())
        # A slot is its own quotation marks, and shows its own minus.
        falls = any(isinstance(each, Amount) and each.terms[0].sign < 0 for each in call.args)
        spare = " 「」“”" + "+" * falls

        def put_arguments(args: Sequence[Argument]) -> Rule:
            made = Call(call.word, tuple(args))
            # Another piece may lack the stat that was chosen for the last.
            return put(made if made.args[0] == call.args[0] else place.fitted(block, made))

        def argument(name: str, form: int = 0) -> list[Piece]:
            i, value = given.pop(name)
            param, inner = block.params[i], partial(_with, put_arguments, call.args, i)
            if param.takes is Takes.CHOICE and not isinstance(value, Amount):
                takes = partial(place.takes, block, call, i)
                return [self._name(f"{key}.{i}", param, value, inner, takes)]
            return self._argument(place, f"{key}.{i}", block, param, value, inner, form)

        frame: list[str | list[Piece]] = []
        for i, part in enumerate(parts):
            form = {"whose": 1, "all": 2}.get(part, 0)
            if i % 2 == 0:
                frame += filter(None, [part.strip(spare)])
            elif (name := "who" if form else part) in given:
                frame.append(argument(name, form))
        # Such as a choice that has a sentence for each option.
        return [*map(argument, list(given)), *frame]

    def _argument(
        self,
        place: Place,
        key: str,
        owner: Block,
        param: Param,
        value: Argument,
        put: Put[Argument],
        form: int,
    ) -> list[Piece]:
        if isinstance(value, Amount):
            pieces = self._amount(place, key, value, put, signed=param.takes is Takes.SIGNED)
            inner = [each.params for each, _ in self._vocabulary.within(value)]
            is_sum = len(value.terms) > 1 or any(Role.AMOUNT in p.roles for i in inner for p in i)
            nested = owner.role is Role.AMOUNT and is_sum
            return ["(", *pieces, ")"] if nested else pieces
        if isinstance(value, str) or not param.roles:
            return [self._name(key, param, value, put)]
        block = self._vocabulary.block(value, *param.roles)

        def entries() -> Iterator[Entry]:
            old = place.arguments(value, *param.roles)
            for each in sorted(place.pieces(owner, param), key=lambda b: b.role is Role.GROUP):
                call = value if each is block else place.call(each, old)
                words = each.label or self._writer.who(call)[form]
                yield Entry(words, put(call), topics.PIECES[each.role])

        slot = Slot(key, say(self._writer.who(value)[form]), msg("Who"), entries)
        if not value.args:
            return [slot]
        words = (form == 2 and block.sentence.opposite) or block.sentence.usual
        owning = say(msg("{owner}'s", owner="")).strip()
        return [*self._clause(place, slot, block, value, words, put), *[owning] * (form == 1)]

    def _name(
        self,
        key: str,
        param: Param,
        value: str | Call,
        put: Put[Argument],
        fits: Callable[[str], bool] = bool,
    ) -> Slot:
        def entries() -> Iterator[Entry]:
            for name in names_for(self._card_set, param):
                if fits(name.key):
                    yield Entry(name.text, put(name.key), name.topic, name.hint, name.icon)
            if param.open:
                yield Entry(LocalText("X"), put(N), topics.OPEN, msg("each card says which"))

        def typed(text: str) -> Entry | None:
            name = typed_name(text)
            return Entry(LocalText(name), put(name)) if name else None

        text = say(self._title(param, value)) if isinstance(value, str) else "X"
        return Slot(
            key,
            text,
            topics.NAMES[param.takes],
            entries,
            typed if param.takes in (Takes.TAG, Takes.FLAG) else None,
            (param, str(value), put),
            isinstance(value, str) and is_lacking(self._card_set, param, value),
        )

    def _amount(
        self, place: Place, key: str, amount: Amount, put: Put[Amount], *, signed: bool = False
    ) -> list[Piece]:
        def summed(terms: Sequence[Term]) -> Rule:
            return put(Amount(tuple(terms)))

        pieces: list[Piece] = []
        for i, (sign, value) in enumerate(amount.terms):
            if i or (sign < 0 and isinstance(value, Call)):
                signs = partial(_signs, summed, amount.terms, i)
                pieces.append(Slot(f"{key}.{i}.sign", say(_SIGNS[sign]), msg("Sign"), signs))
            pieces += self._term(place, f"{key}.{i}", amount.terms, i, summed, signed)
        return pieces

    def _term(
        self,
        place: Place,
        key: str,
        terms: Sequence[Term],
        i: int,
        summed: Put[Sequence[Term]],
        signed: bool,
    ) -> list[Piece]:
        sign, value = terms[i]
        # A number that comes first shows its own sign.
        shown = sign if isinstance(value, int) and not i else 1

        def put(new: int | Call) -> Rule:
            return _with(summed, terms, i, Term(sign * shown, new))

        def number(n: int) -> Entry:
            term = Term((sign if i else 1) * (-1 if n < 0 else 1), abs(n))
            return Entry(_numeral(n), _with(summed, terms, i, term), topics.NUMBERS)

        def typed(text: str) -> Entry | None:
            return None if (n := _number(text)) is None else number(n)

        def entries() -> list[Entry]:
            own = [shown * value] if isinstance(value, int) else []
            found = [number(n) for n in sorted({*_USUAL_NUMBERS, *own, *[-1] * (signed and not i)})]
            whole = (Param("n", Takes.SIGNED), Amount.of(value))
            old = [*(place.arguments(value, Role.AMOUNT) if isinstance(value, Call) else ()), whole]
            for block in place.blocks(Role.AMOUNT):
                same = isinstance(value, Call) and value.word == block.name
                call = value if same and isinstance(value, Call) else place.call(block, old)
                found.append(self._amount_entry(call, put(call)))
            found += _sums(summed, terms, i, signed=signed)
            return topics.in_order(found, lambda entry: entry.topic)

        if isinstance(value, int):
            return [Slot(key, say(_numeral(shown * value)), msg("Amount"), entries, typed)]
        slot = Slot(
            key, say(self._amount_entry(value, self._rule).text), msg("Amount"), entries, typed
        )
        block = self._vocabulary.block(value, Role.AMOUNT)
        if not value.args:
            return [slot]
        return self._clause(place, slot, block, value, block.sentence.usual, put)

    def _amount_entry(self, call: Call, rule: Rule) -> Entry:
        words = self._writer.amount(Amount.of(call))
        text = LocalText(str(words)) if isinstance(words, str | int) else words
        if call != N:
            return Entry(text, rule, topics.of_amount(self._vocabulary.block(call, Role.AMOUNT)))
        hint = None if self._place.holder == BEARER else msg("each card gives its own number")
        return Entry(text, rule, topics.NUMBERS, hint)


def _with(put: Put[Sequence[T]], parts: Sequence[T], i: int, part: T) -> Rule:
    return put((*parts[:i], part, *parts[i + 1 :]))


def moved(parts: Sequence[T], i: int, way: int) -> list[T] | None:
    if not 0 <= i + way < len(parts):
        return None
    found = list(parts)
    found.insert(i + way, found.pop(i))
    return found


def _moves(put: Put[Sequence[T]], parts: Sequence[T], i: int) -> list[Rule | None]:
    orders = ([*parts[:i], *parts[i + 1 :]], moved(parts, i, -1), moved(parts, i, 1))
    return [None if order is None else put(order) for order in orders]


def _signs(summed: Put[Sequence[Term]], terms: Sequence[Term], i: int) -> Iterator[Entry]:
    for sign, words in _SIGNS.items():
        yield Entry(words, _with(summed, terms, i, terms[i]._replace(sign=sign)))
    if len(terms) > 1:
        yield Entry(msg("remove this part"), summed((*terms[:i], *terms[i + 1 :])))


def _sums(
    summed: Put[Sequence[Term]], terms: Sequence[Term], i: int, *, signed: bool
) -> Iterator[Entry]:
    before, after = terms[:i], terms[i + 1 :]
    for sign, words in ((1, msg("plus another amount")), (-1, msg("minus another amount"))):
        yield Entry(words, summed((*before, terms[i], Term(sign, 1), *after)), topics.SUMS)
    if len(terms) > 1:
        yield Entry(msg("remove this part"), summed((*before, *after)), topics.SUMS)
    elif signed and terms[i].sign > 0 and isinstance(terms[i].value, Call):
        yield Entry(msg("make it negative"), summed([terms[i]._replace(sign=-1)]), topics.SUMS)


def _flat(frame: Iterable[str | list[Piece]]) -> list[Piece]:
    return [piece for part in frame for piece in ([part] if isinstance(part, str) else part)]


def _number(typed: str) -> int | None:
    plain = unicodedata.normalize("NFKC", typed).strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,30}", plain):
        return None
    if abs(int(plain)) > MAX_NUMBER:
        raise InputError(msg("A number is at most {limit}.", limit=MAX_NUMBER))
    return int(plain)


def _numeral(n: int) -> Wording:
    return LocalText(str(n).replace("-", "−"))
