"""A pool of query processes, each watched for time and memory while it works."""

import weakref
from contextlib import suppress
from threading import BoundedSemaphore
from typing import NamedTuple

from whyfeel.core.children import Child, Died
from whyfeel.rdf import errors
from whyfeel.rdf.limits import MOST_WORKERS
from whyfeel.rdf.worker import Request, answer

Worker = Child[tuple[str, str, bytes]]
ADVICE = "Narrow it, or add a LIMIT. A FILTER inside GRAPH can slow a join: put it last."


class Answer(NamedTuple):
    kind: str
    """`table` for SELECT, `boolean` for ASK, `graph` for CONSTRUCT and DESCRIBE."""
    media_type: str
    content: bytes


class Workers:
    def __init__(self) -> None:
        self._idle: list[Worker] = []
        self._all: weakref.WeakSet[Worker] = weakref.WeakSet()
        self._places = BoundedSemaphore(MOST_WORKERS)

    def ask(self, request: Request, seconds: float, megabytes: float) -> Answer:
        if not self._places.acquire(timeout=seconds):
            raise errors.Busy(f"{MOST_WORKERS} other queries were running for all of {seconds:g} s. Try again.")
        try:
            worker = self._take()
            try:
                return _ask(worker, request, seconds, megabytes)
            finally:
                # What one query leaves allocated must not count against the next.
                if worker.is_alive() and worker.megabytes() < megabytes / 3:
                    self._idle.append(worker)
                else:
                    worker.end()
        finally:
            self._places.release()

    def close(self) -> None:
        """End every process. The next query starts another."""
        for worker in list(self._all):
            worker.end()
        self._idle.clear()

    def _take(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_alive():
                pass
            return worker
        self._all.add(worker := Child(answer, quiet=True))
        return worker


def _ask(worker: Worker, request: Request, seconds: float, megabytes: float) -> Answer:
    def watch(taken: float) -> None:
        if taken > seconds:
            raise errors.QueryStopped(f"The query was stopped at the time limit of {seconds:g} s. {ADVICE}")
        if worker.megabytes() > megabytes:
            raise errors.QueryStopped(f"The query was stopped at the memory limit of {megabytes:,g} MB. {ADVICE}")

    try:
        return Answer(*worker.call(request, watch=watch))
    except (Died, RecursionError, MemoryError):
        if not worker.end.alive:
            raise errors.QueryStopped("The query was stopped at the closing of the store. Try again.") from None
        raise errors.QueryStopped(
            "The query's process ended without an answer. The query may be nested too deeply."
        ) from None
