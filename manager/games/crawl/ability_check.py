"""What a crawl's abilities would spoil: endless chains, stalemates, and cards that never come."""

from collections.abc import Iterator, Mapping, Sequence

from cards.abilities import Amount, Call, Fact, Lexicon, Rule, status_id
from cards.abilities.checks import (
    ENDLESS_ACTION,
    Holding,
    OwnRule,
    given_statuses,
    is_free,
    lacking_stats,
    own_rules,
)
from cards.abilities.lexicon import needed_by
from cards.card_set import CardSet
from cards.games.crawl.vocabulary import MONSTER
from cards.messages import labelled, msg
from cards.model import Card, Finding, Severity
from cards.sets.holdings import holdings
from manager.games.crawl.stalemates import HARMS, stalemates

WARNING = Severity.WARNING
_PURSE = {"magic", "max_magic", "red", "blue"}
_BODY = {"hp", "max_hp", "skill", "damage", "armor", "range", "gold", "wounds", "items"}
_ON_A_PIECE = {*HARMS, "heal", "change", "add", "forbid", "allow", "push", "pull", "transform"}
_LACKS = {"monster": {*_PURSE, "cast"}, "square": _PURSE | _BODY | _ON_A_PIECE}
_BRINGING = ("summon", "transform")
# After these, another action brings the same head round again.
_EVERY_ACTION = ("action", "throw", "attacks", "steps")
_BOTH = frozenset({"hero", "monster"})


def check_abilities(cards: CardSet) -> list[Finding]:
    lexicon, held = cards.lexicon, holdings(cards)
    return [
        *lacking_stats(lexicon, held, _LACKS),
        *_circles(lexicon, held),
        *_free_actions(lexicon),
        *_unsummoned(cards, held),
        *_late_bosses(cards),
        *_healed_by_aiming(cards, held),
        *stalemates(cards, held),
    ]


def _brought(lexicon: Lexicon, rule: Rule) -> Iterator[tuple[Call, Card]]:
    for effect in rule.effects:
        for name in effect.args if effect.word in _BRINGING else ():
            if isinstance(name, str) and (card := lexicon.card(MONSTER, name)):
                yield effect, card


def _circles(lexicon: Lexicon, held: Sequence[Holding]) -> Iterator[Finding]:
    """A limit is no help, since each new monster has its own. A test may be."""
    leads: dict[str, list[tuple[OwnRule, Card]]] = {}
    for card, _, holder, ability in held:
        if card and holder == "monster" and ability.word in lexicon.own:
            leads.setdefault(card.id, []).extend(
                (own, next_card)
                for own in own_rules(lexicon, [lexicon.own[ability.word]])
                if own.rule.head.word in ("dies", "appears") and not own.rule.tests
                for effect, next_card in _brought(lexicon, own.rule)
                if effect.word == "summon" or effect.args[0] == Call("self")
            )
    onward = {id: {card.id for _, card in steps} for id, steps in leads.items()}
    circles = {
        own: card
        for id, steps in leads.items()
        for own, card in steps
        if id in _reached(onward, [card.id])
    }
    for own, card in circles.items():
        cause = msg("It brings “{card}”, which leads back to this rule without end.")
        yield own.warning("endless-chain", cause.fill(card=card.title))


def _reached(onward: Mapping[str, set[str]], starts: Sequence[str]) -> set[str]:
    found, waiting = set(starts), list(starts)
    while waiting:
        new = onward.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def _free_actions(lexicon: Lexicon) -> Iterator[Finding]:
    for own in own_rules(lexicon):
        again = any(effect.word == "act_again" for effect in own.rule.effects)
        if again and own.rule.head.word in _EVERY_ACTION and is_free(lexicon, own.rule):
            yield own.warning("endless-action", ENDLESS_ACTION)


def _unsummoned(cards: CardSet, held: Sequence[Holding]) -> Iterator[Finding]:
    lexicon = cards.lexicon
    minions = {card.id: card for card in cards.of_kind("minion") if card.quantity}
    words: dict[str, set[str]] = {}
    for card, _, _, ability in held if minions else ():
        words.setdefault(card.id if card and card.id in minions else "", set()).add(ability.word)
    onward = {
        id: {
            card.id
            for needed in needed_by(lexicon, listed)
            if needed in lexicon.own
            for rule in lexicon.rules(lexicon.own[needed])
            for _, card in _brought(lexicon, rule)
        }
        for id, listed in words.items()
    }
    summoned = _reached(onward, [""])
    for card in (card for id, card in minions.items() if id not in summoned):
        cause = msg("No ability in play summons this minion, so it is never met.")
        yield Finding(WARNING, "never-summoned", labelled(card.title, cause), card.id)


def _late_bosses(cards: CardSet) -> Iterator[Finding]:
    last = int(cards.rules["floors"])
    for card in cards.of_kind("boss"):
        if card.quantity and card.number("floor") > last:
            words = msg("{card} is never met: the crawl ends on floor {last}.")
            words = words.fill(card=card.title, last=last)
            yield Finding(WARNING, "beyond-last-floor", words, card.id, "floor")


def _healed_by_aiming(cards: CardSet, held: Sequence[Holding]) -> Iterator[Finding]:
    """Told once, of the house rule that mends it."""
    if cards.rules["lasting_wounds"]:
        return
    for holder, own in _rules_in_play(cards.lexicon, held):
        targets = {
            effect.args[0] if effect.word in HARMS else Call("other")
            for effect in own.rule.effects
            if effect.word in (*HARMS, "reflect")
        }
        # A spell's blast is aimed, as a fireball is.
        if any("monster" in _sides(who, own.rule, holder) for who in targets - {Call("blast")}):
            words = msg(
                "“{ability}” hurts monsters, but they heal fully whenever the hero aims at "
                "another. Turn on the house rule “Lasting wounds”.",
                ability=own.definition.label,
            )
            yield Finding(WARNING, "lasting-wounds", words, field="lasting_wounds")
            return


def _rules_in_play(lexicon: Lexicon, held: Sequence[Holding]) -> Iterator[tuple[str, OwnRule]]:
    """Each with its holder. A status's is the hero, a monster or a square, as it is given."""
    found = list(dict.fromkeys((each.holder, each.ability.word) for each in held))
    for holder, id in found:
        for own in own_rules(lexicon, [lexicon.own[id]]) if id in lexicon.own else ():
            if lexicon.suits(own.rule, holder):
                yield holder, own
                for effect, key in given_statuses(lexicon, own.rule):
                    on_ground = effect.word == "cover"
                    sides = ["square"] if on_ground else _sides(effect.args[0], own.rule, holder)
                    found += [p for s in sorted(sides) if (p := (s, status_id(key))) not in found]


def _sides(who: Call | Amount | str, rule: Rule, holder: str) -> frozenset[str]:
    """Whether it may be the hero, and whether a monster."""
    assert isinstance(who, Call)
    for test in rule.tests:
        if isinstance(test, Fact) and test.call == Call("is_hero", (who,)):
            return frozenset({"monster" if test.negated else "hero"})
    side = "hero" if holder == "event" else holder
    match who.word:
        case "hero":
            return frozenset({"hero"})
        case "self":
            return _BOTH & {side}
        case "other":
            return frozenset({"hero"}) if rule.head.word == "opened" else _BOTH - {side}
        case "near":
            return _BOTH - {"hero"} if side == "hero" else _BOTH
    return frozenset({"monster"})
