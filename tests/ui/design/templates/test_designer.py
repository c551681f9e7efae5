"""The template designer, driven by the mouse and the keyboard."""

import shutil
from dataclasses import replace

import pypdfium2 as pdfium
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from cards.assets import FONTS
from cards.layout import POINT, Bitmap, GlyphRun, Layout, Shape, Typesetter
from cards.layout.library import find_template
from cards.sets import with_column_renamed
from tests.cards.layout.fonts.making import font
from tests.ui.design.templates.designer import BOX, DOT, PLAIN, TITLE, choose, pick
from tests.ui.driving import click, words
from ui.design.templates import computer_fonts
from ui.design.templates.geometry import handle_point
from ui.design.templates.overlay import turning_point

LEFT, Held, Keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier, Qt.Key


def test_a_drag_is_one_undo_step_and_moves_the_words_in_the_pdf(designer, deckdelve, tmp_path):
    designer.drag((20, 14), (27, 52))
    assert designer.front[TITLE].box == pytest.approx((17, 48, 30, 8), abs=0.4)
    ran = deckdelve(
        "print", designer.opened.project.path, "--set", "Deck", "-o", tmp_path / "a.pdf"
    )
    designer.opened.undo_stack.undo()
    assert (ran.status, designer.front, designer.draft.template) == (0, PLAIN.front, PLAIN)
    deckdelve("print", designer.opened.project.path, "--set", "Deck", "-o", tmp_path / "b.pdf")
    texts = (pdfium.PdfDocument(tmp_path / name)[0].get_textpage() for name in ("a.pdf", "b.pdf"))
    after, before = (text.get_charbox(text.search("Elf").get_next()[0]) for text in texts)
    assert ((after[0] - before[0]) * POINT, (before[1] - after[1]) * POINT) == pytest.approx(
        (7, 38), abs=0.4
    )


def test_edges_snap_to_the_safe_zone_and_to_other_elements_unless_snapping_is_off(designer):
    designer.drag((20, 35), (11.4, 67.2))
    assert designer.front[BOX].box == (3, 62, 20, 10)
    click(designer.page, "Snap")
    designer.drag((10, 66), (17.5, 45))
    assert 10.2 < designer.front[BOX].x < 10.8


def test_handles_resize_and_rotate(designer):
    designer.click((20, 35))
    designer.drag((32, 40), (37.5, 51))
    assert designer.front[BOX].box == pytest.approx((12, 30, 25.5, 21), abs=0.25)
    box = designer.front[BOX]
    designer.drag(
        turning_point(box, 1 / designer.canvas.transform().m11()), (60, box.box.centre[1] + 1)
    )
    assert designer.front[BOX].turn == 90
    x, y = handle_point(designer.front[BOX], (1, 0))
    designer.drag((x, y), (x, y + 10))
    assert designer.front[BOX].box[2:] == pytest.approx((35.5, 21), abs=0.4)


def test_escape_gives_up_a_drag(designer):
    designer.drag((20, 35), (30, 50), release=False)
    assert designer.draft.template != PLAIN
    designer.press(Keys.Key_Escape)
    QTest.mouseRelease(designer.canvas.viewport(), LEFT)
    assert (designer.draft.template, designer.opened.undo_stack.count()) == (PLAIN, 0)


def test_a_band_picks_several_which_can_be_aligned(designer):
    designer.drag((6, 25), (58, 80))
    assert designer.draft.selected == (BOX, DOT)
    pick(designer.page.does.align_menu, "Align right")
    assert [element.box.right for element in designer.front[BOX:]] == [53, 53]


def test_a_locked_element_cannot_be_dragged_nudged_or_deleted(designer):
    designer.click((20, 35))
    click(designer.page, "Lock")
    for key in (Keys.Key_Right, Keys.Key_Delete):
        designer.press(key)
    designer.drag((20, 35), (25, 45))
    assert designer.front[BOX] == replace(PLAIN.front[BOX], locked=True)


def test_clicking_again_reaches_what_lies_under(designer):
    designer.drag((49, 66), (22, 35))
    designer.click((22, 35))
    first = designer.draft.selected
    designer.click((22, 35))
    assert (first, designer.draft.selected) == ((DOT,), (BOX,))


