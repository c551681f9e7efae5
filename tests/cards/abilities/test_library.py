"""The ready abilities and statuses, as a designer finds them."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import cards
from cards.model.values import spellings
from cards.sets.definitions import library_of, with_library_entry
from cards.starter import starter_set

pytestmark = pytest.mark.parametrize("game", ["crawl", "brawl"])
CHINESE = re.compile("[一-鿿]")


def test_every_sort_of_holder_has_a_choice(game):
    library = library_of(starter_set(game))
    likeliest = Counter(library.holders(each)[0] for each in library.own.values())
    assert len(library.own) >= 40
    assert likeliest.keys() == library.vocabulary.holders.keys()
    assert min(likeliest.values()) >= 5


def test_each_ability_names_a_holder_that_all_its_rules_suit(game):
    library = library_of(starter_set(game))
    for each in library.own.values():
        if not each.is_status:
            [holder] = each.holders
            assert library.rules(each), each.id
            assert all(library.suits(rule, holder) for rule in library.rules(each)), each.id


def test_no_two_words_can_be_typed_alike(game):
    library = library_of(starter_set(game))
    every = [*library.built_in.values(), *library.own.values()]
    typed = Counter(way for d in every for way in set(spellings(d.name, d.label, d.aliases)))
    for each in library.own.values():
        assert [w for w in spellings(each.name, each.label, each.aliases) if typed[w] > 1] == []


def test_each_entry_has_an_icon_and_both_languages(game):
    library = library_of(starter_set(game))
    icons = json.loads((Path(cards.__file__).parent / "assets/icons/game-icons.json").read_bytes())
    for each in library.own.values():
        assert each.icon in icons, each.id
        for words in (each.label, library.sentence(each)):
            assert not CHINESE.search(words.text("en")), each.id
            assert CHINESE.search(words.text("zh")), each.id


def test_an_own_sentence_shows_the_number_that_the_rules_take(game):
    library = library_of(starter_set(game))
    for each in library.own.values():
        for language in ("en", "zh") if each.sentence.main else ():
            shown = "{n}" in each.sentence.text(language)
            assert shown == (library.argument(each) is not None), each.id


def test_an_entry_brings_its_statuses_along(game):
    taken = with_library_entry(starter_set(game), "freeze")
    assert {"freeze", "status.frozen"} <= taken.lexicon.own.keys()
