"""Definitions go where their cards go."""

import tomllib

import pytest

from cards.abilities import read_definitions
from cards.card_set import CardSet
from cards.merging.copies import share_set
from cards.sets import Cell, cards_from_block, cards_to_block, copy_set, with_definitions
from cards.sets.carrying import carried_by, with_carried
from cards.store import Project

DEFINITIONS = """
ability.venom.rules = ["when hits: give(other, poison, n)"]
ability.unused.rules = ["when hits: nothing"]
status.poison.rules = ["when turn_end: give(self, weak, 1)"]
status.weak = {}
"""


def defining(text):
    blank = CardSet("den", "crawl")
    return with_definitions(blank, read_definitions(blank.lexicon.vocabulary, tomllib.loads(text)))


@pytest.fixture
def den():
    blank = defining(DEFINITIONS)
    values = {"name": "unused", "habits": "venom(2), swift"}
    return blank.with_cards([blank.new_card("monster", values, "asp")])


def test_a_shared_set_a_copy_and_a_version_hold_them(den, project, tmp_path):
    share_set(project, den, tmp_path / "den.delve")
    with Project.open(tmp_path / "den.delve") as project:
        assert project.sets.named("den") == den
        assert project.versions.load(project.versions.keep(den, "One")) == den
    assert copy_set(den, ["den"]).definitions == den.definitions


def test_a_pasted_card_brings_what_it_needs_and_no_more(den):
    assert carried_by(den, [Cell("asp", "name")]) == []
    carried = carried_by(den, [Cell("asp", "habits")])
    other, differing = with_carried(CardSet("other", "crawl"), carried)
    assert ([*other.lexicon.own], differing) == (["venom", "status.poison", "status.weak"], [])
    [pasted] = cards_from_block(other, cards_to_block(den.cards))
    assert pasted.fields == den.cards[0].fields


def test_a_set_keeps_its_own_definition_and_is_told_if_that_differs(den):
    other = defining("status.poison.fades = true\nstatus.weak.name = 'Feeble'")
    after, differing = with_carried(other, carried_by(den, [Cell("asp", "habits")]))
    assert after.definitions == (*other.definitions, den.lexicon.own["venom"])
    assert differing == [other.lexicon.own["status.poison"]]
