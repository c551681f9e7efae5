"""All the abilities and statuses that one set knows: the built-in ones, and its own over them."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial

from cards.abilities.common import BEARER
from cards.abilities.definition import MAX_TOKENS, Definition, key_of, status_id
from cards.abilities.files import read_definitions, rules_of, uses_of_n
from cards.abilities.parsing import plainly
from cards.abilities.syntax import Amount, Call, N, Rule
from cards.abilities.vocabulary import Param, Role, Shape, Takes, Vocabulary
from cards.abilities.wording import OwnSentence, Value, Writer, in_a_row
from cards.messages import InputError, LocalText, Wording, nmsg
from cards.model import Card, Choice, Text, Whole, Word
from cards.model.names import CardName, find_among


@cache
def shipped(vocabulary: Vocabulary, name: str) -> tuple[Definition, ...]:
    """The game's `built_in` definitions, or its `library`."""
    text = (vocabulary.folder / f"{name}.toml").read_text(encoding="utf-8")
    return read_definitions(vocabulary, tomllib.loads(text))


def called(cards: Sequence[Card], typed: str) -> Card | None:
    """By its key or its name, whose curly quotation marks are straight in a rule."""
    if found := find_among(cards, typed):
        return found
    for card in cards:
        name = card.local("name")
        if typed in map(plainly, (name.main, *name.translations.values())):
            return card
    return None


class Lexicon:
    def __init__(
        self,
        vocabulary: Vocabulary,
        own: Sequence[Definition],
        cards: Sequence[Card],
        passages: Mapping[str, int] | None = None,
    ) -> None:
        # The numbers of the passages of the set's stories.
        self.passages = passages or {}
        self.vocabulary, self.cards = vocabulary, cards
        self.own = {definition.id: definition for definition in own}
        self.built_in = {each.id: each for each in shipped(vocabulary, "built_in")}
        self.by_id: Mapping[str, Definition] = self.built_in | self.own
        # A bot asks at every step.
        self._found: dict[tuple[tuple[str, ...], str], Card | None] = {}

    @cached_property
    def has_own_rules(self) -> bool:
        return any(not definition.is_reminder for definition in self.own.values())

    @property
    def statuses(self) -> list[Definition]:
        return [definition for definition in self.by_id.values() if definition.is_status]

    def status(self, key: str) -> Definition:
        """One that nobody has defined is plain tokens, and `check` reports it."""
        return self.by_id.get(status_id(key)) or Definition(key, LocalText(key), is_status=True)

    def label(self, id: str) -> Wording:
        return self.by_id[id].label if id in self.by_id else LocalText(key_of(id))

    def rules(self, definition: Definition) -> tuple[Rule, ...]:
        """None at all if one is wrong, as in a file from elsewhere: see `faults`."""
        with suppress(InputError):
            return rules_of(self.vocabulary, definition)
        return ()

    def faults(self) -> Iterable[tuple[Definition, InputError]]:
        for definition in self.own.values():
            try:
                rules_of(self.vocabulary, definition)
            except InputError as error:
                yield definition, error

    def card(self, param: Param, typed: str) -> Card | None:
        """The card that a rule names, by its id, its key or its name."""
        if (key := (param.kinds, typed)) not in self._found:
            cards = [card for card in self.cards if card.kind in param.kinds]
            by_id = next((card for card in cards if card.id == typed), None)
            self._found[key] = by_id or called(cards, typed)
        return self._found[key]

    def title(self, param: Param, typed: str) -> Wording:
        """A name or a choice in a rule, as a sentence has it."""
        if param.takes is Takes.STATUS:
            return self.status(typed).label
        if param.takes is Takes.ABILITY:
            return self.label(typed)
        if param.takes is Takes.TAG:
            return self.vocabulary.tags.get(typed) or LocalText(typed)
        if param.takes is Takes.PASSAGE:
            return LocalText(str(self.passages.get(typed, typed)))
        if param.takes is Takes.CARD and (card := self.card(param, typed)):
            return card.title
        label = param.choice.label(typed) if param.choice else typed
        return LocalText(label) if isinstance(label, str) else label

    def holders(self, definition: Definition) -> list[str]:
        """Those for whom at least one of its rules can act, the likeliest first."""
        return list(_holders(self.vocabulary, definition))

    def suits(self, rule: Rule, holder: str) -> bool:
        """Whether the rule could ever act for such a holder. Only what is hurt prevents harm."""
        return _suits(self.vocabulary, rule, holder)

    def writer(self, holder: str, head: Call, n: Value | None = None) -> Writer:
        return Writer(self.vocabulary, self.title, holder, head, n)

    def worded(self, definition: Definition, holder: str = "", n: Value | None = None) -> Wording:
        """What its rules say, whatever its own sentence does."""
        holder = (
            BEARER if definition.is_status else holder or [*self.holders(definition), BEARER][0]
        )
        if not definition.is_status and self.argument(definition) is None:
            n = 0
        rules = self.rules(definition)
        sentences = [self.writer(holder, rule.head, n).rule(rule) for rule in rules]
        if definition.fades:
            fading = self.vocabulary.fading
            sentences += (fading[by] for by in fading if not by or self._gives(by, definition))
        if definition.most < MAX_TOKENS:
            sentences.append(nmsg("At most {n} token.", "At most {n} tokens.", definition.most))
        if definition.lasts:
            sentences.append(self.vocabulary.lasting)
        return in_a_row(sentences) if sentences else LocalText("")

    def _gives(self, effect: str, status: Definition) -> bool:
        calls = (c for own in self.own.values() for rule in self.rules(own) for c in rule.effects)
        return any(call.word == effect and status.name in call.args for call in calls)

    def sentence(self, definition: Definition, holder: str = "", n: Value | None = None) -> Wording:
        """What a card prints. With no `n`, its argument is called X."""
        argument = self.argument(definition)
        if isinstance(n, str) and n != "X" and isinstance(argument, Choice):
            n = argument.label(n)
        if isinstance(n, int) and n < 0 and definition.below_zero.main:
            return OwnSentence(definition.below_zero, -n)
        if not definition.sentence.main:
            return self.worded(definition, holder, n)
        if argument is None:
            return definition.sentence
        return OwnSentence(definition.sentence, "X" if n is None else n)

    def argument(self, definition: Definition) -> Whole | Choice | Text | None:
        """What a card gives it in brackets."""
        if definition.is_status:
            return None
        return _argument(self.vocabulary, self.rules(definition), definition.least)

    def words(self, holder: str) -> tuple[Word, ...]:
        """The abilities that such a card may list. The set's own come last, and so win."""
        built_in = (
            d for d in self.built_in.values() if holder in d.holders and d.id not in self.own
        )
        own = (definition for definition in self.own.values() if not definition.is_status)
        return tuple(self._word(definition, holder) for definition in (*built_in, *own))

    def _word(self, definition: Definition, holder: str) -> Word:
        own = definition.id in self.own
        return Word(
            definition.name,
            definition.label,
            definition.icon,
            self.argument(definition),
            (*definition.aliases, *definition.label.translations.values()),
            definition.repeats or (own and bool(definition.rules)),
            suits=not own or holder in self.holders(definition),
            markup=own and bool(definition.sentence.main),
            source=definition,
            sentence=partial(self.sentence, definition, holder),
        )