def test_the_keyboard_alone_picks_nudges_reorders_copies_and_deletes(designer):
    designer.page.layers.setFocus()
    QTest.keyClick(designer.page.layers, Keys.Key_Home)
    QTest.keyClick(designer.page.layers, Keys.Key_Down)
    for key, held in ((Keys.Key_Right, Held.NoModifier), (Keys.Key_Down, Held.ShiftModifier)):
        designer.press(key, held)
    assert (designer.front[BOX].box[:2], designer.opened.undo_stack.count()) == ((12.5, 35), 1)
    designer.press(Keys.Key_BracketRight, Held.ControlModifier)
    assert [shape.fill for shape in designer.printed(kind=Shape)][1:] == ["#0000ff", "#ff0000"]
    designer.press(Keys.Key_C, Held.ControlModifier)
    designer.press(Keys.Key_Delete)
    QTest.mouseClick(designer.page.sides, LEFT, pos=designer.page.sides.tabRect(1).center())
    designer.press(Keys.Key_V, Held.ControlModifier)
    template = find_template(designer.stored, "Plain")
    assert (len(template.front), [element.fill for element in template.back]) == (3, ["#ff0000"])


def test_every_type_of_element_can_be_added_and_has_its_form(designer):
    for kind, add in designer.page.does.add.items():
        add.trigger()
        assert (designer.front[-1].type, designer.page.inspector.form.isVisible()) == (kind, True)
    assert designer.printed().text == "Elf Elf 2 Orc 1 2 3 4 5 6 7 8 9 10"


def test_text_is_bound_from_a_menu_and_real_cards_flow_through(designer):
    designer.click((20, 14))
    designer.type(designer.editor("content"), "No. ")
    for field in ("Card number", "Side"):
        pick(designer.editor("content").menu, field)
    click(designer.page, "Next card")
    assert designer.draft.printed.front.text == designer.printed(1).text == "No. 2war"
    designer.opened.edit("", with_column_renamed(designer.opened.current, "Side", "Clan"))
    assert designer.printed(1).text == "No. 2war"


def test_a_bad_number_is_refused_beside_its_field(designer):
    designer.click((20, 14))
    designer.type(designer.editor("size"), "999")
    assert "between 3 and 200" in words(designer.page)
    assert designer.front == PLAIN.front


def test_what_is_being_typed_goes_to_its_own_element_when_another_is_picked(designer):
    designer.click((20, 35))
    box = designer.editor("radius").focusProxy()
    box.selectAll()
    QTest.keyClicks(box, "4")
    assert designer.draft.template.front[BOX].radius == 4
    designer.click((49, 66))
    assert [element.radius for element in designer.front[BOX:]] == [4, 0]


def test_colour_and_visibility_follow_fields(designer):
    designer.click((49, 66))
    choose(designer.editor("when"), "Cost")
    designer.click((20, 35))
    pick(designer.editor("fill").menu, "By a field", "Side")
    designer.press(Keys.Key_Escape)
    pick(designer.page.inspector.card.colours.editor("1").menu, "#9c2a1f")
    elf, orc = ([shape.fill for shape in designer.printed(n, Shape)][1:] for n in (0, 1))
    assert (elf, orc) == (["#1f5f8b", "#0000ff"], ["#9c2a1f"])


def test_standard_and_custom_sizes_carry_the_design_along(designer):
    card = designer.page.inspector.card
    choose(card.sizes, "Tarot")
    assert designer.front[0].box == (0, 0, 69.85, 120.65)
    designer.type(card.form.editor("width"), "50")
    click(designer.page, "Turn sideways")
    assert (designer.printed().box[2:], card.sizes.value()) == ((120.65, 50), "")


def test_own_fonts_icons_and_pictures_are_stored_in_the_project(designer, dialogs, data):
    dialogs.pick(FONTS / "DejaVuSans.ttf")
    click(designer.page, "Add fonts")
    dialogs.pick(data / "inputs" / "cutout.png")
    click(designer.page, "Add icons")
    designer.click((20, 14))
    choose(designer.editor("font"), "DejaVu Sans")
    designer.type(designer.editor("content"), "a {cutout}")
    designer.page.does.add["picture"].trigger()
    dialogs.pick(data / "inputs" / "phone.jpg")
    pick(designer.editor("content").menu, "The same picture on every card…")
    assert designer.printed(kind=GlyphRun)[0].face.name == designer.stored.fonts["DejaVu Sans"]
    assert len(designer.printed(kind=Bitmap)) == 2


def test_effects_are_set_in_the_inspector_and_stored(designer):
    designer.click((20, 14))
    assert not designer.editor("shadow_x").isEnabled()
    pick(designer.editor("stroke").menu, "White")
    pick(designer.editor("shadow").menu, "Ink")
    choose(designer.editor("align"), "Justified")
    QTest.keyClick(designer.editor("capitals").focusProxy(), Keys.Key_Space)
    for name, typed in (("shadow_x", "1"), ("spacing", "12"), ("curve", "40")):
        designer.type(designer.editor(name), typed)
    title = designer.front[TITLE]
    assert (title.shadow_x, title.spacing, title.curve, title.align) == (1, 12, 40, "justify")
    assert designer.printed().text == "ELF"
    letters = [shape for shape in designer.printed(kind=Shape) if shape.outline.name]
    assert [shape.stroke for shape in letters[::3]] == [title.shadow, "#ffffff", None]


