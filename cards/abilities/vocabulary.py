"""The blocks that a game's rules are built from. `manager` gives each its behaviour and worth."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from pathlib import Path
from typing import NamedTuple

from cards.abilities.syntax import Amount, Call, Comparison, Rule, Test
from cards.messages import Message, Wording
from cards.model import Choice


class Shape(Flag):
    SET_OFF = auto()
    CHOSEN = auto()
    HOLDING = auto()
    PREVENTING = auto()
    ACTING = SET_OFF | CHOSEN
    PASSING = ACTING | PREVENTING
    ANY = PASSING | HOLDING


class Role(Enum):
    HEAD = auto()
    # One piece, and several.
    ONE = auto()
    GROUP = auto()
    AMOUNT = auto()
    FACT = auto()
    EFFECT = auto()


class Takes(Enum):
    ONE = auto()
    # One piece or a group.
    WHO = auto()
    # Below 0 it counts as 0, unless it is signed.
    AMOUNT = auto()
    SIGNED = auto()
    STATUS = auto()
    ABILITY = auto()
    TAG = auto()
    CARD = auto()
    CHOICE = auto()
    # Of a story.
    FLAG = auto()
    PASSAGE = auto()


@dataclass(frozen=True)
class Param:
    # What the block's sentence calls it.
    name: str
    takes: Takes
    choice: Choice | None = None
    # The kinds of card that it may name, and the words that may stand in for a card.
    kinds: tuple[str, ...] = ()
    # A choice or a card that may be left to the ability's own argument, `n`.
    open: bool = False
    optional: bool = False

    @property
    def roles(self) -> tuple[Role, ...]:
        """Of the blocks that may fill it."""
        return {
            Takes.ONE: (Role.ONE,),
            Takes.WHO: (Role.ONE, Role.GROUP),
            Takes.AMOUNT: (Role.AMOUNT,),
            Takes.SIGNED: (Role.AMOUNT,),
        }.get(self.takes, ())


class Sentence(NamedTuple):
    """A whole clause, with a place for each parameter.

    `{it}` and `{its}` are the holder, and `{whose}` goes with `{who}`.
    """

    usual: Message
    # For a signed amount below 0, or for a fact that is not so.
    opposite: Message | None = None


@dataclass(frozen=True)
class Block:
    role: Role
    name: str
    sentence: Sentence
    params: tuple[Param, ...] = ()
    # Its entry in the builder, where its sentence would be too long.
    label: Message | None = None
    # Sentences of their own, for some options of its choice.
    by_option: Mapping[str, Sentence] = field(default_factory=dict)
    # For an amount that is compared with a number: "{who} has {n} HP", and the same with none.
    having: Sentence | None = None
    # A head's shape, or the shapes of the rules that may use any other block.
    shapes: Shape = Shape.ANY
    # What a head supplies, such as `lost`, or what any other block needs from its head.
    context: frozenset[str] = frozenset()
    # The holders for whom it can ever act. Empty for all.
    holders: frozenset[str] = frozenset()
    # What a head calls `other`. Without this, `other` is nobody.
    other: Message | None = None
    # The sort of holder that a word for pieces names, or that a head's `other` is, where that is
    # certain. It is found under the rule's own holder, or else under "".
    names: Mapping[str, str] = field(default_factory=dict)
    # How many dice it rolls, and whether it asks the player.
    rolls: int = 0
    asks: bool = False


class Holder(NamedTuple):
    """A sort of place where abilities stand, such as a monster's habits."""

    label: Message
    # What sentences call it.
    it: Message
    its: Message | None = None


class Vocabulary:
    def __init__(
        self,
        blocks: Iterable[Block],
        holders: Mapping[str, Holder],
        periods: Mapping[str, Message],
        tags: Mapping[str, Wording],
        folder: Path,
        fading: Mapping[str, Message],
        lasting: Message,
        lacks: Mapping[str, frozenset[str]],
    ) -> None:
        self.blocks = {(block.role, block.name): block for block in blocks}
        self.holders = holders
        # What a limit may count by, each with its sentence.
        self.periods = periods
        # The tags that the game itself gives or reads.
        self.tags = tags
        # It holds `built_in.toml` and `library.toml`.
        self.folder = folder
        # When a status that fades loses a token: as a rule, and where a block has put it.
        self.fading = fading
        self.lasting = lasting
        # For each holder, the blocks that are nothing to it as their `who`. "change gold" is one
        # option of a block. A status has no entry, since anything may bear it.
        self.lacks = lacks

    def of(self, *roles: Role) -> list[Block]:
        return [block for block in self.blocks.values() if block.role in roles]

    def find(self, word: str, *roles: Role) -> Block | None:
        return next(filter(None, (self.blocks.get((role, word)) for role in roles)), None)

    def block(self, call: Call, *roles: Role) -> Block:
        found = self.find(call.word, *roles)
        assert found, call
        return found

    def head(self, rule: Rule) -> Block:
        return self.blocks[Role.HEAD, rule.head.word]

    def sorts(self, who: str, head: Block, holder: str) -> list[str]:
        """What this word for pieces may name in such a rule. Empty if it could be anything."""
        if who == "self":
            return [holder] if holder in self.lacks else sorted(head.holders - {holder})
        block = head if who == "other" else self.find(who, Role.ONE, Role.GROUP)
        sort = block and (block.names.get(holder) or block.names.get(""))
        return [sort] if sort else []

    def lacking(self, block: Block, call: Call, head: Block, holder: str) -> Holder | None:
        """The sort of its `who`, if the call is nothing to that: a square's HP, say."""
        if not (call.args and block.params[0].name == "who" and isinstance(call.args[0], Call)):
            return None
        given = zip(block.params, call.args, strict=False)
        options = (f"{call.word} {a}" for param, a in given if param.takes is Takes.CHOICE)
        words, sorts = {call.word, *options}, self.sorts(call.args[0].word, head, holder)
        idle = sorts and all(words & self.lacks[sort] for sort in sorts)
        return self.holders[sorts[0]] if idle else None

    def used(self, rule: Rule) -> Iterator[tuple[Block, Call]]:
        """Every block of the rule."""
        yield from self.within(rule.head, Role.HEAD)
        for test in rule.tests:
            yield from self.in_test(test)
        for effect in rule.effects:
            yield from self.within(effect, Role.EFFECT)

    def in_test(self, test: Test) -> Iterator[tuple[Block, Call]]:
        if isinstance(test, Comparison):
            yield from self.within(test.left)
            yield from self.within(test.right)
        else:
            yield from self.within(test.call, Role.FACT)

    def within(self, part: Call | Amount | str, *roles: Role) -> Iterator[tuple[Block, Call]]:
        if isinstance(part, Amount):
            for _, value in part.terms:
                yield from self.within(value, Role.AMOUNT) if isinstance(value, Call) else ()
        elif isinstance(part, Call) and roles:
            block = self.block(part, *roles)
            yield block, part
            for param, argument in zip(block.params, part.args, strict=False):
                yield from self.within(argument, *param.roles)

    def arguments(self, rule: Rule) -> Iterator[tuple[Param, Call | Amount | str]]:
        for block, call in self.used(rule):
            yield from zip(block.params, call.args, strict=False)