def id_named(param: Param, argument: object) -> str | None:
    """Of the status or the ability that an argument names."""
    if param.takes is Takes.STATUS:
        return status_id(str(argument))
    return str(argument) if param.takes is Takes.ABILITY else None


def needed_by(lexicon: Lexicon, ids: Iterable[str]) -> list[str]:
    """These ids, and those of every status and ability that their rules lead to."""
    found = list(dict.fromkeys(ids))
    for id in found:
        for rule in lexicon.rules(lexicon.by_id[id]) if id in lexicon.by_id else ():
            for param, argument in lexicon.vocabulary.arguments(rule):
                if (named := id_named(param, argument)) and named not in found:
                    found.append(named)
    return found


def _suits(vocabulary: Vocabulary, rule: Rule, holder: str) -> bool:
    blocks = [block for block, _ in vocabulary.used(rule)]
    if blocks[0].shapes is Shape.PREVENTING:
        blocks += filter(None, [vocabulary.find("hurt", Role.HEAD)])
    return all(holder in block.holders or not block.holders for block in blocks)


@lru_cache(maxsize=4096)
def _holders(vocabulary: Vocabulary, definition: Definition) -> tuple[str, ...]:
    """Every edit and every chapter makes a new lexicon, which asks this of each definition."""
    if definition.is_status:
        return (BEARER,)
    everyone = [holder for holder in vocabulary.holders if holder != BEARER]
    rules: tuple[Rule, ...] = ()
    with suppress(InputError):
        rules = rules_of(vocabulary, definition)
    counts = {h: sum(_suits(vocabulary, rule, h) for rule in rules) for h in everyone}
    able = [holder for holder in everyone if counts[holder] or not rules]
    return tuple(sorted(able, key=lambda h: (h not in definition.holders, -counts[h])))


@lru_cache(maxsize=4096)
def _argument(
    vocabulary: Vocabulary, rules: tuple[Rule, ...], least: int | None
) -> Whole | Choice | Text | None:
    uses = uses_of_n(vocabulary, rules)
    if not uses:
        return None
    if param := uses[0]:
        return CardName(kind=param.kinds[0]) if param.takes is Takes.CARD else param.choice
    arguments = (pair for rule in rules for pair in vocabulary.arguments(rule))
    signed = any(p.takes is Takes.SIGNED and a == Amount.of(N) for p, a in arguments)
    return Whole(-99 * signed if least is None else least, 99)
