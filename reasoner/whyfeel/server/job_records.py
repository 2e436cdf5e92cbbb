"""What is known of each job, kept in the workspace so that it outlasts the server.

A running job's record is leased, as an upload is. One that says "running" with no lease was left by a server that died.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field, ValidationError

from whyfeel.workspace.log import now
from whyfeel.workspace.store import Workspace

KEPT = 50
INTERRUPTED = "The server stopped before this had finished. Start it again."


class Job(BaseModel):
    id: str
    title: str
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    done: int = 0
    total: int | None = None
    error: str | None = None
    outcome: dict[str, Any] | None = None
    started: str = Field(default_factory=now)
    seen: bool = Field(default=False, description="Whether somebody has been shown how it ended.")


class JobRecords:
    """A record that cannot be written is no reason to fail a job, so errors of the disk are let pass."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._folder = workspace, workspace.folder / ".jobs"
        self._leases: dict[str, FileLock] = {}

    def ended(self) -> list[Job]:
        """The oldest first. Another server's running jobs are left out."""
        jobs = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, ValidationError, Timeout):
                if Job.model_validate_json(path.read_bytes()).state == "running":
                    self._bury(path)
                jobs.append(Job.model_validate_json(path.read_bytes()))
        return sorted(jobs, key=lambda job: job.started)

    def write(self, job: Job) -> None:
        """With none of the user's texts, which must go when their collection does."""
        outcome = job.outcome and {name: job.outcome[name] for name in job.outcome.keys() & {"message", "collection"}}
        record = job.model_copy(update={"outcome": outcome, "error": job.error and job.error.partition("\n")[0]})
        path = self._folder / f"{job.id}.json"
        with suppress(OSError):
            self._workspace.make_folder()
            self._folder.mkdir(mode=0o700, exist_ok=True)
            if job.state == "running" and job.id not in self._leases:
                self._leases[job.id] = _lease(path)
                self._leases[job.id].acquire()
            with open(path.with_suffix(".new"), "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(record.model_dump_json().encode())
            path.with_suffix(".new").replace(path)
        if job.state != "running" and (lease := self._leases.pop(job.id, None)):
            _end(lease)

    def forget(self, job: Job) -> None:
        with suppress(OSError):
            (self._folder / f"{job.id}.json").unlink()

    def _bury(self, path: Path) -> None:
        (lease := _lease(path)).acquire()
        try:
            if (job := Job.model_validate_json(path.read_bytes())).state == "running":  # it may have just ended
                self.write(job.model_copy(update={"state": "failed", "error": INTERRUPTED}))
        finally:
            _end(lease)


def _lease(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False, mode=0o600)


def _end(lease: FileLock) -> None:
    lease.release()
    with suppress(OSError):
        Path(lease.lock_file).unlink()
