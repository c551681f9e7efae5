"""What is wrong with a set's own rules, in any game. A game's own check adds to this."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from cards.abilities.bounds import can_pass
from cards.abilities.common import BEARER
from cards.abilities.definition import Definition, status_id
from cards.abilities.lexicon import Lexicon
from cards.abilities.parsing import parse_rule
from cards.abilities.rewriting import with_argument
from cards.abilities.syntax import Amount, Call, Rule
from cards.abilities.vocabulary import Block, Param, Role, Shape, Takes
from cards.messages import InputError, LocalText, Wording, labelled, msg
from cards.model import Ability, Card, Finding, Severity
from cards.progress import giving_way

# Every other effect that names a status puts its tokens somewhere.
_REMOVING = ("take", "clear")
# Beside an amount below 0, these may use up what a test asks for.
_PAYING = (*_REMOVING, "give", "cleanse", "sap", "snatch")
ENDLESS_ACTION = msg("It can be used again and again for nothing. Give it a limit or a cost.")
STALEMATE = msg(
    "It cannot hurt a hero, and it heals, flees or shrugs off harm, so a game may never end."
)


class Holding(NamedTuple):
    """An ability in a list of a printed card, or with no card, of the house rules."""

    card: Card | None
    field: str
    holder: str
    ability: Ability


class OwnRule(NamedTuple):
    definition: Definition
    number: int
    rule: Rule

    def warning(self, code: str, cause: Wording) -> Finding:
        return about(self.definition, code, labelled(msg("Rule {n}", n=self.number), cause))


def about(
    definition: Definition, code: str, cause: Wording, severity: Severity = Severity.WARNING
) -> Finding:
    words = labelled(definition.label, cause)
    return Finding(severity, code, words, field=f"definition:{definition.id}")


def own_rules(lexicon: Lexicon, definitions: Iterable[Definition] | None = None) -> list[OwnRule]:
    return [
        OwnRule(definition, number, rule)
        for definition in (lexicon.own.values() if definitions is None else definitions)
        if definition.id in lexicon.own
        for number, rule in enumerate(lexicon.rules(definition), 1)
    ]


def check_abilities(
    lexicon: Lexicon, holdings: Sequence[Holding], scripts: Iterable[Definition] = ()
) -> list[Finding]:
    """`scripts` are the rules of the set's chapters, which may give its statuses."""
    found = [about(each, "wrong-rule", error, Severity.ERROR) for each, error in lexicon.faults()]
    rules = own_rules(lexicon)
    for own in giving_way(rules):
        found += (own.warning(*each) for each in (*_missing(lexicon, own), *_idle(lexicon, own)))
    rules += (OwnRule(each, 1, rule) for each in scripts for rule in lexicon.rules(each))
    found += [*_never_given(lexicon, rules), *_idle_on_cards(lexicon, holdings)]
    stale = msg("Its rules have changed since its own wording was written. Read the wording again.")
    found += (about(d, "stale-wording", stale) for d in lexicon.own.values() if d.wording_is_stale)
    return list({(f.code, f.card_id, f.field, f.message.text("en")): f for f in found}.values())


def rule_faults(lexicon: Lexicon, text: str, holder: str) -> list[tuple[str, Wording, Severity]]:
    """Of a rule that stands alone, as a chapter's do: each fault's code, cause and weight."""
    try:
        rule = parse_rule(lexicon.vocabulary, text)
    except InputError as error:
        return [("wrong-rule", error, Severity.ERROR)]
    own = OwnRule(Definition("", LocalText(""), rules=(text,)), 1, rule)
    found = [*_missing(lexicon, own), *_idle(lexicon, own)]
    if not lexicon.suits(rule, holder):
        name = lexicon.vocabulary.holders[holder].label
        found = [("idle-rule", msg("It can never act for this holder: {holder}.", holder=name))]
    return [(code, cause, Severity.WARNING) for code, cause in found]


