import shutil

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QSlider

from cards.layout import Bitmap
from cards.model import Shown
from tests.ui.design.using import CTRL, LEFT, click_cell, drop, open_kind
from tests.ui.driving import choose, click, press
from ui.drawing import CardView

RAT, BAT = "monster-cellar-rat", "monster-soot-bat"
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><circle r="9" fill="gold"/></svg>'
)


@pytest.fixture
def page(design):
    open_kind(design, "Monsters")
    return design.cards


@pytest.fixture
def art(qtbot, design):
    """Waits for a card's picture, which is read in the background."""

    def wait(card_id, field="art"):
        qtbot.waitUntil(lambda: bool(design.opened.current.by_id[card_id].text(field)))
        return design.opened.current.by_id[card_id].picture(field)

    return wait


def bitmap(view):
    return next(item for item, _ in view.drawing.leaves() if isinstance(item, Bitmap))


def test_a_dropped_file_is_copied_onto_the_card_under_it(design, page, art, data):
    gallery, file = page.browser.gallery, data / "inputs" / "phone.jpg"
    QTest.qWait(1)
    spot = gallery.visualRect(gallery.model().index(1, 0)).center()
    assert drop(gallery.viewport(), file, spot) == Qt.DropAction.CopyAction
    assert design.opened.asset(art(BAT).digest) == file.read_bytes()
    assert bitmap(page.inspector.preview.view)
    assert design.opened.undo_stack.count() == 1


def test_a_drop_on_the_previews_back_fills_the_back(design, page, art, data):
    click(page.inspector, "Back")
    drop(page.inspector.preview, data / "inputs" / "cutout.png")
    assert art(RAT, "back_art").name == "cutout.png"


def test_a_picture_is_pasted(design, page, art):
    image = QImage(30, 20, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    QGuiApplication.clipboard().setImage(image)
    click_cell(page.browser.gallery, 0)
    press(Qt.Key.Key_V, CTRL)
    assert (
        QImage.fromData(design.opened.asset(art(RAT).digest)).pixelColor(3, 3).name() == "#ff0000"
    )
    QGuiApplication.clipboard().clear()


def test_a_file_that_is_no_picture_is_refused_by_name(qtbot, design, page, dialogs, tmp_path):
    (tmp_path / "rat.png").write_text("not a picture")
    dialogs.press("Close")
    drop(page.inspector.preview, tmp_path / "rat.png")
    qtbot.waitUntil(lambda: bool(dialogs.said))
    assert "rat.png" in dialogs.said[0]
    assert design.opened.undo_stack.count() == 0


def test_a_dragged_picture_follows_the_mouse(design, page, art, dialogs, tmp_path):
    Image.new("RGB", (400, 400), "teal").save(tmp_path / "wide.png")
    drop(page.inspector.preview, tmp_path / "wide.png")
    art(RAT)

    def answer(dialog):
        dialog.findChild(QSlider).setValue(200)
        frame = dialog.findChild(CardView)
        before, centre = bitmap(frame).box, frame.rect().center()
        QTest.mousePress(frame, LEFT, pos=centre)
        QTest.mouseMove(frame, centre + QPoint(30, -20))
        QTest.mouseRelease(frame, LEFT)
        after, scale = bitmap(frame).box, frame.card_rect().width() / frame.drawing.width
        moved = (after.x - before.x) * scale, (after.y - before.y) * scale
        assert moved == pytest.approx((30, -20), abs=0.5)
        click(dialog, "OK")

    dialogs.then(answer)
    click(page.inspector.form.editor("art"), "Crop and pan")
    assert (art(RAT).zoom, art(RAT).x < 0.5 < art(RAT).y) == (2, True)


def test_a_drawing_is_panned_by_keyboard(design, page, art, dialogs, tmp_path):
    (tmp_path / "dot.svg").write_text(SVG)
    drop(page.inspector.preview, tmp_path / "dot.svg")
    art(RAT)

    def answer(dialog):
        QTest.keyClick(dialog.findChild(CardView), Qt.Key.Key_Left)
        click(dialog, "OK")

    dialogs.then(answer)
    click(page.inspector.form.editor("art"), "Crop and pan")
    assert art(RAT).x != 0.5


def test_line_art_is_shown_whole_until_the_designer_crops_it(design, page, art, dialogs, data):
    drop(page.inspector.preview, data / "field" / "art" / "line-art.png")
    assert art(RAT).shown is Shown.WHOLE
    assert bitmap(page.inspector.preview.view).box.width < 40

    def answer(dialog):
        QTest.keyClick(dialog.findChild(QComboBox), Qt.Key.Key_Up)
        assert bitmap(dialog.findChild(CardView)).box.width == 57.5
        click(dialog, "OK")

    dialogs.then(answer)
    click(page.inspector.form.editor("art"), "Crop and pan")
    assert art(RAT).shown is Shown.CROPPED


def test_a_folder_is_matched_by_name_as_one_step(window, design, art, dialogs, data, tmp_path):
    folder = tmp_path / "art"
    folder.mkdir()
    shutil.copy(data / "inputs" / "cutout.png", folder / "01_cellar-rat.png")
    shutil.copy(data / "inputs" / "cmyk.jpg", folder / "煤灰蝠.jpg")
    dialogs.pick(folder)
    dialogs.press("Use these pictures")
    choose(window, "Cards", "Match a folder of pictures…")
    assert (art(RAT).name, art(BAT).name) == ("01_cellar-rat.png", "煤灰蝠.jpg")
    assert "Pictures were found for 2 of 103 cards." in dialogs.said[1]
    assert design.opened.undo_stack.count() == 1
