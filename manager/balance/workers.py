"""Where games are played: this process, local processes or a Dask cluster."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from cards.messages import InputError, msg

Job = TypeVar("Job")
Result = TypeVar("Result")

# Windows waits on no more processes than this.
MAX_JOBS = 61
_CONNECT_SECONDS = 5


def processor_count() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_JOBS)


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    # What the executor raises when it has lost a worker, beyond the standard errors.
    failures: tuple[type[BaseException], ...] = ()

    def map(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Results in the jobs' order. Unlike `Executor.map`, it holds only a few jobs at once."""
        waiting: deque[Future[Result]] = deque()
        failures: tuple[type[BaseException], ...] = (BrokenExecutor, CancelledError, *self.failures)
        try:
            for job in jobs:
                waiting.append(self.executor.submit(work, job))
                if len(waiting) > 3 * self.count:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except failures as error:
            raise InputError(
                msg("A worker stopped before its games were done. Try again with fewer workers.")
            ) from error
        finally:
            for future in waiting:
                future.cancel()


@contextmanager
def start_workers(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    """`jobs` local workers (one a processor by default), or those of a Dask scheduler."""
    if scheduler:
        with _cluster(scheduler) as workers:
            yield workers
        return
    count = min(jobs or processor_count(), MAX_JOBS)
    executor: Executor
    if count == 1:
        executor = ThreadPoolExecutor(1)
    else:
        # Forking is unsafe beside Qt's threads, and Windows cannot do it.
        executor = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_parent)
        # Each job starts a process, which can then load while the caller is still getting ready.
        for _ in range(count):
            executor.submit(int)
    try:
        yield Workers(executor, count)
    finally:
        # The batches in hand may take seconds, and nobody wants their results.
        executor.shutdown(wait=False, cancel_futures=True)


def _serve_parent() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Games make many small objects and next to no cycles.
    gc.set_threshold(50_000)
    if parent := multiprocessing.parent_process():

        def follow() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=follow, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import resolve_address
    except ImportError as error:
        raise InputError(
            msg(
                "Dask is not installed. Add it with: {command}",
                command="pip install distributed",
            )
        ) from error
    try:
        # A client that is given a malformed address hangs as it closes.
        resolve_address(address)
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(msg("No Dask scheduler answers at {address}.", address=address)) from error
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise InputError(
                msg("The Dask scheduler at {address} has no workers.", address=address)
            )
        yield Workers(client.get_executor(pure=False), threads, (KilledWorker, OSError))
