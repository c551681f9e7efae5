"""Seeded, valid, random rules and definitions, composed from whatever a vocabulary declares."""

import random

from cards.abilities import (
    BEARER,
    Amount,
    Call,
    Comparison,
    Definition,
    Fact,
    Limit,
    N,
    Role,
    Rule,
    Shape,
    Takes,
    Term,
)
from cards.abilities.files import checked
from cards.abilities.parsing import MAX_DEPTH, MAX_LENGTH
from cards.abilities.syntax import OPERATORS
from cards.messages import LocalText
from cards.model import Abilities, Ability, Whole, spell
from cards.model.names import reference_to
from cards.sets import with_definitions
from cards.starter import starter_set

STATUSES = ("rot", "glow", "daze")
ABILITIES = tuple(f"knack_{letter}" for letter in "abcdefgh")
FLAGS, PASSAGES = ("wet", "late"), ("omen", "deal")
# They cut games short and crowd other blocks out, so the tests of stories ask for them.
STORY_WORDS = {
    "flag",
    "told",
    "offer",
    "tell",
    "set_flag",
    "clear_flag",
    "win",
    "lose",
    "is",
    "facing",
}


class Composer:
    """Rules name `STATUSES`, `ABILITIES` and `cards`, or else cards that nobody has.

    A `wild` one also writes what is allowed and senseless: blocks that do not suit the head or
    the holder, and the largest numbers.
    """

    def __init__(self, vocabulary, seed, cards=(), *, wild=False, story=False):
        self.vocabulary, self.cards, self.wild, self.story = vocabulary, cards, wild, story
        self.random = random.Random(seed)

    def definitions(self):
        """`STATUSES`, then `ABILITIES`, which go round the holders."""
        holders = [holder for holder in self.vocabulary.holders if holder != BEARER]
        return [
            *(self.definition(key, BEARER) for key in STATUSES),
            *(self.definition(key, holders[i % len(holders)]) for i, key in enumerate(ABILITIES)),
        ]

    def definition(self, key, holder):
        """A status, if the holder is `BEARER`."""
        rules, is_status = [], holder == BEARER
        for _ in range(self.random.randint(1, 3)):
            has_action = any(self.vocabulary.head(rule).shapes is Shape.CHOSEN for rule in rules)
            rules.append(self.rule(holder, may_be_chosen=not has_action))
        made = Definition(
            key,
            LocalText(key.replace("_", " ").capitalize()),
            rules=tuple(map(str, rules)),
            tags=(self._pick(self.vocabulary.tags),) if self._chance(0.3) else (),
            is_status=is_status,
            fades=is_status and self._chance(0.6),
            lasts=is_status and self._chance(0.15),
            most=self._pick((1, 3, 99, 99)) if is_status else 99,
        )
        return checked(self.vocabulary, made)

    def rule(self, holder="", *, may_be_chosen=True):
        self._holder = holder or self._pick(self.vocabulary.holders)
        heads = [b for b in self.vocabulary.of(Role.HEAD) if self._suits(b)]
        while True:
            self._head = head = self._pick(heads)
            if head.shapes is Shape.CHOSEN and not may_be_chosen:
                continue
            ranged = bool(head.params) and not (head.params[0].optional and self._chance(0.5))
            # A range is read before there is a target.
            self._context, self._offering = set(), head.shapes is Shape.CHOSEN
            call = self._call(head, 0) if ranged else Call(head.name)
            self._context = set(head.context)
            if head.other and (ranged or not head.params):
                self._context.add("other")
            if not self._fitting(0, Role.EFFECT):
                continue
            tests = tuple(self._test() for _ in range(self._pick((0, 0, 0, 1, 1, 2))))
            limit = None
            if head.shapes is not Shape.HOLDING and self._chance(0.3):
                limit = Limit(self.random.randint(1, 3), self._pick(self.vocabulary.periods))
            self._offering = False
            effects = tuple(self._block(0, Role.EFFECT) for _ in range(self._pick((1, 1, 2, 3))))
            if len(str(rule := Rule(call, tests, limit, effects))) <= MAX_LENGTH:
                return rule

    def _test(self):
        if self._chance(0.4):
            return Fact(self._block(0, Role.FACT), self._chance(0.3))
        left = Amount.of(self._block(0, Role.AMOUNT))
        return Comparison(left, self._pick(OPERATORS), self._amount(0))

    def _amount(self, depth, signed=False):
        terms = []
        for place in range(self._pick((1, 1, 1, 1, 2, 3))):
            sign = -1 if (signed or place or self.wild) and self._chance(0.3) else 1
            if self._chance(0.6):
                value = self._pick((0, 1, 2, 99, 999) if self.wild else (1, 1, 2, 2, 3))
            else:
                value = N if self._chance(0.4) else self._block(depth, Role.AMOUNT)
            terms.append(Term(sign, value))
        return Amount(tuple(terms))

    def _block(self, depth, *roles):
        return self._call(self._pick(self._fitting(depth, *roles)), depth)

    def _fitting(self, depth, *roles):
        return [
            block
            for block in self.vocabulary.of(*roles)
            if block.shapes & self._head.shapes
            and not (self._offering and (block.rolls or block.asks))
            and not (block.params and depth >= MAX_DEPTH - (not self.wild))
            and (self.wild or block.context <= self._context)
            and self._suits(block)
            and (self.story or block.name not in STORY_WORDS)
        ]

    def _suits(self, block):
        return self.wild or not block.holders or self._holder in block.holders

    def _call(self, block, depth):
        return Call(block.name, tuple(self._argument(param, depth + 1) for param in block.params))

    def _argument(self, param, depth):
        if param.takes in (Takes.AMOUNT, Takes.SIGNED):
            return self._amount(depth, param.takes is Takes.SIGNED)
        if param.roles:
            return self._block(depth, *param.roles)
        names = {Takes.STATUS: STATUSES, Takes.ABILITY: ABILITIES, Takes.TAG: self.vocabulary.tags}
        names |= {Takes.FLAG: FLAGS, Takes.PASSAGE: PASSAGES}
        options = [option.name for option in param.choice.options] if param.choice else []
        options += [reference_to(card) for card in self.cards if card.kind in param.kinds]
        return self._pick(names.get(param.takes) or options or ("Nobody", "Old Tom (the, 2nd)"))

    def _pick(self, options):
        return self.random.choice(list(options))

    def _chance(self, share):
        return self.random.random() < share


def composed_set(game, seed, *, base=None, share=0.4, wild=False):
    """The starter, or `base`, with random definitions, and those on `share` of its lists."""
    cards = base or starter_set(game)
    composer = Composer(cards.lexicon.vocabulary, seed, cards.cards, wild=wild)
    cards, dice = with_definitions(cards, composer.definitions()), composer.random
    edited = []
    for card in cards.cards:
        changes = {}
        for field in cards.kind(card.kind).own_fields:
            if isinstance(field.type, Abilities) and dice.random() < share:
                words = [w for w in field.type.words if w.name in ABILITIES and (wild or w.suits)]
                added = [
                    Ability(w.name, dice.randint(1, 3) if isinstance(w.argument, Whole) else None)
                    for w in dice.sample(words, min(len(words), dice.randint(1, 2)))
                ]
                changes[field.name] = spell([*card.abilities(field.name), *added])
        if changes:
            edited.append(cards.edited(card, changes))
    return cards.with_cards(edited)
