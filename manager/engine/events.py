"""Events: what happened, and why. The log, animations and statistics are built from them."""

from functools import lru_cache
from typing import ClassVar

from cards.card_set import CardSet
from cards.messages import Wording, damaged_record
from cards.model import Json
from manager.engine.saving import dump_record, load_record

_KINDS: list[type["Event"]] = []


class Event:
    """Subclasses are slotted dataclasses of plain data, which name cards by id.

    Sessions store an event's `tag` and field names, so these are part of the file format.
    """

    __slots__ = ()
    tag: ClassVar[str]

    def __init_subclass__(cls) -> None:
        _KINDS.append(cls)

    def sentence(self, cards: CardSet) -> Wording | None:
        """The log's line, or None for an event that is too small for one."""
        raise NotImplementedError


@lru_cache(maxsize=1)
def _by_tag(count: int) -> dict[str, type[Event]]:
    """Of the first so many. A compiled class has no tag yet when it is made."""
    return {kind.tag: kind for kind in _KINDS[:count] if "tag" in vars(kind)}


def dump_event(event: Event) -> Json:
    return {"event": event.tag, **dump_record(event)}


def load_event(data: Json) -> Event:
    """The event's game must have been imported."""
    try:
        return load_record(_by_tag(len(_KINDS))[data["event"]], data)
    except (KeyError, TypeError) as error:
        raise damaged_record() from error


def event_tags() -> list[str]:
    """Of the games that have been imported."""
    return list(_by_tag(len(_KINDS)))
