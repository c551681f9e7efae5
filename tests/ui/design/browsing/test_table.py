import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from cards.card_set import CardSet
from cards.model import Severity
from cards.sets import new_set
from tests.ui.design.using import CTRL, LEFT, SHIFT, click_cell, listed, open_kind, type_on
from tests.ui.driving import click, press, words
from ui.design.browsing.card_table import CardTable
from ui.design.listing import Query, natural

Key = Qt.Key


@pytest.fixture
def sheet(design):
    open_kind(design, "Monsters")
    click(design, "Table")
    return design.cards.browser.sheet


def at(sheet, key):
    return [column.key for column in sheet.table.columns].index(key)


def monsters(stored, field, count=3):
    return [card.fields.get(field) for card in stored().of_kind("monster")[:count]]


def filter_by(design, *path):
    menu = design.cards.browser.filters
    menu.aboutToShow.emit()
    for text in path:
        [entry] = [each for each in menu.actions() if each.text().partition("\t")[0] == text]
        menu = next((m for m in menu.findChildren(QMenu) if m.menuAction() is entry), None)
    entry.trigger()


def test_the_model_keeps_qts_contract(qtmodeltester):
    deck = CardSet("a", languages=("en", "zh"))
    deck = deck.with_cards(deck.new_card("card", {"name": n, "cost": n}, n) for n in "abc")
    table, query = CardTable(), Query("card")
    table.show(deck, query)
    qtmodeltester.check(table)
    table.show(deck.with_edit("a", {"name": "z"}), query)
    table.show(deck.without_cards("b"), query)
    assert table.rows == {"a": 0, "c": 1}


def test_numbers_in_text_sort_by_value():
    assert sorted(["Rat 10", "rat 2", "10", "9.5", "-1"], key=natural) == [
        *("-1", "9.5", "10", "rat 2", "Rat 10")
    ]


def test_typing_in_a_cell_stores_it_and_goes_down(qtbot, sheet, stored):
    click_cell(sheet, 0, at(sheet, "habits"))
    type_on("Flee 2; fly")
    press(Key.Key_Return)
    qtbot.waitUntil(lambda: sheet.currentIndex().row() == 1)
    assert monsters(stored, "habits", 1) == ["flee(2), flying"]


def test_news_of_a_problem_does_not_wipe_a_cell_being_typed(design, sheet, stored):
    click_cell(sheet, 0, at(sheet, "text"))
    type_on("Two")
    sheet.table.mark({"monster-soot-bat": Severity.ERROR}, frozenset())
    press(Key.Key_Return, SHIFT)
    type_on("lines")
    design.commit()
    assert monsters(stored, "text", 1) == ["Two\nlines"]


def test_a_bad_cell_is_refused_with_its_card_and_column(qtbot, design, sheet, stored):
    click_cell(sheet, 1, at(sheet, "skill"))
    type_on("lots")
    press(Key.Key_Return)
    qtbot.waitUntil(lambda: "Soot Bat, Skill: “lots” is not a number." in words(design))
    assert design.opened.undo_stack.count() == 0


def test_one_value_fills_the_selected_cells(design, sheet, stored):
    face = at(sheet, "face")
    click_cell(sheet, 0, face)
    click_cell(sheet, 2, face, CTRL)
    type_on("3")
    design.commit()
    assert monsters(stored, "face") == [3, 2, 3]


def test_cells_are_copied_cleared_and_pasted(sheet, stored):
    click_cell(sheet, 0, 0)
    click_cell(sheet, 1, 1, SHIFT)
    press(Key.Key_C, CTRL)
    assert QGuiApplication.clipboard().text() == "Cellar Rat\t地窖鼠\nSoot Bat\t煤灰蝠\n"
    press(Key.Key_Delete)
    assert monsters(stored, "name") == ["", "", "Pickle Slime"]
    click_cell(sheet, 1, 0)
    press(Key.Key_V, CTRL)
    assert monsters(stored, "name@zh") == [None, "地窖鼠", "煤灰蝠"]


def test_rows_from_a_spreadsheet_run_on_into_new_cards(design, sheet):
    QGuiApplication.clipboard().setText("Last\r\nNewt\r\nToad\r\n")
    click_cell(sheet, 23, 0)
    press(Key.Key_V, CTRL)
    assert listed(design)[23:] == ["Last", "Newt", "Toad"]
    press(Key.Key_Z, CTRL)
    assert len(listed(design)) == 24


def test_a_card_copied_in_the_gallery_is_pasted_whole_into_another_set(design, stored):
    click_cell(design.cards.browser.gallery, 4)
    [bat] = design.cards.browser.cards
    press(Key.Key_C, CTRL)
    design.opened.edit("", new_set("mine", "crawl"))
    design.cards.setFocus()
    press(Key.Key_V, CTRL)
    assert [(card.kind, card.fields) for card in stored("mine").cards] == [("monster", bat.fields)]


def test_a_click_on_a_heading_sorts_and_a_third_restores_the_order(design, sheet):
    before, header = listed(design), sheet.horizontalHeader()
    for expected in (sorted(before), sorted(before, reverse=True), before):
        QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(40, 10))
        assert listed(design) == expected


def test_cards_are_filtered_by_a_value(design, sheet):
    filter_by(design, "Floor", "2")
    assert {card.number("floor") for card in sheet.table.cards} == {2}
    filter_by(design, "Show all")
    assert len(listed(design)) == 24


def test_a_missing_translation_is_marked_and_can_be_filtered_for(design, sheet):
    click_cell(sheet, 2, at(sheet, "name@zh"))
    press(Key.Key_Delete)
    assert sheet.currentIndex().data() == "Not translated"
    filter_by(design, "Not translated")
    assert listed(design) == ["Pickle Slime"]


def test_find_and_replace_is_one_step(design, sheet, stored, dialogs):
    def answer(dialog):
        type_on("bat")
        click(dialog, "Whole words")
        QTest.keyClicks(dialog.replacement, "Moth")
        assert dialog.tree.topLevelItem(0).text(3) == "Soot Moth"
        click(dialog, "Replace all")

    dialogs.then(answer)
    press(Key.Key_H, CTRL)
    assert monsters(stored, "name")[1] == "Soot Moth"
    assert design.opened.undo_stack.count() == 1
