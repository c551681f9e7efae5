"""The sentences that are made from rules, in both languages."""

import re
import tomllib
from itertools import product
from pathlib import Path

import pytest

from cards.abilities import (
    Amount,
    Call,
    Comparison,
    Definition,
    Fact,
    Lexicon,
    Role,
    Rule,
    Takes,
    parse_rule,
    shipped,
)
from cards.abilities.syntax import OPERATORS
from cards.games import game_spec
from cards.messages import LocalText
from cards.starter import starter_set
from tests.abilities import Composer

TABLE = tomllib.loads(Path(__file__).with_name("sentences.toml").read_text(encoding="utf-8"))
GAMES = ("crawl", "brawl")


def lexicon_of(game, names=TABLE["names"]):
    blank = starter_set(game)
    statuses = [
        Definition(key, LocalText(english, {"zh": chinese}), is_status=True)
        for key, (english, chinese) in names.items()
    ]
    return Lexicon(game_spec(game).vocabulary, statuses, blank.cards)


def said(lexicon, holder, rule, n=2):
    if isinstance(rule, str):
        rule = parse_rule(lexicon.vocabulary, rule)
    words = lexicon.writer(holder, rule.head, None if holder == "status" else n).rule(rule)
    return [words.text("en"), words.text("zh")]


@pytest.mark.parametrize(
    ("game", "holder", "rule"),
    [
        (game, holder, rule)
        for game in GAMES
        for holder, rules in TABLE[game].items()
        for rule in rules
    ],
)
def test_a_rule_reads_as_the_table_says(game, holder, rule):
    assert said(lexicon_of(game), holder, rule) == TABLE[game][holder][rule]


def test_a_designers_name_is_printed_as_typed():
    lexicon = lexicon_of("crawl", {"ray": ("x, and heals {n}", "X光2号")})
    assert said(lexicon, "hero", "when hits: give(self, ray, 1), cleanse(self, y线)") == [
        "When the hero hits, they gain 1 x, and heals {n} and lose every y线 status.",
        "英雄命中时，获得 1 层「X光2号」，并失去所有y线状态。",
    ]


def test_an_amount_takes_another_letter_than_the_abilitys_number():
    english, _ = said(lexicon_of("crawl"), "monster", "when hits: attack(other, n, roll)", None)
    assert english.endswith("with skill X and damage Y, where Y is a die roll.")


def assert_whole(english, chinese):
    for sentence in (english, chinese):
        assert not re.search(r"[{}\U000f0000-\U000fffff]|  |None", sentence), sentence
    assert re.fullmatch(r"[^a-z].*\.", english), english
    assert not re.search(r"they (is|has|loses|gains)|, them |\b1 squares|\. [a-z]", english), (
        english
    )
    assert re.fullmatch(r"[^ ，].*。", chinese), chinese
    assert not re.search("[。，：] |，[，。]|[a-z]{2}", re.sub("「.*?」", "", chinese)), chinese


def arguments(vocabulary, param):
    """Every option of a choice, everyone, and amounts of each sort."""
    if param.takes in (Takes.AMOUNT, Takes.SIGNED):
        return [Amount.of(value) for value in (0, 1, 2, -1, 99, Call("n"), Call("floor"))]
    if param.roles:
        return [Call(block.name) for block in vocabulary.of(*param.roles) if not block.params]
    if param.choice:
        return [option.name for option in param.choice.options]
    return ["fire"]


def rules_with(vocabulary, block):
    head, effects = Call("round_end"), (Call("nothing"),)
    choices = [arguments(vocabulary, param) for param in block.params]
    calls = [Call(block.name, args) for args in product(*choices)]
    for call in calls + [Call(block.name)] * any(param.optional for param in block.params):
        if block.role is Role.HEAD:
            yield Rule(call, effects=(Call("clear", (Call("other"), "fire")),))
        elif block.role is Role.EFFECT:
            yield from (Rule(head, effects=(call,) * times) for times in (1, 3))
        elif block.role is Role.FACT:
            yield from (Rule(head, (Fact(call, no),), None, effects) for no in (False, True))
        elif block.role is Role.AMOUNT:
            for operator, number in zip(OPERATORS, (0, 1, 0, 3, 1, 2), strict=True):
                test = Comparison(Amount.of(call), operator, Amount.of(number))
                yield Rule(head, (test,), None, effects)
        else:
            yield Rule(head, effects=(Call("clear", (call, "fire")),))
            count = Amount.of(Call("count", (call,)))
            yield Rule(head, (Comparison(count, ">", Amount.of(1)),), None, effects)


@pytest.mark.parametrize("game", GAMES)
def test_every_block_and_option_is_worded_in_both_languages(game):
    lexicon = lexicon_of(game)
    vocabulary = lexicon.vocabulary
    for block, holder in product(vocabulary.blocks.values(), vocabulary.holders):
        entry = lexicon.writer(holder, Call("round_end")).entry(block)
        assert entry.text("en") != entry.text("zh")
        if holder in block.holders or not block.holders:
            for rule in rules_with(vocabulary, block):
                assert_whole(*said(lexicon, holder, rule))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("wild", [False, True])
def test_random_rules_are_whole_sentences(game, wild):
    lexicon = lexicon_of(game)
    composer = Composer(lexicon.vocabulary, 1, wild=wild)
    for holder in [*lexicon.vocabulary.holders] * 100:
        assert_whole(*said(lexicon, holder, composer.rule(holder), None))


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_rules_are_whole_sentences(game):
    vocabulary = game_spec(game).vocabulary
    lexicon = Lexicon(vocabulary, shipped(vocabulary, "library"), starter_set(game).cards)
    for definition in lexicon.by_id.values():
        if definition.rules:
            words = lexicon.worded(definition)
            assert_whole(words.text("en"), words.text("zh"))
