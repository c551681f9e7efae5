import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cards.card_set import CardSet
from cards.model import Picture
from cards.sets import new_set, next_card
from cards.starter import starter_set, starter_with_story
from cards.store import Project
from manager.games import ruleset
from tests.ui.design.using import CTRL, listed, retype, type_on
from tests.ui.driving import choose, click, find_button, focused, press, words
from ui.shell import Pick

RAT = "monster-cellar-rat"


def make_set(window, dialogs, *choices):
    def answer(dialog):
        type_on("Mine")
        for text in (*choices, "Create"):
            click(dialog, text)

    dialogs.then(answer)
    choose(window, "Set", "New set…")


def test_a_new_set_starts_from_the_starters_cards(window, design, dialogs, stored):
    make_set(window, dialogs, "Bullseye Brawl")
    assert stored("Mine").cards == starter_set("brawl").cards
    assert design.opened.current.name == "Mine"


def test_a_game_with_several_starters_offers_each(window, dialogs, stored):
    def answer(dialog):
        type_on("Mine")
        [which] = dialog.findChildren(Pick)
        assert [which.itemText(n) for n in range(which.count())] == [
            "Nine-Card Crawl",
            "The Depths",
        ]
        QTest.keyClick(which, Qt.Key.Key_Down)
        click(dialog, "Create")

    dialogs.then(answer)
    choose(window, "Set", "New set…")
    mine, depths = stored("Mine"), starter_with_story("depths")
    assert mine == replace(depths, name="Mine", id=mine.id)


def test_a_blank_set_has_a_checklist_that_ticks_itself_off(qtbot, window, design, dialogs):
    make_set(window, dialogs, "No cards")
    qtbot.waitUntil(lambda: "The set needs a hero." in words(design))
    assert "A floor needs four map cards" in words(design)
    click(design, "Add: Hero")
    qtbot.waitUntil(lambda: "Heroes · 1" in words(design))
    assert "The set needs a hero." not in words(design)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_the_starter_fills_a_blank_set_in_one_step(qtbot, window, design, game, language):
    window.opened.edit("New", blank := new_set("Mine", game, language))
    design.sets.created.emit()
    qtbot.waitUntil(lambda: "this set still needs" in words(design), timeout=20_000)
    click(design, "Fill from the starter")
    assert ruleset(game).check(window.opened.current) == []
    window.opened.undo_stack.undo()
    assert window.opened.current == blank


def test_the_starter_also_lends_what_only_a_larger_party_needs(qtbot, window, design):
    brawl = starter_set("brawl")
    window.opened.edit("New", new_set("Mine", "brawl"))
    design.sets.created.emit()
    assert focused() is design.cards.problems.tabs
    own = [card for card in brawl.cards if card.kind != "hero"] + [next_card(brawl, "hero")]
    window.opened.edit("", window.opened.current.with_cards(own))
    qtbot.waitUntil(lambda: "short of some cards" in words(design), timeout=20_000)
    find_button(design, "Fill from the starter").setFocus()
    press(Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: "ready to play" in words(design), timeout=20_000)
    assert len(window.opened.current.of_kind("hero")) == len(brawl.of_kind("hero")) + 1
    assert focused() is design.cards.problems.tabs


def test_a_free_form_set_gets_a_field_and_a_language(window, design, dialogs, stored):
    make_set(window, dialogs, "Free-form")
    click(design, "Add a card")

    def answer(dialog):
        QTest.keyClicks(dialog.new_field, "name")
        click(dialog, "Add the field")
        assert "There is already a field named “name”." in words(dialog)
        dialog.new_field.setText("Cost")
        dialog.new_language.setCurrentText("Français")
        click(dialog, "Add the language")
        click(dialog, "OK")

    dialogs.then(answer)
    choose(window, "Set", "Name, languages and fields…")
    retype(design.cards.inspector.form, "Cost@fr", "trois")
    design.commit()
    assert stored("Mine").cards[0].text("Cost", "fr") == "trois"


