"""The two games on paper."""

from dataclasses import replace
from itertools import pairwise

import pytest

from cards.abilities import Definition
from cards.layout import POINT, GlyphRun, Ink, Layout, Shape, Typesetter, layouts
from cards.layout.drawing.colours import lightness
from cards.layout.library import find_template, with_template
from cards.messages import LocalText
from cards.starter import starter_set
from tests.cards.layout.test_typesetter import deck as free_form


@pytest.fixture(scope="module")
def crawl():
    return starter_set("crawl")


def sides(deck):
    return [side for card in deck for side in (card.front, card.back) if side]


def square_size(drawing):
    """From the map's grid lines, which are drawn last."""
    *_, (rules, _) = drawing.leaves()
    lefts = sorted({contour.steps[0][0] for contour in rules.outline.contours})
    return min(b - a for a, b in pairwise(lefts))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_the_starter_sets_print_without_a_fault_and_with_no_text_under_6_pt(game, language):
    cards = starter_set(game)
    deck = [
        card
        for layout in layouts(cards)
        for card in Typesetter(cards, language=language).deck(layout)
    ]
    assert [finding.message.text() for card in deck for finding in card.findings] == []
    assert {id for card in deck for id in card.card_ids} == cards.by_id.keys()
    sizes = (
        i.size * m.scale for s in sides(deck) for i, m in s.leaves() if isinstance(i, GlyphRun)
    )
    assert min(sizes) / POINT >= 5.999


def test_the_crawl_is_nine_two_sided_poker_cards(crawl):
    deck = Typesetter(crawl).deck()
    assert [(sorted((c.width, c.height)), c.quantity, c.two_sided) for c in deck] == [
        ([63.5, 88.9], 1, True)
    ] * 9
    text = " ".join(side.text for side in sides(deck))
    assert all(card.name in text for card in crawl.cards if card.kind != "map")


def test_the_tracker_reaches_the_most_hp_that_any_hero_can_have(crawl):
    giant = crawl.with_edit(crawl.of_kind("hero")[0].id, {"max_hp": 12, "hp_rise": 3})
    tracker = " ".join(Typesetter(giant).deck()[0].front.text.split())
    lowest = min(hero.number("max_hp") for hero in giant.of_kind("hero"))
    assert f"19 20 21 Max HP {lowest} {lowest + 1} " in tracker
    assert "19 20 21 Gold 0 1" in tracker
    assert "Armor Range Magic Max magic" in tracker


def test_a_monster_face_explains_its_habits_and_tracks_the_largest_hp(crawl):
    for monster in crawl.of_kind("monster"):
        crawl = crawl.with_edit(monster.id, {"habits": ""})
    monster = next(card for card in crawl.of_kind("monster") if card.number("floor") == 1)
    edited = crawl.with_edit(monster.id, {"habits": "swift", "max_hp": 11})
    (before,), (after,) = (Typesetter(cards).deck(only=[monster.id]) for cards in (crawl, edited))
    assert "Swift" not in before.front.text + after.back.text
    assert "Swift Takes two steps." in after.front.text
    assert after.front.text.endswith("9 10 11")
    assert (after.key, after.fingerprint == before.fingerprint) == (before.key, False)


@pytest.mark.parametrize(("extra", "count"), [(2, 9), (12, 10)])
def test_more_rows_close_up_and_then_go_on_to_another_card(crawl, extra, count):
    items = [crawl.new_card("item", {"name": f"Thing {n}!", "floor": 1}) for n in range(extra)]
    deck = Typesetter(crawl.with_cards(items)).deck()
    text = " ".join(side.text for side in sides(deck))
    assert len(deck) == count
    assert [text.count(item.name) for item in items] == [1] * extra
    assert not any(card.findings for card in deck)


def test_a_row_that_does_not_fit_leads_to_its_own_card(crawl):
    monster = crawl.of_kind("monster")[3]
    (finding,) = Typesetter(crawl.with_edit(monster.id, {"name": "Very " * 12})).findings(
        Layout.NINE
    )
    assert (finding.code, finding.card_id, finding.field) == ("overflow", monster.id, "name")


@pytest.mark.parametrize(("layout", "dice"), [(Layout.NINE, 10), (Layout.CARDS, 16)])
def test_map_squares_take_the_dice(crawl, layout, dice):
    card = crawl.of_kind("map")[0]
    (printed,) = Typesetter(crawl).deck(layout, only=[card.id])
    assert dice < square_size(printed.front) == square_size(printed.back) < dice + 2
    wide = crawl.with_edit(card.id, {"front": "." * 12})
    assert [finding.code for finding in Typesetter(wide).findings(layout)] == ["small-squares"]


