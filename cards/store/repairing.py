"""A new project from all that can be read of a damaged one."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from sqlmodel import SQLModel

from cards.campaign import Campaign
from cards.card_set import CardSet
from cards.files import refuse_overwriting, require_file
from cards.games import FREE_FORM, GAMES
from cards.messages import InputError, Wording, labelled, msg, say
from cards.model import digest_of
from cards.store import assets, vetting
from cards.store.codec import dump_set, load_set
from cards.store.columns import from_json, read_time, to_json
from cards.store.damage import Damaged, a_card
from cards.store.database import connect, explain
from cards.store.history import Outcome, SessionRecord
from cards.store.migrations import migrate, newest_format
from cards.store.project import Project
from cards.store.salvage import Row, Salvage

_TABLES = {
    "card_set": msg("Some sets"),
    "card": msg("Some cards"),
    "asset": msg("Some pictures"),
    "set_version": msg("A kept version"),
    "note": msg("A note"),
    "memo": msg("A print preset, or a record of printing or sharing"),
    "campaign": msg("A campaign"),
    "session": msg("A session"),
}


def repair(path: Path, output: Path) -> list[Wording]:
    """Leaves `path` as it is. Gives a line for each thing left out, and one that sums up."""
    require_file(path)
    refuse_overwriting(path, output)
    try:
        with closing(connect(path)) as source:
            # So that a file which is cut off opens.
            source.execute("PRAGMA writable_schema = ON")
            source.execute("PRAGMA query_only = ON")
            source.text_factory = _text
            source.execute("BEGIN")
            found = vetting.require_project(source, str(path))
            with Project.creating(output) as project, project.database.driver() as sqlite:
                lines = _Repair(project, sqlite).run(source, found)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not isinstance(explained := explain(path, error), Damaged):
            raise explained from error
        said = msg("Nothing of {file} can be read. Restore a backup.", file=str(path))
        raise InputError(said) from error
    if lines:
        return [*lines, msg("All the rest is in {file}.", file=str(output))]
    return [msg("Nothing was lost. All of the project is in {file}.", file=str(output))]


def _text(data: bytes) -> str:
    """Text that is not UTF-8 gets a control character, which no JSON may hold."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(errors="replace") + "\x1a"


