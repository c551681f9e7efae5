import sys
import time

import pytest
from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QPlainTextEdit

from cards.card_set import CardSet
from cards.fault_log import log_file
from cards.store import Project
from tests.ui.driving import choose, click, find_button, words
from ui.app.faults import catch_faults
from ui.app.studio import WORKSPACES
from ui.app.window import MainWindow
from ui.shell import Task, colours


@pytest.fixture
def start(qtbot):
    def started(file=None):
        qtbot.addWidget(made := MainWindow())
        made.show()
        made.begin_with(file)
        return made

    return started


def set_names(window):
    return [card_set.name for card_set in window.opened.sets]


@pytest.mark.parametrize(
    ("offer", "sets"), [("Start with two games", ["crawl", "brawl", "depths"]), ("Start empty", [])]
)
def test_a_first_start_makes_a_project(start, dialogs, tmp_path, offer, sets):
    window = start()
    dialogs.pick(tmp_path / "我的 game")
    click(window, offer)
    assert window.opened.project.path == tmp_path / "我的 game.delve"
    assert window.windowTitle() == "我的 game – Deckdelve"
    assert set_names(window) == sets
    for name in WORKSPACES:
        assert window.show_workspace(name).isVisible()


def test_a_new_project_never_replaces_a_file(start, dialogs, project_file):
    window, before = start(), project_file.read_bytes()
    dialogs.pick(project_file)
    dialogs.press("Close")
    click(window, "Start empty")
    assert "already exists" in dialogs.said[-1]
    assert project_file.read_bytes() == before


def test_a_second_new_project_is_offered_a_free_name(start, dialogs, tmp_path):
    window = start()
    dialogs.pick(tmp_path / "My game")
    click(window, "Start empty")
    dialogs.then(lambda dialog: dialog.accept())
    choose(window, "File", "New project…")
    assert window.opened.project.path == tmp_path / "My game 2.delve"


def test_the_next_start_goes_on_where_the_last_one_ended(window, start, project_file):
    window.opened.select(window.opened.sets[1].id)
    click(window.studio, "Balance")
    window.close()
    again = start()
    assert (again.opened.current.name, again.studio.name) == ("brawl", "balance")
    choose(again, "File", "Close the project")
    welcome = start()
    assert welcome.opened is None
    click(welcome, project_file.stem)
    assert welcome.opened.project.path == project_file


def test_a_file_that_cannot_be_opened_leaves_the_open_project(window, dialogs, tmp_path):
    (tmp_path / "letter.delve").write_text("Dear Sir")
    dialogs.pick(tmp_path / "letter.delve")
    dialogs.press("Close")
    choose(window, "File", "Open a project…")
    assert "is not a Deckdelve project" in dialogs.said[-1]
    assert set_names(window) == ["crawl", "brawl"]


def test_undo_and_redo_by_keyboard_and_on_the_rail(window, qtbot):
    assert not find_button(window.studio, "Undo").isEnabled()
    window.opened.edit("Add R&D", CardSet("R&D"))
    choose(window, "Edit", "Undo: Add R&D")
    assert set_names(window) == ["crawl", "brawl"]
    click(window.studio, "Redo")
    assert set_names(window)[-1] == "R&D"
    qtbot.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert set_names(window) == ["crawl", "brawl"]
    for keys in ("Ctrl+Y", "Ctrl+Shift+Z"):
        qtbot.keySequence(window, keys)
        assert set_names(window)[-1] == "R&D"
        click(window.studio, "Undo")


def test_language_and_theme_switch_at_once_and_keep_the_undo_stack(window, qtbot, start):
    window.opened.edit("Add", CardSet("mine"))
    choose(window, "View", "Theme", "Dark")
    choose(window, "View", "Language / 语言", "简体中文")
    assert colours().dark
    qtbot.waitUntil(window.studio.isVisible)
    click(window.studio, "撤销")
    assert set_names(window) == ["crawl", "brawl"]
    window.close_project()
    assert "设计、游玩、平衡" in words(start())


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_workspace_fits_1280_by_720(window, language):
    window.prefer("language", language)
    for card_set in window.opened.sets:
        window.opened.select(card_set.id)
        for name in WORKSPACES:
            window.show_workspace(name)
            QApplication.processEvents()
            assert (window.width(), window.height()) == (1280, 720), name


