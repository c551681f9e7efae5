"""Any valid rule shows without loss, and no pick leads to a wrong or a senseless one."""

import random
from dataclasses import replace

import pytest

from cards.abilities import BEARER, Amount, Call, Definition, Role, parse_rule
from cards.abilities.checks import lacking_stats
from cards.abilities.lexicon import needed_by
from cards.abilities.offers import UNCHOSEN, Offers
from cards.games import GAMES
from cards.messages import LocalText, say, set_language
from cards.sets import with_definitions
from cards.sets.definitions import abilities_on, library_of, with_library_entry
from cards.sets.examples import trial
from cards.sets.lacking import lacking_cards
from cards.starter import starter_set
from manager.campaign import Session
from tests.abilities import Composer
from ui.design.abilities.sentence import Sentence, head_entries

PLAYED = [name for name, spec in GAMES.items() if spec.vocabulary]


def parts_of(vocabulary, rule):
    """How many things a designer could want to change in it."""
    count = len(list(vocabulary.used(rule))) + bool(rule.limit)
    amounts = [a for _, a in vocabulary.arguments(rule) if isinstance(a, Amount)]
    count += sum(not param.roles for param, _ in vocabulary.arguments(rule))
    for test in rule.tests:
        if hasattr(test, "operator"):
            count, amounts = count + 1, [*amounts, test.left, test.right]
    for amount in amounts:
        for place, (sign, value) in enumerate(amount.terms):
            count += isinstance(value, int) + bool(place or (sign < 0 and isinstance(value, Call)))
    return count


@pytest.mark.parametrize("game", PLAYED)
@pytest.mark.parametrize(("language", "wild"), [("en", True), ("zh", False)])
def test_every_part_of_any_rule_has_a_slot_that_keeps_the_rest(game, language, wild):
    set_language(language)
    cards = starter_set(game)
    composer = Composer(cards.lexicon.vocabulary, 7, cards.cards, wild=wild)
    definitions = [*composer.definitions(), *composer.definitions()]
    for definition in (*definitions, *cards.lexicon.built_in.values()):
        card_set = with_definitions(cards, [*definitions, definition])
        for index, rule in enumerate(card_set.lexicon.rules(definition)):
            sentence = Sentence(card_set, Offers(card_set.lexicon, definition, index), rule)
            slots = sentence.slots()
            assert len({slot.key for slot in slots}) == parts_of(composer.vocabulary, rule), str(
                rule
            )
            for slot in slots:
                assert slot.text.strip(), str(rule)
                assert "\0" not in slot.text
                if slot.typed and slot.text.lstrip("−").isdigit() and int(slot.text[-1]):
                    assert slot.typed(slot.text).rule == rule
                if slot.naming and slot.text != "X":
                    assert slot.naming[2](slot.naming[1]) == rule
                if slot.key.startswith("effect") and slot.leads and not wild:
                    assert rule in [entry.rule for entry in slot.entries()], str(rule)


@pytest.mark.parametrize("game", PLAYED)
@pytest.mark.parametrize("is_status", [False, True])
def test_random_picks_only_ever_give_rules_that_make_sense(game, is_status):
    dice, cards = random.Random(3), starter_set(game)
    vocabulary = cards.lexicon.vocabulary
    cards = with_definitions(cards, [Definition("rot", LocalText("Rot"), is_status=True)])
    definition, rule = Definition("knack", LocalText("Knack"), is_status=is_status), None
    for step in range(250):
        rule = rule if step % 25 else None
        definition = replace(definition, rules=(str(rule),) if rule else ())
        offers = Offers(cards.lexicon, definition, 0)
        if rule:
            sentence = Sentence(cards, offers, rule)
            slots = [*sentence.slots(), *sentence.additions()]
            entries = list(dice.choice(slots).entries())
        else:
            entries = list(head_entries(cards, offers, None))
        assert all(say(entry.text) + say(entry.hint or "") for entry in entries)
        dice.shuffle(entries)
        picked = next((e.rule for e in entries if offers.allows(e.rule)), rule)
        while unchosen := [
            slot
            for slot in Sentence(cards, offers, picked).slots()
            if slot.naming and slot.naming[1] == UNCHOSEN
        ]:
            picked = next((e.rule for e in unchosen[0].entries() if offers.allows(e.rule)), rule)
        rule = picked
        assert parse_rule(vocabulary, str(rule)) == rule
        head = vocabulary.head(rule)
        has_target = head.other and (rule.head.args or not head.params)
        supplied = head.context | ({"other"} if has_target else set())
        needs = [b.context for b, _ in vocabulary.used(rule) if b.role is not Role.HEAD]
        assert all(each <= supplied for each in needs), str(rule)
        holders = [h for h in vocabulary.holders if (h == BEARER) == is_status]
        assert any(cards.lexicon.suits(rule, holder) for holder in holders), str(rule)
        used = list(vocabulary.used(rule))
        assert any(
            not any(vocabulary.lacking(*each, head, holder) for each in used) for holder in holders
        ), str(rule)


