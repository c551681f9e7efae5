"""A template that builds on another is stored as what differs from it.

Both are in their stored form here. A value of None takes the base's away, and elements are
matched by their keys.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cards.layout.templates.properties import damaged, shaped
from cards.layout.templates.template import Element, Template
from cards.messages import InputError, msg
from cards.model import Json, new_id

MAX_BASES = 8


def lineage(templates: Mapping[str, Json], name: str) -> list[str]:
    """The name, then its base's, and so on. Raises `InputError`."""
    names = [name]
    while base := shaped(shaped(templates[names[-1]], dict).get("base", ""), str):
        if base not in templates:
            raise InputError(msg("It builds on “{name}”, which this set lacks.", name=base[:80]))
        if len(names) > MAX_BASES:
            raise InputError(
                msg(
                    "Templates build on each other at most {n} deep, and not in a circle.",
                    n=MAX_BASES,
                )
            )
        names.append(base)
    return names


def whole(templates: Mapping[str, Json], name: str) -> Json:
    """With all that it takes from its bases. Raises `InputError`."""
    *heirs, first = lineage(templates, name)
    data = templates[first]
    for heir in reversed(heirs):
        data = _merged(data, templates[heir])
    return data


def keyed(template: Template) -> Template:
    """Each element with a key of its own."""

    def each(elements: Iterable[Element]) -> tuple[Element, ...]:
        found: dict[str, Element] = {}
        for element in elements:
            key = element.key if element.key and element.key not in found else new_id()
            found[key] = replace(element, key=key, children=each(element.children))
        return tuple(found.values())

    return replace(template, front=each(template.front), back=each(template.back))


def difference(base: Json, own: Json) -> Json:
    changes: Json = {name: None for name in base if name not in own}
    for name, value in own.items():
        old = base.get(name)
        if value == old:
            continue
        if isinstance(value, dict) and isinstance(old, dict):
            value = difference(old, value)
        elif isinstance(value, list) and isinstance(old, list):
            value = _list_difference(_by_key(old), _by_key(value))
        changes[name] = value
    return changes


def _list_difference(base: dict[str, Json], own: dict[str, Json]) -> Json:
    keys = list(own)
    added = {key: own[key] for key in own if key not in base}
    changes = {
        "changed": {k: difference(base[k], own[k]) for k in base if k in own and own[k] != base[k]},
        "removed": [key for key in base if key not in own],
        "added": list(added.values()),
        # Its order is the base's, with its own on top, until it is changed.
        "order": keys if keys != [*(key for key in base if key in own), *added] else [],
    }
    return {name: value for name, value in changes.items() if value}


def _merged(base: Json, changes: Json) -> Json:
    data = dict(base)
    for name, value in changes.items():
        old = base.get(name, [] if name == "children" else {})
        if value is None:
            data.pop(name, None)
        elif isinstance(value, dict) and isinstance(old, list):
            data[name] = _merged_list(_by_key(old), value)
        elif isinstance(value, dict):
            data[name] = _merged(shaped(old, dict), value)
        else:
            data[name] = value
    return data


def _merged_list(base: dict[str, Json], changes: Json) -> list[Json]:
    changed = shaped(changes.get("changed", {}), dict)
    removed = shaped(changes.get("removed", []), list)
    found = {
        key: _merged(entry, shaped(changed.get(key, {}), dict))
        for key, entry in base.items()
        if key not in removed
    }
    found |= _by_key(shaped(changes.get("added", []), list))
    listed = (shaped(key, str) for key in shaped(changes.get("order", []), list))
    order = [key for key in dict.fromkeys(listed) if key in found]
    # What the base has gained since lies just over what it lies over there.
    place = 0
    for key in found:
        if key not in order:
            order.insert(place, key)
        place = order.index(key) + 1
    return [found[key] for key in order]


def _by_key(entries: list[Any]) -> dict[str, Json]:
    found = {str(shaped(e, dict).get("key", n)): e for n, e in enumerate(entries)}
    if len(found) < len(entries):
        raise damaged()
    return found
