"""Templates that build on others, turn sideways, and travel in files."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.assets import FONTS
from cards.layout import Box, GlyphRun, Typesetter, template_names
from cards.layout.library import (
    find_template,
    sample_cards,
    with_heir,
    with_template,
    with_template_renamed,
    without_template,
)
from cards.layout.templates.resizing import turned_sideways
from cards.layout.templates.sharing import with_shared_colours, with_style
from cards.layout.templates.template import Element, Template
from cards.messages import InputError
from cards.model import MemoryAssets
from cards.sets.template_files import export_template, read_template_file
from cards.starter import starter_set
from tests.cards.layout.test_typesetter import deck, first, png, words

A, B, C, D = (Element("text", content=name, name=name) for name in "ABCD")


def edited(cards, name, change):
    template = find_template(cards, name)
    return with_template(cards, name, replace(template, front=tuple(change(*template.front))))


def names(cards, name="Heir"):
    return "".join(element.name for element in find_template(cards, name).front)


@pytest.fixture
def family():
    return with_heir(deck({"name": "N"}, template=Template((A, B, C))), "Heir", "Mine")


def test_an_heir_follows_its_base_in_all_that_it_has_not_changed(family):
    cards = edited(family, "Heir", lambda a, b, c: (replace(a, size=20), c, D))
    cards = edited(
        cards, "Mine", lambda a, b, c: (replace(a, size=7, x=9), replace(D, name="E"), b, c)
    )
    title = find_template(cards, "Heir").front[0]
    assert (title.size, title.x, names(cards)) == (20, 9, "AECD")
    assert names(edited(cards, "Mine", lambda a, e, b, c: (c, a))) == "CAD"


def test_an_heirs_own_order_and_its_return_to_a_default_are_kept(family):
    cards = edited(family, "Mine", lambda a, b, c: (replace(a, bold=True), b, c))
    cards = edited(cards, "Heir", lambda a, b, c: (c, replace(a, bold=False), b))
    cards = edited(cards, "Mine", lambda a, b, c: (a, D, b, c))
    assert (names(cards), find_template(cards, "Heir").front[1].bold) == ("CADB", False)


@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from([9, 12]), st.booleans()), max_size=6))
def test_an_heir_reads_back_as_it_was_stored(picks):
    group = Element("group", children=(A, B))
    cards = with_heir(deck(template=Template((A, B, C, group))), "Heir", "Mine")
    base = find_template(cards, "Heir").front
    front = [
        replace(base[n], x=x, children=base[n].children[cut:], key=base[n].key * cut)
        for n, x, cut in picks
    ]
    found = find_template(edited(cards, "Heir", lambda *_: front), "Heir").front
    assert [(e.name, e.x, e.children) for e in found] == [(e.name, e.x, e.children) for e in front]


def test_shared_colours_and_styles_reach_the_heirs():
    base = Template((words("[name]", style="Title"),), palette=(("Gold", "#aa8800"),))
    base = with_style(base, "Title", words("", colour="@Gold", size=14))
    cards = with_heir(deck({"name": "N", "template": "Heir"}, template=base), "Heir", "Mine")
    base = with_style(find_template(cards, "Mine"), "Title", words("", colour="@Gold", bold=True))
    cards = with_template(cards, "Mine", with_shared_colours(base, {"Gold": "#112233"}))
    ((run, _),) = first(cards).front.leaves()
    assert (run.colour, find_template(cards, "Heir").front[0].bold) == ("#112233", True)


def test_an_heir_that_no_card_uses_is_tried_on_its_bases_cards():
    cards = with_heir(starter_set("crawl"), "Elite", "crawl-monster")
    assert sample_cards(cards, "Elite", "en") == cards.of_kind("monster")


def test_a_base_may_be_renamed_or_deleted(family):
    renamed = with_template_renamed(family, "Mine", "Old")
    assert find_template(renamed, "Heir").base == "Old"
    alone = without_template(renamed, "Old")
    assert (names(alone), find_template(alone, "Heir").base) == ("ABC", "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"base": "Heir"}, "not in a circle"),
        ({"base": "Gone"}, "which this set lacks"),
        ({"base": "Mine", "front": {"order": [[]]}}, "damaged"),
        ({"base": "Mine", "width": {"a": 1}}, "damaged"),
    ],
)
def test_a_damaged_heir_is_reported(family, data, cause):
    with pytest.raises(InputError, match=cause):
        find_template(replace(family, templates={**family.templates, "Heir": data}), "Heir")


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_turning_twice_gives_every_built_in_design_back(game):
    cards = starter_set(game)
    for name in template_names(cards, shared=True):
        template = find_template(cards, name)
        back = turned_sideways(turned_sideways(template))
        for old, new in zip(template.elements, back.elements, strict=True):
            assert (new.size, new.box) == (old.size, pytest.approx(old.box, abs=1e-9)), name


def test_a_back_that_was_not_turned_is_laid_across_the_card():
    template = turned_sideways(Template((words("F"),), (words("Back"),)), back_too=False)
    card = first(deck({"name": "N"}, template=template))
    ((run, matrix),) = card.back.leaves()
    assert template.back == (words("Back"),)
    assert (card.front.box, card.back.box) == (Box(0, 0, 88.9, 63.5),) * 2
    assert isinstance(run, GlyphRun)
    assert matrix.apply(5, 5) == pytest.approx((5, 58.5))
    assert not card.findings
    assert not turned_sideways(template, back_too=False).back_turned


def test_a_file_carries_a_template_with_its_base_pictures_and_fonts(tmp_path):
    assets, path = MemoryAssets(), tmp_path / "a.delvetemplate"
    frame = Element("picture", content="[Side]", pictures=(("war", png(assets, 300)),))
    cards = deck({"name": "N", "Side": "War"}, template=Template((frame, words("a", font="Own"))))
    fonts = {"Own": assets.add_asset((FONTS / "Lato-Italic.ttf").read_bytes())}
    cards = with_heir(replace(cards, fonts=fonts | {"Unused": assets.add_asset(b"x")}), "H", "Mine")
    export_template(cards, "H", assets, path)
    found = read_template_file(path)
    other = found.into(deck({"name": "N", "Side": "War", "template": "New"}), "New")
    card = Typesetter(other, found.assets).deck()[0]
    assert (card.front, card.findings) == (first(cards, assets).front, ())
    assert (other.fonts, len(found.assets.added)) == (fonts, 2)
    assert found.clashes(replace(cards, fonts={"Own": "0"})) == ["Own"]


@pytest.mark.parametrize(
    "text", ["", "[]", "[" * 100_000, json.dumps({"deckdelve-template": 1, "files": [1]})], ids=len
)
def test_another_file_is_refused_by_name(tmp_path, text):
    (path := tmp_path / "odd.delvetemplate").write_text(text)
    with pytest.raises(InputError, match=r"odd\.delvetemplate: This is not a Deckdelve template"):
        read_template_file(path)
