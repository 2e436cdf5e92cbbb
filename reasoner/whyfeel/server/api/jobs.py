"""Following, cancelling and looking back at jobs."""

from fastapi import APIRouter

from whyfeel.server.context import TheJobs
from whyfeel.server.job_records import Job

router = APIRouter(prefix="/jobs", tags=["Server"])


@router.get("")
async def list_jobs(jobs: TheJobs) -> list[Job]:
    """The latest jobs, the newest first, with those from before a restart."""
    return jobs.all()[::-1]


@router.get("/{id}")
async def read_job(id: str, jobs: TheJobs) -> Job:
    """A job's progress, and in the end its outcome."""
    return jobs.get(id)


@router.delete("/{id}")
async def cancel_job(id: str, jobs: TheJobs) -> Job:
    """Ask a job to stop. One that stops saves nothing."""
    return jobs.cancel(id)


@router.post("/{id}/seen")
def mark_job_seen(id: str, jobs: TheJobs) -> Job:
    """Stop showing how a job ended at the top of every page."""
    return jobs.mark_seen(id)