def acting_rules(lexicon: Lexicon, abilities: Iterable[Ability], holder: str) -> list[Rule]:
    """Those of a card's list that suit it, with each ability's argument filled in."""
    return [
        with_argument(rule, ability.argument)
        for ability in abilities
        if ability.word in lexicon.by_id
        for rule in lexicon.rules(lexicon.by_id[ability.word])
        if lexicon.suits(rule, holder)
    ]


def is_sure(rule: Rule) -> bool:
    return not (rule.tests or rule.limit)


def stops_all_harm(rule: Rule) -> bool:
    return is_sure(rule) and Call("prevent", (Amount.of(Call("lost")),)) in rule.effects


def is_free(lexicon: Lexicon, rule: Rule) -> bool:
    """Whether nothing keeps it from being used again at once.

    Paying is no bar unless a test asks for the means, since nothing falls below 0.
    """
    pays = False
    for effect in rule.effects:
        if effect.word == "discard" or (effect.word, effect.args[:1]) == ("hurt", (Call("self"),)):
            return False
        signs = (t.sign for each in effect.args if isinstance(each, Amount) for t in each.terms)
        pays = pays or effect.word in _PAYING or -1 in signs
    chosen = lexicon.vocabulary.head(rule).shapes is Shape.CHOSEN
    return is_sure(rule) or (chosen and not rule.limit and not pays)


def given_statuses(lexicon: Lexicon, rule: Rule) -> Iterator[tuple[Call, str]]:
    """Each effect that puts tokens somewhere, with their status's key."""
    for effect in rule.effects:
        params = lexicon.vocabulary.block(effect, Role.EFFECT).params
        for param, argument in zip(params, effect.args, strict=True):
            if param.takes is Takes.STATUS and effect.word not in _REMOVING:
                yield effect, str(argument)


def lacking_stats(
    lexicon: Lexicon, holdings: Sequence[Holding], lacks: Mapping[str, Collection[str]] = {}
) -> Iterator[Finding]:
    """What the vocabulary says that a holder lacks, and any more words that `lacks` has for it."""
    vocabulary = lexicon.vocabulary
    holders: dict[str, set[str]] = {}
    for holding in holdings:
        holders.setdefault(holding.ability.word, set()).add(holding.holder)
    for own in own_rules(lexicon):
        head, definition = vocabulary.head(own.rule), own.definition
        held_by = [BEARER] if definition.is_status else sorted(holders.get(definition.id, ()))
        for call, block in {c: b for b, c in vocabulary.used(own.rule)}.items():
            is_own = call.args[:1] == (Call("self"),)
            for holder in held_by or [""] * (not is_own):
                sort = vocabulary.lacking(block, call, head, holder)
                if is_own and block.params[0].name == "who" and call.word in lacks.get(holder, ()):
                    sort = vocabulary.holders[holder]
                if sort:
                    cause = msg(
                        "“{words}” does nothing for this sort of holder: {holder}.",
                        words=str(call),
                        holder=sort.label,
                    )
                    yield own.warning("lacking-stat", cause)


def _missing(lexicon: Lexicon, own: OwnRule) -> Iterator[tuple[str, Wording]]:
    for param, argument in lexicon.vocabulary.arguments(own.rule):
        if isinstance(argument, str) and (lack := _lack(lexicon, param, argument)):
            yield lack


def _lack(lexicon: Lexicon, param: Param, name: str) -> tuple[str, Wording] | None:
    if param.takes is Takes.STATUS and status_id(name) not in lexicon.by_id:
        cause = msg("The set has no status called “{name}”, so its tokens do nothing.", name=name)
        return "missing-status", cause
    if param.takes is Takes.ABILITY and name not in lexicon.by_id:
        return "missing-ability", msg("The set has no ability called “{name}”.", name=name)
    if param.takes is Takes.TAG and name not in lexicon.vocabulary.tags:
        tagged = any(name in definition.tags for definition in lexicon.by_id.values())
        cause = msg("No ability or status has the tag “{name}”.", name=name)
        return None if tagged else ("missing-tag", cause)
    if param.takes is Takes.PASSAGE and name not in lexicon.passages:
        return "missing-passage", msg("The story has no passage called “{name}”.", name=name)
    if param.takes is Takes.CARD and not lexicon.card(param, name):
        built_in = param.choice and any(option.name == name for option in param.choice.options)
        cause = msg("The set has no card called “{name}” of a kind that fits here.", name=name)
        return None if built_in else (f"missing-{param.kinds[0]}", cause)
    return None


