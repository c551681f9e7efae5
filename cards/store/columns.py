"""How JSON and times are kept in text columns."""

import json
from datetime import UTC, datetime
from typing import Any

from cards.messages import InputError, msg


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def from_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(msg("A record in the project is damaged.")) from error


def now() -> str:
    return datetime.now(UTC).isoformat()
