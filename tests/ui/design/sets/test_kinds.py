"""A designer's own kinds and typed fields, in the whole window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cards.layout import Typesetter
from cards.sets.kinds import with_kind_column
from tests.decks import kinds_set
from tests.ui.design.templates.designer import choose as choose_in
from tests.ui.design.using import LEFT, click_cell, listed, open_kind, type_on
from tests.ui.driving import choose, click, focused, press
from ui.design.templates.card_panel import CardPanel


@pytest.fixture
def mine(design):
    design.opened.edit("Add", kinds_set())
    design.opened.select(kinds_set().id)
    return design


def pick(box, text):
    box.setCurrentIndex(box.findText(text))
    box.activated.emit(box.currentIndex())


def test_kinds_are_made_from_a_field_given_templates_and_undone(window, mine, dialogs, stored):
    mine.opened.edit("Plain", with_kind_column(kinds_set(), ""))
    assert not mine.cards.kinds.isVisible()

    def answer(dialog):
        pick(dialog.source, "Type")
        click_cell(dialog.kinds, 1)
        pick(dialog.template, "Hexagonal tile")
        assert dialog.sides[0].drawing.cut == "hexagon"
        dialogs.type("Land")
        click(dialog, "Add a kind…")
        click(dialog, "OK")

    dialogs.then(answer)
    choose(window, "Set", "Kinds of card…")
    assert stored("Mine").kind_templates["spell"] == "hex-tile"
    assert len(listed(mine)) == 6
    open_kind(mine, "Land")
    assert listed(mine) == ["New: Land"]
    press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (stored("Mine").kind_column, len(listed(mine))) == ("", 5)


def test_a_card_that_changes_its_kind_stays_in_sight(mine, stored):
    open_kind(mine, "Creature")
    line = mine.cards.inspector.form.focus_field("Type").focusProxy().lineEdit()
    line.selectAll()
    type_on("Spell")
    assert not mine.cards.inspector.form.pending
    press(Qt.Key.Key_Return)
    assert stored("Mine").by_id["Wolf"].kind == "spell"
    assert (listed(mine), mine.cards.browser.selected) == (["Wolf", "Fireball", "Frost"], ["Wolf"])


def test_fields_get_types_and_compact_editors(window, mine, dialogs, stored):
    def answer(dialog):
        for place, holds in ((1, "Number"), (2, "Number"), (2, "Choice"), (3, "Switch")):
            click_cell(dialog.fields, place)
            pick(dialog.holds, holds)
            assert dialog.error.isVisible() == ((place, holds) == (2, "Number"))
        click(dialog, "OK")

    dialogs.then(answer)
    choose(window, "Set", "Name, languages and fields…")
    form = mine.cards.inspector.form
    assert all(form.editor(name).narrow for name in ("Cost", "Unique"))
    form.focus_field("Cost")
    press(Qt.Key.Key_Up)
    form.focus_field("Rarity")
    press(Qt.Key.Key_Down)
    form.focus_field("Unique")
    press(Qt.Key.Key_Space)
    wolf = stored("Mine").by_id["Wolf"]
    assert [wolf.text(name) for name in ("Cost", "Rarity", "Unique")] == ["3", "Rare", ""]


def test_the_names_stay_in_view_while_the_table_scrolls(mine):
    browser = mine.cards.browser
    browser.set_mode("table")
    sheet, pinned = browser.sheet, browser.sheet.pinned
    assert not pinned.isVisible()
    click_cell(sheet, 0, len(browser.table.columns) - 1)
    assert pinned.isVisible()
    for _ in browser.table.columns[2:]:
        press(Qt.Key.Key_Left)
        assert sheet.visualRect(sheet.currentIndex()).left() >= pinned.reach
    click_cell(sheet, 0, len(browser.table.columns) - 1)
    QTest.mouseClick(
        pinned.viewport(), LEFT, pos=pinned.visualRect(sheet.model().index(2, 0)).center()
    )
    assert browser.selected == ["Fireball"]


def test_other_languages_can_be_hidden_and_lose_nothing(window, mine, stored):
    choose(window, "Cards", "Other languages")
    assert not any(column.language for column in mine.cards.browser.table.columns)
    assert mine.cards.inspector.form.focus_field("Type@zh") is None
    mine.cards.inspector.focus_field("name", replace=True)
    type_on("Dog")
    choose(window, "Cards", "Other languages")
    assert mine.cards.inspector.form.values()["Type@zh"] == "生物"
    wolf = stored("Mine").by_id["Wolf"]
    assert (wolf.name, wolf.text("Type", "zh")) == ("Dog", "生物")


def test_keywords_and_pages_are_written_in_the_window(window, mine, dialogs, stored):
    def write(add, *entries):
        def answer(dialog):
            for name, text in entries:
                click(dialog, add)
                type_on(name)
                dialog.form.focus_field("text")
                type_on(text)
            click(dialog, "Move up")
            click(dialog, "OK")

        dialogs.then(answer)

    write("Add a keyword", ("Flying", "Hard to block."))
    choose(window, "Set", "Keywords…")
    write("Add a page", ("Scoring", "Count."), ("Set-up", "Deal."))
    choose(window, "Set", "Rulebook pages…")
    entries = (*stored("Mine").glossary, *stored("Mine").pages)
    assert [(each.name.main, each.text.main) for each in entries] == [
        ("Flying", "Hard to block."),
        ("Set-up", "Deal."),
        ("Scoring", "Count."),
    ]


def test_a_template_is_cut_out_as_a_piece(mine, stored):
    page = mine.show_page("templates")
    choose_in(page.findChild(CardPanel).form.editor("cut"), "Hexagonal piece")
    assert Typesetter(stored("Mine")).deck()[0].front.cut == "hexagon"


def test_a_kind_is_completed_as_it_is_typed_into_the_table(mine, stored):
    browser = mine.cards.browser
    browser.set_mode("table")
    click_cell(browser.sheet, 0, [column.key for column in browser.table.columns].index("Type"))
    type_on("Sp")
    press(Qt.Key.Key_Return)
    QApplication.processEvents()
    assert stored("Mine").by_id["Wolf"].text("Type") == "Spell"
    assert (focused(), browser.selected) == (browser.sheet, ["Bear"])
    type_on("Land")
    press(Qt.Key.Key_Return)
    QApplication.processEvents()
    assert (stored("Mine").by_id["Bear"].kind, browser.selected) == ("land", ["Fireball"])