def _idle(lexicon: Lexicon, own: OwnRule) -> Iterator[tuple[str, Wording]]:
    vocabulary, (definition, _, rule) = lexicon.vocabulary, own
    holders = [h for h in vocabulary.holders if (h == BEARER) == definition.is_status]
    if not any(lexicon.suits(rule, holder) for holder in holders):
        cause = msg("It can never act, since its parts do not all suit any one holder.")
        yield "idle-rule", cause
    supplied = _supplied(vocabulary.head(rule), rule.head)
    for block, _ in vocabulary.used(rule):
        if block.role is not Role.HEAD and block.context - supplied:
            cause = msg(
                "“{word}” has nothing to go by in a rule that begins with “{head}”.",
                word=block.name,
                head=str(Rule(rule.head)).rstrip(": "),
            )
            yield "idle-word", cause
    if rule.limit and not rule.limit.times:
        yield "idle-rule", msg("It can never act, since its limit is 0.")
    if not can_pass(lexicon, definition, rule):
        yield "impossible-test", msg("It can never act, since its tests cannot pass.")


def _supplied(head: Block, call: Call) -> frozenset[str]:
    """An action with no range has no target."""
    has_other = head.other and len(call.args) == len(head.params)
    return head.context | {"other"} if has_other else head.context


def _never_given(lexicon: Lexicon, rules: Sequence[OwnRule]) -> Iterator[Finding]:
    """A status that only its own rules give never comes either."""
    gifts: dict[str, set[str]] = {}
    for definition, _, rule in rules:
        giver = definition.id if definition.is_status else ""
        gifts.setdefault(giver, set()).update(
            status_id(k) for _, k in given_statuses(lexicon, rule)
        )
    givers = [""]
    for giver in givers:
        givers += gifts.pop(giver, ())
    for definition in lexicon.own.values():
        if definition.is_status and definition.id not in givers:
            yield about(definition, "status-never-given", msg("No ability gives this status."))


def _idle_on_cards(lexicon: Lexicon, holdings: Sequence[Holding]) -> Iterator[Finding]:
    causes = cache(partial(_idle_where_held, lexicon))
    for card, field, holder, ability in giving_way(holdings):
        for code, cause in causes(holder, ability) if ability.word in lexicon.own else ():
            words = labelled(card.title if card else msg("House rules"), cause)
            yield Finding(Severity.WARNING, code, words, card.id if card else None, field)


def _idle_where_held(lexicon: Lexicon, holder: str, ability: Ability) -> list[tuple[str, Wording]]:
    """What `_idle` has found of a rule is not told again of each card."""
    definition, found = lexicon.own[ability.word], list[tuple[str, Wording]]()
    holders = [each for each in lexicon.vocabulary.holders if each != BEARER]
    for number, rule in enumerate(lexicon.rules(definition), 1):
        if not lexicon.suits(rule, holder):
            if any(lexicon.suits(rule, other) for other in holders):
                cause = msg("Rule {n} of “{ability}” can never act here.")
                found.append(("idle-rule", cause.fill(n=number, ability=definition.label)))
        elif can_pass(lexicon, definition, rule) and not can_pass(
            lexicon, definition, with_argument(rule, ability.argument)
        ):
            cause = msg("With {value}, the tests of “{ability}” can never pass.")
            cause = cause.fill(value=str(ability.argument), ability=definition.label)
            found.append(("impossible-test", cause))
    return found
