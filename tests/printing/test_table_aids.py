"""What a table needs of a kit beside its cards: aids, tracks, enough dice and a clear glossary."""

import re
from dataclasses import replace

import pytest

from cards.abilities import Definition
from cards.messages import LocalText
from cards.starter import starter_set
from printing.deck import Deck
from printing.games import KITS
from printing.job import prepare
from printing.kit.parts import Kit
from printing.options import Flip, PrintOptions, Sides
from printing.paper import PAPERS
from printing.printer import remember_offset
from tests.printing.decks import numbered
from tests.printing.test_kit import rulebook


def parts_of(card_set, language="en", paper="a4"):
    return KITS[card_set.game](Kit(Deck(card_set, None, language), PrintOptions(paper, kit=True)))


def section_text(parts, name):
    (found,) = (section for section in parts.sections if section.name.key == name)
    return " ".join(word for page in found.pages for word in page.draw().text.split())


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("game", "last"), [("brawl", "becomes a soul.|骰子之魂。"), ("crawl", "heal fully.|生命回满。")]
)
def test_the_player_aid_fits_its_card_to_the_last_line(game, last, language):
    cards = starter_set(game).with_settings({"rune_needs_hit": True} if game == "brawl" else {})
    text = section_text(parts_of(cards, language), "Player aid")
    assert "…" not in text
    assert re.search(last.replace(" ", ""), text.replace(" ", ""))


def test_the_player_aid_follows_the_house_rules():
    brawl, crawl = starter_set("brawl"), starter_set("crawl")
    assert "for 7 XP" in section_text(
        parts_of(brawl.with_settings({"decline_xp": 7})), "Player aid"
    )
    assert "XP" not in section_text(parts_of(brawl.with_settings({"xp": False})), "Player aid")
    assert "Wait" in section_text(parts_of(crawl.with_settings({"wait": True})), "Player aid")


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_the_tracks_reach_the_sets_largest_numbers(paper):
    cards = (
        starter_set("brawl")
        .with_edit("knight", {"max_hp": 23})
        .with_edit("merchant", {"max_hp": 61})
    )
    text = section_text(parts_of(cards, paper=paper), "Tracks")
    assert (text.count("22 23 Durability"), "60 61 Gold" in text or "60 61 brawl" in text) == (
        6,
        True,
    )


def test_the_brawl_passes_the_dice_left_and_asks_for_several_white_ones():
    cards = starter_set("brawl")
    assert "Pass the dice. They go to the left" in rulebook(cards)
    assert any(need.text().startswith("6 white dice") for need in parts_of(cards).needs)


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_in_the_glossary_x_is_a_number_and_no_line_only_repeats_its_word(game):
    glossary = rulebook(starter_set(game)).partition("Glossary")[2].partition("House rules")[0]
    assert not re.search(r": X\.|X die|(\w+ X)\. \1", glossary)


def test_a_designers_own_word_for_a_die_is_explained_by_an_example():
    shy = Definition("shy", LocalText("Shy"), rules=("always: ban(n)",), holders=("monster",))
    cards = replace(starter_set("brawl"), definitions=(shy,))
    cards = cards.with_edit(cards.of_kind("monster")[0].id, {"abilities": "shy(green)"})
    assert re.search(r"Shy\. The card says which\. For example: [^.]*green", rulebook(cards))


@pytest.mark.parametrize(
    ("changes", "warned"),
    [
        ({}, False),
        ({"bleed": 3}, True),
        ({"flip": Flip.SHORT}, True),
        ({"bleed": 3, "offset": (0, 0)}, False),
        ({"bleed": 3, "sides": Sides.FRONTS}, False),
    ],
)
def test_a_remembered_offset_that_does_not_apply_is_pointed_out(changes, warned):
    remember_offset(PAPERS["a4"], Flip.LONG, (1.5, -2))
    printout = prepare(Deck(numbered(10)), PrintOptions(**{"sides": Sides.DUPLEX, **changes}))
    assert ("offset-not-used" in [finding.code for finding in printout.findings]) == warned
