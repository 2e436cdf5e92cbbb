"""Work that outlasts a request, with its progress. Large work gets a process of its own, and so stalls nobody."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import Any, Literal

import psutil
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from whyfeel.core.children import Child, tell_parent
from whyfeel.core.errors import WhyfeelError
from whyfeel.engine import Engine
from whyfeel.server.errors import reworded
from whyfeel.server.limits import MOST_JOBS
from whyfeel.workspace.store import Workspace

Progress = Callable[[int, int | None], None]
"""Told how many texts are done, and of how many."""
Task = Callable[[Engine, Progress], dict[str, Any]]
News = dict[str, Any]
"""New values for some of a job's fields."""
KEPT, TOLD_EVERY, NICENESS = 50, 20, 10

log = logging.getLogger(__name__)


class Job(BaseModel):
    id: str
    title: str
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    done: int = 0
    total: int | None = None
    error: str | None = None
    outcome: dict[str, Any] | None = None


class Cancelled(Exception):
    pass


class Jobs:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._lock = engine, Lock()
        self._jobs: dict[str, Job] = {}
        self._threads: dict[str, Thread] = {}
        self._unwanted: set[str] = set()

    def running(self) -> list[Job]:
        return [job for job in list(self._jobs.values()) if job.state == "running"]

    def get(self, number: str) -> Job:
        if job := self._jobs.get(number):
            return job
        raise HTTPException(404, "There is no such job. The server may have been restarted.")

    def refuse_if_full(self) -> None:
        if len(self.running()) >= MOST_JOBS:
            raise HTTPException(429, f"{MOST_JOBS} jobs are running, which is the limit. Wait for one, or cancel it.")

    def start(self, title: str, task: Task, *, large: bool, finish: Callable[[], None] = lambda: None) -> Job:
        """A `large` task must be one that can be pickled. `finish` is called however it ends."""
        with self._lock:
            self.refuse_if_full()
            for old in [job.id for job in self._jobs.values() if job.state != "running"][:-KEPT]:
                del self._jobs[old], self._threads[old]
            job = Job(id=secrets.token_hex(8), title=title)
            self._jobs[job.id] = job
            self._threads[job.id] = Thread(target=self._run, args=(job, task, large, finish), daemon=True)
            self._threads[job.id].start()
        return job

    def cancel(self, number: str) -> Job:
        job = self.get(number)
        self._unwanted.add(job.id)
        return job

    def close(self) -> None:
        for job in [self.cancel(job.id) for job in self.running()]:
            self._threads[job.id].join(5)

    def _run(self, job: Job, task: Task, large: bool, finish: Callable[[], None]) -> None:
        def note(news: News) -> None:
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
            ending = {"state": "cancelled"}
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
