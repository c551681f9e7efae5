import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.decks import deck_of, duel
from tests.ui.driving import click, press, words


@pytest.fixture
def page(window):
    window.opened.edit("add", duel())
    return window.show_workspace("balance").statistics


def figures(panel):
    return {bar.label: bar.size for bar in panel.chart.bars}


def test_it_opens_on_telling_fields_and_follows_an_edit(window, page):
    assert page.isVisible()
    assert figures(page.copies) == {"Creature": 18, "Spell": 10, "Land": 8, "Relic": 4}
    assert figures(page.curve) == {"1": 7, "2": 9, "3": 8, "4": 5, "5": 2, "6": 0, "7": 1}
    assert "8 copies have none" in words(page)
    page.copies.field.choose("Power")
    hand = [card.id for card in page.sample.hand]
    edit = {"Cost": "6", "Power": "9", "text": "Changed."}
    window.opened.edit("edit", window.opened.current.with_edit(hand[0], edit))
    assert figures(page.curve)["6"] == figures(page.copies)["9"] > 0
    assert [card.id for card in page.sample.hand] == hand
    assert "Changed." in page.sample.views[0].drawing.text
    click(page, "Draw a card")
    assert [card.id for card in page.sample.hand][:-1] == hand


def test_the_odds_by_a_turn(page):
    odds = page.odds
    odds.value.choose("Relic")
    odds.hand.setValue(1)
    odds.turn.setValue(1)
    assert odds.chance.text() == f"{1 - 36 / 40 * 35 / 39:.1%}"
    assert figures(odds)["Start"] == 0.1


def test_a_bar_shows_its_cards_in_design_whose_filters_have_counts(window, page):
    chart = page.curve.chart
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.place(3).center().toPoint())
    browser = window.studio.workspace.cards.browser
    assert [card.name for card in browser.table.cards] == ["Firestorm", "Oak Shield"]
    assert browser.count.text().startswith("Cost: 4 · 2 of 13 cards")
    browser.filters.aboutToShow.emit()
    entries = {entry.text(): entry for entry in browser.filters.actions()}
    types = [entry.text() for entry in entries["Type"].menu().actions()]
    assert types == ["Creature\t0", "Land\t0", "Relic\t1", "Spell\t1"]
    entries["Show all\t13"].trigger()
    assert len(browser.table.cards) == 13


def test_a_cell_is_reached_by_keyboard(window, page):
    page.crossing.chart.setFocus()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Return):
        press(key)
    listed = window.studio.workspace.cards.browser.table.cards
    assert [card.name for card in listed] == ["Second Sight"]


def test_every_field_of_any_set_can_be_drawn(window, page):
    window.opened.edit("add", deck_of([{"quantity": 0}], "boxed"))
    for card_set in window.opened.sets:
        window.opened.select(card_set.id)
        for place in range(page.copies.field.count()):
            for pick in (page.copies.field, page.crossing.across, page.odds.field):
                pick.setCurrentIndex(place)
            assert page.copies.chart.bars
        assert not page.grab().isNull()
