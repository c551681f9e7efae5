import os
import shutil
from dataclasses import replace

import pytest

from cards.card_set import CardSet
from cards.messages import InputError
from cards.model import MemoryAssets
from cards.store import Project
from tests.ui.driving import choose
from ui.app.recent import left_open
from ui.app.window import MainWindow
from ui.shell import SetChooser


def stored(opened):
    with Project.open(opened.project.path) as project:
        return tuple(project.sets.all())


def rename(opened, name, **options):
    crawl = opened.current
    opened.edit("Rename", crawl.with_edit(crawl.cards[0].id, {"name": name}), **options)


def test_an_edit_is_stored_before_it_is_announced_and_undo_is_stored_too(opened):
    before, seen = opened.sets, []
    opened.changed.connect(lambda change: seen.append((change.cards, stored(opened))))
    rename(opened, "Ada")
    after = opened.sets
    opened.undo_stack.undo()
    opened.undo_stack.redo()
    first = {before[0].cards[0].id}
    assert after != before
    assert seen == [(first, after), (first, before), (first, after)]


def test_typing_in_one_field_is_one_undo_step(opened):
    before = opened.sets
    for name in ("A", "Ad", "Ada"):
        rename(opened, name, merge="name")
    rename(opened, "Bea", merge="another field")
    assert opened.undo_stack.count() == 2
    opened.undo_stack.setIndex(0)
    assert stored(opened) == opened.sets == before


def test_a_removed_set_comes_back_in_its_place(opened, qtbot):
    qtbot.addWidget(chooser := SetChooser(opened))
    before = opened.sets
    opened.remove_set("Delete", before[0].id)
    assert (opened.current.name, chooser.count()) == ("brawl", 1)
    opened.undo_stack.undo()
    assert stored(opened) == opened.sets == before
    assert chooser.currentText() == opened.current.name == "crawl"


def test_a_refused_edit_leaves_no_step_and_no_picture(opened):
    pictures = MemoryAssets()
    digest = pictures.add_asset(b"picture")
    with pytest.raises(InputError, match="already a set"):
        opened.edit("Rename", replace(opened.current, name="brawl"), assets=pictures)
    assert (opened.undo_stack.count(), opened.asset(digest)) == (0, None)
    opened.edit("Add", CardSet("mine"), assets=pictures)
    assert (opened.current.name, opened.asset(digest)) == ("mine", b"picture")


def test_another_programs_change_is_read_in_and_clears_the_undo_stack(opened):
    rename(opened, "Ada")
    with Project.open(opened.project.path) as other:
        other.sets.save(CardSet("theirs"))
    opened.look_for_changes()
    assert [card_set.name for card_set in opened.sets] == ["crawl", "brawl", "theirs"]
    assert not opened.undo_stack.canUndo()


def test_an_undo_never_overwrites_another_programs_edit(opened, qtbot):
    rename(opened, "Ada")
    with Project.open(opened.project.path) as other:
        other.sets.save(theirs := replace(other.sets.named("crawl"), version="2"))
    with qtbot.waitSignals([opened.failed, opened.reloaded]):
        opened.undo_stack.undo()
    assert stored(opened)[0] == opened.current == theirs


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be replaced")
def test_a_file_that_goes_and_comes_back_is_reported_once_then_edited_again(opened, tmp_path):
    path, failures = opened.project.path, []
    opened.failed.connect(failures.append)
    shutil.copy(path, tmp_path / "synced")
    path.unlink()
    opened.look_for_changes()
    opened.look_for_changes()
    assert [str(error).split(",")[0] for error in failures] == [f"{path} was moved or deleted"]
    with pytest.raises(InputError, match="Save a copy"):
        rename(opened, "Bea")
    (tmp_path / "synced").rename(path)
    opened.look_for_changes()
    rename(opened, "Ada")
    assert stored(opened)[0].cards[0].name == "Ada"


def test_a_print_by_command_leaves_undo_alone(opened, deckdelve, tmp_path):
    before = opened.sets
    rename(opened, "Ada")
    path, reloads = opened.project.path, []
    opened.reloaded.connect(lambda: reloads.append(path))
    assert deckdelve("print", path, "--set", "crawl", "-o", tmp_path / "out.pdf").status == 0
    opened.look_for_changes()
    opened.undo_stack.undo()
    assert (reloads, stored(opened)) == ([path], before)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be renamed")
@pytest.mark.parametrize("where", ["mine/new.delve", "mine/old/game.delve", "game.delve", "ours"])
def test_the_window_follows_a_project_that_is_renamed_or_moved(qtbot, project_file, where):
    top = project_file.parent
    (top / "mine/old").mkdir(parents=True)
    path = project_file.rename(top / "mine/game.delve")
    qtbot.addWidget(window := MainWindow())
    window.open_file(path)
    opened, before = window.opened, window.opened.sets
    rename(opened, "Ada")
    now = path.rename(top / where) if "." in where else path.parent.rename(top / where) / path.name
    opened.look_for_changes()
    assert (opened.project.path, left_open()) == (now, now)
    assert window.windowTitle().startswith(now.stem)
    opened.undo_stack.undo()
    assert stored(opened) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be deleted")
def test_a_project_that_is_deleted_can_still_be_saved_as_a_copy(window, dialogs, tmp_path):
    opened = window.opened
    rename(opened, "Ada")
    opened.project.path.unlink()
    dialogs.press("Close")
    opened.look_for_changes()
    dialogs.pick(tmp_path / "rescued.delve")
    choose(window, "File", "Save a copy…")
    window.open_file(tmp_path / "rescued.delve")
    assert window.opened is not opened
    assert window.opened.current.cards[0].name == "Ada"
