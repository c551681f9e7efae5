from dataclasses import replace

import pytest

from cards.document import HeatMap
from cards.figures.heat import heat_figure
from cards.layout import GlyphRun, Ink, Shape, Typesetter
from cards.model import MemoryAssets
from cards.squares import own_squares
from cards.starter import starter_set
from manager.check import Checker


def with_trap(**fields):
    cards = starter_set("crawl")
    trap = cards.new_card("terrain", {"name": "Trap", "symbol": "T", **fields}, "trap")
    cards = cards.with_cards([trap])
    card = cards.of_kind("map")[0]
    return cards.with_edit(card.id, {"front": card.text("front").replace(".", "T", 1)})


def printed(cards, index=0, **options):
    return Typesetter(cards, **options).card(cards.of_kind("map")[index])


def icons(drawing):
    return {item.outline.name for item, _ in drawing.leaves() if isinstance(item, Shape)}


def words(drawing):
    return [item.text for item, _ in drawing.leaves() if isinstance(item, GlyphRun)]


@pytest.mark.parametrize("ink", Ink)
def test_an_own_square_prints_its_icon_or_else_its_symbol(ink):
    pictured, plain = printed(with_trap(icon="wolf-trap"), ink=ink), printed(with_trap(), ink=ink)
    assert "wolf-trap" in icons(pictured.front)
    assert "T" not in words(pictured.front)
    assert "T" in words(plain.front)
    assert not pictured.findings


@pytest.mark.parametrize("change", [{"icon": "flame"}, {"barrier": "solid"}, {"barrier": "gap"}])
def test_a_maps_look_follows_only_the_squares_that_it_uses(change):
    before = with_trap()
    after = before.with_edit("trap", change)
    assert printed(before).front != printed(after).front
    assert printed(before).fingerprint != printed(after).fingerprint
    assert printed(before, 1).fingerprint == printed(after, 1).fingerprint


def test_a_heat_map_shows_and_names_an_own_square():
    heat, own = HeatMap("", (".T",), ((0, 3),)), own_squares(with_trap(icon="wolf-trap"))
    figure = heat_figure(replace(heat, own=(*own.values(),)), 60, 40, False)
    assert "wolf-trap" in icons(figure.drawing)
    assert figure.tips[1][1] == "Trap: 3"
    assert "T" in words(heat_figure(heat, 60, 40, False).drawing)


def test_a_checker_looks_again_at_a_map_whose_square_has_gone():
    cards, checker = with_trap(), Checker(MemoryAssets())
    assert not [p for p in checker.playability(cards) if p.finding.code == "bad-value"]
    (problem,) = checker.playability(cards.without_cards(["trap"]))
    assert problem.finding.card_id == cards.of_kind("map")[0].id
