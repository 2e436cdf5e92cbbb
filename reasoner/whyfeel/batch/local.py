"""Worker processes on this machine.

A forked worker starts at once, and shares the memory of the knowledge and the parser. Where forking is unsafe (beside
other threads, as in a server or a notebook, and off Linux) each worker starts afresh and loads them from a snapshot.
"""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import active_count

from whyfeel.analysis.parse.parser import load_network
from whyfeel.analysis.pipeline import Pipeline
from whyfeel.analysis.recognise.encoder import load_encoder
from whyfeel.batch.isolation import analyze_batch
from whyfeel.batch.snapshot import Snapshot
from whyfeel.core.children import Child, Died
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.result import Result

WORKER_BYTES = 750_000_000


def usable_cores() -> int:
    """Every core that this process may use, or as many as there is memory for."""
    import joblib
    import psutil

    return int(max(1, min(joblib.cpu_count(), psutil.virtual_memory().available // WORKER_BYTES)))


class Processes:
    def __init__(self, children: list[Child[list[Result]]]) -> None:
        self._children = children

    def capacity(self) -> int:
        return len(self._children)

    def submit(self, texts: list[str], proofs: bool) -> Future[list[Result]]:
        return min(self._children, key=lambda child: child.load).submit(texts, proofs)


@contextmanager
def processes(pipeline: Pipeline, snapshot: Callable[[], Snapshot], jobs: int) -> Iterator[Processes]:
    if forking := sys.platform == "linux" and active_count() == 1:
        load_network()
        load_encoder(adapted=True)
    work = partial(_analyze, (lambda: pipeline) if forking else snapshot().pipeline)
    with ExitStack() as stack:
        children = [stack.enter_context(Child(work, fork=forking)) for _ in range(jobs)]
        try:
            yield Processes(children)
        except Died as error:
            raise WhyfeelError("A worker process died. If memory is short, try fewer --jobs.") from error


def _analyze(pipeline: Callable[[], Pipeline], texts: list[str], proofs: bool) -> list[Result]:
    return analyze_batch(pipeline(), texts, proofs)
