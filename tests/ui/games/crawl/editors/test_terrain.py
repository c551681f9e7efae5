"""A set's own squares in the painter, in the whole window."""

from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cards.abilities import Definition
from cards.messages import LocalText
from cards.sets import with_definitions
from cards.store import Project
from tests.ui.design.using import click_cell, open_kind, retype
from tests.ui.driving import click, find_button, words
from tests.ui.games.mouse import stroke

RULES = {
    "spikes": "when entered: hurt(other, 1)",
    "lock": "when opened if has_key: reshape(self, floor)",
    "stuck": "when opened if roll > 3: reshape(self, floor)",
}
TERRAIN = (
    {"name": "Trap", "symbol": "T", "cost": 3, "abilities": "spikes", "icon": "wolf-trap"},
    {"name": "Gate", "name@zh": "闸门", "symbol": "G", "barrier": "solid", "abilities": "lock"},
    {"name": "Door", "symbol": "D", "barrier": "solid", "abilities": "stuck", "text": "A\nB"},
)


class Studio:
    def __init__(self, window, dialogs, path):
        self.opened, self.dialogs, self._path = window.opened, dialogs, path
        self.design = window.show_workspace("design")

    def give_terrain(self):
        rules = (Definition(key, LocalText(key), rules=(rule,)) for key, rule in RULES.items())
        cards = with_definitions(self.opened.current, rules)
        self.opened.edit("", cards.with_cards(cards.new_card("terrain", each) for each in TERRAIN))

    def paint(self, answer, *later):
        open_kind(self.design, "Maps")
        click_cell(self.design.cards.browser.view, 0)

        def with_the_keyboard(dialog):
            dialog.activateWindow()
            QTest.qWaitForWindowActive(dialog)
            answer(dialog)

        for each in (with_the_keyboard, *later):
            self.dialogs.then(each)
        click(self.design, "Edit map…")

    def stored(self):
        with Project.open(self._path) as project:
            return project.sets.named("crawl")

    def top_row(self):
        return self.stored().of_kind("map")[0].text("front").split("\n")[0]


@pytest.fixture
def studio(window, dialogs, project_file):
    return Studio(window, dialogs, project_file)


def type_in(dialog, field, text):
    box = dialog.form.editor(field).focusProxy()
    box.selectAll()
    QTest.keyClicks(box, text)


def test_terrain_is_painted_by_mouse_and_by_keyboard(studio):
    def paint(dialog):
        click(dialog, "Door")
        stroke(dialog.canvas, (0, 0), (6, 0))
        for _ in range(2):
            QTest.keyClick(dialog.canvas, Qt.Key.Key_T)
            QTest.keyClick(dialog.canvas, Qt.Key.Key_Space)
            QTest.keyClick(dialog.canvas, Qt.Key.Key_Left)
        QTest.keyClick(dialog.canvas, Qt.Key.Key_2)
        QTest.keyClick(dialog.canvas, Qt.Key.Key_Space)
        click(dialog, "Done")

    studio.give_terrain()
    studio.paint(paint)
    assert studio.top_row() == "DDDD#GT"


def test_terrain_that_was_added_since_the_map_was_last_shown_can_be_painted(studio):
    def paint(dialog):
        click(dialog, "Trap")
        stroke(dialog.canvas, (0, 0), (6, 0))
        click(dialog, "Done")

    studio.paint(lambda dialog: click(dialog, "Done"))
    studio.give_terrain()
    studio.paint(paint)
    assert studio.top_row() == "T" * 7


def test_a_new_door_is_solid_and_named_after_its_ability(studio):
    def make(dialog):
        menu = find_button(dialog, "Add…").menu()
        menu.aboutToShow.emit()
        next(each for each in menu.actions() if each.text().startswith("lock")).trigger()
        click(dialog, "Add")

    def paint(dialog):
        click(dialog, "New terrain…")
        click(dialog, "Done")

    studio.give_terrain()
    studio.paint(paint, make)
    door = studio.stored().cards[-1]
    assert (door.name, door.text("abilities"), door.text("barrier")) == ("lock", "lock", "solid")


def test_new_terrain_is_stored_with_its_map_as_one_undo_step(studio):
    def make(dialog):
        click(dialog, "Add")
        assert "Give it a name." in words(dialog)
        type_in(dialog, "name", "Tar")
        type_in(dialog, "symbol", "#")
        click(dialog, "Add")
        assert "Give one letter" in words(dialog)
        type_in(dialog, "symbol", "t")
        click(dialog, "Add")
        assert "“T” already stands for Trap" in words(dialog)
        type_in(dialog, "symbol", "r")
        click(dialog, "Add")

    def paint(dialog):
        click(dialog, "New terrain…")
        stroke(dialog.canvas, (0, 0), (6, 0))
        click(dialog, "Done")

    studio.give_terrain()
    before = studio.stored()
    studio.paint(paint, make)
    assert (studio.top_row(), studio.stored().cards[-1].name) == ("R" * 7, "Tar")
    studio.opened.undo_stack.undo()
    assert studio.stored() == before


