"""What a route may ask for: the engine, the jobs, a turn in a queue."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import Depends, Path, Request
from pydantic import BaseModel, ConfigDict

from whyfeel.engine import Engine
from whyfeel.saved import Collection
from whyfeel.server.errors import or_missing
from whyfeel.server.jobs import Jobs


class Asked(BaseModel):
    """A request's body. A misspelt field is refused, not ignored."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, strict=True, str_max_length=2_000)


async def _engine(request: Request) -> Any:
    return request.app.state.engine


async def _jobs(request: Request) -> Any:
    return request.app.state.jobs


TheEngine = Annotated[Engine, Depends(_engine)]
TheJobs = Annotated[Jobs, Depends(_jobs)]


def _collection(engine: TheEngine, name: Annotated[str, Path(max_length=80, examples=["reviews"])]) -> Collection:
    with or_missing():
        return engine.collections.get(name)


NamedCollection = Annotated[Collection, Depends(_collection)]


def queued(name: str) -> list[Any]:
    """A route's `dependencies`, to run it in this queue."""

    async def turn(request: Request) -> AsyncIterator[None]:
        async with request.app.state.queues[name].turn():
            yield

    return [Depends(turn, scope="function")]
