"""The step to format 2, which holds rules, and gives a meaning to names that were free before.

A designer's own field or keyword of such a name gets another, so that it prints and plays as it
did. What cannot be read is left as it is, and is reported when it is opened.
"""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

from sqlalchemy import Connection

from cards.messages import InputError
from cards.model import Json, digest_of, split_language
from cards.store.columns import from_json, to_json
from cards.store.packing import KEY_EVERY, MAX_CARDS, packed, unpacked

_FIELD = "abilities"
_BINDING = re.compile(r"(?<=\[)abilities(?=(:(label|icon|short|names|sentences|text))?\])")
# The games whose kinds have gained that field, each with the kinds that had it already.
_HAD_FIELD = {"crawl": (), "brawl": ("monster", "boss", "merchant")}
_NEW_WORDS = {"crawl": ("fireball", "healing")}
# The fields in which those games listed keywords.
_LISTS = {"monster": "habits", "event": "effects", "treasure": "effects"}
# What JSON of the wrong shape raises.
_DAMAGE = (InputError, LookupError, TypeError, AttributeError, RecursionError)


def upgrade(connection: Connection) -> None:
    for id in _ids(connection, "card_set"):
        with suppress(*_DAMAGE):
            _upgrade_set(connection, id)
    for id in _ids(connection, "set_version"):
        with suppress(*_DAMAGE):
            if _collides(data := from_json(_data(connection, "set_version", id))):
                _mend(data)
                _store(connection, "set_version", id, to_json(data))
    renamed: dict[int, Mapping[str, str]] = {}
    for id in _ids(connection, "session_cards"):
        with suppress(*_DAMAGE):
            text = unpacked(_data(connection, "session_cards", id), limit=MAX_CARDS)
            if _collides(data := from_json(text.decode(errors="replace"))):
                renamed[id] = _mend(data)
                _store(connection, "session_cards", id, packed(to_json(data).encode()))
                # No set's text has this digest, and no two rows come to share one.
                digest = "UPDATE session_cards SET digest = ? WHERE id = ?"
                connection.exec_driver_sql(digest, (digest_of(b"format 1" + text), id))
    if any(renamed.values()):
        for id in _ids(connection, "session"):
            with suppress(*_DAMAGE):
                _upgrade_steps(connection, id, renamed)


def _ids(connection: Connection, table: str) -> list[Any]:
    return list(connection.exec_driver_sql(f"SELECT id FROM {table}").scalars())


def _data(connection: Connection, table: str, id: object) -> Any:
    return connection.exec_driver_sql(f"SELECT data FROM {table} WHERE id = ?", (id,)).scalar()


def _store(connection: Connection, table: str, id: object, data: str | bytes) -> None:
    connection.exec_driver_sql(f"UPDATE {table} SET data = ? WHERE id = ?", (data, id))


def _upgrade_set(connection: Connection, set_id: str) -> None:
    if not _collides(data := from_json(_data(connection, "card_set", set_id))):
        return
    query = "SELECT id, kind, fields FROM card WHERE set_id = ?"
    rows = connection.exec_driver_sql(query, (set_id,)).all()
    data["cards"] = [{"id": id, "kind": kind, "fields": from_json(text)} for id, kind, text in rows]
    _mend(data)
    for card in data["cards"]:
        update = "UPDATE card SET fields = ? WHERE set_id = ? AND id = ?"
        connection.exec_driver_sql(update, (to_json(card["fields"]), set_id, card["id"]))
    _store(connection, "card_set", set_id, to_json(data | {"cards": []}))