def test_a_backup_is_restored_beside_the_project(window, dialogs, tmp_path, project_file):
    window.opened.remove_set("Delete", window.opened.sets[0].id)
    dialogs.press("Restore")
    dialogs.pick(tmp_path / "restored")
    choose(window, "File", "Restore a backup…")
    assert (window.opened.project.path.name, set_names(window)[0]) == ("restored.delve", "crawl")
    with Project.open(project_file) as kept:
        assert [card_set.name for card_set in kept.sets.all()] == ["brawl"]


def test_a_damaged_project_offers_its_backup(window, dialogs, tmp_path, project_file):
    window.opened.edit("Add", CardSet("mine"))
    window.close_project()
    project_file.write_bytes(project_file.read_bytes()[:5000])
    dialogs.press("Restore a backup")
    dialogs.press("Restore")
    dialogs.pick(tmp_path / "restored")
    window.open_file(project_file)
    assert "damaged or cut off" in dialogs.said[0]
    assert set_names(window) == ["crawl", "brawl"]


def test_save_a_copy(window, dialogs, tmp_path):
    dialogs.pick(tmp_path / "copy")
    choose(window, "File", "Save a copy…")
    with Project.open(tmp_path / "copy.delve") as copy:
        assert tuple(copy.sets.all()) == window.opened.sets


def test_an_unexpected_error_shows_a_report_and_the_app_goes_on(window, dialogs, qtbot):
    def copy_and_close(dialog):
        click(dialog, "Copy the report")
        click(dialog, "Close")

    hook = sys.excepthook
    catch_faults(window)
    dialogs.then(copy_and_close)
    try:
        QTimer.singleShot(0, lambda: {}["100%s"])
        qtbot.waitUntil(lambda: bool(dialogs.said))
    finally:
        sys.excepthook = hook
    assert "KeyError: '100%s'" in QApplication.clipboard().text()
    assert "KeyError: '100%s'" in log_file().read_text(encoding="utf-8")
    window.opened.edit("Add", CardSet("mine"))
    assert set_names(window)[-1] == "mine"


def test_about_credits_the_icons_and_shows_each_licence(window, dialogs):
    def read(dialog):
        dialog.findChild(QComboBox).setCurrentText("Lato")
        assert "PERMISSION & CONDITIONS" in dialog.findChild(QPlainTextEdit).toPlainText()
        click(dialog, "Close")

    dialogs.then(read)
    choose(window, "Help", "About Deckdelve")
    assert "game-icons.net (CC BY 3.0)" in dialogs.said[0]


def test_help_opens_at_the_workspaces_page_and_follows_links(window, qtbot):
    window.show_workspace("print")
    choose(window, "Help", "Manual")
    manual = window.manual
    assert "gutterfold" in manual.reader.toPlainText().lower()
    manual.reader.anchorClicked.emit(QUrl("reference/printing.md"))
    assert "--flip long|short" in manual.reader.toPlainText()
    manual.reader.anchorClicked.emit(QUrl("../file-format.md"))
    assert "application_id" in manual.reader.toPlainText()
    qtbot.keyClicks(manual.search, "wine")
    assert manual.reader.textCursor().selectedText().lower() == "wine"


def test_help_is_read_searched_and_closed_by_keyboard(window, qtbot):
    choose(window, "Help", "Ten-minute tutorial")
    manual = window.manual
    qtbot.waitUntil(manual.reader.hasFocus)
    qtbot.keyClick(manual.reader, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    assert manual.search.hasFocus()
    qtbot.keyClick(manual.search, Qt.Key.Key_Escape)
    assert not manual.isVisible()


def test_an_empty_project_says_how_to_get_a_game(window):
    for card_set in window.opened.sets:
        window.opened.remove_set("Delete", card_set.id)
    assert "first make or import a set" in "".join(
        each.text() for each in window.show_workspace("play").findChildren(QLabel)
    )


@pytest.mark.parametrize(
    "entry", [("File", "Quit"), ("File", "Close the project"), ("View", "Theme", "Dark")]
)
def test_work_under_way_is_not_stopped_unasked(window, dialogs, entry):
    def endless(progress):
        while True:
            progress(0, 1)
            time.sleep(0.01)

    studio, balance = window.studio, window.show_workspace("balance")
    balance.bar.follow(task := Task(balance, endless, print), "Tune: crawl")
    dialogs.press("Cancel")
    choose(window, *entry)
    assert "Tune: crawl" in dialogs.said[0]
    assert task.running
    assert window.studio is studio
    dialogs.press("Stop the work")
    choose(window, *entry)
    assert window.studio is not studio
