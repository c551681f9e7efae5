import io
from dataclasses import replace

import pytest
from PIL import Image

from cards.card_set import CardSet
from cards.model import Card, MemoryAssets, Picture
from cards.progress import Cancelled
from cards.starter import starter_set
from manager.check import Checker, check_set


def deck(*rows, languages=("en",)):
    blank = CardSet("deck", languages=languages)
    return blank.with_cards(blank.new_card("card", row, f"c{n}") for n, row in enumerate(rows))


def codes(card_set, assets=None):
    return [(each.code, each.card_id) for each in check_set(card_set, assets or MemoryAssets())]


def test_each_fault_on_paper_is_found_on_its_card():
    assets, file = MemoryAssets(), io.BytesIO()
    Image.new("RGB", (40, 30)).save(file, "PNG")
    small = Picture("small.png", assets.add_asset(file.getvalue()))
    rows = (
        {"name": "Fine"},
        {"text": "word " * 2000},
        {"name": "\U00013000"},
        {"art": "lost.png"},
        {"art": str(small)},
        {"art": "lost.png", "quantity": 0},
    )
    assert codes(deck(*rows), assets) == [
        ("overflow", "c1"),
        ("missing-glyph", "c2"),
        ("missing-art", "c3"),
        ("low-dpi", "c4"),
    ]


def test_a_fault_is_told_once_and_names_its_translation():
    row = {"name": "Rat", "name@zh": "鼠", "art": "lost.png", "text@zh": "字" * 3000}
    everywhere, chinese = check_set(deck(row), MemoryAssets())
    assert str(everywhere.message).startswith("Rat: ")
    assert (chinese.code, str(chinese.message)[:7]) == ("overflow", "In 简体中文")


def test_a_stored_value_that_is_not_valid_is_an_error_and_no_crash():
    crawl = starter_set("crawl").with_cards([Card("odd", "monster", {"name": "Odd", "floor": "x"})])
    found = check_set(replace(crawl, settings={"floors": 0}), MemoryAssets())
    assert [(each.code, each.card_id, each.field) for each in found] == [
        ("bad-value", None, "floors"),
        ("bad-value", "odd", "floor"),
    ]


def test_a_checker_that_remembers_agrees_with_a_fresh_one():
    checker, card_set = Checker(MemoryAssets()), deck({"art": "lost.png"}, {"name": "b"})

    def stop(done, total):
        raise Cancelled

    for change in (
        lambda s: s.with_edit("c1", {"icon": "no-such-icon"}),
        lambda s: s.with_edit("c0", {"art": ""}),
        lambda s: replace(s, kind_templates={"card": "gone"}),
        lambda s: s.without_cards(["c1"]).with_edit("c0", {"name": "z"}),
    ):
        card_set = change(card_set)
        with pytest.raises(Cancelled):
            checker.problems(card_set, stop)
        remembered = [str(each.finding.message) for each in checker.problems(card_set)]
        assert remembered == [str(each.message) for each in check_set(card_set, MemoryAssets())]
        assert remembered


def test_after_an_edit_only_the_cards_that_show_it_are_laid_out_again():
    checker, crawl, steps = Checker(MemoryAssets()), starter_set("crawl"), []
    assert checker.problems(crawl) == []
    edited = crawl.with_edit(crawl.of_kind("monster")[0].id, {"name": "\U00013000"})
    found = checker.problems(edited, lambda *step: steps.append(step))
    # Its values; then its own card and its table, in each language.
    assert len(steps) == 1 + 2 * 2
    assert [each.finding for each in found] == check_set(edited, MemoryAssets()) != []
