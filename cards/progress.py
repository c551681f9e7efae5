"""How long work reports, and how it is stopped."""

from collections.abc import Callable

# Called with (done, total). It raises `Cancelled` once the user has had enough.
Progress = Callable[[int, int], None]


class Cancelled(Exception):
    """The user stopped the work."""


def no_progress(done: int, total: int) -> None:
    """For callers that show nothing."""
