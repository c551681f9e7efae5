"""A file that is not a sound project is refused in words, and left untouched."""

import sqlite3
from contextlib import closing

import pytest

from cards.messages import InputError
from cards.store import Project


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def refusal(path):
    def read():
        with Project.open(path) as project:
            project.sets.all()

    before = path.read_bytes()
    with pytest.raises(InputError) as raised:
        read()
    assert path.read_bytes() == before
    assert [file.name for file in path.parent.iterdir()] == [path.name]
    return str(raised.value)


@pytest.mark.parametrize("content", [b"", b"name,cost\nRat,1\n" * 40, b"PK\x03\x04" + bytes(900)])
def test_a_file_of_another_kind(project_file, content):
    project_file.write_bytes(content)
    assert refusal(project_file) == f"{project_file} is not a Deckdelve project."


def test_another_programs_database(tmp_path):
    run_sql(tmp_path / "other.delve", "CREATE TABLE card (id); PRAGMA user_version = 1")
    assert "is not a Deckdelve project" in refusal(tmp_path / "other.delve")


@pytest.mark.parametrize("kept", [0.02, 0.5, 0.9, 0.9999])
def test_a_cut_off_file(project_file, kept):
    whole = project_file.read_bytes()
    project_file.write_bytes(whole[: int(len(whole) * kept)])
    assert "damaged or cut off" in refusal(project_file)


def test_a_newer_format(project_file):
    run_sql(project_file, "PRAGMA user_version = 99")
    assert "newer Deckdelve" in refusal(project_file)


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TRIGGER t AFTER INSERT ON card BEGIN DELETE FROM asset; END",
        "ALTER TABLE note RENAME TO n; CREATE VIEW note AS SELECT * FROM n",
        "CREATE VIRTUAL TABLE words USING fts5(text)",
    ],
)
def test_a_file_that_would_run_something(project_file, script):
    run_sql(project_file, script)
    assert "never runs" in refusal(project_file)


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE card_set SET data = 'null'",
        "UPDATE card_set SET data = json_set(data, '$.game', 'os')",
        "UPDATE card_set SET data = json_set(data, '$.languages', json('[]'))",
        "DROP TABLE card",
    ],
)
def test_contents_that_make_no_sense(project_file, script):
    run_sql(project_file, script)
    assert 10 < len(refusal(project_file)) < 2000


def test_a_missing_file_is_not_made(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        Project.open(tmp_path / "gone.delve")
    assert list(tmp_path.iterdir()) == []
