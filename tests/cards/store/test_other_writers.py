"""Nothing that another program wrote is silently overwritten."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from cards.messages import InputError
from cards.store import ChangedElsewhere, Project, database


def rename_first_card(project, name, known=None):
    crawl = known or project.sets.named("crawl")
    project.sets.save(crawl.with_edit(crawl.cards[0].id, {"name": name}))


def first_name(path):
    with Project.open(path) as project:
        return project.sets.named("crawl").cards[0].name


def test_a_second_instance(project):
    mine = project.sets.named("crawl")
    with Project.open(project.path) as second:
        rename_first_card(second, "Theirs")
    with pytest.raises(ChangedElsewhere):
        rename_first_card(project, "Mine", mine)
    assert first_name(project.path) == "Theirs"
    assert [project.database.changed_elsewhere() for _ in range(2)] == [True, False]


def test_own_edits_are_not_taken_for_anothers(project):
    rename_first_card(project, "Mine")
    assert not project.database.changed_elsewhere()


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be replaced")
@pytest.mark.parametrize("sync", [os.replace, shutil.copyfile], ids=["renamed over", "in place"])
def test_a_sync_service_that_brings_another_computers_file(project, tmp_path, sync):
    # One edit on each side, so that the two files have the same change counter.
    with Project.open(shutil.copy(project.path, tmp_path / "laptop.delve")) as laptop:
        rename_first_card(laptop, "Theirs")
    rename_first_card(project, "Before")
    mine = project.sets.named("crawl")
    sync(laptop.path, project.path)
    with pytest.raises(ChangedElsewhere):
        rename_first_card(project, "Mine", mine)
    assert first_name(project.path) == "Theirs"


def test_a_file_that_another_program_keeps_locked(project_file, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_LOCK", 0.01)
    with Project.open(project_file) as project, closing(sqlite3.connect(project_file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(InputError, match="Another program is using"):
            rename_first_card(project, "Mine")
        other.rollback()
        rename_first_card(project, "Mine")
    assert first_name(project_file) == "Mine"
