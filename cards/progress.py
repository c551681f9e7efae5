"""How long work reports, and how it is stopped."""

from collections.abc import Callable

# Called with (done, total). It raises `Cancelled` once the user has had enough.
Progress = Callable[[int, int], None]


class Cancelled(Exception):
    """The user stopped the work."""


def no_progress(done: int, total: int) -> None:
    """For callers that show nothing."""


def share(progress: Progress, start: float, end: float) -> Progress:
    """For one stage of the work, which takes the bar from the fraction `start` to `end`."""

    def report(done: int, total: int) -> None:
        progress(round(1000 * (start + (end - start) * done / max(total, 1))), 1000)

    return report