def test_a_font_of_the_computers_is_copied_in_with_its_bold_as_one_step(
    qtbot, designer, dialogs, tmp_path, monkeypatch
):
    (folder := tmp_path / "fonts" / "mine").mkdir(parents=True)
    monkeypatch.setattr(computer_fonts, "font_folders", lambda: [tmp_path])
    files = {
        "a.ttf": font("Quarry", letters="Elf"),
        "b.otf": font("Quarry", "Bold", cff=True),
        "c.ttf": font("Quarry Locked", fs_type=2),
        "d.ttf": b"no font",
        "e.ttf": b"",
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)

    def answer(dialog):
        qtbot.waitUntil(lambda: dialog.list.count() > 0)
        QTest.keyClicks(dialog.search, "quarry")
        assert [dialog.list.item(n).text() for n in range(2)] == ["Quarry", "Quarry Locked"]
        dialog.list.setCurrentRow(1)
        assert "licence does not allow" in words(dialog)
        assert not dialog.accept_button.isEnabled()
        dialog.list.setCurrentRow(0)
        (_, (sample, _), *_) = dialog.view.drawing.leaves()
        assert sample.width == pytest.approx(3 * sample.size)
        click(dialog, "Use the font")

    designer.click((20, 14))
    dialogs.then(answer)
    click(designer.editor("font"), "Fonts on this computer")
    shutil.rmtree(folder)
    assert (list(designer.stored.fonts), designer.front[TITLE].font) == (
        ["Quarry", "Quarry Bold"],
        "Quarry",
    )
    assert designer.opened.asset(designer.printed(kind=GlyphRun)[0].face.name) == files["a.ttf"]
    designer.opened.undo_stack.undo()
    assert (designer.stored.fonts, designer.front) == ({}, PLAIN.front)


def test_a_file_that_is_no_font_is_refused_by_name(designer, dialogs, data):
    dialogs.pick(data / "inputs" / "phone.jpg")
    dialogs.press("Close")
    click(designer.page, "Add fonts")
    assert "phone.jpg: This is not a TrueType" in dialogs.said[-1]
    assert not designer.stored.fonts


def test_a_new_template_is_used_for_one_card_then_renamed_and_deleted(designer, dialogs):
    def start_from_large_words(dialog):
        item = dialog.starts.findItems("Large words", Qt.MatchFlag.MatchExactly)[0]
        QTest.mouseClick(
            dialog.starts.viewport(), LEFT, pos=dialog.starts.visualItemRect(item).center()
        )
        dialog.findChild(QLineEdit).setText("Plain")
        click(dialog, "Create")
        assert "already a template" in words(dialog)
        dialog.findChild(QLineEdit).setText("Loud")
        click(dialog, "Create")

    dialogs.then(start_from_large_words)
    click(designer.page, "New…")
    pick(designer.page.chooser.uses, "Only “Elf”")
    assert [designer.printed(n).text == name for n, name in enumerate(("Elf", "Orc"))] == [
        False,
        True,
    ]
    dialogs.type("Quiet")
    click(designer.page.chooser, "Rename…")
    assert (designer.stored.cards[0].text("template"), designer.draft.name) == ("Quiet", "Quiet")
    click(designer.page.chooser, "Delete")
    assert (designer.printed().text, [*designer.stored.templates]) == ("Elf", ["Plain"])


def test_a_row_of_a_shared_card_is_restyled_for_every_monster_and_restored(open_designer, opened):
    opened.select(next(s.id for s in opened.sets if s.game == "crawl"))
    designer = open_designer()
    choose(designer.page.chooser.names, "Monster table")
    QTest.qWait(1)
    before = Typesetter(designer.stored).deck(Layout.NINE)[5]
    QTest.mouseDClick(designer.canvas.viewport(), LEFT, pos=designer.at((30, 30)))
    QTest.mouseRelease(designer.canvas.viewport(), LEFT, pos=QPoint(1, 1))
    designer.click((12, 2.5))
    designer.type(designer.editor("content"), "[name]!")
    after = Typesetter(designer.stored).deck(Layout.NINE)[5]
    assert (after.front.text.count("!"), after.back.text.count("!")) == (6, 6)
    designer.page.chooser.remove.trigger()
    assert Typesetter(designer.stored).deck(Layout.NINE)[5].front == before.front
