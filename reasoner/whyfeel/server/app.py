"""Puts the routes together behind the guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from whyfeel.core.release import VERSION
from whyfeel.engine import Engine
from whyfeel.rdf.limits import SECONDS
from whyfeel.server import protocol
from whyfeel.server.api import (
    analysis,
    arcs,
    codes,
    collections,
    concepts,
    edits,
    issues,
    jobs,
    lessons,
    proposals,
    reasons,
    rules,
    status,
    uploads,
)
from whyfeel.server.errors import Refusal, explain_errors
from whyfeel.server.guard import STATIC, Access, Guard
from whyfeel.server.jobs import Jobs
from whyfeel.server.work_queues import QUEUES, WorkQueue
from whyfeel.workspace.uploads import remove_abandoned_uploads

PAGES = ("/", "/concepts", "/collections", "/codes", "/rules", "/history", "/docs")
"""One document serves them all, and its script draws the page that the address names."""
SUBJECTS = (
    *(analysis, reasons, arcs, concepts, edits, lessons, collections, uploads, issues, codes, proposals, rules),
    *(status, jobs),
)


def make_app(engine: Engine, access: Access, *, query_seconds: float = SECONDS) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        remove_abandoned_uploads(engine.workspace)
        yield
        app.state.jobs.close()
        engine.store.close()

    app = FastAPI(
        title="whyfeel",
        summary="Emotion in English text, with a proof for every answer.",
        version=VERSION,
        docs_url=None,  # FastAPI's own pages load their scripts from a CDN
        redoc_url=None,
        responses={"4XX": {"model": Refusal, "description": "Refused; `detail` says why."}},
        generate_unique_id_function=lambda route: route.name,
        lifespan=lifespan,
    )
    app.state.engine, app.state.jobs, app.state.query_seconds = engine, Jobs(engine), query_seconds
    app.state.queues = {name: WorkQueue(name) for name in QUEUES}
    explain_errors(app)
    for subject in SUBJECTS:
        app.include_router(subject.router, prefix="/api")
    app.include_router(protocol.router)
    for page in PAGES:
        app.add_api_route(page, _page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))
    return Guard(app, access)


async def _page() -> FileResponse:
    return FileResponse(STATIC / "index.html")
