"""Turns of phrase that every package needs."""

from collections.abc import Iterable
from datetime import datetime

from cards.messages.wording import Listing, Message, Wording, msg


def labelled(subject: Wording | str | float, cause: Wording | str | float) -> Message:
    """The two with the language's own colon between them."""
    return msg("{subject}: {cause}", subject=subject, cause=cause)


def not_one_of(value: str, options: Iterable[Wording | str]) -> Message:
    known = Listing(list(options))
    return msg("“{value}” is not one of: {options}.", value=value[:40], options=known)


def too_long(limit: int) -> Message:
    return msg("The text is longer than {limit} characters.", limit=limit)


def local_time(moment: datetime) -> str:
    try:
        return f"{moment.astimezone():%Y-%m-%d %H:%M}"
    except (OverflowError, OSError, ValueError):  # a year that this system cannot convert
        return f"{moment:%Y-%m-%d %H:%M}"
