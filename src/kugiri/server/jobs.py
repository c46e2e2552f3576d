"""Solving and generating, outside the event loop: a bounded queue of jobs that can be killed."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

T = TypeVar("T")

PLACES_PER_WORKER = 4


class QueueFullError(Exception):
    """Every place in the queue is taken."""


class JobDiedError(Exception):
    """The job ended without an answer: its process died, or the server is stopping."""


class Jobs:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: ProcessPool | None = None
        self._taken: set[asyncio.Future[Any]] = set()
        self._stopping = False

    async def run(self, function: Callable[..., T], *args: object, time_limit: float) -> T:
        """Call `function` in a worker, which TimeoutError or cancelling this call kills.

        The time limit counts from the job's start, not from joining the queue.
        """
        if len(self._taken) >= self._workers * PLACES_PER_WORKER:
            raise QueueFullError
        job = asyncio.wrap_future(self._live_pool().schedule(function, args, timeout=time_limit))
        self._taken.add(job)
        try:
            return await job
        except (ProcessExpired, BrokenProcessPool) as error:
            raise JobDiedError from error
        except asyncio.CancelledError:
            if self._stopping:
                raise JobDiedError from None
            raise
        finally:
            self._taken.remove(job)

    def interrupt(self) -> None:
        """End every job, so that a server that is stopping need not wait for their callers."""
        self._stopping = True
        for job in self._taken:
            job.cancel()

    def close(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
            self._pool = None

    def _live_pool(self) -> ProcessPool:
        # Most visits need no job, so the workers start with the first. Pebble gives a pool up
        # when an idle worker dies.
        if self._pool is None or not self._pool.active:
            self.close()
            # A fork would copy the server's threads' locks, its sockets and its connections.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(self._workers, initializer=_enter_worker, context=context)
        return self._pool


def _enter_worker() -> None:
    # Pebble's handler is Python code, which would not run while a SAT solver holds the interpreter.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_server, daemon=True).start()


def _leave_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
