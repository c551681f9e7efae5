"""Makes a full-art deck in the window, from a spreadsheet and a blank template."""

import shutil
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.ui.design.own_deck.art import write_art
from tests.ui.design.templates import designer as designing
from tests.ui.design.templates.designer import Designer, pick
from tests.ui.design.using import click_cell
from tests.ui.driving import choose, click

NIGHT, GOLD, WHITE = "#0a0a24", "#ffd97a", "#ffffff"


def build(window, dialogs, folder):
    """Gives the designer, on the finished template."""
    write_art(folder)
    dialogs.pick(shutil.copy(Path(__file__).with_name("lanterns.csv"), folder / "Lanterns.csv"))
    dialogs.then(_import)
    choose(window, "File", "Import a spreadsheet…")
    designer = Designer(window.show_workspace("design"))
    dialogs.then(_start_blank)
    click(designer.page, "New…")
    _draw(designer, dialogs)

    def give_templates(dialog):
        _select(dialog.source, "Type")
        for row, template in enumerate(("Lantern", "Lantern", "Lantern", "Round token")):
            click_cell(dialog.kinds, row)
            _select(dialog.template, template)
            if template == "Lantern":
                dialogs.pick(folder / "back.svg")
                click(dialog, "Choose a picture…")
        click(dialog, "OK")

    dialogs.then(give_templates)
    choose(window, "Set", "Kinds of card…")
    return designer


def _select(box, text):
    box.setCurrentIndex(box.findText(text))
    assert box.currentText() == text
    box.activated.emit(box.currentIndex())


def _import(dialog):
    while dialog.attempt is None:
        QTest.qWait(10)
    click(dialog, "Import")


def _start_blank(dialog):
    QTest.keyClicks(dialog.findChild(QLineEdit), "Lantern")
    click_cell(dialog.starts, dialog.starts.count() - 1)
    click(dialog, "Create")


def _draw(designer, dialogs):
    def add(kind, box, **typed):
        designer.page.does.add[kind].trigger()
        place = dict(zip(("x", "y", "width", "height"), box, strict=True))
        for name, text in (place | typed).items():
            designer.type(designer.editor(name), str(text))
        designer.page.commit()

    def paint(**colours):
        for name, colour in colours.items():

            def answer(dialog, colour=colour):
                dialog.setCurrentColor(QColor(colour))
                dialog.accept()

            if colour:
                dialogs.then(answer)
            pick(designer.editor(name).menu, "Choose a colour…" if colour else "None")

    def select(**entries):
        for name, text in entries.items():
            designing.choose(designer.editor(name), text)

    def tick(*names):
        for name in names:
            QTest.keyClick(designer.editor(name).focusProxy(), Qt.Key.Key_Space)

    def search(name):
        def answer(dialog):
            line = dialog.findChild(QLineEdit)
            QTest.keyClicks(line, name)
            QTest.keyClick(line, Qt.Key.Key_Return)

        return answer

    add("picture", (0, 0, 63.5, 88.9))
    add("shape", (0, 52, 63.5, 36.9), radius=0)
    paint(fill="", stroke="", blend=NIGHT)
    add("shape", (2.2, 2.2, 59.1, 84.5), radius=2)
    paint(fill="", stroke=GOLD)
    add("text", (4.5, 4, 54.5, 9.5), content="[name]", size=21)
    select(font="Vollkorn", align="Centre")
    paint(colour=WHITE, blend=GOLD, stroke=NIGHT, shadow=NIGHT)
    add("icon", (12, 13.2, 39.5, 5.2))
    dialogs.then(search("round-star"))
    pick(designer.editor("content").menu, "Choose an icon…")
    pick(designer.editor("repeat").menu, "Cost")
    select(align="Centre")
    paint(colour=GOLD, stroke=NIGHT)
    add("text", (16, 64, 31.5, 4.5), content="[Type]", size=9, spacing=20)
    select(align="Centre")
    tick("bold", "capitals")
    paint(colour=GOLD, stroke=NIGHT)
    add("text", (6, 69.5, 51.5, 15), content="[text]", size=10)
    select(align="Centre")
    paint(colour=WHITE, icon_colour=GOLD)
    add("badge", (48.5, 57.5, 10, 11.2), content="[Power]", size=17, stroke_width=0.5)
    select(shape="Shield")
    paint(fill=NIGHT, stroke=GOLD, colour=WHITE)
