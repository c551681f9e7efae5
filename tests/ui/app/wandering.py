"""A user who does ordinary things at random, with the mouse and the keyboard.

It knows no screen: it looks for what is visible, and prefers what it has used least. So a new
control is tried without a change here. Its input goes through the window system, as a person's.
"""

import random
import shutil
import traceback
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QEventLoop, QKeyCombination, QPoint, Qt, QThread, QTimer
from PySide6.QtGui import QContextMenuEvent, QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from cards.messages import InputError, tr
from ui.app.rail import Rail
from ui.shell import ImportSheet, SetChooser, TaskBar

Key, Mod, LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton
NUMBERS = ("0", "1", "2", "3", "5", "6", "12", "99", "-1", "1.5", "")
TEXTS = (
    *NUMBERS,
    *("Rat", "Cellar Rat", "swift", "poison", "armor(2)", "a", "e", "蜘蛛", "毒 2", "Æther 🔥"),
    *('The "Kid", Jr.', "<b>R&D</b>", "{n}", "**bold** [name]", "100%", " ", "A long one " * 9),
)
KEYS = (
    *((key, Mod.NoModifier) for key in (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right)),
    *((key, Mod.NoModifier) for key in (Key.Key_Tab, Key.Key_Return, Key.Key_Space, Key.Key_F2)),
    *((key, Mod.NoModifier) for key in (Key.Key_Delete, Key.Key_Escape, Key.Key_End, Key.Key_1)),
    *((key, Mod.ControlModifier) for key in (Key.Key_A, Key.Key_C, Key.Key_V, Key.Key_D)),
    *((key, Mod.ControlModifier) for key in (Key.Key_Z, Key.Key_Z, Key.Key_Z, Key.Key_N)),
    (Key.Key_Z, Mod.ControlModifier | Mod.ShiftModifier),
    (Key.Key_Down, Mod.ShiftModifier),
    (Key.Key_Down, Mod.AltModifier),
)
# Each is a workspace, or a page of Design.
PLACES = (
    *("cards", "templates", "rules", "abilities", "abilities", "story", "story", "versions"),
    *("import", "play", "play", "play", "balance", "print"),
)
CONTROLS = (
    *(QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit),
    *(QPlainTextEdit, QAbstractItemView, QTabBar, QSlider),
)
# How many steps are spent in one place, in one dialog, and beside one piece of long work.
STAY, PATIENCE, LONG_WORK = 45, 14, 6


