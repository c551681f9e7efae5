"""How long work reports, and how it is stopped."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

# Called with (done, total). It raises `Cancelled` once the user has had enough.
Progress = Callable[[int, int], None]


class Cancelled(Exception):
    """The user stopped the work."""


def no_progress(done: int, total: int) -> None:
    """For callers that show nothing."""


# Set by a thread that shares the interpreter with a window: waits while a key is handled.
waiting: ContextVar[Callable[[], object] | None] = ContextVar("waiting", default=None)


def give_way() -> None:
    """For the inner loops of long work, at least once a millisecond."""
    if wait := waiting.get():
        wait()


def giving_way(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        give_way()
        yield item


def share(progress: Progress, start: float, end: float) -> Progress:
    """For one stage of the work, which takes the bar from the fraction `start` to `end`."""

    def report(done: int, total: int) -> None:
        progress(round(1000 * (start + (end - start) * done / max(total, 1))), 1000)

    return report
