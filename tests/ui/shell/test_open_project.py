import os
import shutil
from dataclasses import replace

import pytest

from cards.card_set import CardSet
from cards.messages import InputError
from cards.model import MemoryAssets
from cards.store import Project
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
    assert [str(error) for error in failures] == [f"{path} does not exist."]
    (tmp_path / "synced").rename(path)
    opened.look_for_changes()
    rename(opened, "Ada")
    assert stored(opened)[0].cards[0].name == "Ada"