class _Repair:
    def __init__(self, project: Project, sqlite: sqlite3.Connection) -> None:
        self._project, self._sqlite = project, sqlite
        self._lines: list[Wording] = []
        self._lost_art: set[str] = set()

    def run(self, source: sqlite3.Connection, found: int) -> list[Wording]:
        for table in SQLModel.metadata.sorted_tables:
            salvage = Salvage(source, table)
            for row in salvage.rows():
                self._add(table.name, row)
            lost = salvage.lost()
            for key in lost:
                self._lose(table.name, key)
            if salvage.failed and not lost and table.name in _TABLES:
                self._leave_out(_TABLES[table.name])
        if found < newest_format():
            with self._project.database.writing() as session:
                migrate(session.connection(), found)
        self._mend_records()
        self._mend_sets()
        self._mend_games()
        for digest in sorted(self._lost_art):
            if assets.read(self._sqlite, digest) is None:
                self._leave_out(assets.named(self._sqlite, digest))
        assets.free_unused(self._sqlite)
        self._project.database.require_room()
        return self._lines

    def _leave_out(self, what: Wording) -> None:
        self._lines.append(labelled(msg("Left out"), what))

    def _add(self, table: str, row: Row) -> None:
        if table == "asset":
            if not row["digest"].startswith(digest := digest_of(row["data"])):
                return self._lose(table, row)
            return assets.write(self._sqlite, digest, row["data"])
        if table == "card" and not self._set_name(row["set_id"]):
            name = f"{msg('Recovered')} {row['set_id']}"
            stub = {"id": row["set_id"], "position": 0, "name": name, "data": "", "revision": name}
            self._add("card_set", stub)
        names, values = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
        try:
            self._sqlite.execute(
                f"INSERT INTO {table} ({names}) VALUES ({values})", [*row.values()]
            )
        except sqlite3.IntegrityError:
            self._lose(table, row)
        return None

    def _lose(self, table: str, key: Row) -> None:
        if table == "asset":
            self._lost_art.add(str(key["digest"])[:24])
        elif table == "card":
            self._leave_out(a_card(self._set_name(key["set_id"]), str(key["id"])))
        elif table in _TABLES and table != "card_set":
            self._leave_out(_TABLES[table])

    def _set_name(self, id: str) -> str:
        found = self._sqlite.execute("SELECT name FROM card_set WHERE id = ?", (id,)).fetchone()
        return str(found[0]) if found else ""

    def _mend_records(self) -> None:
        project = self._project
        self._sift("set_version", "name", "saved_at", read_time)
        self._sift("set_version", "name", "id", project.versions.load)
        self._sift("note", "text", "written_at", read_time)
        self._sift("memo", "key", "data", from_json)
        self._sift("campaign", "id", "id", project.campaigns.get)
        self._sift("session", "id", "id", project.sessions.get)

    def _sift(self, table: str, name: str, column: str, read: Callable[..., object]) -> None:
        """Deletes the rows whose `column` cannot be read."""
        rows = self._sqlite.execute(f'SELECT rowid, "{name}", {column} FROM {table}').fetchall()
        for number, called, value in rows:
            try:
                read(value)
            except InputError:
                self._sqlite.execute(f"DELETE FROM {table} WHERE rowid = ?", (number,))
                self._leave_out(
                    msg("{what} (“{name}”)", what=_TABLES[table], name=str(called)[:60])
                )

    def _mend_sets(self) -> None:
        for id, name, data in self._sqlite.execute(
            "SELECT id, name, data FROM card_set"
        ).fetchall():
            try:
                load_set(from_json(data))
            except InputError:
                self._rebuild(id, name)
        self._project.sets.all()
        for damage in self._project.sets.damage:
            gone = "DELETE FROM card WHERE set_id = ? AND id = ?"
            self._sqlite.execute(gone, (damage.set_id, damage.card_id))
            self._leave_out(damage.what)

    def _rebuild(self, id: str, name: str) -> None:
        """Its cards are kept, under its latest version or else in a plain set of their game."""
        if versions := self._project.versions.of(id):
            bare = replace(self._project.versions.load(versions[0].id), cards=())
            said = msg(
                "The abilities, templates, house rules and stories of “{name}” were damaged. "
                "It now has those of its version “{version}”.",
                name=name,
                version=versions[0].name,
            )
            self._lines.append(said)
        else:
            query = "SELECT kind FROM card WHERE set_id = ?"
            kinds = {kind for (kind,) in self._sqlite.execute(query, (id,))}
            fitting = (g for g, spec in GAMES.items() if kinds <= {k.name for k in spec.kinds})
            bare = CardSet(name, next(fitting, FREE_FORM))
            self._leave_out(
                msg("The abilities, templates, house rules and stories of “{name}”", name=name)
            )
        store = "UPDATE card_set SET data = ? WHERE id = ?"
        self._sqlite.execute(store, (to_json(dump_set(bare)), id))
        # What it lost was not removed, so a merge must not pass that on.
        self._sqlite.execute("DELETE FROM memo WHERE topic = 'edits' AND key = ?", (id,))
        if card_set := self._project.sets.find(name):
            self._project.sets.save(card_set.with_cards(card_set.cards))

    def _mend_games(self) -> None:
        for campaign in self._project.campaigns.all():
            for number, record in enumerate(self._project.sessions.of(campaign.id), 1):
                self._mend_session(campaign, number, record)

    def _mend_session(self, campaign: Campaign, number: int, record: SessionRecord) -> None:
        """It goes back to its last step that can be read."""
        sessions = self._project.sessions
        outcomes = [*self._outcomes(record)]
        if len(outcomes) > record.last:
            return
        what = msg("Session {n} of “{campaign}”", n=number, campaign=say(campaign.name))
        if not outcomes:
            sessions.delete(record.id)
            self._leave_out(what)
            return
        last = len(outcomes) - 1
        at = min(record.at, last)
        sessions.save(replace(record, at=at, last=last, outcome=outcomes[at]))
        later = "DELETE FROM step WHERE session_id = ? AND number > ?"
        self._sqlite.execute(later, (record.id, last))
        self._leave_out(msg("{session}, after step {n}", session=what, n=last))

    def _outcomes(self, record: SessionRecord) -> Iterator[Outcome]:
        query = "SELECT number FROM step WHERE session_id = ? AND number >= 0 ORDER BY number"
        numbers = [number for (number,) in self._sqlite.execute(query, (record.id,))]
        unbroken = sum(index == number for index, number in enumerate(numbers))
        read: set[int] = set()
        with suppress(InputError):
            last = min(unbroken - 1, record.last)
            for step, cards_id in self._project.sessions.steps(record, 0, last):
                if cards_id not in read:
                    self._project.sessions.cards(cards_id)
                    read.add(cards_id)
                yield step.outcome
