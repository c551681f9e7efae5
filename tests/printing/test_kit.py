import re
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.layout import Layout
from cards.messages import InputError, LocalText
from cards.model import Flag, MemoryAssets, Picture
from cards.starter import starter_set
from printing.deck import Deck
from printing.flow import Column
from printing.games import brawl, crawl
from printing.job import prepare
from printing.kit.box import CARD_THICKNESS, fit_boxes
from printing.kit.parts import Kit
from printing.kit.tiles import OVERLAP, Tiling
from printing.options import PrintOptions, Sides
from printing.paper import PAPERS, Size
from tests.printing.decks import POKER, plain_set


def rulebook(card_set, language="en"):
    kit = Kit(Deck(card_set, None, language), PrintOptions(kit=True))
    column = Column(400, language, markup=True)
    {"crawl": crawl, "brawl": brawl}[card_set.game].rules.write_rules(kit, column)
    return " ".join(column.drawing().text.split())


def parts(cover):
    found = re.findall(
        r"(Rulebook|cards|standees|target|stickers|box(?:es)?) (\d+)(?:–(\d+))?", cover
    )
    return {name: range(int(first) - 1, int(last or first)) for name, first, last in found}


def test_the_brawls_kit_has_each_part_where_its_cover_says(printed):
    pages = printed(starter_set("brawl"), kit=True, sides=Sides.DUPLEX)
    listed = parts(pages[0].text)
    openings = {
        "Rulebook": "Your quest",
        "cards": "sheet 1 of",
        "standees": "Tokens and standees",
        "target": "piece A1",
        "stickers": "Rune stickers",
        "boxes": "Tuck box",
    }
    assert "Dungeon Fighter" in pages[0].text
    assert "game-icons.net" in pages[0].text
    for name, words in openings.items():
        assert words in pages[listed[name][0]].text
    for name in ("standees", "target", "stickers", "boxes"):
        assert listed[name][0] % 2 == 0
        assert all("This side is empty" in pages[n].text for n in listed[name][1::2])
    assert (listed["cards"][0] % 2, len(listed["cards"]) % 2) == (0, 0)
    corner = pages[listed["target"][0]].walk()
    assert max(path.box.width for path in corner.paths) == pytest.approx(380, abs=2.5)
    stickers = pages[listed["stickers"][0]].walk().boxes(12.6, 12.6)
    assert len(stickers) >= 2 * (3 * 3 + 1)


def test_printed_on_one_side_the_crawls_kit_still_has_the_backs(printed):
    pages = printed(starter_set("crawl"), kit=True)
    sheets = " ".join(pages[n].text for n in parts(pages[0].text)["cards"])
    assert all(card.name in sheets for card in starter_set("crawl").of_kind("monster"))
    assert "Barny Skinner" in pages[0].text


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_a_chinese_kit_is_in_chinese(game):
    deck = Deck(starter_set(game), None, "zh", Layout.CARDS)
    pages = prepare(deck, PrintOptions("letter", kit=True)).pdf.pages
    text = " ".join(page.draw().text for page in pages)
    names = "Barny|Skinner|Bit|Dungeon|Fighter|Deckdelve|game|icons|net|PDF|crawl|brawl"
    assert {w for w in re.findall("[A-Za-z]{3,}", text) if not re.fullmatch(names, w)} == set()
    assert "**" not in text


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_every_house_rule_changes_the_rules_themselves(game):
    def rules(card_set):
        return rulebook(card_set).partition("House rules")[0]

    card_set = starter_set(game)
    usual = rules(card_set)
    for field in card_set.spec.settings:
        if isinstance(field.type, Flag):
            changed = card_set.with_settings({field.name: not card_set.rules[field.name]})
            assert rules(changed) != usual, field.name


def test_the_rulebooks_give_the_sets_own_numbers():
    numbers = {"start_gold": 71, "scar_hp": 72, "soul_price": 73, "bullseye_value": 74}
    numbers |= {"rest_heal": 75, "expert_score": 76, "decline_xp": 77, "disturb_cost": 78}
    text = rulebook(starter_set("brawl").with_settings(numbers))
    assert {str(n) for n in numbers.values()} <= set(re.findall(r"\d+", text))
    card_set = starter_set("crawl").with_settings({"floors": 3, "monster_dice": 11})
    text = rulebook(card_set.with_edit("hero-delver", {"max_hp": 23}))
    assert "Leave floor 3" in text
    assert "At most 11 monsters" in text
    assert "Wren the Delver 23" in text
    assert "Ember Drake" not in text


