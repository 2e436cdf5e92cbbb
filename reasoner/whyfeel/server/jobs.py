"""Work that outlasts a request, with its progress. Large work gets a process of its own, and so stalls nobody."""

import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from threading import RLock, Thread
from typing import Any

import psutil
from starlette.exceptions import HTTPException

from whyfeel.core.children import Child, tell_parent
from whyfeel.core.errors import WhyfeelError
from whyfeel.engine import Engine
from whyfeel.server.errors import reworded
from whyfeel.server.job_records import INTERRUPTED, KEPT, Job, JobRecords
from whyfeel.server.limits import MOST_JOBS
from whyfeel.workspace.store import Workspace

Progress = Callable[[int, int | None], None]
"""Told how many texts are done, and of how many."""
Task = Callable[[Engine, Progress], dict[str, Any]]
News = dict[str, Any]
"""New values for some of a job's fields."""
TOLD_EVERY, NICENESS = 20, 10
RECORDED_EVERY = 1.0
"""Seconds."""

log = logging.getLogger(__name__)


class Cancelled(Exception):
    pass


class Jobs:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._lock = engine, RLock()
        self._records, self._closing = JobRecords(engine.workspace), False
        self._jobs = {job.id: job for job in self._records.ended()}
        self._threads: dict[str, Thread] = {}
        self._unwanted: set[str] = set()

    def all(self) -> list[Job]:
        return list(self._jobs.values())

    def running(self) -> list[Job]:
        return [job for job in self.all() if job.state == "running"]

    def unseen(self) -> list[Job]:
        return [job for job in self.all() if job.state != "running" and not job.seen]

    def mark_seen(self, number: str) -> Job:
        with self._lock:
            if (job := self.get(number)).state != "running":
                job.seen = True
                self._records.write(job)
        return job

    def get(self, number: str) -> Job:
        if job := self._jobs.get(number):
            return job
        raise HTTPException(404, f"There is no such job among the latest {KEPT}.")

    def refuse_if_full(self) -> None:
        if len(self.running()) >= MOST_JOBS:
            raise HTTPException(429, f"{MOST_JOBS} jobs are running, which is the limit. Wait for one, or cancel it.")

    def start(self, title: str, task: Task, *, large: bool, finish: Callable[[], None] = lambda: None) -> Job:
        """A `large` task must be one that can be pickled. `finish` is called however it ends."""
        with self._lock:
            self.refuse_if_full()
            job = self._add(Job(id=secrets.token_hex(8), title=title))
            self._threads[job.id] = Thread(target=self._run, args=(job, task, large, finish), daemon=True)
            self._threads[job.id].start()
        return job

    def start_once(self, title: str, task: Task, *, large: bool) -> Job:
        """The running job of this title if there is one, so that a second click or a reload joins the first."""
        with self._lock:
            return next((job for job in self.running() if job.title == title), None) or self.start(
                title, task, large=large
            )

    def fail(self, title: str, error: str) -> None:
        """Report work that could not begin, to somebody who is no longer there to be answered."""
        with self._lock:
            self._add(Job(id=secrets.token_hex(8), title=title, state="failed", error=error))

    def cancel(self, number: str) -> Job:
        job = self.get(number)
        self._unwanted.add(job.id)
        return job

    def close(self) -> None:
        self._closing = True
        for job in [self.cancel(job.id) for job in self.running()]:
            self._threads[job.id].join(5)

    def _add(self, job: Job) -> Job:
        for old in [each for each in self.all() if each.state != "running"][:-KEPT]:
            self._records.forget(self._jobs.pop(old.id))
            self._threads.pop(old.id, None)
        self._jobs[job.id] = job
        self._records.write(job)
        return job

    def _run(self, job: Job, task: Task, large: bool, finish: Callable[[], None]) -> None:
        recorded = 0.0

        def note(news: News) -> None:
            nonlocal recorded
            if "state" in news or time.monotonic() - recorded >= RECORDED_EVERY:
                recorded = time.monotonic()
                self._records.write(job.model_copy(update=news))
            for name, value in news.items():
                setattr(job, name, value)

        def stop_if_unwanted(_: object) -> None:
            if job.id in self._unwanted:
                raise Cancelled

        def tell(news: News) -> None:
            stop_if_unwanted(news)
            note(news)

        try:
            if large:
                with Child(_apart, hear=note) as child:  # it writes in one transaction, so it may be ended at any time
                    ending = child.call(task, self._engine.workspace, self._engine.domain, watch=stop_if_unwanted)
            else:
                ending = _perform(task, self._engine, tell)
        except Cancelled:
            ending = {"error": INTERRUPTED, "state": "failed"} if self._closing else {"state": "cancelled"}
        except Exception as error:  # or the job would seem to run for ever
            log.exception("The job %r failed.", job.title)
            ending = {"error": f"The job ended unexpectedly ({type(error).__name__}).", "state": "failed"}
        try:
            finish()
        finally:
            note(ending)


def _perform(task: Task, engine: Engine, tell: Callable[[News], None]) -> News:
    def progress(done: int, total: int | None) -> None:
        if done % TOLD_EVERY == 1 or done == total:
            tell({"done": done, "total": total})

    try:
        return {"outcome": task(engine, progress), "state": "done"}
    except (WhyfeelError, OSError) as error:
        return {"error": reworded(error), "state": "failed"}


def _apart(task: Task, workspace: Workspace, domain: str | None) -> News:
    with suppress(psutil.Error, OSError):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICENESS))
    return _perform(task, Engine(workspace, domain), tell_parent)
