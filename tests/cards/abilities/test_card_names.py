"""Rules that name a card, as it is renamed or deleted, and as they leave their set."""

from dataclasses import replace

import pytest

from cards.abilities import Definition
from cards.abilities.card_names import by_names
from cards.messages import LocalText
from cards.sets import Cell, with_definitions
from cards.sets.carrying import carried_by, with_carried
from cards.sets.lacking import lacking_cards
from cards.sets.squares import packed, with_unpacked
from cards.starter import starter_set


def with_brood(name="Spiderling", *, by_id=True, sentence=""):
    cards = starter_set("crawl")
    minion = cards.new_card("minion", {"name": name})
    rules = (f"when dies: summon({minion.id if by_id else name}, self)",)
    brood = Definition("brood", LocalText("Brood"), "", LocalText(sentence), rules, rules)
    return with_definitions(cards.with_cards([minion]), [brood]), minion


def printed(cards):
    return cards.lexicon.sentence(cards.definitions[0]).text("en")


@pytest.mark.parametrize("name", ["Spiderling", "Spider, Jr. (small)", "小蜘蛛", 'The "Kid"'])
def test_a_deleted_card_is_still_printed_by_its_name(name):
    cards, minion = with_brood(name)
    after = cards.without_cards([minion.id])
    assert printed(after) == printed(cards)
    assert list(lacking_cards(after, after.definitions[0])) == [name]


@pytest.mark.parametrize("name", ['"Kid"', "The “Kid”", "蜘蛛（小）", "Cellar Rat", "n", "Rat #1"])
def test_any_name_can_stand_for_an_id_and_be_read_back(name):
    cards, minion = with_brood(name)
    named = by_names(cards.lexicon, cards.definitions[0])
    assert minion.id not in named.rules[0]
    back = with_definitions(replace(cards, definitions=()), [named])
    assert not lacking_cards(back, back.definitions[0])
    assert printed(back) == printed(cards)
    assert "Hatchling" in printed(back.with_edit(minion.id, {"name": "Hatchling"}))


def test_a_namesake_does_not_take_a_deleted_cards_place():
    cards, minion = with_brood("Cellar Rat")
    after = cards.without_cards([minion.id])
    assert f"one Cellar Rat #{len(cards.cards)} appears" in printed(after)
    after = after.with_cards([replace(minion, id="another")])
    after = with_definitions(after, after.definitions)
    assert lacking_cards(after, after.definitions[0])


def test_a_rule_that_was_typed_with_a_name_follows_a_new_name():
    cards, minion = with_brood(by_id=False)
    assert cards.with_edit(minion.id, {"max_hp": 2}).definitions == cards.definitions
    assert "one Hatchling appears" in printed(cards.with_edit(minion.id, {"name": "Hatchling"}))


def test_own_wording_stays_true_through_a_new_name_and_a_deletion():
    cards, minion = with_brood(by_id=False, sentence="It bursts.")
    cards = cards.with_edit(minion.id, {"name": "Hatchling"}).without_cards([minion.id])
    assert cards.definitions[0].rules == ("when dies: summon(Hatchling, self)",)
    assert not cards.definitions[0].wording_is_stale


def test_a_pasted_ability_names_its_card_in_the_other_set():
    cards, _ = with_brood()
    cards = cards.with_edit("monster-cellar-rat", {"habits": "brood"})
    carried = carried_by(cards, [Cell("monster-cellar-rat", "habits")])
    assert printed(with_carried(starter_set("crawl"), carried)[0]) == printed(cards)
    assert with_carried(cards, carried) == (cards, [])


def test_a_teleporter_from_another_sets_map_still_leads_to_its_like():
    cards = starter_set("crawl")
    pad = cards.new_card("terrain", {"name": "Pad", "symbol": "p"})
    hop = Definition("hop", LocalText("Hop"), rules=(f"when entered: warp(other, {pad.id})",))
    cards = with_definitions(cards.with_cards([pad]), [hop]).with_edit(pad.id, {"abilities": "hop"})
    other, _ = with_unpacked(starter_set("crawl"), packed(cards, cards.by_id[pad.id]))
    assert not lacking_cards(other, other.definitions[0])


def test_an_ability_with_no_number_has_one_sentence_on_its_card_and_in_the_glossary():
    frost = Definition("frost", LocalText("Frost"), rules=("spell(magic(self)): hurt(other, 1)",))
    lexicon = with_definitions(starter_set("crawl"), [frost]).lexicon
    for n in (None, "X"):
        assert "where X is" in lexicon.sentence(frost, "hero", n).text("en")
