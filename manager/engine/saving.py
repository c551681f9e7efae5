"""A game's dataclasses as JSON, checked on the way back in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cards.messages import InputError, damaged_record, msg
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


@dataclass(frozen=True)
class StateFormat(Generic[T]):
    """How a game's state is stored. Older states are upgraded as they are read, never rewritten."""

    shape: type[T]
    # A project may come from anyone, so nothing that the rules rely on is taken on trust.
    is_sound: Callable[[T], bool]
    # The n-th turns version n into version n + 1. It leaves what it is given as it was.
    upgraders: Sequence[Callable[[Json], Json]] = ()

    @property
    def version(self) -> int:
        return len(self.upgraders) + 1

    def dump(self, state: T) -> Json:
        return {"version": self.version, **dump_record(state)}

    def load(self, data: Json) -> T:
        version = data.get("version")
        if type(version) is not int or version < 1:
            raise damaged_record()
        if version > self.version:
            raise InputError(
                msg("This game was saved by a newer Deckdelve. Install the latest one to go on.")
            )
        try:
            for upgrade in self.upgraders[version - 1 :]:
                data = upgrade(data)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise damaged_record() from error
        state = load_record(self.shape, data)
        if not self.is_sound(state):
            raise damaged_record()
        return state
