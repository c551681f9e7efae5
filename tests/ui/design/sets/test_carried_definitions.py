"""Definitions follow cards through the clipboard and through versions."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from cards.abilities import Definition
from cards.messages import LocalText
from cards.sets import new_set, with_definitions, without_definition
from tests.manager.balance.sets import small_crawl, with_abilities
from tests.ui.design.using import CTRL, click_cell, open_kind
from tests.ui.driving import click, press, words


@pytest.fixture
def able(design):
    design.opened.edit("", with_abilities(small_crawl()))
    return design.opened.current


def test_a_pasted_card_brings_its_definitions_in_one_undo_step(design, able, stored):
    open_kind(design, "Monsters")
    click_cell(design.cards.browser.gallery, 0)
    press(Qt.Key.Key_C, CTRL)
    mild = Definition("poison", LocalText("Mild poison"), is_status=True)
    design.opened.edit("", with_definitions(new_set("mine", "crawl"), [mild]))
    design.cards.setFocus()
    press(Qt.Key.Key_V, CTRL)
    assert [card.text("habits") for card in stored("mine").cards] == ["venom(2)"]
    assert stored("mine").definitions == (mild, able.lexicon.own["venom"])
    assert "This set keeps its own rules for: Mild poison." in words(design.window())
    press(Qt.Key.Key_Z, CTRL)
    assert (stored("mine").cards, stored("mine").definitions) == ((), (mild,))


def test_versions_show_what_changed_in_definitions_and_restore_them(design, able, dialogs, stored):
    page = design.show_page("versions")
    dialogs.type("One")
    click(design, "Keep a version…")
    worse = replace(able.lexicon.own["status.poison"], rules=("when turn_end: hurt(self, 2)",))
    design.opened.edit("", without_definition(with_definitions(able, [worse]), "venom"))
    rat, poison, venom = map(page.tree.topLevelItem, range(3))
    assert (rat.text(0), poison.text(0), venom.text(0)) == ("Rat", "Poison", "Venom")
    assert venom.text(2) == "Removed"
    assert [poison.child(0).text(n) for n in range(3)] == [
        "Rule 1",
        "when turn_end: hurt(self, 1)",
        "when turn_end: hurt(self, 2)",
    ]
    assert "2 HP" in poison.child(1).text(2)
    click(design, "Restore this card")
    assert stored("small").by_id["rat"] == able.by_id["rat"]
    assert stored("small").lexicon.own["venom"] == able.lexicon.own["venom"]
