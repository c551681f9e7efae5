from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cards.messages import InputError, msg
from cards.model import Card
from cards.starter import starter_set
from tests.ui.design.using import CTRL, SHIFT, click_cell, listed, open_kind, pick, retype, type_on
from tests.ui.driving import choose, click, focused, press, words
from ui.shell import ShowCard, TryCard

Key = Qt.Key
RAT, BAT = "monster-cellar-rat", "monster-soot-bat"


@pytest.fixture
def page(design):
    open_kind(design, "Monsters")
    click_cell(design.cards.browser.gallery, 0)
    return design.cards


def previewed(page):
    return page.inspector.preview.view.drawing.text


def test_typing_reaches_the_preview_first_and_the_file_on_leaving(page, stored):
    retype(page.inspector.form, "name", "King Rat")
    assert "King Rat" in previewed(page)
    assert stored().by_id[RAT].name == "Cellar Rat"
    click_cell(page.browser.gallery, 1)
    assert [stored().by_id[id].name for id in (RAT, BAT)] == ["King Rat", "Soot Bat"]
    assert "Soot Bat" in previewed(page)


def test_undo_takes_back_what_is_still_being_typed(page, stored):
    line = retype(page.inspector.form, "name", "King")
    page.inspector.commit()
    type_on(" Rat")
    press(Key.Key_Z, CTRL)
    assert (line.text(), stored().by_id[RAT].name) == ("Cellar Rat", "Cellar Rat")
    press(Key.Key_Z, CTRL | SHIFT)
    assert (line.text(), stored().by_id[RAT].name) == ("King Rat", "King Rat")


def test_undo_shows_the_card_that_it_changed(design, page):
    pick(page.inspector.form, "habits", "Flying")
    open_kind(design, "Items")
    click(design.window(), "Undo")
    assert page.browser.selected == [RAT]
    assert "Flying" not in previewed(page)


def test_typing_is_stored_before_another_set_is_shown(design, page, stored):
    retype(page.inspector.form, "gold", "9")
    design.opened.select(starter_set("brawl").id)
    assert stored().by_id[RAT].number("gold") == 9
    assert listed(design) == [card.name for card in stored("brawl").cards]


def test_a_bad_value_is_refused_beside_its_field(design, page, stored):
    retype(page.inspector.form, "face", "7")
    press(Key.Key_Tab)
    assert "Die face: 7 is not between 1 and 6." in words(design)
    assert stored() == starter_set("crawl")


def test_a_failed_write_is_told_beside_the_field(design, page, monkeypatch):
    def full(*arguments):
        raise InputError(msg("the disk is full"))

    monkeypatch.setattr(design.opened.project.sets, "save", full)
    line = retype(page.inspector.form, "name", "King Rat")
    press(Key.Key_Tab)
    assert (line.text(), page.inspector.form.error("name")) == ("King Rat", "the disk is full")


def test_the_preview_turns_to_the_language_being_typed(page):
    retype(page.inspector.form, "name@zh", "X")
    assert "个子小" in previewed(page)


def test_the_preview_shows_a_monsters_row_on_the_nine_cards(design, page):
    click(design, "On the nine cards")
    click_cell(page.browser.gallery, 7)
    retype(page.inspector.form, "name", "Glowworm")
    assert all(name in previewed(page) for name in ("Glowworm", "Mire Leech"))


def test_a_card_is_added_copied_and_deleted_by_keyboard(design, page, stored):
    press(Key.Key_N, CTRL)
    type_on("Newt")
    press(Key.Key_F6)
    press(Key.Key_D, CTRL)
    assert listed(design)[:4] == ["Cellar Rat", "Newt", "Newt 2", "Soot Bat"]
    press(Key.Key_Delete)
    assert [card.name for card in stored().of_kind("monster")[:3]] == listed(design)[:3]
    assert [card.name for card in page.browser.cards] == ["Soot Bat"]
    assert "Newt 2" not in listed(design)


def test_one_field_is_typed_for_card_after_card(page, stored):
    retype(page.inspector.form, "gold", "5")
    press(Key.Key_PageDown, CTRL)
    press(Key.Key_Up)
    press(Key.Key_PageUp, CTRL)
    raised = starter_set("crawl").by_id[BAT].number("gold") + 1
    assert [stored().by_id[id].number("gold") for id in (RAT, BAT)] == [5, raised]


def test_tab_passes_through_the_form_from_top_to_bottom(page):
    form, tops = page.inspector.form, []
    pick(form, "habits", "Flee")
    press(Key.Key_F6)
    press(Key.Key_F6)
    while form.isAncestorOf(focused()) and len(tops) < 60:
        tops.append(focused().mapTo(form, focused().rect().center()).y())
        press(Key.Key_Tab)
    assert 18 < len(tops) < 60
    assert all(lower > upper - 8 for upper, lower in pairwise(tops))


def test_a_card_from_a_damaged_file_can_be_mended(qtbot, design, page, stored):
    odd = Card(RAT, "monster", {"name": "Odd", "quantity": "x", "habits": "zap(1)", "face": "?"})
    design.opened.edit("", replace(design.opened.current.with_cards([odd]), settings={"floors": 0}))
    qtbot.waitUntil(page.browser.gallery.all_drawn, timeout=20_000)
    for mode in ("dice", "table"):
        page.browser.set_mode(mode)
        design.repaint()
    page.browser.reveal([RAT])
    click(design, "Remove zap")
    retype(page.inspector.form, "quantity", "2")
    retype(page.inspector.form, "face", "1")
    design.commit()
    mended = stored().by_id[RAT]
    assert (mended.quantity, mended.text("habits"), mended.number("face")) == (2, "", 1)


