"""Records in, (record, result) pairs out, in order and with only a few batches in memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Protocol

from whyfeel.analysis.attribution.cast import Cast
from whyfeel.analysis.pipeline import BATCH_CHARACTERS, BATCH_TEXTS, Pipeline
from whyfeel.batch.cluster import cluster
from whyfeel.batch.contexts import in_context
from whyfeel.batch.isolation import analyze_batch
from whyfeel.batch.local import processes, usable_cores
from whyfeel.batch.snapshot import Snapshot
from whyfeel.core.context import InContext
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.result import Result
from whyfeel.files import Record
from whyfeel.workspace.live import Live

Pair = tuple[Record, Result]
Finished = tuple[list[Record], list[Result]]

BATCH_OTHER_CHARACTERS = 2_000_000
LARGE = 12
"""Batches. Below this, workers would take longer to start than they save."""


class Promise(Protocol):
    def result(self) -> list[Result]: ...


class Workers(Protocol):
    def capacity(self) -> int: ...
    def submit(self, texts: list[str], proofs: bool) -> Promise: ...


class Run:
    """One pass over some records, on the knowledge as it is when the run is made, or as a snapshot has it.

    `jobs` is a number of processes, or None for every core if the input proves large. `scheduler` is the address of a
    Dask cluster. With a `journal`, a run reuses the batches that an interrupted one finished.
    """

    def __init__(
        self,
        knowledge: Live | Snapshot,
        records: Iterable[Record],
        *,
        proofs: bool = False,
        jobs: int | None = 1,
        scheduler: str | None = None,
        journal: Path | None = None,
    ) -> None:
        if jobs is not None and jobs < 1:
            raise WhyfeelError(f"The number of jobs is 1 or more, not {jobs}.")
        self._snapshot: Callable[[], Snapshot]
        if isinstance(knowledge, Snapshot):
            self._snapshot, self.pipeline = lambda: knowledge, knowledge.pipeline()
        else:
            state, self.pipeline = knowledge.current()
            self._snapshot = lambda: Snapshot.of(state, knowledge.domain)
        self._proofs, self._jobs, self._scheduler = proofs, jobs, scheduler
        self._cast: tuple[object, Cast] = None, Cast(self.pipeline.knowledge.graph)
        """The document in hand, and its characters."""
        self.resumed = 0
        """How many records came from the journal."""
        self._pairs = self._run(_batches(in_context(records)), journal)

    def __iter__(self) -> Iterator[Pair]:
        return self._pairs

    def close(self) -> None:
        """Stop the workers of a run that was not read to its end."""
        self._pairs.close()

    def _run(self, batches: Iterator[list[Record]], journal_path: Path | None) -> Generator[Pair, None, None]:
        with ExitStack() as stack:
            journal = None
            if journal_path:
                from whyfeel.batch.journal import open_journal

                journal = stack.enter_context(open_journal(journal_path, self.pipeline.assets.digest, self._proofs))
                for batch in batches:
                    if (results := journal.recall(_texts(batch))) is None:
                        batches = chain([batch], batches)
                        break
                    self.resumed += len(batch)
                    yield from self._paired(batch, results)
            ahead = list(islice(batches, LARGE if self._jobs is None else 2))
            hired, batches = self._hire(len(ahead)), chain(ahead, batches)
            if hired:
                finished = _shared_out(stack.enter_context(hired), batches, self._proofs)
            else:
                finished = _in_turn(self.pipeline, batches, self._proofs)
            for batch, results in finished:
                if journal:
                    journal.add(results)
                yield from self._paired(batch, results)

    def _hire(self, batches_seen: int) -> AbstractContextManager[Workers] | None:
        if self._scheduler:
            return cluster(self._snapshot(), self._scheduler)
        jobs = self._jobs or (usable_cores() if batches_seen == LARGE else 1)
        return processes(self.pipeline, self._snapshot, jobs) if jobs > 1 and batches_seen > 1 else None

    def _paired(self, batch: list[Record], results: list[Result]) -> Iterator[Pair]:
        for record, result in zip(batch, results, strict=True):
            if record.error:
                result = self.pipeline.blank(record.text, "error", record.error, proofs=self._proofs)
            if (document := record.columns.get("document")) and "part" in record.columns:
                if document != self._cast[0]:
                    self._cast = document, Cast(self.pipeline.knowledge.graph, in_parts=True)
                result = self._cast[1].settle(result)
            yield replace(record, text=str(record.text)) if isinstance(record.text, InContext) else record, result


def _texts(batch: list[Record]) -> list[str]:
    return ["" if record.error else record.text for record in batch]


def _batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    batch, size, other = [], 0, 0
    for record in records:
        batch.append(record)
        size += len(record.text)
        other += len(repr(record.columns))
        if len(batch) == BATCH_TEXTS or size >= BATCH_CHARACTERS or other >= BATCH_OTHER_CHARACTERS:
            yield batch
            batch, size, other = [], 0, 0
    if batch:
        yield batch


def _in_turn(pipeline: Pipeline, batches: Iterator[list[Record]], proofs: bool) -> Iterator[Finished]:
    return ((batch, analyze_batch(pipeline, _texts(batch), proofs)) for batch in batches)


def _shared_out(workers: Workers, batches: Iterator[list[Record]], proofs: bool) -> Iterator[Finished]:
    """Keeps each worker a few batches ahead, and no more."""
    waiting: deque[tuple[list[Record], Promise]] = deque()
    while True:
        for batch in islice(batches, max(0, 3 * workers.capacity() - len(waiting))):
            waiting.append((batch, workers.submit(_texts(batch), proofs)))
        if not waiting:
            return
        batch, promise = waiting.popleft()
        yield batch, promise.result()
