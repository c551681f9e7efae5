"""A set's rules, compiled once and filed by their heads: a card with none costs nothing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cards.abilities import Definition, Lexicon, Limit, Role, Rule, Shape, status_id
from cards.messages import InputError, Wording, labelled, msg
from cards.model import Ability
from cards.story import Story
from manager.abilities.behaviours import Behaviours
from manager.abilities.compiling import Compiler, Unit
from manager.engine.agenda import Frame

# With the limits on one rule and on a chain, this bounds the work of a round.
MOST_RULES_A_CARD = 60
# Every head that a player chooses is filed under this.
CHOSEN = "chosen"


@dataclass(frozen=True, slots=True, eq=False)
class Program:
    definition: Definition
    index: int
    rule: Rule
    head: str
    limit: Limit | None
    is_status: bool
    shape: Shape
    # The range of a chosen rule, if it has a target.
    reach: Unit | None
    # Its tests, and then its effects.
    units: tuple[Unit, ...]
    tested: int
    rolls_for_effects: bool
    # The names of all its blocks, and what they need from its head.
    words: frozenset[str]
    context: frozenset[str]


class Held(NamedTuple):
    """A rule on a card. A reminder has no program."""

    program: Program | None
    # All of its frame but the holder.
    frame: Frame

    def by(self, holder: int) -> Frame:
        return Frame(holder, *self.frame[1:6])


Holding = Mapping[str, tuple[Held, ...]]


class Rulebook:
    def __init__(
        self, lexicon: Lexicon, behaviours: Behaviours, story: Story | None = None
    ) -> None:
        for definition, error in lexicon.faults():
            raise InputError(labelled(definition.label, error))
        self.lexicon, self.behaviours = lexicon, behaviours
        # Without rules of the set's own, nothing happens in a chain, and games take shortcuts.
        self.has_chains = lexicon.has_own_rules or story is not None
        # Only in a game of one of its chapters.
        self.story = story
        # A game need not look for rules with a head that none has.
        self.own_heads = {rule.head.word for d in lexicon.own.values() for rule in lexicon.rules(d)}
        self._programs: dict[str, tuple[Program, ...]] = {}
        self._statuses: dict[str, Holding] = {}

    def programs(self, id: str) -> tuple[Program, ...]:
        """A reminder leaves the rules of a built-in word for the house rules to use."""
        if (found := self._programs.get(id)) is None:
            lexicon = self.lexicon
            definition = lexicon.by_id.get(id)
            if definition and definition.is_reminder:
                definition = lexicon.built_in.get(id)
            rules = enumerate(lexicon.rules(definition)) if definition else ()
            found = tuple(self._compile(definition, *each) for each in rules if definition)
            self._programs[id] = found
        return found

    def program(self, frame: Frame) -> Program | None:
        programs = self._programs.get(frame.ability) or self.programs(frame.ability)
        return programs[frame.rule] if 0 <= frame.rule < len(programs) else None

    def _compile(self, definition: Definition, index: int, rule: Rule) -> Program:
        def compiler() -> Compiler:
            return Compiler(self.lexicon, self.behaviours)

        vocabulary = self.lexicon.vocabulary
        blocks = [block for block, _ in vocabulary.used(rule)]
        return Program(
            definition,
            index,
            rule,
            rule.head.word,
            rule.limit,
            definition.is_status,
            vocabulary.head(rule).shapes,
            compiler().unit(rule.head, Role.HEAD) if rule.head.args else None,
            (
                *(compiler().test(t) for t in rule.tests),
                *(compiler().unit(e, Role.EFFECT) for e in rule.effects),
            ),
            len(rule.tests),
            any(b.rolls for e in rule.effects for b, _ in vocabulary.within(e, Role.EFFECT)),
            frozenset(block.name for block in blocks[1:]),
            frozenset().union(*(block.context for block in blocks[1:])),
        )

    def is_reminder(self, key: str) -> bool:
        return key in self.lexicon.own and self.lexicon.own[key].is_reminder

    def held(
        self, card: str, abilities: Iterable[Ability], slot: str = "", reminders: bool = True
    ) -> tuple[Held, ...]:
        """The rules of a card's list, in order (A1)."""
        found: list[Held] = []
        for copy, (key, argument) in enumerate(abilities):
            frame = Frame(0, card, f"{slot}/{copy}", key, 0, argument or 0)
            if reminders and self.is_reminder(key):
                found.append(Held(None, frame._replace(rule=-1)))
            else:
                found += (
                    Held(each, frame._replace(rule=each.index)) for each in self.programs(key)
                )
        if len(found) > MOST_RULES_A_CARD and self.has_chains:
            cause = msg("A card holds at most {limit} rules.", limit=MOST_RULES_A_CARD)
            raise InputError(labelled(self._title(card), cause))
        return tuple(found)

    def _title(self, card: str) -> Wording | str:
        return next((each.title for each in self.lexicon.cards if each.id == card), card)

    def of_status(self, key: str) -> Holding:
        if key not in self._statuses:
            id = status_id(key)
            held = (Held(each, Frame(0, "", "", id, each.index)) for each in self.programs(id))
            self._statuses[key] = by_head(held)
        return self._statuses[key]


def by_head(rules: Iterable[Held], holder: int = 0) -> Holding:
    """Where the holder is always the same, its frames are ready for use."""
    found: dict[str, tuple[Held, ...]] = {}
    for held in rules:
        if program := held.program:
            held = Held(program, held.by(holder))
            head = CHOSEN if program.shape is Shape.CHOSEN else program.head
            found[head] = (*found.get(head, ()), held)
    return found


def reminders_in(rules: Iterable[Held]) -> tuple[str, ...]:
    return tuple(held.frame.ability for held in rules if held.program is None)


def holding_in(rules: Iterable[Held]) -> set[str]:
    """The ids of the definitions among these that have a rule that holds."""
    return {held.frame.ability for held in rules if held.program and held.program.head == "always"}
