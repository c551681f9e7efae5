"""How large a set may be. What is stored and what is read are held to the same limits."""

from collections.abc import Iterable, Mapping

from cards.messages import InputError, labelled, msg, too_long
from cards.model.values import MAX_TEXT

MAX_CARDS = 100_000
MAX_LANGUAGES = 30
MAX_OF_EACH = 1_000
MAX_PICTURE_MB = 100
_LARGEST_NUMBER = 1e15


def require_within_limits(data: Mapping[str, object]) -> None:
    """`data` is a set as JSON. Its shape is checked later, since that is slow on a huge one."""
    for part, value in data.items():
        limit = {"cards": MAX_CARDS, "languages": MAX_LANGUAGES}.get(part, MAX_OF_EACH)
        if isinstance(value, list | dict) and len(value) > limit:
            raise InputError(
                msg("A set's “{part}” are over the limit of {limit}.", part=part[:40], limit=limit)
            )
    _require_small(data.values())


def _require_small(values: Iterable[object]) -> None:
    for value in values:
        if isinstance(value, str):
            if len(value) > MAX_TEXT:
                cause = too_long(MAX_TEXT)
                raise InputError(labelled(value[:24] + "…", cause))
        elif isinstance(value, dict):
            _require_small(value)
            _require_small(value.values())
        elif isinstance(value, list):
            _require_small(value)
        elif isinstance(value, int | float) and not abs(value) < _LARGEST_NUMBER:
            raise InputError(msg("A number has more than 15 digits."))
