"""The Play workspace in a window of its own, which is quicker to make than the whole app."""

from PySide6.QtWidgets import QToolButton

from tests.ui.driving import click
from ui.play import WORKSPACE


def play_workspace(qtbot, opened):
    workspace = WORKSPACE(opened)
    qtbot.addWidget(workspace, before_close_func=lambda made: made.shut_down())
    workspace.resize(1204, 693)
    workspace.show()
    workspace.activateWindow()
    qtbot.waitUntil(workspace.isActiveWindow)
    return workspace


def pick(parent, text):
    """Triggers an entry in the menu of the first More button."""
    buttons = (b for b in parent.findChildren(QToolButton) if b.isVisible())
    menu = next(b.defaultAction().menu() for b in buttons if b.accessibleName() == "More")
    entry = next(action for action in menu.actions() if action.text() == text)
    assert entry.isEnabled(), f"{text!r} is disabled"
    entry.trigger()


def into_the_dungeon(workspace):
    """A quick crawl, at the hero's first action. Gives its table."""
    click(workspace, "Play now")
    table = workspace.page.table
    for answer in ("hero hero-delver", "free item-short-sword"):
        assert table.act(answer)
    return table


def cells(tree):
    items = (tree.topLevelItem(index) for index in range(tree.topLevelItemCount()))
    return [[item.text(place) for place in range(tree.columnCount())] for item in items]