def test_one_card_each_for_heroes_monsters_and_items(crawl):
    keys = {card.key for card in Typesetter(crawl).deck(Layout.CARDS)}
    assert {c.id for c in crawl.cards if c.kind not in ("event", "treasure")} <= keys


def test_the_brawls_gear_is_one_deck_with_one_back():
    brawl = starter_set("brawl")
    gear = [
        Typesetter(brawl).card(brawl.of_kind(kind)[0]) for kind in ("weapon", "armor", "potion")
    ]
    assert gear[0].back == gear[1].back == gear[2].back
    assert not gear[0].two_sided


def test_low_ink_has_dark_words_and_no_dark_backgrounds(crawl):
    front = Typesetter(crawl, ink=Ink.LOW).card(crawl.of_kind("hero")[0]).front
    items = [item for item, _ in front.leaves()]
    assert all(lightness(item.colour) < 0.6 for item in items if isinstance(item, GlyphRun))
    assert {i.fill for i in items if isinstance(i, Shape) and not i.outline.name} <= {
        None,
        "#ffffff",
    }


def test_a_room_map_counts_as_changed_when_a_condition_on_it_is_renamed():
    brawl = starter_set("brawl")
    condition = brawl.of_kind("condition")[0]
    card = brawl.new_card("map", {"front": f"A trap({condition.text('key')}) > merchant"})
    renamed = brawl.with_edit(condition.id, {"name": "Upside down"})
    before, after = (Typesetter(cards).card(card) for cards in (brawl, renamed))
    assert "Upside down" in after.front.text
    assert before.fingerprint != after.fingerprint


def test_a_general_template_still_shows_a_monsters_stats_and_habits(crawl):
    card = crawl.new_card("monster", {"max_hp": 77, "habits": "swift", "template": "full-art"})
    text = Typesetter(crawl).card(card).front.text
    assert "77" in text
    assert "Swift" in text


@pytest.mark.parametrize(
    ("game", "kind", "field"),
    [
        ("crawl", "hero", "abilities"),
        ("crawl", "item", "abilities"),
        ("crawl", "boss", "habits"),
        ("crawl", "minion", "habits"),
        ("crawl", "terrain", "abilities"),
        ("brawl", "armor", "abilities"),
        ("brawl", "condition", "abilities"),
    ],
)
def test_every_holder_prints_its_abilities_on_a_card_of_its_own(game, kind, field):
    odd = Definition("odd", LocalText("Odd"), sentence=LocalText("It hums a tune."))
    cards = replace(starter_set(game), definitions=(odd,))
    fields = {"name": "Thing", field: "odd"} | ({"symbol": "T"} if kind == "terrain" else {})
    printed = Typesetter(cards).card(cards.new_card(kind, fields))
    assert "Odd It hums a tune." in printed.front.text
    assert not printed.findings


@pytest.mark.parametrize(("game", "field"), [("crawl", "floor"), ("brawl", "level")])
def test_each_floor_has_a_scene_of_its_own_which_low_ink_leaves_out(game, field):
    cards = starter_set(game)

    def outlines(number, ink):
        front = Typesetter(cards, ink=ink).card(cards.new_card("monster", {field: number})).front
        return frozenset(item.outline for item, _ in front.leaves() if isinstance(item, Shape))

    full, low = ({outlines(number, ink) for number in (1, 2, 3, 4)} for ink in Ink)
    assert (len(full), len(low)) == (4, 1)


@pytest.mark.parametrize("name", ["spellbook", "starship", "field-guide"])
def test_the_finished_looks_print_every_column_and_can_be_stored(name):
    row = {"name": "Fox", "icon": "fox", "Faction": "Fire", "Attack": "4", "text": "Bites."}
    cards = free_form(
        *({**row, "Cost": cost, "template": name} for cost in ("3", "X", "12", "1", "2"))
    )
    stored = with_template(cards, name, find_template(cards, name))
    for before, after in zip(Typesetter(cards).deck(), Typesetter(stored).deck(), strict=True):
        assert (before.front, before.back, before.findings) == (after.front, after.back, ())
    assert {"fox", "fire", "attack", "4", "2", "bites."} <= set(before.front.text.lower().split())
