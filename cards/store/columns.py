"""How JSON and times are kept in text columns."""

import json
from datetime import UTC, datetime
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from cards.messages import InputError, msg

T = TypeVar("T")


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def from_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise damaged_record() from error


def checked(shape: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        raise damaged_record() from error


def damaged_record() -> InputError:
    return InputError(msg("A record in the project is damaged."))


def now() -> str:
    return datetime.now(UTC).isoformat()
