"""Using the template designer as a person does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cards.layout import Typesetter
from cards.layout.library import find_template
from cards.layout.templates.template import Element, Template

LEFT, Held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier

TITLE, BOX, DOT = 1, 2, 3
PLAIN = Template(
    (
        Element("shape", 0, 0, 63.5, 88.9, fill="#ffffff", locked=True),
        Element("text", 10, 10, 30, 8, "[name]"),
        Element("shape", 12, 30, 20, 10, fill="#ff0000"),
        Element("shape", 45, 62, 8, 8, fill="#0000ff"),
    )
)


class Designer:
    def __init__(self, workspace):
        self.workspace, self.opened = workspace, workspace.opened
        self.page = workspace.show_page("templates")
        self.canvas, self.draft = self.page.canvas, self.page.draft

    @property
    def stored(self):
        """Read back from the project's file."""
        return next(s for s in self.opened.project.sets.all() if s.id == self.opened.current.id)

    @property
    def front(self):
        return find_template(self.stored, self.draft.name).front

    def printed(self, number=0, kind=None):
        front = Typesetter(self.stored, self.opened).deck()[number].front
        return [item for item, _ in front.leaves() if isinstance(item, kind)] if kind else front

    def at(self, point):
        return self.canvas.to_view(point).toPoint()

    def click(self, point, held=Held.NoModifier):
        QTest.mouseClick(self.canvas.viewport(), LEFT, held, self.at(point))

    def drag(self, start, end, release=True):
        view, first, last = self.canvas.viewport(), self.at(start), self.at(end)
        QTest.mousePress(view, LEFT, pos=first)
        QTest.mouseMove(view, (first + last) / 2)
        QTest.mouseMove(view, last)
        if release:
            QTest.mouseRelease(view, LEFT, pos=last)

    def press(self, key, held=Held.NoModifier):
        self.canvas.setFocus()
        QTest.keyClick(self.canvas, key, held)

    def editor(self, name):
        return self.page.inspector.form.editor(name)

    def type(self, editor, text):
        box = editor.focusProxy()
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, text)
        self.canvas.setFocus()


def pick(menu, *path):
    menu.aboutToShow.emit()
    entry = next(each for each in menu.actions() if each.text() == path[0])
    pick(entry.menu(), *path[1:]) if path[1:] else entry.trigger()


def choose(editor, text):
    box = editor.focusProxy()
    box.setCurrentIndex(next(n for n in range(box.count()) if box.itemText(n).startswith(text)))
    box.activated.emit(box.currentIndex())
