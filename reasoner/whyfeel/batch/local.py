"""Worker processes on this machine.

A forked worker starts at once, and shares the memory of the knowledge and the parser. Where forking is unsafe (beside
other threads, as in a server or a notebook, and off Linux) each worker starts afresh and loads them from a snapshot.
"""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from threading import Thread, active_count

from whyfeel.analysis.parse.parser import load_network
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.batch.isolation import analyze_batch
from whyfeel.batch.snapshot import Snapshot
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.result import Result

WORKER_BYTES = 600_000_000

_run: tuple[Callable[[], Pipeline], Event]


def usable_cores() -> int:
    """Every core that this process may use, or as many as there is memory for."""
    import joblib
    import psutil

    return int(max(1, min(joblib.cpu_count(), psutil.virtual_memory().available // WORKER_BYTES)))


class Processes:
    def __init__(self, pool: ProcessPoolExecutor, jobs: int) -> None:
        self._pool, self._jobs = pool, jobs

    def capacity(self) -> int:
        return self._jobs

    def submit(self, texts: list[str], proofs: bool) -> Future[list[Result]]:
        with _deaf_children():
            return self._pool.submit(_analyze, texts, proofs)


@contextmanager
def processes(pipeline: Pipeline, snapshot: Callable[[], Snapshot], jobs: int) -> Iterator[Processes]:
    if forking := sys.platform == "linux" and active_count() == 1:
        load_network()
    context = multiprocessing.get_context("fork" if forking else "spawn")
    stopped = context.Event()
    pool = ProcessPoolExecutor(jobs, context, _start, ((lambda: pipeline) if forking else snapshot().pipeline, stopped))
    try:
        yield Processes(pool, jobs)
    except BrokenProcessPool as error:
        raise WhyfeelError(
            "A worker process died. If memory is short, try fewer --jobs. "
            'A script that starts workers must do so under `if __name__ == "__main__":`.'
        ) from error
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_children() -> Iterator[None]:
    """Ctrl-C reaches every process of a terminal. A worker that starts in here never hears it, even as it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(pipeline: Callable[[], Pipeline], stopped: Event) -> None:
    global _run
    _run = pipeline, stopped
    gc.freeze()  # collecting the parent's objects would copy their pages, and might close what they hold
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _analyze(texts: list[str], proofs: bool) -> list[Result]:
    pipeline, stopped = _run
    return [] if stopped.is_set() else analyze_batch(pipeline(), texts, proofs)
