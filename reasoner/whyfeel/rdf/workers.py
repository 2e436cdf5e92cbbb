"""A pool of query processes, each watched for time and memory while it works."""

import json
import shlex
import subprocess
import sys
import time
import weakref
from contextlib import suppress
from threading import BoundedSemaphore, Event, Thread
from typing import NamedTuple

import psutil

from whyfeel.core.errors import WhyfeelError
from whyfeel.rdf import errors
from whyfeel.rdf.limits import MOST_WORKERS
from whyfeel.rdf.worker import Request

WATCH_SECONDS = 0.02
ADVICE = "Narrow it, or add a LIMIT. A FILTER inside GRAPH can slow a join: put it last."


class Answer(NamedTuple):
    kind: str
    """`table` for SELECT, `boolean` for ASK, `graph` for CONSTRUCT and DESCRIBE."""
    media_type: str
    content: bytes


class Workers:
    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._all: weakref.WeakSet[_Worker] = weakref.WeakSet()
        self._places = BoundedSemaphore(MOST_WORKERS)

    def ask(self, request: Request, seconds: float, megabytes: float) -> Answer:
        if not self._places.acquire(timeout=seconds):
            raise errors.Busy(f"{MOST_WORKERS} other queries were running for all of {seconds:g} s. Try again.")
        try:
            worker = self._take()
            answer = worker.ask(request, seconds, megabytes)
            if worker.is_fit(megabytes):
                self._idle.append(worker)
        finally:
            self._places.release()
        if not answer.media_type:
            raise getattr(errors, answer.kind)(answer.content.decode())
        return answer

    def close(self) -> None:
        """End every process. The next query starts another."""
        for worker in list(self._all):
            worker.stop("closing of the store. Try again.")
        self._idle.clear()

    def _take(self) -> "_Worker":
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_alive():
                pass
            return worker
        self._all.add(worker := _Worker())
        return worker


class _Worker:
    def __init__(self) -> None:
        command = [sys.executable, "-P", "-m", "whyfeel.rdf.worker"]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._usage = psutil.Process(self._process.pid)
        self._end = weakref.finalize(self, _end, self._process)
        self._passed = ""
        assert self._process.stdout
        if not self._process.stdout.readline():
            raise WhyfeelError(f"The process for queries did not start. To see why, run: {shlex.join(command)}")

    def stop(self, why: str) -> None:
        self._passed = why
        self._process.kill()

    def is_alive(self) -> bool:
        return not self._passed and self._process.poll() is None

    def is_fit(self, megabytes: float) -> bool:
        """What one query leaves allocated must not count against the next."""
        return self.is_alive() and self._megabytes() < megabytes / 3

    def ask(self, request: Request, seconds: float, megabytes: float) -> Answer:
        done = Event()
        watcher = Thread(target=self._watch, args=(done, seconds, megabytes), daemon=True)
        watcher.start()
        answer = None
        try:
            answer = self._exchange(request)
        finally:
            done.set()
            watcher.join()
            if not answer:
                self._end()
        if answer:
            return answer
        if self._passed:
            raise errors.QueryStopped(f"The query was stopped at the {self._passed}")
        raise errors.QueryStopped(
            f"The query's process ended without an answer (code {self._process.returncode}). "
            "The query may be nested too deeply."
        )

    def _exchange(self, request: Request) -> Answer | None:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            kind, media_type, size = json.loads(self._process.stdout.readline())
        except (OSError, ValueError):
            return None
        content = self._process.stdout.read(size)
        return Answer(kind, media_type, content) if len(content) == size else None

    def _watch(self, done: Event, seconds: float, megabytes: float) -> None:
        deadline = time.monotonic() + seconds
        while not self._passed and not done.wait(WATCH_SECONDS):
            if time.monotonic() > deadline:
                self.stop(f"time limit of {seconds:g} s. {ADVICE}")
            elif self._megabytes() > megabytes:
                self.stop(f"memory limit of {megabytes:,g} MB. {ADVICE}")

    def _megabytes(self) -> float:
        try:
            return float(self._usage.memory_info().rss) / 2**20
        except psutil.Error:
            return 0


def _end(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        process.kill()
