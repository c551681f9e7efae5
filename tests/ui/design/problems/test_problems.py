from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cards.starter import starter_set
from tests.ui.design.using import click_cell
from tests.ui.driving import find_button, press

RAT, BAT = "monster-cellar-rat", "monster-soot-bat"


@pytest.fixture
def small():
    """The starter's first floor alone, which is quick to check."""
    crawl = starter_set("crawl")
    cards = tuple(card for card in crawl.cards if card.fields.get("floor", 1) == 1)
    return replace(crawl, cards=cards).with_settings({"floors": 1})


@pytest.fixture
def point_at(qtbot, design):
    """Makes this the set, opens the panel, and clicks the entry that holds the words."""

    def point(card_set, words):
        design.opened.edit("", card_set)
        press(Qt.Key.Key_F8)
        qtbot.waitUntil(lambda: design.watcher.finished, timeout=30_000)
        entries = design.cards.problems.list
        texts = [entries.item(row).text() for row in range(entries.count())]
        click_cell(entries, next(row for row, text in enumerate(texts) if words in text))
        return design.cards

    return point


def test_an_entry_leads_to_the_card_its_language_and_its_field(design, small, point_at):
    page = point_at(small.with_edit(BAT, {"name@zh": "煤灰蝠" * 30}), "does not fit")
    assert page.browser.selected == [BAT]
    assert "煤灰蝠" in page.inspector.preview.view.drawing.text
    assert find_button(design, "1 warning")
    assert BAT in page.browser.table.marks
    press(Qt.Key.Key_Return)
    assert QApplication.focusWidget().accessibleName() == "Name · 简体中文"


def test_an_unreachable_key_shows_the_layout_at_fault(small, point_at):
    keyed = next(card for card in small.of_kind("map") if "K" in card.text("front"))
    walled = "\n".join([".......", "..###..", "..#K#..", "..###..", "......."])
    page = point_at(small.with_edit(keyed.id, {"front": walled}), "Key cannot be reached")
    assert page.browser.selected == [keyed.id]
    board = page.problems.board
    assert board.isVisible()
    assert board.drawing.width / board.drawing.height == pytest.approx(14 / 10, abs=0.05)


def test_two_monsters_on_one_face_are_kept_and_flagged(small, point_at):
    page = point_at(small.with_edit(BAT, {"face": 1}), "are both on floor 1, face 1")
    assert page.browser.selected == [RAT]
    page.show_kind("monster")
    page.browser.set_mode("dice")
    assert page.browser.dice.item(0, 0).text() == "Cellar Rat\nSoot Bat"


def test_a_gap_leads_to_its_die_table(small, point_at):
    page = point_at(small.without_cards([BAT]), "no card for a roll of 2")
    assert (page.browser.query.kind, page.browser.view) == ("monster", page.browser.dice)
