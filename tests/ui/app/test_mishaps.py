"""An older copy in the project's place, damage, and art that is no longer used."""

import os
import shutil

import pytest

from cards.card_set import CardSet
from cards.model import MemoryAssets, Picture
from cards.store import Project
from tests.cards.store.test_damage import photo, spoil, sql
from tests.ui.driving import choose, click


def write(opened, number, **fields):
    crawl = opened.sets[0]
    opened.edit("Edit", crawl.with_edit(crawl.cards[number].id, fields))


def paint(opened, data):
    assets, crawl = MemoryAssets(), opened.sets[0]
    art = Picture("hero.png", assets.add_asset(data))
    opened.edit("Paint", crawl.with_edit(crawl.cards[0].id, {"art": str(art)}), assets=assets)
    return art.digest


def kept_files(project_file):
    return [*project_file.parent.glob("game kept *.delve")]


MOVED = pytest.param(
    os.replace, marks=pytest.mark.skipif(os.name == "nt", reason="Windows holds an open file")
)


@pytest.mark.parametrize("put_over", [MOVED, shutil.copyfile])
def test_work_that_an_older_copy_lacks_is_kept_and_merged_back(
    window, dialogs, qtbot, project_file, tmp_path, put_over
):
    opened = window.opened
    write(opened, 0, text="before the copy")
    older = shutil.copy(project_file, tmp_path / "older.delve")
    with Project.open(older) as other:
        crawl = other.sets.named("crawl")
        other.sets.save(crawl.with_edit(crawl.cards[1].id, {"text": "from the laptop"}))
    write(opened, 0, text="after the copy")
    digest = paint(opened, photo())
    opened.edit("Add", CardSet("new"))
    put_over(older, project_file)
    dialogs.press("Merge my work back")
    dialogs.press("Merge")
    opened.look_for_changes()
    qtbot.waitUntil(lambda: len(opened.sets) == 3)
    [kept] = kept_files(project_file)
    assert str(kept) in dialogs.said[0]
    texts = [card.text("text") for card in opened.sets[0].cards[:2]]
    assert (texts, opened.asset(digest)) == (["after the copy", "from the laptop"], photo())


@pytest.mark.parametrize("put_over", [MOVED])
def test_a_newer_copy_is_just_read_but_a_lost_note_is_kept(
    opened, project_file, tmp_path, put_over
):
    write(opened, 0, text="mine")
    with Project.open(shutil.copy(project_file, tmp_path / "newer.delve")) as other:
        other.sets.delete(other.sets.named("brawl").id)
    put_over(other.path, project_file)
    opened.look_for_changes()
    assert (len(opened.sets), kept_files(project_file)) == (1, [])
    older = shutil.copy(project_file, tmp_path / "older.delve")
    opened.project.notes.pin(opened.current.id, "card", "an idea")
    put_over(older, project_file)
    # Too soon for the window to have noticed.
    opened.close()
    with Project.open(*kept_files(project_file)) as kept:
        assert [note.text for note in kept.notes.of(opened.current.id)] == ["an idea"]


def test_a_damaged_card_is_named_and_a_copy_can_be_repaired(
    window, dialogs, qtbot, project_file, tmp_path
):
    card = window.opened.sets[0].cards[1]
    window.close_project()
    sql(project_file, "UPDATE card SET fields = substr(fields, 1, 60) WHERE id = ?", card.id)
    dialogs.press("Repair a copy")
    dialogs.pick(tmp_path / "repaired")
    dialogs.press("Close")
    window.open_file(project_file)
    assert card.id not in window.opened.sets[0].by_id
    qtbot.waitUntil(lambda: window.opened.project.path.name == "repaired.delve")
    assert f"“{card.name}” of the set “crawl” is damaged" in dialogs.said[0]
    assert f"Left out: The card “{card.name}”" in dialogs.said[2]


def test_a_project_that_does_not_open_offers_repair(window, dialogs, project_file, tmp_path):
    crawl = window.opened.sets[0]
    window.close_project()
    project_file.write_bytes(project_file.read_bytes()[:-4096])
    dialogs.then(lambda dialog: click(dialog, "Repair a copy"))
    dialogs.pick(tmp_path / "repaired")
    dialogs.press("Close")
    window.open_file(project_file)
    assert window.opened.sets[0] == crawl


def test_the_same_picture_again_mends_a_damaged_one(opened, project_file):
    digest = paint(opened, data := photo())
    stored = project_file.read_bytes()
    spoil(project_file, max(stored.find(data[n : n + 16]) for n in (20_000, 20_100)))
    assert opened.asset(digest) is None
    assert opened.sets[0].cards[0].name in opened.damage[0].text()
    paint(opened, data)
    assert (opened.asset(digest), opened.undo_stack.count()) == (data, 1)


def test_replaced_art_lasts_as_long_as_undo_does(window, dialogs, project_file):
    first, second, third = (paint(window.opened, photo(seed)) for seed in range(3))
    window.opened.undo_stack.undo()
    dialogs.press("Compact")
    choose(window, "File", "Compact the project")
    assert [bool(window.opened.asset(each)) for each in (first, second, third)] == [0, 1, 0]
    assert window.opened.undo_stack.count() == 0
    last = paint(window.opened, photo(3))
    window.close_project()
    assert sql(project_file, "SELECT digest FROM asset") == [(last,)]


def test_compacting_by_command_ends_an_undo_that_would_lack_its_art(opened, deckdelve):
    paint(opened, photo(0))
    paint(opened, photo(1))
    deckdelve("compact", opened.project.path)
    opened.look_for_changes()
    assert not opened.undo_stack.canUndo()