def test_delete_in_a_text_box_deletes_no_card(design, page):
    page.edit_name()
    press(Key.Key_Delete)
    press(Key.Key_Delete, CTRL)
    assert len(listed(design)) == 24


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_every_kind_of_card_can_be_added_and_named(design, stored, game):
    design.opened.select(starter_set(game).id)
    kinds = starter_set(game).spec.kinds
    for kind in kinds:
        open_kind(design, kind.plural.text())
        click(design, "Add")
        type_on("Zed")
    design.commit()
    assert {c.kind for c in stored(game).cards if c.name == "Zed"} == {kind.name for kind in kinds}


def test_a_search_narrows_the_list_and_keeps_the_card_being_renamed(design, page):
    press(Key.Key_F, CTRL)
    type_on("soot")
    assert listed(design) == ["Soot Bat"]
    assert "1 of 24 cards" in words(design)
    retype(page.inspector.form, "name", "Ash Bat")
    press(Key.Key_Tab)
    assert listed(design) == ["Ash Bat"]


def test_several_cards_are_edited_as_one_step(design, page, stored):
    click_cell(page.browser.gallery, 2, modifier=SHIFT)
    assert "3 cards are selected" in words(design)
    retype(page.inspector.form, "face", "1")
    press(Key.Key_Tab)
    assert [card.number("face") for card in stored().of_kind("monster")[:4]] == [1, 1, 1, 4]
    assert design.opened.undo_stack.count() == 1
    pick(page.inspector.form, "habits", "Flying")
    assert [card.text("habits") for card in stored().of_kind("monster")[:3]] == [
        *("swift, flying", "flee(1), flying", "regenerate, flying")
    ]


def test_cards_are_moved_in_the_sets_order(design, page, stored):
    press(Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    assert [card.id for card in stored().of_kind("monster")[:2]] == [BAT, RAT]
    assert page.browser.selected == [RAT]


def test_the_gallery_draws_only_what_is_in_view_and_follows_an_edit(qtbot, design):
    gallery = design.cards.browser.gallery
    thumbnails, cards = gallery.thumbnails, gallery.table.cards
    qtbot.waitUntil(gallery.all_drawn, timeout=20_000)
    assert thumbnails.pixmap(cards[40]) is None
    first, second = (thumbnails.pixmap(card) for card in cards[:2])
    retype(design.cards.inspector.form, "name", "Someone else")
    design.commit()
    qtbot.waitUntil(lambda: thumbnails.pixmap(cards[0]).toImage() != first.toImage())
    assert thumbnails.pixmap(cards[1]) is second


def test_the_die_table_shows_a_gap_and_fills_it(design, stored):
    open_kind(design, "Events")
    click(design, "Die table")
    dice = design.cards.browser.dice
    click_cell(dice, 2, 1)
    press(Key.Key_Delete)
    assert dice.item(2, 1).text() == "Double-click to add"
    click_cell(dice, 2, 1)
    press(Key.Key_Return)
    type_on("Feast")
    pick(design.cards.inspector.form, "effects", "Heal")
    design.commit()
    [feast] = [card for card in stored().cards if card.name == "Feast"]
    assert [feast.fields[name] for name in ("floor", "face", "effects")] == [2, 3, "heal(1)"]
    assert dice.item(2, 1).text() == "Feast\nHeal 1"


def test_a_note_from_play_shows_beside_its_card_as_plain_text(design, page, dialogs):
    opened = design.opened
    opened.project.notes.pin(opened.current.id, BAT, "<b>Too weak</b>")
    opened.notes_changed.emit()
    assert "Too weak" not in words(design)
    click_cell(page.browser.gallery, 1)
    assert "<b>Too weak</b>" in words(design)
    dialogs.press("Delete")
    click(design, "Delete the note")
    assert opened.project.notes.of(opened.current.id) == []


def test_trying_a_card_asks_play_for_it_as_just_typed(design, page, monkeypatch, stored):
    asked = []
    monkeypatch.setattr(design.opened, "request", asked.append)
    retype(page.inspector.form, "gold", "9")
    click(design, "Try this card")
    assert asked == [TryCard(stored().id, RAT)]
    assert stored().by_id[RAT].number("gold") == 9


def test_another_workspace_can_ask_for_a_cards_field(design, page):
    boss = starter_set("brawl").of_kind("boss")[1]
    design.opened.request(ShowCard(starter_set("brawl").id, boss.id, "damage"))
    assert page.browser.selected == [boss.id]
    assert QApplication.focusWidget().accessibleName() == "Damage"


def test_the_place_is_kept_when_the_theme_changes(window, page):
    click_cell(page.browser.gallery, 1)
    window.prefer("theme", "dark")
    browser = window.show_workspace("design").cards.browser
    assert (browser.query.kind, browser.selected) == ("monster", [BAT])


def test_house_rules_are_changed_and_restored(design, stored):
    form = design.show_page("rules").form
    retype(form, "floors", "2")
    form.focus_field("wait")
    press(Key.Key_Space)
    assert stored().settings == {"floors": 2, "wait": True}
    click(design, "Restore the standard rules")
    assert (stored().settings, form.editor("floors").value()) == ({}, "4")


def test_the_brawls_difficulties_and_target_are_edited(design, stored):
    design.opened.select(starter_set("brawl").id)
    page = design.show_page("rules")
    retype(page.form, "expert_level4", "9")
    retype(page.form, "bullseye_value", "25")
    assert "25" in page.figure.drawing.text
    choose(design.window(), "View", "Design")
    assert stored("brawl").settings == {"expert_level4": 9, "bullseye_value": 25}
