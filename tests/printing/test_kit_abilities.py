"""The kit of a set with abilities, statuses and squares of its own."""

import re
import tomllib

import pytest

from cards.abilities import read_definitions
from cards.layout import Layout
from cards.layout.status_colours import status_colour
from cards.sets import with_definitions
from cards.sets.definitions import in_play
from cards.starter import starter_set
from printing.deck import Deck
from printing.job import prepare
from printing.kit.parts import Kit
from printing.kit.status_tokens import status_face
from printing.options import PrintOptions
from tests.abilities import composed_set
from tests.printing.test_kit import parts, rulebook

OWN = """
[ability.venom]
rules = ["when hits limit 1 a round: give(other, poison, n)"]
[ability.spikes]
rules = ["when entered: hurt(other, n), reshape(self, Pit)"]
[ability.lock]
rules = ["when opened if has_key: reshape(self, floor)"]
[ability.zap]
rules = ["spell(3): hurt(other, power)"]
[ability.unused]
rules = ["when hits: give(other, spare, 1)"]
[status.poison]
fades = true
rules = ["when turn_end: hurt(self, 1)"]
[status.spare]
"""


def defined(text, game="crawl"):
    cards = starter_set(game)
    return with_definitions(cards, read_definitions(cards.lexicon.vocabulary, tomllib.loads(text)))


@pytest.fixture(scope="module")
def dungeon():
    cards = defined(OWN)
    added = (
        ("boss", {"name": "Lich", "floor": 1, "habits": "venom(2)"}),
        ("minion", {"name": "Grub"}),
        ("terrain", {"name": "Trap", "symbol": "T", "cost": 3, "abilities": "spikes(2)"}),
        ("terrain", {"name": "Pit", "symbol": "P", "barrier": "gap"}),
        ("terrain", {"name": "Door", "symbol": "D", "barrier": "solid", "abilities": "lock"}),
    )
    return cards.with_cards(cards.new_card(kind, fields) for kind, fields in added)


def pieces(printed, card_set):
    pages = printed(card_set, kit=True)
    return [pages[n].walk() for n in parts(pages[0].text)["standees"]]


def test_the_glossary_has_what_is_in_use_and_nothing_else(dungeon):
    glossary = rulebook(dungeon).partition("Glossary")[2]
    assert "Venom X. When it hits, the target gains X Poison (once a round)." in glossary
    assert "Poison. At the end of their turn, the bearer loses 1 HP." in glossary
    assert "Trap. Open, like floor. Detour 3. Spikes 2 When a piece stops on" in glossary
    assert not re.search("Unused|Spare|Zap", glossary)


def test_only_a_set_that_needs_them_has_the_chapters_on_abilities(dungeon):
    own, usual = rulebook(dungeon), rulebook(starter_set("crawl"))
    for words in ("queue", "face down", "Limits.", "A boss starts", "minion", "detour", "To open"):
        assert (words in own, words in usual) == (True, False), words


def test_the_brawls_rulebook_says_which_statuses_outlast_a_fight():
    cards = defined(
        '[ability.hex]\nrules = ["when missed: give(other, jinx, 1), give(other, scar, 1)"]\n'
        "[status.jinx]\n[status.scar]\nlasts = true",
        "brawl",
    )
    text = rulebook(cards.with_edit(cards.of_kind("monster")[0].id, {"abilities": "hex"}))
    assert "After a fight, heroes keep Scar. All other statuses end." in text
    assert "Jinx. These tokens do nothing by themselves." in text


def test_the_paper_says_what_has_a_tag_that_a_rule_asks_about():
    cards = defined(
        '[ability.cool]\nrules = ["before hurt if harm_is(fire): prevent(lost)"]\n'
        '[ability.ember]\ntags = ["fire", "odd"]\nrules = ["when hits: hurt(other, 1)"]'
    ).with_edit("monster-cellar-rat", {"habits": "ember"})
    assert "What counts as what" not in rulebook(cards)
    cards = cards.with_edit("hero-delver", {"abilities": "cool"})
    assert "What counts as what fire: Ember, Fireball House rules" in rulebook(cards)
    assert re.search(
        "fire: (Fireball, Ember|Ember, Fireball)$", Deck(cards).typeset()[-1].front.text
    )


