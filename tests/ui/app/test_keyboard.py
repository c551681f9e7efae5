"""The whole window can be used without a mouse."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from tests.ui.driving import find_button
from ui.shell import Dialog, TryCard, button, column

CONTROLS = (QAbstractButton, QAbstractSpinBox, QComboBox, QTabBar)
WIDE = (Qt.ShortcutContext.WindowShortcut, Qt.ShortcutContext.ApplicationShortcut)


def screens(window):
    """Shows each screen in turn, and gives its name."""
    design = window.show_workspace("design")
    for place in range(design.tabs.count()):
        design.tabs.setCurrentIndex(place)
        yield design.tabs.tabText(place)
    for name in ("balance", "print", "play"):
        window.show_workspace(name)
        yield name
    for card_set in window.opened.sets:
        window.opened.request(TryCard(card_set.id, card_set.of_kind("monster")[0].id))
        yield card_set.name


def live_keys(window):
    """The keys that would answer wherever the focus is."""
    bar = [entry for entry in window.menuBar().actions() if entry.isEnabled()]
    in_bar = {menu for menu in window.findChildren(QMenu) if menu.menuAction() in bar}
    keys = [QKeySequence.mnemonic(entry.text()) for entry in bar]
    for each in window.findChildren(QAction):
        holders = [w for w in each.associatedObjects() if isinstance(w, QWidget)]
        shown = any(holder.isVisible() or holder in in_bar for holder in holders)
        if shown and each.isEnabled() and each.shortcutContext() in WIDE:
            keys += each.shortcuts()
    for each in window.findChildren(QShortcut):
        if each.isEnabled() and each.parent().isVisible() and each.context() in WIDE:
            keys += each.keys()
    return [key.toString() for key in keys]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_menu_has_a_key_and_no_key_has_two_meanings(window, language):
    window.prefer("language", language)
    for name in screens(window):
        keys = Counter(live_keys(window))
        assert "" not in keys, name
        assert [key for key, uses in keys.items() if uses > 1] == [], name


def test_tab_reaches_every_control_of_every_screen(window, qtbot):
    for name in screens(window):
        QApplication.processEvents()
        # A widget that is shown before it has a parent flashes up, and takes the keyboard.
        assert window.isActiveWindow(), name
        visited = []
        while (focused := QApplication.focusWidget()) not in visited:
            visited.append(focused)
            qtbot.keyClick(focused, Qt.Key.Key_Tab)
        workspace = window.studio.workspace
        controls = [c for kind in CONTROLS for c in workspace.findChildren(kind)]
        usable = {c for c in controls if c.isVisible() and c.isEnabled() and takes_tab(c)}
        assert usable - set(visited[visited.index(focused) :]) == set(), name


def takes_tab(control):
    return control.focusPolicy() & Qt.FocusPolicy.TabFocus


def test_a_print_setting_keeps_the_keyboard_while_the_preview_follows(window, qtbot):
    printing = window.show_workspace("print")
    picker = printing.settings.card_layout
    picker.setFocus()
    qtbot.keyClick(picker, Qt.Key.Key_Down)
    printing.settings.show_set(window.opened.current)
    assert (picker.currentIndex(), picker.hasFocus()) == (1, True)


def test_a_dialog_starts_on_its_first_input(window, dialogs):
    line, focused = QLineEdit(), []
    dialog = Dialog(window, "Find", "OK", column(button("Help"), line, QLineEdit()))
    dialogs.then(lambda shown: (focused.append(shown.focusWidget()), shown.reject()))
    dialog.run()
    assert focused == [line]


def test_enter_opens_a_recent_project(window, qtbot, project_file):
    window.close_project()
    qtbot.keyClick(find_button(window, project_file.stem), Qt.Key.Key_Return)
    assert window.opened.project.path == project_file
