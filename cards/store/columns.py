"""How JSON and times are kept in text columns."""

import json
from datetime import UTC, datetime
from typing import Any, TypeVar

import pydantic_core
from pydantic import TypeAdapter, ValidationError

from cards.files import MEGABYTE
from cards.messages import InputError, damaged_record, msg

T = TypeVar("T")

MAX_RECORD = 2 * MEGABYTE
_MAX_VALUES = 5_000_000


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def from_json(text: str | bytes) -> Any:
    """Unlike `json`, refuses what could not be written back: NaN, and half a character."""
    # Each of these begins a value, which takes many times more memory than its text.
    if len(text) > _MAX_VALUES:
        spelled = text.encode() if isinstance(text, str) else text
        if sum(map(spelled.count, b",[{")) > _MAX_VALUES:
            raise damaged_record()
    try:
        return pydantic_core.from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        raise damaged_record() from error


def checked(shape: TypeAdapter[T], text: str | bytes) -> T:
    if len(text) > MAX_RECORD:
        raise InputError(
            msg(
                "A campaign or session is over the limit of {size} MB.", size=MAX_RECORD // MEGABYTE
            )
        )
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        raise damaged_record() from error


def now() -> str:
    return datetime.now(UTC).isoformat()


def read_time(text: str) -> datetime:
    try:
        time = datetime.fromisoformat(text)
    except ValueError as error:
        raise damaged_record() from error
    return require_sound_time(time)


def require_sound_time(time: datetime) -> datetime:
    """One that every system can turn into local time."""
    if not (time.tzinfo and 1970 < time.year < 3000):
        raise damaged_record()
    return time