def test_a_fields_part_is_changed_without_importing_again(window, design, dialogs, stored):
    make_set(window, dialogs, "Free-form")

    def answer(dialog):
        dialog.new_field.setText("Mana")
        click(dialog, "Add the field")
        assert not dialog.printed_as.isEnabled()
        dialog.fields.setCurrentRow(0)
        QTest.keyClick(dialog.printed_as, Qt.Key.Key_End)
        assert dialog.printed_as.currentText() == "Not printed"
        click(dialog, "OK")

    dialogs.then(answer)
    choose(window, "Set", "Name, languages and fields…")
    assert stored("Mine").column_parts == {"Mana": "hidden"}


def test_a_taken_name_is_refused_in_the_dialog(window, design, dialogs):
    def answer(dialog):
        dialog.name.setText("brawl")
        click(dialog, "OK")
        assert "There is already a set named “brawl”." in words(dialog)
        click(dialog, "Cancel")

    dialogs.then(answer)
    choose(window, "Set", "Name, languages and fields…")
    assert design.opened.undo_stack.count() == 0


def test_deleting_every_set_can_be_undone(window, design, dialogs, stored):
    for _ in range(2):
        dialogs.press("Delete")
        choose(window, "Set", "Delete this set…")
    assert "This project has no sets yet" in words(design)
    press(Qt.Key.Key_N, CTRL)
    for _ in range(2):
        click(window, "Undo")
    assert stored() == starter_set("crawl")
    assert listed(design)[0] == stored().cards[0].name


def test_a_set_is_copied_here_and_from_another_project(window, design, dialogs, stored, tmp_path):
    choose(window, "Set", "Copy this set")
    assert stored("crawl 2").cards == stored().cards
    with Project.creating(tmp_path / "other.delve") as other:
        art = Picture("a.png", other.add_asset(b"their art"))
        theirs = CardSet("crawl")
        other.sets.save(theirs.with_cards([theirs.new_card("card", {"art": str(art)})]))
    untouched = (tmp_path / "other.delve").read_bytes()
    dialogs.pick(tmp_path / "other.delve")
    choose(window, "Set", "Copy a set from another project…")
    assert stored("crawl 3").cards[0].picture("art") == art
    assert design.opened.asset(art.digest) == b"their art"
    assert (tmp_path / "other.delve").read_bytes() == untouched


def test_a_set_is_shared_but_never_over_the_open_project(window, design, dialogs, project_file):
    shared = shutil.copy(project_file, project_file.with_name("shared.delve"))
    dialogs.pick(shared)
    choose(window, "Set", "Save this set to share…")
    with Project.open(shared) as project:
        assert (project.sets.all(), project.campaigns.all()) == ([starter_set("crawl")], [])
    dialogs.pick(project_file)
    dialogs.press("Close")
    choose(window, "Set", "Save this set to share…")
    assert "is the input. Choose another name." in dialogs.said[-1]


def test_a_version_is_kept_compared_and_restored(design, dialogs, stored):
    page, opened = design.show_page("versions"), design.opened
    dialogs.type("Playtest 1")
    click(design, "Keep a version…")
    assert page.tree.topLevelItem(0).text(0) == "No differences"
    opened.edit("", opened.current.with_edit(RAT, {"face": 5}).without_cards(["monster-soot-bat"]))
    rat, bat = map(page.tree.topLevelItem, (0, 1))
    assert [rat.child(0).text(n) for n in range(3)] == ["Die face", "1", "5"]
    assert (bat.text(0), bat.text(2)) == ("Soot Bat", "Removed")
    click(design, "Restore this card")
    assert (stored().by_id[RAT].number("face"), len(stored().of_kind("monster"))) == (1, 23)
    click(design, "Restore")
    assert stored() == starter_set("crawl")
    click(design.window(), "Undo")
    assert len(stored().of_kind("monster")) == 23
