"""A set is shared, both designers edit it, and it is merged in the window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cards.model import Picture
from cards.store import Project
from tests.cards.store.test_damage import photo
from tests.ui.driving import choose, click, words

MERGE = ("Set", "Merge a co-designer’s copy…")


def edited(card_set, number, **fields):
    return card_set.with_edit(card_set.cards[number].id, fields)


@pytest.fixture
def theirs(window, dialogs, tmp_path):
    dialogs.pick(path := tmp_path / "theirs.delve")
    choose(window, "Set", "Save this set to share…")
    with Project.open(path) as project:
        art = str(Picture("hero.png", project.add_asset(photo())))
        crawl = edited(project.sets.named("crawl"), 0, name="Theirs", art=art)
        crawl = edited(edited(crawl, 1, name="Too"), 2, text="Unwanted", quantity=7)
        project.sets.save(crawl.with_settings({"floors": 3}))
    return path


def test_changes_are_ticked_conflicts_chosen_and_one_undo_takes_it_back(window, dialogs, theirs):
    opened = window.opened
    opened.edit("Mine", mine := edited(edited(opened.current, 0, name="Mine"), 1, name="Also"))

    def settle(dialog):
        assert "2 conflicts are left" in words(dialog)
        assert not dialog.accept_button.isEnabled()
        assert "Mine" in dialog.mine.card.drawing.text
        assert "Theirs" in dialog.theirs.card.drawing.text
        click(dialog, "Keep mine")
        click(dialog, "Take theirs")
        [unwanted] = (line for line in dialog.tree.lines if line.said.theirs == "Unwanted")
        dialog.tree.setCurrentItem(unwanted.parent())
        QTest.keyClick(dialog.tree, Qt.Key.Key_Space)
        assert "3 of 6 changes" in words(dialog)
        click(dialog, "Merge")

    dialogs.pick(theirs)
    dialogs.then(settle)
    opened.select(opened.sets[1].id)
    choose(window, *MERGE)
    merged = opened.current
    assert [card.name for card in merged.cards[:2]] == ["Mine", "Too"]
    assert (merged.cards[2], merged.rules["floors"]) == (mine.cards[2], 3)
    assert opened.asset(merged.cards[0].picture("art").digest) == photo()

    opened.undo_stack.undo()
    assert opened.current == mine
    dialogs.pick(theirs)
    dialogs.press("Cancel")
    choose(window, *MERGE)
    assert "2 conflicts are left" in dialogs.said[-1]

    opened.undo_stack.redo()
    dialogs.pick(theirs)
    choose(window, *MERGE)
    assert (opened.current, "has no changes" in window.toast.text()) == (merged, True)


def test_a_set_that_was_copied_into_another_project_still_merges(window, dialogs, theirs):
    opened = window.opened
    dialogs.pick(theirs)
    choose(window, "Set", "Copy a set from another project…")
    opened.edit("Mine", edited(opened.current, 0, name="Mine"))
    with Project.open(theirs) as project:
        project.sets.save(replace(project.sets.named("crawl"), version="2"))
    dialogs.pick(theirs)
    dialogs.press("Merge")
    choose(window, *MERGE)
    merged = opened.current
    assert (merged.name, merged.version, merged.cards[0].name) == ("crawl 2", "2", "Mine")