def _upgrade_steps(
    connection: Connection, session_id: int, renamed: Mapping[int, Mapping[str, str]]
) -> None:
    """The log reminds the table of a keyword by its key. A session is changed whole, or not."""
    query = "SELECT number, cards_id, data FROM step WHERE session_id = ? ORDER BY number"
    old_key = new_key = b""
    rows = []
    for number, cards_id, data in connection.exec_driver_sql(query, (session_id,)).all():
        if is_key := number % KEY_EVERY == 0:
            old_key = new_key = b""
        old = unpacked(data, old_key)
        step, words = from_json(old.decode(errors="replace")), renamed.get(cards_id, {})
        for event in step["events"]:
            if event.get("keyword") in words:
                event["keyword"] = words[event["keyword"]]
        new = to_json(step).encode()
        rows.append((packed(new, new_key), session_id, number))
        if is_key:
            old_key, new_key = old, new
    for row in rows:
        connection.exec_driver_sql(
            "UPDATE step SET data = ? WHERE session_id = ? AND number = ?", row
        )


def _collides(data: Json) -> bool:
    return _has_own_field(data) or bool(_colliding_keywords(data))


def _has_own_field(data: Json) -> bool:
    return data["game"] in _HAD_FIELD and _FIELD in data["columns"]


def _colliding_keywords(data: Json) -> list[Json]:
    return [each for each in data["keywords"] if each["name"] in _NEW_WORDS.get(data["game"], ())]


def _mend(data: Json) -> Mapping[str, str]:
    """Changes a whole set in place, and gives its keywords' new keys."""
    if _has_own_field(data):
        _rename_field(data)
    words = {}
    for keyword in _colliding_keywords(data):
        taken = [each["name"] for each in data["keywords"]]
        old = keyword["name"]
        keyword["name"] = words[old] = _unused(old, "_", taken)
    for card in data["cards"] if words else ():
        if (name := _LISTS.get(card["kind"])) in card["fields"]:
            listed = card["fields"][name].split(", ")
            card["fields"][name] = ", ".join(words.get(word, word) for word in listed)
    return words


def _unused(stem: str, joint: str, taken: Collection[str]) -> str:
    names = (f"{stem}{joint}{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)


def _rename_field(data: Json) -> None:
    # Cards print a field's name as its heading, so the new one differs as little as it can.
    new = _unused(_FIELD.capitalize(), " ", data["columns"])
    data["columns"] = [new if name == _FIELD else name for name in data["columns"]]
    cards = [card for card in data["cards"] if card["kind"] not in _HAD_FIELD[data["game"]]]
    for card in cards:
        card["fields"] = {
            new + key.removeprefix(_FIELD) if split_language(key)[0] == _FIELD else key: value
            for key, value in card["fields"].items()
        }
    if data["templates"]:
        _rebind(data, cards, new)


def _rebind(data: Json, cards: Collection[Json], new: str) -> None:
    """A template that also serves a kind that had the field stays, and the others get a copy."""
    game, templates, usual = data["game"], data["templates"], data["kind_templates"]

    def of_kind(kind: str) -> str:
        return str(usual.get(kind) or f"{game}-{kind}")

    def of_card(card: Json) -> str:
        return str(card["fields"].get("template") or of_kind(card["kind"]))

    had = _HAD_FIELD[game]
    kept = {*map(of_kind, had), *(of_card(card) for card in data["cards"] if card["kind"] in had)}
    rebound = {name: _rebound("", template, new) for name, template in templates.items()}
    for name in [name for name, template in rebound.items() if template != templates[name]]:
        users = [card for card in cards if of_card(card) == name]
        if name in kept and users:
            copy = _unused(name, " ", templates)
            templates[copy] = rebound[name]
            for card in users:
                if card["fields"].get("template"):
                    card["fields"]["template"] = copy
                else:
                    usual[card["kind"]] = copy
        elif users or not had:
            templates[name] = rebound[name]


def _rebound(key: str, part: Any, new: str) -> Any:
    """A part of a template, as format 1 spelled those."""
    if isinstance(part, dict) and key != "colours":
        return {name: _rebound(name, value, new) for name, value in part.items()}
    if isinstance(part, list):
        return [_rebound("", entry, new) for entry in part]
    if key in ("when", "match", "order"):
        return new if part == _FIELD else part
    return _BINDING.sub(new, part) if isinstance(part, str) else part
