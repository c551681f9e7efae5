"""A rule's spelling: what is read, what is refused, and that nothing else can happen."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.abilities import parse_rule
from cards.abilities.parsing import MAX_DEPTH, MAX_LENGTH, MAX_NUMBER, MAX_PARTS
from cards.games import GAMES
from cards.messages import LANGUAGES, InputError
from tests.abilities import Composer, composed_set

VOCABULARIES = {game: spec.vocabulary for game, spec in GAMES.items() if spec.vocabulary}
CRAWL = VOCABULARIES["crawl"]
vocabularies = st.sampled_from(list(VOCABULARIES.values()))
seeds = st.integers(0, 2**32)
MARKS = [*'(),:+-<>=!" \n０（）：，−“”', "when", "if", "and", "not", "limit", "a", "n", "1000", "²"]


def read_or_refused(vocabulary, text):
    """What is read has a spelling that reads the same. What is refused says why."""
    try:
        rule = parse_rule(vocabulary, text)
    except InputError as error:
        causes = {error.text(language) for language in LANGUAGES}
    else:
        assert parse_rule(vocabulary, str(rule)) == rule
        return
    assert len(causes) == len(LANGUAGES)


@settings(max_examples=300)
@given(vocabularies, seeds, st.booleans())
def test_a_rules_spelling_reads_back_equal(vocabulary, seed, wild):
    rule = Composer(vocabulary, seed, wild=wild).rule()
    assert parse_rule(vocabulary, str(rule)) == rule


@pytest.mark.parametrize("game", VOCABULARIES)
def test_the_composer_reaches_every_block(game):
    vocabulary = VOCABULARIES[game]
    composer = Composer(vocabulary, 1, story=True)
    used = {(b.role, b.name) for _ in range(3000) for b, _ in vocabulary.used(composer.rule())}
    assert used == vocabulary.blocks.keys()


@pytest.mark.parametrize("game", VOCABULARIES)
def test_a_composed_set_is_valid_and_follows_its_seed(game):
    cards = composed_set(game, 5)
    assert cards == composed_set(game, 5) != composed_set(game, 6)
    assert all(cards.edited(card, {}) == card for card in cards.cards)
    assert any("knack" in str(card.fields) for card in cards.cards)


@given(vocabularies, st.text())
def test_any_text_is_read_or_refused(vocabulary, text):
    read_or_refused(vocabulary, text)
    read_or_refused(vocabulary, f"when hits: summon({text}, self)")
    read_or_refused(vocabulary, f"when hits: give(self, {text}, 1)")


@settings(max_examples=400)
@given(vocabularies, seeds, st.data())
def test_a_mangled_rule_is_read_or_refused(vocabulary, seed, data):
    parts = re.findall(r"\w+|.", str(Composer(vocabulary, seed, wild=True).rule()))
    words = st.sampled_from(["", *MARKS, *(name for _, name in vocabulary.blocks)])
    for _ in range(data.draw(st.integers(1, 3))):
        parts[data.draw(st.integers(0, len(parts) - 1))] = data.draw(words)
    read_or_refused(vocabulary, "".join(parts))


def test_a_rule_may_be_typed_loosely():
    typed = "WHEN  Hits if HP（self）≤2 ：\n Give( other，Poison , n )"
    assert str(parse_rule(CRAWL, typed)) == "when hits if hp(self) <= 2: give(other, poison, n)"


def nested(depth):
    return f"when hits: hurt(self, {'half(' * (depth - 1)}1{')' * (depth - 1)})"


@pytest.mark.parametrize(
    ("rule_of", "limit"),
    [
        (lambda n: f"when hits: hurt(self, {n})", MAX_NUMBER),
        (lambda n: f"when hits: hurt(self, {' + '.join('1' * n)})", MAX_PARTS),
        (lambda n: f"when hits: {', '.join(['nothing'] * n)}", MAX_PARTS),
        (lambda n: f"when hits if {' and '.join(['roll < 3'] * n)}: nothing", MAX_PARTS),
        (lambda n: f"when hits: summon({'x' * (n - 25)}, self)", MAX_LENGTH),
        (nested, MAX_DEPTH),
    ],
)
def test_each_limit_is_reached_and_never_passed(rule_of, limit):
    assert parse_rule(CRAWL, rule_of(limit)).effects
    with pytest.raises(InputError, match=str(limit)):
        parse_rule(CRAWL, rule_of(limit + 1))


def test_a_rule_that_would_grow_past_the_limit_when_spelled_is_refused():
    with pytest.raises(InputError, match=str(MAX_LENGTH)):
        parse_rule(CRAWL, f"when hits:summon({'x' * (MAX_LENGTH - 23)},self)")


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("when hitz: nothing", "At “hitz: nothing”: “hitz” is unknown. Did you mean “hits”?"),
        ("when hits hurt(self, 1)", "At “hurt(self, 1)”: “:” is missing."),
        ("when hits: hurt(self)", "At “)”: Write it like this: hurt(WHO, AMOUNT)"),
        ("always: hurt(self, 1)", "“hurt” cannot stand in an “always” rule."),
        ("always if roll > 2: forbid(self, move)", "“roll” cannot stand in an “always” rule."),
        ("when hits: prevent(1)", "“prevent” cannot stand in a “when” rule."),
        ("action if roll > 2: nothing", "“roll” cannot decide whether an action is allowed."),
        ("when hits if hp(monsters) > 2: nothing", "At “monsters) > 2: nothing”"),
        ("when hits limit n a floor: nothing", "A limit is a number"),
        ("when hits:", "At the end"),
    ],
)
def test_a_wrong_rule_is_refused_with_its_place_and_cause(rule, said):
    with pytest.raises(InputError, match=re.escape(said)):
        parse_rule(CRAWL, rule)
