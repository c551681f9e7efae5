"""What fits at each place of a rule, so that one built from lists always makes sense."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from cards.abilities.common import BEARER
from cards.abilities.definition import Definition
from cards.abilities.files import rules_of
from cards.abilities.lexicon import Lexicon
from cards.abilities.syntax import Amount, Call, Comparison, Fact, N, Rule, Term, Test
from cards.abilities.vocabulary import Block, Param, Role, Shape, Takes, Vocabulary
from cards.messages import InputError

Argument = Call | Amount | str
# Stands for a status, a card or a tag that is still to be chosen. It is never guessed.
UNCHOSEN = "_"
_SELF, _OTHER = "self", "other"
_RANGE = 3
# Each looks back at another block, and means nothing in a definition without it.
_LOOKS_BACK = {"same_roll": "roll", "declined": "chosen"}


@dataclass(frozen=True)
class Place:
    """Somewhere in a rule with this head, on this sort of holder."""

    vocabulary: Vocabulary
    head: Block
    holder: str
    # The blocks that the definition has already.
    used: frozenset[str]
    # In the head or the tests, which say whether a chosen rule is on offer.
    deciding: bool = False

    @property
    def in_tests(self) -> "Place":
        return replace(self, deciding=self.head.shapes is Shape.CHOSEN)

    @property
    def in_head(self) -> "Place":
        """A range is read before there is a target."""
        return replace(self.in_tests, head=replace(self.head, other=None, context=frozenset()))

    def fits(self, block: Block) -> bool:
        supplied = self.head.context | ({_OTHER} if self.head.other else set())
        return (
            bool(block.shapes & self.head.shapes)
            and block.context <= supplied
            and _acts_for(block, self.holder)
            and not (self.deciding and (block.rolls or block.asks))
        )

    def blocks(self, *roles: Role) -> list[Block]:
        idle = {word for word, earlier in _LOOKS_BACK.items() if not self.used & {word, earlier}}
        found = (b for b in self.vocabulary.of(*roles) if self.fits(b) and b.name not in idle)
        return [b for b in found if all(self.pieces(b, p) for p in b.params if p.name == "who")]

    def pieces(self, owner: Block, param: Param) -> list[Block]:
        """Who may be named there, the likeliest first."""
        # Nothing sees, attacks or is far from itself.
        subject = any(gap in owner.sentence.usual.key for gap in ("{it}", "{its}"))
        affected = owner.role is Role.EFFECT and param.name == "who"
        order = (_OTHER, _SELF) if affected else (_SELF, _OTHER)
        roles = (Role.GROUP,) if "{all}" in owner.sentence.usual.key else param.roles
        found = [b for b in self.blocks(*roles) if not (subject and b.name == _SELF)]
        if param.name == "who":
            found = [b for b in found if self._acts(owner, Call(owner.name, (Call(b.name),)))]
        return sorted(found, key=lambda b: order.index(b.name) if b.name in order else len(order))

    def call(self, block: Block, old: Iterable[tuple[Param, Argument]] = ()) -> Call:
        """The block, with those of the `old` arguments that fit it and plain ones for the rest."""
        spare, args = list(old), []
        for param in block.params:
            for pair in spare:
                if (argument := self._carried(block, param, *pair)) is not None:
                    spare.remove(pair)
                    break
            else:
                argument = self._plain(block, param)
            args.append(argument)
        return self.fitted(block, Call(block.name, tuple(args)))

    def takes(self, block: Block, call: Call, i: int, option: str) -> bool:
        """Whether that option, as its argument `i`, means anything to the call's `who`."""
        return self._acts(block, _with(call, i, option))

    def fitted(self, block: Block, call: Call) -> Call:
        """An option that is nothing to its `who` gives way to the first that is something."""
        others = (
            _with(call, i, option.name)
            for i, param in enumerate(block.params)
            if param.takes is Takes.CHOICE and param.choice
            for option in param.choice.options
        )
        return next((each for each in chain([call], others) if self._acts(block, each)), call)

    def arguments(self, call: Call, *roles: Role) -> list[tuple[Param, Argument]]:
        return list(zip(self.vocabulary.block(call, *roles).params, call.args, strict=False))

    def kept(self, call: Call, *roles: Role) -> Call | None:
        """As much of it as fits here."""
        block = self.vocabulary.find(call.word, *roles)
        return (
            self.call(block, self.arguments(call, *roles)) if block and self.fits(block) else None
        )

    def kept_test(self, test: Test) -> Test | None:
        """Half a test would ask something else, so it is kept whole or not at all."""
        used = self.vocabulary.in_test(test)
        return test if all(self.fits(b) and self._acts(b, call) for b, call in used) else None

    def tests(self, old: Sequence[tuple[Param, Argument]] = ()) -> Iterator[Test]:
        for block in self.blocks(Role.FACT):
            yield from (Fact(self.call(block, old), negated) for negated in (False, True))
        for block in self.blocks(Role.AMOUNT):
            yield Comparison(Amount.of(self.call(block)), ">=", Amount.of(1))

    def _acts(self, block: Block, call: Call) -> bool:
        return not self.vocabulary.lacking(block, call, self.head, self.holder)

    def _plain(self, owner: Block, param: Param) -> Argument:
        if Role.AMOUNT in param.roles:
            return Amount.of(_RANGE if owner.role is Role.HEAD else 1)
        if param.roles:
            return self.call(self.pieces(owner, param)[0])
        return (
            param.choice.options[0].name
            if param.takes is Takes.CHOICE and param.choice
            else UNCHOSEN
        )

    def _carried(self, owner: Block, param: Param, was: Param, value: Argument) -> Argument | None:
        if isinstance(value, Amount):
            if Role.AMOUNT not in param.roles:
                return None
            lost_sign = param.takes is not was.takes and param.takes is Takes.AMOUNT
            return self._amount(-value if lost_sign and value.terms[0].sign < 0 else value)
        if isinstance(value, Call) and was.roles:
            able = self.pieces(owner, param) if param.roles and param.name == was.name else []
            return self.kept(value, *param.roles) if value.word in (b.name for b in able) else None
        if (param.takes, param.kinds) != (was.takes, was.kinds):
            return None
        if value == N:
            return value if param.open else None
        if param.takes is Takes.CHOICE and param.choice:
            return value if any(option.name == value for option in param.choice.options) else None
        return value

    def _amount(self, amount: Amount) -> Amount | None:
        values = (
            (sign, value if isinstance(value, int) else self.kept(value, Role.AMOUNT))
            for sign, value in amount.terms
        )
        terms = tuple(Term(sign, value) for sign, value in values if value is not None)
        return Amount(terms) if terms else None


