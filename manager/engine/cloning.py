"""Quick copies of a state, worked out from its dataclasses' annotations."""

from collections import Counter
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")
Copier = Callable[[Any], Any]


def cloned(record: T) -> T:
    """Lists, dictionaries and dataclasses that can change are copied. All else is shared."""
    shape: type = type(record)
    copy: T = _record_copier(shape)(record)
    return copy


@cache
def _record_copier(shape: type) -> Copier:
    names, hints = [field.name for field in fields(shape)], get_type_hints(shape)
    values = attrgetter(*names)
    inner = [(place, copy) for place, name in enumerate(names) if (copy := _copier(hints[name]))]

    def copy_record(record: object) -> object:
        row = list(values(record))
        for place, copy in inner:
            row[place] = copy(row[place])
        return shape(*row)

    return copy_record


def _copier(hint: Any) -> Copier | None:
    """None for what can be shared."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is list:
        item = _copier(parts[0])
        return list.copy if item is None else lambda items: [item(each) for each in items]
    if origin is Counter:
        return Counter
    if origin is dict:
        each = _copier(parts[1])
        return (lambda items: {k: each(v) for k, v in items.items()}) if each else dict.copy
    if origin is UnionType:
        given = _copier(parts[0])
        return (lambda value: value and given(value)) if given else None
    if (
        isinstance(hint, type)
        and is_dataclass(hint)
        and not vars(hint)["__dataclass_params__"].frozen
    ):
        return _record_copier(hint)
    return None
