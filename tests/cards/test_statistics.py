import statistics
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.messages import InputError
from cards.starter import starter_set
from cards.statistics import (
    Condition,
    averages,
    chance_of,
    copies_of,
    crossing,
    curve,
    facet_named,
    facets_of,
    groups,
    percent,
    sample_hand,
)
from tests.decks import deck_of, duel


def facet(card_set, name):
    return facet_named(facets_of(card_set, card_set.cards), name)


def costing(*costs):
    return deck_of({"name": f"c{n}", "cost": cost} for n, cost in enumerate(costs))


def shape(found):
    return [(group.label.text(), group.copies) for group in found]


@given(st.integers(1, 9), st.data())
def test_the_odds_are_the_share_of_all_possible_hands(deck, data):
    wanted, drawn, least = (data.draw(st.integers(0, deck)) for _ in range(3))
    hands = list(combinations(range(deck), drawn))
    good = sum(sum(card < wanted for card in hand) >= least for hand in hands)
    assert chance_of(deck, wanted, drawn, least) == good / len(hands)


def test_only_a_certainty_reads_as_one():
    shown = [percent(chance) for chance in (0, 1e-9, 0.3995, 0.5, 0.99999, 1)]
    assert shown == ["0%", "<0.1%", "40%", "50%", ">99.9%", "100%"]


def test_a_curve_has_its_gaps_and_then_its_words():
    cards = costing("1", "4", "1.0", "X", "", "２", "1,000")
    assert shape(curve(facet(cards, "COST"), cards.cards)) == [
        *(("1", 2), ("2", 1), ("3", 0), ("4", 1), ("X", 1), ("1,000", 1))
    ]


def test_a_long_curve_is_gathered_into_ranges():
    cards = costing("-5", "9", "10", "95")
    found = shape(curve(facet(cards, "cost"), cards.cards))
    assert found[:3] == [("-10–-1", 1), ("0–9", 1), ("10–19", 1)]


@given(st.lists(st.tuples(st.integers(-3000, 3000), st.integers(0, 4)), min_size=1), st.booleans())
def test_a_curve_and_its_averages_count_every_copy(rows, tenths):
    rows = [(n / 10 if tenths else n, copies) for n, copies in rows]
    cards = deck_of({"name": "c", "cost": n, "quantity": copies} for n, copies in rows)
    cost, every = facet(cards, "cost"), [n for n, copies in rows for _ in range(copies)]
    steps = curve(cost, cards.cards)
    assert len(steps) <= 16
    assert sum(step.copies for step in steps) == len(every)
    expected = (statistics.mean(every), statistics.median(every)) if every else None
    assert averages(cost, cards.cards) == (expected and pytest.approx(expected))


def test_the_rarest_values_are_gathered_and_a_crossing_loses_no_copy():
    cards = duel()
    kinds = groups(facet(cards, "Type"), cards.cards, most=3)
    assert shape(kinds) == [("Creature", 18), ("Spell", 10), ("2 others", 12)]
    cells = crossing(facet(cards, "Name"), facet(cards, "Cost"), cards.cards, most=4).cells
    assert sum(copies_of(cell) for line in cells for cell in line) == 40


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        *(("Type=Spell", 10), ("type = spell", 10), ("Type!=Spell", 30), ("Type=Dragon", 0)),
        *(("Cost<=2", 16), ("Cost=2.0", 9), ("Cost>4", 3), ("Cost=", 8), ("类别=卡牌", 40)),
    ],
)
def test_conditions(text, copies):
    cards = duel()
    condition = Condition.parse(facets_of(cards, cards.cards), text)
    assert copies_of(condition.among(cards.cards)) == copies


def test_a_card_counts_under_each_of_its_abilities():
    cards = starter_set("crawl")
    monsters = cards.of_kind("monster")
    found = {g.value: g.cards for g in groups(facet(cards, "habits"), monsters)}
    assert list(found["flying"]) == [card for card in monsters if "flying" in card.text("habits")]


def test_a_sample_hand_draws_each_copy_once_and_grows_from_the_same_deck():
    cards = duel().cards
    whole = sample_hand(cards, 40, seed=3)
    assert all(whole.count(card) == card.quantity for card in cards)
    assert sample_hand(cards, 5, seed=3) == whole[:5] != sample_hand(cards, 5, seed=4)
    with pytest.raises(InputError, match="only 40 cards"):
        sample_hand(cards, 41, seed=3)