def test_cancelling_asks_before_new_terrain_is_lost(studio):
    def make(dialog):
        type_in(dialog, "name", "Tar")
        click(dialog, "Add")

    def paint(dialog):
        click(dialog, "New terrain…")
        click(dialog, "Cancel")

    studio.paint(paint, make, lambda question: click(question, "Discard"))
    assert studio.stored().of_kind("terrain") == []


def test_the_preview_and_the_probe_heed_barriers_costs_and_doors(studio):
    def paint(dialog):
        floor, canvas = dialog.floor, dialog.canvas
        mark = next(s for s in "<>K" if s in "".join(canvas.rows))
        click(dialog, "Floor")
        stroke(canvas, *((x, y) for y in range(5) for x in (0, 6)))
        click(dialog, {"<": "Entrance", ">": "Exit", "K": "Key"}[mark])
        stroke(canvas, (3, 2))
        stroke(floor, (3, 2), (3, 0))
        for name, verdict, reading in (
            ("Trap", "can be reached", "in sight. Steps on foot: 2 (counted as 5). Flying: 2."),
            ("Gate", "Out of reach", "out of sight. Steps on foot: no way. Flying: no way."),
            ("Door", "depends on the rules of Door", "out of sight"),
        ):
            click(dialog, name)
            stroke(canvas, (2, 1), (4, 1), (4, 3), (2, 3), (2, 1))
            assert verdict in words(dialog)
            assert reading in words(dialog)
        click(dialog, "Done")

    studio.give_terrain()
    studio.paint(paint)


def test_a_map_whose_terrain_is_missing_opens_as_it_is_and_can_be_mended(studio):
    def make(dialog):
        type_in(dialog, "name", "Quicksand")
        click(dialog, "Add")

    def paint(dialog):
        assert dialog.canvas.rows[0] == "Q" * 7
        click(dialog, "Done")
        assert "Front: Row 1 of the map has “Q”" in words(dialog)
        click(dialog, "New terrain…")
        click(dialog, "Done")

    cards = studio.opened.current
    card = cards.of_kind("map")[0]
    broken = replace(card, fields={**card.fields, "front": "Q" * 7 + card.text("front")[7:]})
    studio.opened.edit("", cards.with_cards([broken]))
    studio.paint(paint, make)
    assert (studio.top_row(), studio.stored().cards[-1].text("symbol")) == ("Q" * 7, "Q")


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_terrain_goes_through_tiled_into_a_set_that_lacks_it(studio, tmp_path, suffix):
    path = tmp_path / f"hall.{suffix}"

    def export(dialog):
        for x, name in enumerate(("Trap", "Gate", "Door")):
            click(dialog, name)
            stroke(dialog.canvas, (x, 0))
        painted = dict(dialog.sides)
        studio.dialogs.pick(path)
        click(dialog, "To Tiled…")
        click(dialog, "Undo")
        studio.dialogs.pick(path)
        click(dialog, "From Tiled…")
        assert dialog.sides == painted
        click(dialog, "Done")

    def accept(legend):
        assert "Gate, used once" in words(legend)
        click(legend, "Import")

    def bring(dialog):
        studio.dialogs.pick(path)
        studio.dialogs.then(accept)
        click(dialog, "From Tiled…")
        click(dialog, "Done")

    bare = studio.opened.current
    studio.give_terrain()
    studio.paint(export)
    source = studio.stored()
    (image,) = tmp_path.glob("deckdelve-squares-*.png")
    assert Image.open(image).size == (13 * 64, 64)
    # Here T means something else.
    tar = bare.new_card("terrain", {"name": "Tar", "symbol": "T"})
    studio.opened.edit("", bare.with_cards([tar]))
    studio.paint(bring)
    after = studio.stored()
    assert studio.top_row().startswith("RGD")
    expected = [dict(card.fields) for card in source.of_kind("terrain")]
    expected[0]["symbol"] = "R"
    assert [card.fields for card in after.of_kind("terrain")] == [tar.fields, *expected]
    assert after.definitions == source.definitions


def test_maps_follow_their_terrains_card(studio):
    def paint(dialog):
        click(dialog, "Trap")
        stroke(dialog.canvas, (0, 0), (6, 0))
        click(dialog, "Done")

    studio.give_terrain()
    studio.paint(paint)
    said, page = [], studio.design.cards
    studio.opened.notified.connect(said.append)
    open_kind(studio.design, "Terrain")
    click_cell(page.browser.view, 0)
    for symbol in "dx":
        retype(page.inspector.form, "symbol", symbol)
        page.inspector.commit()
    assert "“D” already stands for Door" in said[0]
    assert (studio.top_row(), said[-1]) == ("X" * 7, "The maps now spell Trap as “X”.")
    click(studio.design, "Add")
    click(studio.design, "Add")
    assert len({card.text("symbol") for card in studio.stored().of_kind("terrain")}) == 5
    click_cell(page.browser.view, 0)
    assert [card.name for card in page.browser.cards] == ["Trap"]
    click(studio.design, "Delete")
    assert studio.top_row() == "." * 7
    assert "7 squares of Trap on the maps are now floor." in said[-1]
    studio.opened.undo_stack.undo()
    assert studio.top_row() == "X" * 7
