"""Worker processes on this machine."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from threading import Thread

from whyfeel.batch.isolation import analyze_batch
from whyfeel.batch.snapshot import Snapshot
from whyfeel.errors import WhyfeelError
from whyfeel.result import Result

WORKER_BYTES = 600_000_000

_run: tuple[Snapshot, Event]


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
def processes(snapshot: Snapshot, jobs: int) -> Iterator[Processes]:
    context = multiprocessing.get_context("spawn")  # forking is unsafe beside the threads of a server or a progress bar
    stopped = context.Event()
    pool = ProcessPoolExecutor(jobs, context, _start, (snapshot, stopped))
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


def _start(snapshot: Snapshot, stopped: Event) -> None:
    global _run
    _run = snapshot, stopped
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _analyze(texts: list[str], proofs: bool) -> list[Result]:
    snapshot, stopped = _run
    return [] if stopped.is_set() else analyze_batch(snapshot.pipeline(), texts, proofs)