class Wanderer:
    def __init__(self, window, seed, files, stay=STAY):
        """It opens and saves files only in the folder `files`."""
        self.window, self.files, self.stay = window, files, stay
        self.dice = random.Random(seed)
        self.done, self.faults = [], {}
        self._used, self._seen = Counter(), Counter()
        self._places, self._left, self._levels = [], 0, []
        self._loop = QEventLoop()

    def wander(self, goes_on):
        self._goes_on = goes_on
        self._later()
        self._loop.exec()

    def caught(self, kind, error, trace):
        """As the app's own hook, it takes an `InputError` for an answer to the user."""
        if not isinstance(error, InputError):
            frames = traceback.extract_tb(trace)[-1:]
            place = kind, *((frame.filename, frame.lineno) for frame in frames)
            report = "".join(traceback.format_exception(kind, error, trace))
            self.faults.setdefault(place, "\n".join([*self.done[-12:], report]))

    def _later(self):
        # A timer for each step, since a step that opens a dialog lasts until that is closed.
        QTimer.singleShot(1, self._tick)

    def _tick(self):
        level = QThread.currentThread().loopLevel()
        surface = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        goes_on = self._goes_on(len(self.done))
        if not (goes_on or surface or self._levels):
            self._loop.quit()
            return
        self._later()
        if self._levels and self._levels[-1] >= level:
            return
        self._levels.append(level)
        try:
            if surface:
                self._answer(surface, leave=not goes_on)
            else:
                self._step()
        finally:
            self._levels.pop()

    def _step(self):
        window, roll = self.window, self.dice.random()
        self._seen = Counter({key: n for key, n in self._seen.items() if isValid(key)})
        if window.manual:
            window.manual.close()
        self._activate(window)
        self._left -= 1
        for bar in (bar for bar in window.findChildren(TaskBar) if bar.doing):
            self._seen[bar] += 1
            if self._seen[bar] % LONG_WORK == 0:
                bar.cancel_button.click()
        if not (window.opened and window.opened.sets):
            self._note("open the project")
            window.open_file(shutil.copy(self.files / "start.delve", self._new_file(".delve")))
        elif self._left < 0:
            self._go_elsewhere()
        elif roll < 0.35 and self._play():
            pass
        elif roll > 0.93:
            self._use_menu_bar()
        else:
            self._use_something(window)

    def _go_elsewhere(self):
        window, self._left = self.window, self.stay
        self._places = self._places or self.dice.sample(PLACES, len(PLACES))
        place, sets = self._places.pop(), window.opened.sets
        ruled = [each for each in sets if each.spec.vocabulary and place in ("abilities", "story")]
        card_set = self.dice.choice(ruled or sets)
        self._note(f"go to {place} with {card_set.name}")
        window.studio.commit()
        window.opened.select(card_set.id)
        if place == "import":
            self._left = 5
            window.opened.request(ImportSheet())
        elif place == "play":
            play = window.show_workspace(place)
            play.show_open_game(None)
            if self.dice.random() < 0.5:
                play.lobby.play_now.trigger()
        elif place in ("balance", "print"):
            window.show_workspace(place)
        else:
            window.show_workspace("design").show_page(place)

    def _play(self):
        """Random clicks alone would seldom get past a game's first turns."""
        studio = self.window.studio
        table = studio.workspace.page.table if studio.name == "play" else None
        if table and not table.session.watching and (answers := table.game.legal()):
            self._note(f"answer {(answer := self.dice.choice(answers))}")
            table.act(answer)
            return True
        return False

    def _use_menu_bar(self):
        def entries(actions):
            for action in (a for a in actions if a.isEnabled() and a.isVisible() and a.text()):
                if menu := menus.get(action):
                    menu.aboutToShow.emit()
                    yield from entries(menu.actions())
                elif action.text() != tr("Quit"):
                    yield action

        menus = {menu.menuAction(): menu for menu in self.window.findChildren(QMenu)}
        bar = self.window.menuBar().actions()
        # File, View and Help mostly lead away from the work.
        away = [tr("&File"), tr("&View"), tr("&Help")] * (self.dice.random() < 0.8)
        if found := list(entries(a for a in bar if a.text() not in away)):
            self._fresh(found, lambda action: f"menu {action.text()[:30]}").trigger()

    def _answer(self, surface, *, leave):
        self._seen[surface] += 1
        tired = leave or self._seen[surface] % PATIENCE == 0
        if isinstance(surface, QFileDialog):
            self._pick_file(surface)
        elif isinstance(surface, QMenu):
            self._pick_entry(surface)
        elif not type(surface).__module__.startswith("ui.") and isinstance(surface, QDialog):
            # Qt's own, among which is the one that would reach a printer.
            surface.reject()
        elif tired:
            self._note(f"leave {type(surface).__name__}")
            surface.close()
        elif hasattr(surface, "accept_button") and self.dice.random() < 0.2:
            self._note(f"accept {surface.windowTitle()}")
            self._click(surface.accept_button)
        else:
            self._activate(surface)
            self._use_something(surface)

    def _pick_entry(self, menu):
        found = [a for a in menu.actions() if a.isEnabled() and a.isVisible() and a.text()]
        if not found or self._seen[menu] % 4 == 0:
            menu.close()
            return
        entry = self._fresh(found, lambda action: f"entry {action.text()[:30]}")
        menu.setActiveAction(entry)
        QTest.keyClick(menu.windowHandle(), Key.Key_Return)

    def _pick_file(self, dialog):
        filters = dialog.selectedNameFilter()
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            fitting = [self._new_file(f".{dialog.defaultSuffix()}")]
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            fitting = [self.files / "art", self._new_file("")]
            fitting[1].mkdir()
        else:
            files = sorted(p for p in self.files.glob("[!.]*.*") if p.name != "start.delve")
            fitting = [path for path in files if f"*{path.suffix}" in filters] or files
        path = self.dice.choice(fitting)
        self._note(f"pick {path.name} for {dialog.windowTitle()}")
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        if dialog.isVisible():
            dialog.reject()

    def _new_file(self, suffix) -> Path:
        return self.files / f"made {len(self.done)}{suffix}"

    def _use_something(self, surface):
        found = [w for w in surface.findChildren(QWidget) if w.isVisible() and _usable(w)]
        if not found or self.dice.random() < 0.2:
            key, modifier = self.dice.choice(KEYS)
            spelled = QKeySequence(QKeyCombination(modifier, key)).toString()
            self._note(f"press {spelled} in {_called(QApplication.focusWidget())}")
            QTest.keyClick(surface.windowHandle(), key, modifier)
            return
        widget = self._fresh(found, _called, _appeal)
        for area in surface.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        if isinstance(widget, QAbstractSpinBox | QLineEdit | QPlainTextEdit):
            self._type(widget, NUMBERS if isinstance(widget, QAbstractSpinBox) else TEXTS)
        elif isinstance(widget, QAbstractButton | QComboBox):
            self._click(widget)
        elif isinstance(widget, QTabBar):
            self._click(widget, widget.tabRect(self.dice.randrange(widget.count())).center())
        else:
            self._point(widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget)

    def _type(self, widget, texts):
        text, window = self.dice.choice(texts), widget.window().windowHandle()
        self.done[-1] += f": {text!r}"
        widget.setFocus()
        if isValid(widget) and self.dice.random() < 0.8:
            widget.selectAll()
            QTest.keyClick(window, Key.Key_Backspace)
        if focused := QApplication.focusWidget():
            typed = QInputMethodEvent()
            typed.setCommitString(text)
            QApplication.sendEvent(focused, typed)
        if isValid(window) and (key := self.dice.choice((Key.Key_Tab, Key.Key_Return, None))):
            QTest.keyClick(window, key)

    def _point(self, widget):
        """A click, a double click, a drag or a right click."""
        start, end, roll = self._spot(widget), self._spot(widget), self.dice.random()
        self.done[-1] += f" at {start.toTuple()}, {roll:.2f}"
        if roll < 0.15:
            reason, at = QContextMenuEvent.Reason.Mouse, widget.mapToGlobal(start)
            QApplication.sendEvent(widget, QContextMenuEvent(reason, start, at))
        elif roll < 0.3:
            top = widget.window()
            QTest.mouseDClick(top.windowHandle(), LEFT, Mod.NoModifier, widget.mapTo(top, start))
        else:
            self._click(widget, start, end if roll < 0.5 else None)

    def _spot(self, widget):
        area, view = widget.visibleRegion().boundingRect(), widget.parent()
        for _ in range(8):
            x, y = (self.dice.randint(0, max(side - 1, 0)) for side in area.size().toTuple())
            spot = area.topLeft() + QPoint(x, y)
            if not isinstance(view, QAbstractItemView) or view.indexAt(spot).isValid():
                break
        return spot

    def _click(self, widget, at=None, to=None):
        top, handle = widget.window(), widget.window().windowHandle()
        at = at or QPoint(min(10, widget.width() // 2), widget.height() // 2)
        start, end = widget.mapTo(top, at), widget.mapTo(top, to or at)
        QTest.mouseMove(handle, start)
        QTest.mousePress(handle, LEFT, Mod.NoModifier, start)
        for point in ((start + end) / 2, end) if to else ():
            if isValid(handle):
                QTest.mouseMove(handle, point)
        if isValid(handle):
            QTest.mouseRelease(handle, LEFT, Mod.NoModifier, end)

    def _fresh(self, things, called, appeal=lambda thing: 1):
        names = [called(thing) for thing in things]
        alike = Counter(names)
        weights = [
            appeal(thing) / alike[name] / (1 + min(self._used[name], 6))
            for thing, name in zip(things, names, strict=True)
        ]
        [(thing, name)] = self.dice.choices(list(zip(things, names, strict=True)), weights)
        self._used[name] += 1
        self._note(name)
        return thing

    def _note(self, deed):
        self.done.append(deed)
        # With `pytest -s`, this outlasts a crash.
        print(deed, flush=True)

    def _activate(self, surface):
        """Without a window manager, nothing gives the keyboard to a dialog or takes it back."""
        if not (surface.isActiveWindow() or surface is QApplication.activePopupWidget()):
            surface.activateWindow()


def _is_canvas(widget):
    ours = (kind for kind in type(widget).__mro__ if kind.__module__.startswith("ui."))
    return any("mousePressEvent" in vars(kind) for kind in ours)


def _usable(widget):
    inner = isinstance(widget, QLineEdit) and isinstance(widget.parent(), QAbstractSpinBox)
    empty = isinstance(widget, QTabBar) and not widget.count()
    control = isinstance(widget, CONTROLS) or _is_canvas(widget)
    return control and widget.isEnabled() and not (inner or empty)


def _appeal(widget):
    """Boards and lists hold many things, and the rail and tabs only lead away."""
    if isinstance(widget, QTabBar | SetChooser) or isinstance(widget.parent(), Rail):
        return 0.3
    return 5 if isinstance(widget, QAbstractItemView) or _is_canvas(widget) else 1


def _called(widget):
    if widget is None:
        return "nothing"
    words = widget.accessibleName() or (
        widget.text() if isinstance(widget, QAbstractButton) else ""
    )
    return f"{type(widget).__name__} “{words[:30]}”"
