"""A game's dataclasses as JSON, checked on the way back in."""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from cards.messages import damaged_record
from cards.model import Json

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(shape: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter  # simulations never store anything

    return TypeAdapter(shape)


def dump_record(record: object) -> Json:
    shape: type = type(record)
    data: Json = _adapter(shape).dump_python(record, mode="json")
    return data


def load_record(shape: type[T], data: Json) -> T:
    hashable: type = shape
    try:
        record: T = _adapter(hashable).validate_python(data)
    except ValueError as error:
        raise damaged_record() from error
    return record
