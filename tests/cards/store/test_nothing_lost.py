"""Real processes are killed, starved of disk and denied writing."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from cards.messages import InputError
from cards.store import Project, backups, migrations

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")

OPENING = """
import os, sys, time
from pathlib import Path
from cards.messages import InputError
from cards.store import Project, migrations
path = Path(sys.argv[1])
"""
RENAMING = """
def rename_all(project, name, text=""):
    crawl = project.sets.named("crawl")
    changes = {"name": name, "notes": text}
    project.sets.save(crawl.with_cards(crawl.edited(card, changes) for card in crawl.cards))
"""
# A small cache makes SQLite write to the file before the commit, as a large step does.
SPILL = "PRAGMA cache_size = 1"


def child(script, *arguments):
    command = [sys.executable, "-c", OPENING + RENAMING + script, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def names(path, set_name="crawl"):
    with Project.open(path) as project:
        found = project.sets.find(set_name)
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    return {card.name for card in found.cards} if found else set()


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_during_edits_leaves_the_last_reported_step_or_the_next(project_file, seed):
    script = """
project = Project.open(path)
for step in range(100_000):
    rename_all(project, str(step), "x" * 2000)
    print(step, flush=True)
"""
    with child(script, project_file) as editing:
        steps = [editing.stdout.readline()]
        time.sleep(random.Random(seed).uniform(0.01, 0.2))
        editing.kill()
        last = int([*steps, *editing.stdout][-1])
    assert names(project_file) in ({str(last)}, {str(last + 1)})


def test_a_kill_in_the_middle_of_an_import_leaves_none_of_it(project_file, tmp_path):
    sheet = tmp_path / "big.csv"
    sheet.write_text("name,text\n" + "".join(f"Card {n},{'word ' * 50}\n" for n in range(900)))
    script = f"""
from sqlalchemy import Engine, event
from ui.cli.main import run

@event.listens_for(Engine, "after_cursor_execute")
def pause(connection, cursor, statement, *rest):
    cursor.connection.execute("{SPILL}")
    if statement.startswith("INSERT INTO card "):
        print("written", flush=True)
        time.sleep(60)
run(["import", *sys.argv[1:], "--set", "big"])
"""
    before = project_file.read_bytes()
    with child(script, project_file, sheet) as importing:
        assert importing.stdout.readline() == "written\n"
        importing.kill()
    assert project_file.read_bytes() != before
    assert names(project_file, "big") == set()
    assert project_file.read_bytes() == before


def test_a_kill_during_a_migration_leaves_the_old_format(project_file):
    script = f"""
def step(connection):
    connection.exec_driver_sql("{SPILL}")
    connection.exec_driver_sql("ALTER TABLE card ADD COLUMN rarity TEXT")
    connection.exec_driver_sql("UPDATE card SET fields = zeroblob(9000)")
    print("written", flush=True)
    time.sleep(60)
migrations.MIGRATIONS.append(step)
Project.open(path)
"""
    before, known = project_file.read_bytes(), names(project_file)
    with child(script, project_file) as migrating:
        assert migrating.stdout.readline() == "written\n"
        migrating.kill()
    assert project_file.read_bytes() != before
    assert names(project_file) == known


def test_a_migration_backs_up_first_and_a_failed_one_rolls_back(project_file, monkeypatch):
    def add_column(connection):
        connection.exec_driver_sql("ALTER TABLE card ADD COLUMN rarity TEXT")

    before, known = project_file.read_bytes(), names(project_file)
    released = migrations.MIGRATIONS
    monkeypatch.setattr(migrations, "MIGRATIONS", [*released, add_column, add_column])
    with pytest.raises(InputError, match="left as it was"):
        Project.open(project_file)
    assert project_file.read_bytes() == before
    assert len(backups.backups_of(project_file)) == 1
    monkeypatch.setattr(migrations, "MIGRATIONS", [*released, add_column])
    assert names(project_file) == known
    with closing(sqlite3.connect(project_file)) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (len(released) + 2,)


@posix
def test_a_full_disk_refuses_the_step_and_the_next_one_works(project_file):
    script = """
import resource
project = Project.open(path)
room = path.stat().st_size + 60_000
resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
try:
    rename_all(project, "Too much", "x" * 4000)
except InputError as error:
    print(error)
print(len({card.name for card in Project.open(path).sets.named("crawl").cards}) > 1)
rename_all(project, "Fits")
"""
    said = child(script, project_file).communicate()[0].splitlines()
    assert "The disk is full" in said[0]
    assert said[1] == "True"
    assert names(project_file) == {"Fits"}


@posix
@pytest.mark.parametrize("released", [False, True])
def test_a_read_only_project_opens_and_refuses_edits(project_file, data, released):
    source = data / "formats" / "format-1.delve" if released else project_file
    script = """
Project.open(Path(sys.argv[2])).sets.all()  # imports all that it needs, while it may
if os.geteuid() == 0:
    os.setuid(65534)
project = Project.open(path)
try:
    rename_all(project, "Mine")
except InputError as error:
    print(error)
"""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        path = Path(shutil.copy(source, folder))
        path.chmod(0o444)
        assert "protected. Work on a copy" in child(script, path, project_file).communicate()[0]
        assert path.read_bytes() == source.read_bytes()
