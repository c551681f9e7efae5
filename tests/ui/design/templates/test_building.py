"""Groups, shared colours and styles, sums, bases and template files, in the designer."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cards.layout import Bitmap, Shape
from cards.layout.library import find_template
from tests.ui.design.templates.designer import BOX, DOT, PLAIN, TITLE, choose, pick
from tests.ui.driving import click, words

Held, Keys = Qt.KeyboardModifier, Qt.Key


def test_a_group_moves_as_one_is_edited_inside_and_comes_apart(designer):
    designer.click((20, 35))
    designer.click((49, 66), Held.ShiftModifier)
    designer.press(Keys.Key_G, Held.ControlModifier)
    designer.press(Keys.Key_Right, Held.ShiftModifier)
    assert designer.front[BOX].box == (17, 30, 41, 40)
    click(designer.page, "Edit the group")
    designer.click((5, 5))
    designer.press(Keys.Key_Up, Held.ShiftModifier)
    assert designer.front[BOX].box == (17, 25, 41, 45)
    click(designer.page, "Back to the card")
    designer.press(Keys.Key_G, Held.ControlModifier | Held.ShiftModifier)
    assert [e.box for e in designer.front[BOX:]] == [(17, 25, 20, 10), (50, 62, 8, 8)]
    designer.opened.undo_stack.setIndex(0)
    assert designer.front == PLAIN.front


def test_a_shared_colour_changes_all_that_use_it(designer, dialogs):
    designer.click((20, 35))
    dialogs.type("Blood")
    pick(designer.editor("fill").menu, "Share this colour…")
    designer.click((49, 66))
    pick(designer.editor("blend").menu, "Blood")
    designer.press(Keys.Key_Escape)
    pick(designer.page.inspector.card.shared.editor("0").menu, "#3f7d3a")
    _, box, dot = designer.printed(kind=Shape)
    assert box.fill == dot.gradient.end == "#3f7d3a"
    pick(designer.page.inspector.card.shared.editor("0").menu, "Stop sharing it")
    assert designer.front[BOX].fill == designer.front[DOT].blend == "#3f7d3a"


def test_a_change_to_a_styled_text_changes_its_style(designer, dialogs):
    designer.click((20, 14))
    dialogs.type("Title")
    pick(designer.editor("style").menu, "New style from this text…")
    designer.page.does.add["text"].trigger()
    pick(designer.editor("style").menu, "Title")
    assert designer.front[-1].size == 9
    designer.type(designer.editor("size"), "15")
    designer.page.commit()
    assert designer.front[TITLE].size == 15
    pick(designer.editor("style").menu, "Delete the style")
    assert (designer.front[TITLE].size, designer.front[TITLE].style) == (15, "")


def test_a_sum_is_tried_as_it_is_typed_and_repeats_an_icon(designer, dialogs):
    def answer(dialog):
        QTest.keyClicks(dialog.line, "Cos")
        assert not dialog.accept_button.isEnabled()
        QTest.keyClicks(dialog.line, "t * 2")
        assert "On “Elf”: 4" in words(dialog)
        click(dialog, "OK")

    designer.page.does.add["icon"].trigger()
    dialogs.then(answer)
    pick(designer.editor("repeat").menu, "A number or a sum…")
    assert [len(designer.printed(n, Shape)) for n in (0, 1)] == [3 + 4, 3]


def test_files_are_given_to_the_values_that_they_are_named_after(designer, dialogs, data, tmp_path):
    designer.page.does.add["picture"].trigger()
    pick(designer.editor("content").menu, "By a field", "Side")
    QTest.qWait(1)  # for the list to be laid out
    dialogs.pick(shutil.copy(data / "inputs" / "phone.jpg", tmp_path / "frame_War.jpg"))
    click(designer.page, "Files named after the values…")
    click(designer.editor("content").list.parent(), "None")
    assert [len(designer.printed(n, Bitmap)) for n in (0, 1)] == [0, 1]
    assert not designer.draft.printed.findings


def test_a_new_template_builds_on_another_and_travels_in_a_file(designer, dialogs, tmp_path):
    def answer(dialog):
        dialog.follows.click()
        click(dialog, "Create")

    def nudge(name, key):
        choose(designer.page.chooser.names, name)
        designer.click((20, 35))
        designer.press(key)

    dialogs.then(answer)
    click(designer.page, "New…")
    nudge("My template", Keys.Key_Right)
    nudge("Plain", Keys.Key_Down)
    choose(designer.page.chooser.names, "My template")
    assert designer.front[BOX].box[:2] == (12.5, 30.5)
    for button in ("Export the template…", "Import a template…"):
        dialogs.pick(tmp_path / "mine.delvetemplate")
        click(designer.page, button)
    assert designer.draft.name not in ("Plain", "My template")
    assert designer.front == find_template(designer.stored, "My template").front
    nudge("My template", Keys.Key_Right)
    designer.page.does.follow.trigger()
    assert designer.front == find_template(designer.stored, "Plain").front


def test_only_the_front_is_turned_and_the_back_is_still_designed_upright(designer):
    designer.page.sides.setCurrentIndex(1)
    designer.page.does.add["shape"].trigger()
    designer.press(Keys.Key_Escape)
    back = designer.draft.stored.back
    click(designer.page, "Turn only the front")
    assert (designer.draft.stored.back, designer.draft.printed.back.box[2:]) == (back, (63.5, 88.9))
    assert designer.printed().box[2:] == pytest.approx((88.9, 63.5))
    click(designer.page, "Turn only the front")
    assert designer.front == PLAIN.front
