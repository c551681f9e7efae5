"""Events: what happened, and why. The log, animations and statistics are built from them."""

from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from cards.messages import InputError, Wording, msg
from cards.model import CardSet, Json

if TYPE_CHECKING:
    from pydantic import TypeAdapter

_TYPES: dict[str, type["Event"]] = {}


class Event:
    """Subclasses are slotted dataclasses of plain data, which name cards by id.

    Sessions store an event's `tag` and field names, so these are part of the file format.
    """

    __slots__ = ()
    tag: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "tag" in vars(cls):
            _TYPES[cls.tag] = cls

    def sentence(self, cards: CardSet) -> Wording | None:
        """The log's line, or None for an event that is too small for one."""
        raise NotImplementedError


@cache
def _adapter(tag: str) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter  # simulations never store an event

    return TypeAdapter(_TYPES[tag])


def dump_event(event: Event) -> Json:
    return {"event": event.tag, **_adapter(event.tag).dump_python(event, mode="json")}


def load_event(data: Json) -> Event:
    """The event's game must have been imported."""
    try:
        event: Event = _adapter(data["event"]).validate_python(data)
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(msg("A record in the project is damaged.")) from error
    return event