def sentence_of(game, holder, text):
    cards = starter_set(game)
    definition = Definition(
        "knack", LocalText("Knack"), rules=(text,), holders=(holder,), is_status=holder == BEARER
    )
    offers = Offers(cards.lexicon, definition, 0)
    return Sentence(cards, offers, parse_rule(offers.vocabulary, text))


@pytest.mark.parametrize(
    ("game", "holder", "text", "key", "offered", "idle"),
    [
        ("crawl", "hero", "throw(3): hurt(self, 1)", "effect0.0", "hurt(nearest", "hurt(other"),
        ("crawl", "hero", "throw(3): summon(rat, self)", "effect0.1", "rat, other", "rat, seen"),
        ("crawl", "monster", "when steps: heal(self, 1)", "effect0.0", "heal(hero", "heal(other"),
        ("crawl", BEARER, "when entered: give(other, a, 1)", "effect0.0", "(hero", "ve(self"),
        ("crawl", "monster", "when hits: hurt(other, 1)", "effect0.1.0", "magic(o", "magic(self"),
        ("crawl", "hero", "when hits: heal(self, red(self))", "effect0.1.0.0", "d(hero", "d(other"),
        ("crawl", "monster", "always: forbid(self, move)", "effect0.1", "heal", "cast"),
        ("crawl", "monster", "always: forbid(hero, cast)", "effect0.0", "self, move", "self, cast"),
        (
            "crawl",
            "hero",
            "action(2): hurt(other, 1)",
            "head",
            "throw(2): hurt(self",
            "w(2): hurt(o",
        ),
        ("brawl", "room", "when fight_start: heal(heroes, 1)", "effect0.0", "(monster", "(self"),
        ("brawl", "skill", "action: repair(self, 1)", "effect0.0", "(captain", "(monster"),
        ("brawl", "skill", "action: change(self, max_hp, 1)", "effect0.1", "max_hp", "gold"),
    ],
)
def test_nothing_is_offered_to_what_lacks_it(game, holder, text, key, offered, idle):
    slot = next(slot for slot in sentence_of(game, holder, text).slots() if slot.key == key)
    rules = [str(entry.rule) for entry in slot.entries()]
    assert any(offered in rule for rule in rules)
    assert not [rule for rule in rules if idle in rule]


def test_a_typed_rule_that_hurts_a_square_is_kept_and_warned_of():
    definition = Definition("knack", LocalText("Knack"), rules=("throw(3): hurt(other, 1)",))
    lexicon = with_definitions(starter_set("crawl"), [definition]).lexicon
    assert not list(lexicon.faults())
    (found,) = lacking_stats(lexicon, [])
    assert "“hurt(other, 1)” does nothing for this sort of holder: Square." in say(found.message)


@pytest.mark.parametrize("game", PLAYED)
def test_every_ready_word_can_be_tried_on_a_card_that_holds_it(game):
    cards = starter_set(game)
    for id in library_of(cards).by_id:
        card_set = with_library_entry(cards, id)
        tried, card = trial(card_set, card_set.lexicon.by_id[id])
        assert id in needed_by(tried.lexicon, (each.word for each in abilities_on(tried, card)))
        assert not lacking_cards(tried, tried.lexicon.by_id[id])
        assert Session.try_card(tried, card.id, seed=1).game.question(), id
