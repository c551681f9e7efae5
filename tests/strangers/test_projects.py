"""A damaged or extreme project works or is refused in words, with little memory and time."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from cards.card_set import CardSet
from cards.messages import InputError, LocalText
from cards.model import digest_of
from cards.store import vetting
from tests.strangers.capped import run_capped

capped = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

OWN = "我的 deck"


def cards(field, value):
    return f"UPDATE card SET fields = json_set(fields, '$.{field}', {value});"


def sets(key, value):
    return f"UPDATE card_set SET data = json_set(data, '$.{key}', json('{json.dumps(value)}'));"


def spelled(text):
    return f"UPDATE card SET fields = '{text}' WHERE position = 0;"


SET_ASIDE = {
    "nan": (spelled('{"name": NaN}'), "is damaged"),
    "infinite": (spelled('{"name": 1e999}'), "digits"),
    "half a character": (spelled('{"name": "\\ud800"}'), "is damaged"),
    "long text": (spelled('{"name": "' + "x" * 3_000_000 + '"}'), "20000 characters"),
    "many values": (spelled("[" + "[]," * 6_000_000 + "0]"), "is damaged"),
    "a long kind": ("UPDATE card SET kind = hex(zeroblob(9000)) WHERE position = 0", "aside"),
}
REFUSED = {
    "languages": (sets("languages", ["en"] * 3000), "limit of 30"),
    "a blob for text": ("UPDATE note SET text = x'ff'", "damaged or cut off"),
    "a computed column": (
        "ALTER TABLE card DROP fields; ALTER TABLE card ADD fields AS (zeroblob(1e9))",
        "never runs",
    ),
    "a computed index": ("CREATE INDEX i ON card (length(fields))", "never runs"),
    "many notes": (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)"
        " INSERT INTO note SELECT i, 'set', 'card', 'now', 'text' FROM n",
        "100000 notes",
    ),
    "many cards": (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)"
        " INSERT INTO card SELECT (SELECT min(id) FROM card_set), i, i, 'card', '{}' FROM n",
        "100000 cards",
    ),
}
TRACK = {"type": "track", "width": 60, "height": 80, "content": "200"}
# These open, and each command then works or says what it cannot use.
ECHO = {"type": "text", "width": 60, "height": 80, "content": "[text]" * 3000}
ODD = {
    "wrong types": cards("quantity", "'x'") + cards("max_hp", 1.5) + cards("habits", 7),
    "extremes": cards("quantity", -5) + cards("floor", 10**9) + sets("settings", {"floors": -1}),
    "pictures": "UPDATE asset SET data = x'00ff';"
    + "DELETE FROM card_set WHERE name = 'crawl';"
    + sets("fonts", {"sans": "gone"})
    + cards("text", "replace(hex(zeroblob(4000)), '00', 'ab ')")
    + sets("templates.Mine", {"front": [ECHO]}),
    "tracks": "DELETE FROM card_set WHERE name = 'crawl';"
    + sets("templates.Mine", {"front": [TRACK] * 200, "back": [ECHO] * 200}),
    "records": "UPDATE note SET written_at = 'x'; UPDATE set_version SET saved_at = '0001-01-01';"
    "INSERT INTO memo VALUES ('printed', 'a', '{'), ('print presets', 'b', '7');"
    "UPDATE step SET data = x'00'; UPDATE session_cards SET data = x'00';",
}


@pytest.fixture
def altered(data, tmp_path):
    def copy(name, script):
        path = shutil.copy(data / "formats" / "format-1.delve", tmp_path / f"{name}.delve")
        with closing(sqlite3.connect(path)) as file:
            file.executescript(script)
        return path

    return copy


@capped
def test_past_a_limit_the_project_is_refused_by_name(altered):
    paths = {name: altered(name, script) for name, (script, _) in REFUSED.items()}
    outcomes = run_capped({name: ["check", path] for name, path in paths.items()})
    for name, (_, cause) in REFUSED.items():
        status, out, said, _ = outcomes[name]
        assert (status, out) == (1, ""), said
        assert cause in said
        assert said.startswith(str(paths[name]))
        assert len(said) < 500


@capped
def test_past_a_limit_a_card_is_set_aside_by_name(altered):
    paths = {name: altered(name, script) for name, (script, _) in SET_ASIDE.items()}
    outcomes = run_capped({name: ["check", path] for name, path in paths.items()})
    for name, (_, cause) in SET_ASIDE.items():
        status, out, said, _ = outcomes[name]
        # The first card of each set. A free-form card's kind comes from its fields.
        n = 2 if name == "a long kind" else 3
        assert (status, out, said.count("set aside")) == (1, f"{n} errors\n", n), said
        assert cause in said
        assert len(said) < 3 * 500


@capped
def test_odd_rows_break_no_command(altered, tmp_path):
    commands = {}
    for name, script in ODD.items():
        chosen = [
            altered(name, script),
            "--set",
            OWN if name in ("pictures", "tracks") else "crawl",
        ]
        for words in (
            ["cards", *chosen],
            ["export", *chosen, "-o", tmp_path / "out.csv"],
            ["print", *chosen, "-o", tmp_path / "out.pdf", "--changed"],
            ["play", *chosen, "--campaign", "New"],
            ["simulate", *chosen, "--games", "1", "--jobs", "1", "--compare", "First draft"],
        ):
            commands[name, words[0]] = words
    outcomes = run_capped(commands)
    for key, (status, _, said, reached) in outcomes.items():
        assert status == 0 or (status == 1 and 0 < len(said) < 2000), (key, said)
        assert reached == []
    assert "not a whole number" in outcomes["wrong types", "print"].err
    assert "does not fit" in outcomes["pictures", "print"].err
    assert "at most 1500 parts" in outcomes["tracks", "print"].err


@capped
def test_odd_rows_break_no_workspace(altered):
    one_set = "DELETE FROM card_set WHERE name != 'crawl';"
    paths = {name: altered(name, ODD[name] + one_set) for name in ("extremes", "records")}
    outcomes = run_capped({name: ["window", path] for name, path in paths.items()})
    for name in paths:
        status, _, said, reached = outcomes[name]
        assert (status, reached) == (0, []), said
        assert "Traceback" not in said
    assert "is damaged" in outcomes["records"].err


def test_what_could_not_be_opened_again_is_not_stored(project, monkeypatch):
    before = project.sets.all()
    blank = CardSet("more")
    monkeypatch.setattr(vetting, "MAX_CARDS", sum(len(each.cards) for each in before))
    with pytest.raises(InputError, match="is limited to"):
        project.sets.save(blank.with_cards([blank.new_card("card", {})]))
    with pytest.raises(InputError, match="limit of 30"):
        project.sets.save(replace(blank, languages=tuple(map(str, range(31)))))
    campaign = project.campaigns.all()[0]
    with pytest.raises(InputError, match="limit of 2 MB"):
        project.campaigns.update(campaign, replace(campaign, name=LocalText("x" * 2_000_000)))
    assert (project.sets.all(), project.campaigns.all()[0]) == (before, campaign)


def test_too_many_records_and_too_large_a_file_are_not_stored(project, monkeypatch):
    with closing(sqlite3.connect(project.path)) as file:
        [(memos,)] = file.execute("SELECT count(*) FROM memo")
    monkeypatch.setattr(vetting, "MAX_RECORDS", len(project.campaigns.all()) + memos + 1)
    project.notes.pin("set", "card", "The last that fits")
    with pytest.raises(InputError, match="notes, versions"):
        project.notes.pin("set", "card", "One too many")
    monkeypatch.setattr(vetting, "MAX_FILE_GB", 0.001)
    with pytest.raises(InputError, match="GB"):
        project.add_asset(picture := bytes(2_000_000))
    assert (len(project.notes.of("set")), project.asset(digest_of(picture))) == (1, None)


@capped
def test_a_huge_file_is_refused_unread(altered):
    with (path := altered("huge", "")).open("rb+") as sparse:
        sparse.truncate(20 * 10**9)
    status, _, said, _ = run_capped({"huge": ["check", path]})["huge"]
    path.unlink()
    assert (status, said.strip()) == (1, f"{path} is limited to 16 GB.")