def holders_for(lexicon: Lexicon, definition: Definition) -> list[str]:
    return lexicon.holders(definition)


class Offers:
    """For the rule at `index` of a definition, which may be one past its last."""

    def __init__(self, lexicon: Lexicon, definition: Definition, index: int) -> None:
        self.lexicon, self.definition, self._index = lexicon, definition, index
        self.vocabulary = lexicon.vocabulary
        used = (self.vocabulary.used(rule) for rule in lexicon.rules(definition))
        self._used = frozenset(block.name for blocks in used for block, _ in blocks)
        others = (holder for holder in self.vocabulary.holders if holder != BEARER)
        # Those that it may be for, the likeliest first.
        self.holders = list(
            dict.fromkeys((*lexicon.holders(definition), *(() if definition.is_status else others)))
        )

    def allows(self, rule: Rule) -> bool:
        """Whether the definition stays within the language's limits, such as on actions."""
        rules = self.definition.rules
        changed = (*rules[: self._index], str(rule), *rules[self._index + 1 :])
        try:
            rules_of(self.vocabulary, replace(self.definition, rules=changed))
        except InputError:
            return False
        return True

    def place(self, rule: Rule) -> Place:
        head = self.vocabulary.head(rule)
        holder = min(
            self.holders, key=lambda h: (not self.lexicon.suits(rule, h), not _acts_for(head, h))
        )
        return Place(self.vocabulary, head if rule.head.args else _bare(head), holder, self._used)

    def heads(self, rule: Rule | None) -> Iterator[tuple[Place, Rule]]:
        """The rule under each head, with all that still fits, or else a new rule."""
        holders = [self.place(rule).holder, *self.holders] if rule else self.holders
        for head in self.vocabulary.of(Role.HEAD):
            able = (h for h in holders if self.lexicon.suits(Rule(Call(head.name)), h))
            places = (Place(self.vocabulary, head, holder, self._used) for holder in able)
            if place := next((each for each in places if each.blocks(Role.EFFECT)), None):
                old = place.arguments(rule.head, Role.HEAD) if rule else ()
                if head.params and head.params[0].optional:
                    bare = replace(place, head=_bare(head))
                    yield bare, _under(bare, Call(head.name), rule)
                yield place, _under(place, place.in_head.call(head, old), rule)


def _under(place: Place, head: Call, rule: Rule | None) -> Rule:
    rule = rule or Rule(head)
    tests = filter(None, map(place.in_tests.kept_test, rule.tests))
    effects = tuple(filter(None, (place.kept(effect, Role.EFFECT) for effect in rule.effects)))
    # One that is made for this shape of rule alone comes first.
    blocks = sorted(place.blocks(Role.EFFECT), key=lambda block: block.shapes != place.head.shapes)
    plain = (place.call(block) for block in blocks)
    return Rule(
        head,
        tuple(tests),
        None if place.head.shapes is Shape.HOLDING else rule.limit,
        effects or (next(call for call in plain if UNCHOSEN not in call.args),),
    )


def _with(call: Call, i: int, argument: Argument) -> Call:
    return Call(call.word, (*call.args[:i], argument, *call.args[i + 1 :]))


def _bare(head: Block) -> Block:
    """An action without its range has no target."""
    return replace(head, other=None) if head.params else head


def _acts_for(block: Block, holder: str) -> bool:
    return holder in block.holders or not block.holders