def test_the_rulebook_explains_the_words_in_use_and_no_others():
    keyword = Definition("smelly", LocalText("Smelly"), "nose-side", LocalText("Hold your nose."))
    card_set = replace(starter_set("crawl"), definitions=(keyword,))
    monsters = (card_set.edited(card, {"habits": ""}) for card in card_set.of_kind("monster"))
    card_set = card_set.with_cards(monsters).with_edit(
        "monster-cellar-rat", {"habits": "smelly", "name": "*Rat* {key}"}
    )
    text = rulebook(card_set)
    assert "Hold your nose." in text
    assert "*Rat* {key}" in text
    assert "swift" not in text.lower()


@pytest.mark.parametrize("game", ["crawl", "brawl"])
@pytest.mark.parametrize("paper", ["a5", "a3"])
def test_a_half_made_game_still_has_a_kit(game, paper):
    card_set = CardSet("Mine", game)
    card_set = card_set.with_cards([card_set.new_card("hero", {"name": "Solo"})])
    pages = prepare(Deck(card_set), PrintOptions(paper, kit=True)).pdf.pages
    assert "Your quest" in " ".join(page.draw().text for page in pages)


def test_what_the_margin_and_the_rulebook_cannot_print_is_reported():
    card_set = CardSet("ก", "crawl")
    card_set = card_set.with_cards([card_set.new_card("hero", {"name": "ข"})])
    said = [f.message.text() for f in prepare(Deck(card_set), PrintOptions(kit=True)).findings]
    assert "ข, Set's name, Rulebook: These characters cannot be printed: ข" in said


def test_a_standee_shows_its_cards_art(printed, data):
    assets, card_set = MemoryAssets(), CardSet("Mine", "crawl")
    art = Picture("p", assets.add_asset((data / "inputs" / "phone.jpg").read_bytes()))
    card_set = card_set.with_cards([card_set.new_card("hero", {"art": str(art)})])
    pages = printed(card_set, assets, kit=True)
    assert len(pages[parts(pages[0].text)["standees"][0]].walk().pictures) == 2


def test_a_free_form_kit_is_a_cover_the_cards_and_a_box_that_they_fit(printed):
    cover, *sheets, box = printed(plain_set({"quantity": 40, "template": "backless"}), kit=True)
    depth = 40 * CARD_THICKNESS + 1.5
    creases = sorted({round(line.x, 1) for line in box.walk().lines if 85 < line.height < 95})
    assert (len(sheets), "40 cards" in cover.text) == (5, True)
    steps = [b - a for a, b in pairwise(creases)]
    assert steps == pytest.approx([65, depth, 65], abs=0.15)


def test_a_box_that_fits_no_sheet_is_left_out_with_a_warning():
    printout = prepare(Deck(plain_set({})), PrintOptions("140x150", kit=True))
    assert [finding.code for finding in printout.findings] == ["no-box"]
    with pytest.raises(InputError, match="140 mm wide"):
        prepare(Deck(plain_set({})), PrintOptions("100x150", kit=True))


@given(st.integers(1, 600), st.sampled_from(["a4", "letter", "a3"]))
def test_the_boxes_hold_the_deck_and_fit_the_paper(cards, paper):
    count, net = fit_boxes(Size(*POKER), cards * CARD_THICKNESS, PAPERS[paper])
    xs, ys = zip(*net.outline(), strict=True)
    assert count * net.depth > cards * CARD_THICKNESS
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, *net.size))
    assert all(
        side <= most - 12 for side, most in zip(net.size.upright, PAPERS[paper], strict=True)
    )


@given(st.integers(100, 1000), st.sampled_from([*PAPERS.values()]))
def test_tiles_cover_the_target_and_overlap_evenly(diameter, paper):
    tiling = Tiling.of(Size(diameter, diameter), paper)
    last = tiling.window(tiling.columns - 1, tiling.rows - 1)
    assert (last.right, last.bottom) == pytest.approx((diameter, diameter))
    assert last.width <= paper.width - 12
    assert last.height <= paper.height - 12
    first, second = tiling.window(0, 0), tiling.window(1, 1)
    assert (first.right - second.x, first.bottom - second.y) == pytest.approx((OVERLAP, OVERLAP))
