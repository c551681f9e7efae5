import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from cards.store import Project
from tests.ui.driving import Dialogs
from ui.app.window import MainWindow
from ui.shell import OpenProject, apply_theme, stop_tasks


@pytest.fixture(autouse=True)
def _themed(qapp):
    apply_theme("light")
    # As in the app, no worker thread collects garbage, which may hold Qt objects.
    gc.disable()
    yield
    stop_tasks()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)
    gc.enable()


@pytest.fixture
def opened(project_file):
    """The starter project, as a workspace is given it."""
    made = OpenProject(Project.open(project_file))
    yield made
    stop_tasks()
    made.close()


@pytest.fixture
def window(qtbot, project_file):
    """The whole app on the starter project. `window.show_workspace("play")` gives a workspace."""
    made = MainWindow()
    qtbot.addWidget(made)
    made.resize(1280, 720)
    made.show()
    made.open_file(project_file)
    made.activateWindow()
    qtbot.waitUntil(made.isActiveWindow)
    return made


@pytest.fixture
def dialogs():
    made = Dialogs()
    yield made
    made.finish()
