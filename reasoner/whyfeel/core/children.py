"""Every child process: batch workers, query workers and the server's jobs.

A child runs one function on each request, in order. It never hears Ctrl-C, which is its parent's to handle. It ends
when it is told to, when its `Child` is dropped, or when the pipe from its parent closes, so none outlives the program.
A fresh child does not import the program's main module, so a script or a notebook needs no guard to start one.
"""

import os
import pickle
import signal
import subprocess
import sys
import time
import traceback
import weakref
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import IO, Any, Generic, NoReturn, Self, TypeVar

import psutil

from whyfeel.core.errors import WhyfeelError
from whyfeel.core.host import claim_process, keep_loaded

T = TypeVar("T")
WATCH_SECONDS = 0.02
COMMAND = (sys.executable, "-P", "-c", f"from {__name__} import main; main()")

_to_parent: IO[bytes]


class Died(WhyfeelError):
    """The child ended before it answered."""


class Child(Generic[T]):
    """For one thread at a time, though any may `end` it.

    With `fork` it starts at once and shares the parent's memory, which is safe only on Linux and beside no other
    thread. Otherwise it starts afresh and `work` is pickled. `hear` is given what the child passes to `tell_parent`.
    """

    def __init__(
        self, work: Callable[..., T], *, fork: bool = False, quiet: bool = False, hear: Callable[[Any], object] = id
    ) -> None:
        self._process, self._requests, replies = _forked(work) if fork else _fresh(quiet)
        self._started: Future[Any] = Future()
        self._pending = deque([self._started])
        self._deaf = Event()
        # Started by the first request, so that a pool can fork all its children beside no thread.
        self._reader = Thread(target=_read, args=(replies, self._pending, self._deaf, hear), daemon=True)
        self.end = weakref.finalize(self, _end, os.getpid(), self._process, self._requests, replies, self._reader)
        if not fork:
            self._send(work)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()
        if self._reader.ident:  # so that the next pool finds no thread, and can fork
            self._reader.join()

    @property
    def load(self) -> int:
        """How many requests are unanswered."""
        return len(self._pending)

    def is_alive(self) -> bool:
        return self.end.alive and not self._deaf.is_set()

    def megabytes(self) -> float:
        try:
            return float(self._process.memory_info().rss) / 2**20
        except psutil.Error:
            return 0

    def submit(self, *arguments: Any) -> Future[T]:
        """Its result is what `work` returns or raises, or else `Died`."""
        self._pending.append(answer := Future[T]())
        if not self._reader.ident:
            self._reader.start()
        self._send(arguments)
        if self._deaf.is_set():
            _fail(self._pending)
        return answer

    def call(self, *arguments: Any, watch: Callable[[float], None]) -> T:
        """`watch` is told again and again for how many seconds the child has worked. If it raises, the child ends."""
        try:
            answer, began = self.submit(*arguments), time.monotonic()
            while not wait([answer], WATCH_SECONDS).done:
                if not self._started.done():
                    began = time.monotonic()
                watch(time.monotonic() - began)
        except BaseException:
            self.end()
            raise
        return answer.result()

    def _send(self, message: object) -> None:
        content = pickle.dumps(message)
        with suppress(OSError, ValueError):  # it has ended, which the reader reports
            _write(self._requests, content)


def tell_parent(news: object) -> None:
    """For `work` to call, before it has its answer."""
    _write(_to_parent, ("news", news))


def _write(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _fresh(quiet: bool) -> tuple[psutil.Process, IO[bytes], IO[bytes]]:
    process = psutil.Popen(
        COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))},
        start_new_session=True,  # Ctrl-C reaches every process of a terminal, even one that is still loading
    )
    return process, process.stdin, process.stdout


def _forked(work: Callable[..., Any]) -> tuple[psutil.Process, IO[bytes], IO[bytes]]:
    (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
    heard = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        if not (pid := os.fork()):
            os.close(requests)
            os.close(replies)
            _serve(their_requests, their_replies, work)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, heard)
    os.close(their_requests)
    os.close(their_replies)
    return psutil.Process(pid), os.fdopen(requests, "wb"), os.fdopen(replies, "rb")


def _read(replies: IO[bytes], pending: deque[Future[Any]], deaf: Event, hear: Callable[[Any], object]) -> None:
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError), replies:
            while True:
                match pickle.load(replies):
                    case "news", news:
                        hear(news)
                    case "error", error:
                        pending.popleft().set_exception(error)
                    case _, value:
                        pending.popleft().set_result(value)
    finally:
        deaf.set()
        _fail(pending)


def _fail(pending: deque[Future[Any]]) -> None:
    with suppress(IndexError):
        while True:
            pending.popleft().set_exception(Died("A worker process ended without an answer."))


def _end(parent: int, process: psutil.Process, requests: IO[bytes], replies: IO[bytes], reader: Thread) -> None:
    if os.getpid() != parent:  # a fork of the program is ending, and the child is not its own
        return
    family = [process]
    with suppress(psutil.Error):
        family += process.children(recursive=True)  # such as the Java of a reasoner
    for each in family:
        with suppress(psutil.Error):
            each.kill()
    process.wait()
    with suppress(OSError):
        requests.close()
    if not reader.ident:
        replies.close()


def main() -> None:
    """A fresh child. Its pipes move aside, so that nothing which it prints or reads can disturb them."""
    requests, replies, nowhere = os.dup(0), os.dup(1), os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    _serve(requests, replies, None)


def _serve(requests: int, replies: int, work: Callable[..., Any] | None) -> NoReturn:
    global _to_parent
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        claim_process()
        keep_loaded()  # collecting a parent's objects would copy their pages, and might close what they hold
        _to_parent, waiting = os.fdopen(replies, "wb"), SimpleQueue[bytes]()
        Thread(target=_listen, args=(os.fdopen(requests, "rb"), waiting), daemon=True).start()
        run = work or pickle.loads(waiting.get())
        _write(_to_parent, ("value", None))
        while True:
            _write(_to_parent, _outcome(run, waiting.get()))
    except BrokenPipeError:  # the parent has gone
        pass
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _listen(requests: IO[bytes], waiting: SimpleQueue[bytes]) -> None:
    try:
        while True:
            waiting.put(pickle.load(requests))
    finally:
        os._exit(0)  # the parent has gone, and no work may outlive it


def _outcome(work: Callable[..., Any], request: bytes) -> tuple[str, Any]:
    try:
        return "value", work(*pickle.loads(request))
    except Exception as error:
        if not isinstance(error, WhyfeelError):
            error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return "error", error