def test_the_rulebook_follows_the_sets_spells():
    cards = defined(OWN)
    text = rulebook(cards.with_settings({"spells": "zap"})).partition("House rules")[0]
    assert "Zap. As a spell on a monster within 3 squares" in text
    assert not re.search("(?i)fireball|Heal yourself|equal to the power", text)
    assert "spell" not in rulebook(cards.with_settings({"spells": ""})).partition("Wounds")[0]
    assert "roll under your present magic" not in rulebook(cards.with_settings({"spells": ""}))
    staff = cards.with_edit(cards.of_kind("item")[0].id, {"abilities": "zap"})
    assert "only if your hero or an item says so: Zap." in rulebook(staff)


def test_the_rulebook_follows_changed_built_in_words():
    text = rulebook(
        defined(
            '[ability.fireball]\nrules = ["spell(2): hurt(other, 5)"]\n'
            '[ability.regenerate]\nrules = ["when turn_end: heal(self, 2)"]\n'
            '[ability.swift]\nrules = ["always: add(self, steps, 2)"]'
        )
    )
    assert "that monster loses 5 HP" in text
    assert "Regenerate. At the end of its turn, it heals 2 HP." in text
    assert "takes more than one step only if" in text
    assert not re.search("Its range is the power|heals 1 HP and stays|second step", text)


def test_the_kit_has_pieces_for_statuses_squares_bosses_and_minions(printed, dungeon):
    pages = pieces(printed, dungeon)
    text = " ".join(page.text for page in pages)
    assert "In this order: Lich, Grub." in text
    assert "Spare" not in text
    # Twelve tokens of two sides, and eight tiles each for the pit and the opened door.
    assert text.count("Po") == 1 + 2 * 12
    assert sum(len(page.boxes(9.84, 19.84)) for page in pages) == 12
    assert sum(len(page.boxes(10.6, 10.6)) for page in pages) == 16
    standees = [len(page.boxes(9.84, 38.84)) for page in pages]
    usual = [len(page.boxes(9.84, 38.84)) for page in pieces(printed, starter_set("crawl"))]
    assert sum(standees) - sum(usual) == 1 + 7


@pytest.mark.parametrize("lasting", [False, True])
def test_lasting_wounds_bring_wound_tokens(printed, lasting):
    cards = starter_set("crawl").with_settings({"lasting_wounds": lasting})
    text = " ".join(page.text for page in pieces(printed, cards))
    assert ("for the HP that it has lost. 1 1 1" in text) == lasting


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_a_composed_sets_kit_names_all_that_is_in_play_in_chinese(game):
    cards = composed_set(game, 7)
    printout = prepare(Deck(cards, None, "zh", Layout.CARDS), PrintOptions(kit=True))
    assert "**" not in " ".join(page.draw().text for page in printout.pdf.pages[:8])
    glossary = rulebook(cards, "zh").partition("术语表")[2]
    own = [each for each in in_play(cards) if each.id in cards.lexicon.own]
    assert own
    assert [each.name for each in own if each.label.text("zh") not in glossary] == []


def test_a_token_has_the_colour_of_its_status_on_screen():
    rules = 'rules = ["when hits: give(other, daze, 1), give(other, poison, 1)"]'
    cards = defined("[status.spare]\n[status.daze]\n[status.poison]\n[ability.hex]\n" + rules)
    cards = cards.with_edit("monster-lid-beetle", {"habits": "hex"})
    kit = Kit(Deck(cards), PrintOptions(kit=True))
    assert {status.name for status in kit.usage.statuses} == {"daze", "poison"}
    for status in kit.usage.statuses:
        assert status_colour(cards.lexicon, status) in repr(status_face(kit, status, 10))
